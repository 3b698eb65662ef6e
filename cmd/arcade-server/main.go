// Command arcade-server keeps the arcade's leaderboards, hosts its rooms and serves its site.
// It plays every run again before it ranks it. docs/server.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/cmd/internal/terminal"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal does not wait for the draining
	terminal.Reopen()
	messages, end := terminal.Messages("The arcade's server cannot go on")
	status := run(ctx, os.Args, os.Stdout, messages)
	end(status)
	os.Exit(status)
}

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// run returns the exit status: 1 for a failure, and 2 for wrong usage.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := command()
	root.Writer, root.ErrWriter = stdout, stderr
	err := root.Run(ctx, args)
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "arcade-server:", err) // there is nowhere else to say so
	if _, ok := errors.AsType[usageError](err); ok {
		return 2
	}
	return 1
}

func command() *cli.Command {
	var o options
	root := &cli.Command{
		Name: "arcade-server", Usage: "serve the arcade and its leaderboards", HideHelpCommand: true,
		Flags: o.flags(), Action: o.serve,
		Commands: []*cli.Command{
			{Name: "backup", ArgsUsage: "FILE", Usage: "copy the SQLite file, even while it is being served", Action: o.backUp},
			{Name: "remove", ArgsUsage: "RUN", Usage: "take a run off its boards", Action: o.moderate(remove)},
			{Name: "ban", ArgsUsage: "PLAYER", Usage: "remove a player's runs, and take no more", Action: o.moderate(ban)},
			{Name: "rename", ArgsUsage: "PLAYER NAME", Usage: "change a player's name", Action: o.moderate(rename)},
		},
	}
	root.OnUsageError = asUsageError
	for _, sub := range root.Commands {
		sub.OnUsageError, sub.Before = asUsageError, countOperands
	}
	return root
}

func asUsageError(_ context.Context, _ *cli.Command, err error, _ bool) error { return usageError{err} }

func countOperands(ctx context.Context, cmd *cli.Command) (context.Context, error) {
	if cmd.NArg() != len(strings.Fields(cmd.ArgsUsage)) {
		return ctx, usagef("usage: %s %s", cmd.FullName(), cmd.ArgsUsage)
	}
	return ctx, nil
}
