//go:build !js

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
)

// serverFlag defines --server, which is kept in the form that [api.Address] gives.
func serverFlag(set *flag.FlagSet, usage string) *string {
	server := new(string)
	set.Func("server", usage, func(text string) (err error) {
		*server, err = api.Address(text)
		return err
	})
	return server
}

// windowed gives a command that may open the window --server and --lang.
func windowed(define func(*flag.FlagSet) action) func(*flag.FlagSet) action {
	return withServer(withLanguage(define))
}

// withServer gives a command --server, and hands it that in its console. The default is $ARCADE_SERVER.
func withServer(define func(*flag.FlagSet) action) func(*flag.FlagSet) action {
	return func(set *flag.FlagSet) action {
		server, do := serverFlag(set, "the `URL` of the server that keeps the boards (default: $ARCADE_SERVER)"), define(set)
		return func(con console, operands []string) (err error) {
			con.server, con.serverNamed = *server, *server != ""
			if usual := os.Getenv("ARCADE_SERVER"); con.server == "" && strings.TrimSpace(usual) != "" {
				if con.server, err = api.Address(usual); err != nil {
					return usagef("invalid value %q for $ARCADE_SERVER: %w", usual, err)
				}
			}
			return do(con, operands)
		}
	}
}

// isMenuFlag reports whether an argument is --server or --lang, in any of its spellings.
func isMenuFlag(argument string) bool {
	name, _, _ := strings.Cut(argument, "=")
	return slices.Contains([]string{"--server", "-server", "--lang", "-lang"}, name)
}

// withMenuFlags parses the arguments of plain "arcade", since cli is told to leave them.
func withMenuFlags(con console, arguments []string, do action) error {
	set := flag.NewFlagSet("arcade", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	do = windowed(noFlags(do))(set)
	if err := set.Parse(arguments); err != nil && !errors.Is(err, flag.ErrHelp) {
		return usageError{err}
	} else if err != nil || set.NArg() > 0 {
		return usagef("usage: arcade [--server URL] [--lang CODE]; a command comes before its flags")
	}
	return do(con, nil)
}

// longestWait is how long one call waits for a server that keeps saying that it is busy.
const longestWait = 10 * time.Minute

// patiently makes a call again for as long as the server asks it to wait.
func patiently[T any](con console, call func(context.Context) (T, error)) (T, error) {
	for waited := time.Duration(0); ; {
		got, err := call(context.Background())
		refusal, ok := errors.AsType[*client.Refusal](err)
		if !ok || refusal.Status != 429 && refusal.Status != 503 {
			return got, err
		}
		wait := max(refusal.Wait, time.Second)
		if waited+wait > longestWait {
			return got, err
		} else if waited == 0 {
			con.tell("waiting for the server, which says: " + refusal.Reason)
		}
		time.Sleep(wait)
		waited += wait
	}
}

// fromServer names the server that an error came from, on one line.
func fromServer(server string, err error) error {
	return fmt.Errorf("%s: %s", server, strings.ReplaceAll(err.Error(), "\n", ": "))
}
