//go:build !js

package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/arcade/arcade/cmd/internal/terminal"
)

func main() {
	messages, end := terminal.Messages("Arcade cannot go on")
	status := console{in: os.Stdin, out: os.Stdout, err: messages}.run(os.Args[1:])
	end(status)
	os.Exit(status)
}

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
	server   string // from --server or $ARCADE_SERVER, in the form that api.Address gives; or ""
	language string // from --lang, or ""

	serverNamed bool // by --server
}

// usageError is a fault in the command line, rather than in a file or a check.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends a command that has already named its faults.
var errReported = errors.New("reported")

// run does a command line and returns the exit status.
func (con console) run(args []string) int {
	var help bytes.Buffer // cli ignores the errors of its own writes
	err := newProgram(con, &help).Run(context.Background(), append([]string{"arcade"}, args...))
	_, unwritten := help.WriteTo(con.out)
	err = cmp.Or(err, unwritten)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		con.tell(err.Error())
	}
	if errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// tell writes a message. It may quote file names and files, so what a terminal
// would obey is replaced.
func (con console) tell(message string) {
	_, _ = fmt.Fprintln(con.err, "arcade:", printable(message))
}

func (con console) explain(message error) { con.tell(message.Error()) }

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
