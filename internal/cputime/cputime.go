// Package cputime times work by the processor time that it takes, which a busy
// machine disturbs far less than it does the clock.
package cputime

import "time"

// Of runs work, and returns the user and system time that all of the process's
// threads spent meanwhile. So the garbage collector's share is counted.
func Of(work func()) (time.Duration, error) {
	before, err := used()
	if err != nil {
		return 0, err
	}
	work()
	after, err := used()
	if err != nil {
		return 0, err
	}
	return after - before, nil
}
