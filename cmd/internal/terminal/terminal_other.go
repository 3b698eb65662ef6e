//go:build !windows

// Package terminal gets a program's messages seen on Windows. There a double click gives a
// program a console that closes when it ends, and Ebitengine may close it at once. Other
// systems need nothing.
package terminal

import (
	"io"
	"os"
)

// Messages returns where a program's messages go, and what to call with its exit status.
func Messages(string) (to io.Writer, end func(status int)) { return os.Stderr, func(int) {} }

// Reopen gives a program that has lost its console a new one.
func Reopen() {}
