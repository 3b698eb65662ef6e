//go:build !js

package main

import (
	"errors"
	"flag"
	"os"
	"runtime/pprof"
)

// profiled gives a command the --cpuprofile flag.
func profiled(set *flag.FlagSet, do action) action {
	name := set.String("cpuprofile", "", "write a CPU profile to `FILE`, for go tool pprof")
	return func(con console, operands []string) (err error) {
		if *name == "" {
			return do(con, operands)
		}
		file, err := os.Create(*name)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
		return do(con, operands)
	}
}
