package cputime

import (
	"errors"
	"syscall/js"
	"time"
)

func used() (time.Duration, error) {
	process := js.Global().Get("process")
	if !process.Truthy() || !process.Get("cpuUsage").Truthy() {
		return 0, errors.New("only node reports CPU time to wasm")
	}
	usage := process.Call("cpuUsage")
	return time.Duration(usage.Get("user").Float()+usage.Get("system").Float()) * time.Microsecond, nil
}
