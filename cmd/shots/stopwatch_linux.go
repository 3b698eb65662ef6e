package main

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// stopwatch times work by the processor time of its thread. That counts the help
// that it must give the garbage collector, and not what goes on beside it.
type stopwatch struct{ times []time.Duration }

func (s *stopwatch) time(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	work()
	s.times = append(s.times, threadTime()-began)
}

func (s *stopwatch) laps() []time.Duration { return s.times }

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every thread has this clock
	return time.Duration(now.Nano())
}
