//go:build !js

package main

import (
	"bytes"
	"errors"
	"flag"
	"runtime/pprof"
)

func addProfileFlag(set *flag.FlagSet) *string {
	return set.String("cpuprofile", "", "write a CPU profile to `FILE`, for go tool pprof")
}

// profiled gives the --cpuprofile flag to a command that fails only as it starts.
func profiled(set *flag.FlagSet, do action) action {
	name := addProfileFlag(set)
	return func(con console, operands []string) error {
		return job{
			work:         func() error { return do(con, operands) },
			worthKeeping: func(cause error) bool { return errors.Is(cause, errInterrupted) },
		}.runProfiled(con, *name)
	}
}

// runProfiled runs a job, with its CPU profile as one more output if that has a name.
func (j job) runProfiled(con console, name string) error {
	if name != "" {
		var profile bytes.Buffer
		if err := pprof.StartCPUProfile(&profile); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
		j.outputs = append(j.outputs, output{"--cpuprofile", name, func() []byte {
			pprof.StopCPUProfile()
			return profile.Bytes()
		}})
	}
	return j.run(con)
}
