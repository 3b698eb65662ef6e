package cputime

import (
	"os"
	"syscall"
	"time"
)

func used() (time.Duration, error) {
	process, err := syscall.GetCurrentProcess()
	if err != nil {
		return 0, os.NewSyscallError("GetCurrentProcess", err)
	}
	var created, exited, kernel, user syscall.Filetime
	err = syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	return span(kernel) + span(user), os.NewSyscallError("GetProcessTimes", err)
}

// span reads a length of time. Filetime's own Nanoseconds would take it for a date.
func span(t syscall.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 + time.Duration(t.LowDateTime)) * 100 * time.Nanosecond
}
