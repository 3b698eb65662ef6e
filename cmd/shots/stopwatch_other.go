//go:build !js && !linux

package main

import "time"

// stopwatch times work by the clock.
type stopwatch struct{ times []time.Duration }

func (s *stopwatch) time(work func()) {
	began := time.Now()
	work()
	s.times = append(s.times, time.Since(began))
}

func (s *stopwatch) laps() []time.Duration { return s.times }
