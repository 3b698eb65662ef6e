//go:build !js

package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/systems/games"
)

// configureCompletion makes cli's own command list and fail as the others do.
func configureCompletion(cmd *cli.Command) {
	cmd.Hidden, cmd.ArgsUsage, cmd.Usage = false, "SHELL", "Prints a script that completes commands in bash, zsh, fish or pwsh"
	cmd.SuggestCommandFunc, cmd.OnUsageError, cmd.CommandNotFound = commandName, badFlag, ownHelp
	cmd.Action = func(context.Context, *cli.Command) error {
		return usagef("usage: arcade completion SHELL, where SHELL is one of %s", strings.Join(commandNames(cmd), ", "))
	}
	for _, shell := range cmd.Commands {
		shell.ArgValidator, shell.OnUsageError, shell.CommandNotFound = countOperands, badFlag, ownHelp
	}
}

// complete offers a command's operand or its flags. Offered nothing, a shell completes the names of files.
func complete(ctx context.Context, cmd *cli.Command) {
	choices := map[string][]string{"GAME": games.IDs(), "COMMAND": commandNames(cmd.Root()), "swarm": {"swarm"}}
	if cmd.Args().Present() {
		cli.DefaultCompleteWithFlags(ctx, cmd)
		return
	}
	for _, choice := range choices[strings.Trim(cmd.ArgsUsage, "[]")] {
		_, _ = fmt.Fprintln(cmd.Root().Writer, choice)
	}
}
