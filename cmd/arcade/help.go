//go:build !js

package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/systems/games"
)

var overview = "Arcade: Asteroids, Towers and Space Attack.\n\n  arcade [--server URL] [--lang CODE]\tOpens the menu\n" +
	"{{range .Commands}}  arcade {{.Name}} {{.ArgsUsage}}\t{{.Usage}}\n{{end}}\n" +
	"GAME is one of " + strings.Join(games.IDs(), ", ") + `.
"arcade help COMMAND" lists a command's flags.
Data is kept in $ARCADE_HOME, by default "arcade" in your configuration folder.
`

func help(root *cli.Command) action {
	return func(_ console, operands []string) error {
		if len(operands) == 0 {
			return cli.ShowRootCommandHelp(root)
		}
		name := strings.ToLower(operands[0])
		if root.Command(name) == nil {
			return noSuchCommand(root, operands[0])
		}
		return cli.ShowCommandHelp(context.Background(), root, name)
	}
}

// ownHelp answers "sim towers --help", which cli takes for a question about a command "towers".
func ownHelp(ctx context.Context, cmd *cli.Command, _ string) {
	_ = cli.ShowCommandHelp(ctx, cmd.Lineage()[1], cmd.Name)
}

func noSuchCommand(parent *cli.Command, name string) error {
	return usagef("there is no command %q; choose from %s", name, strings.Join(commandNames(parent), ", "))
}

func commandNames(parent *cli.Command) (names []string) {
	for _, cmd := range parent.Commands {
		names = append(names, cmd.Name)
	}
	return names
}

// badFlag adds the valid choices to cli's errors, which can be told apart only by their text.
func badFlag(_ context.Context, cmd *cli.Command, err error, _ bool) error {
	if start, ok := strings.CutSuffix(err.Error(), ": parse error"); ok {
		return usagef("%s: invalid boolean; want true or false", start)
	}
	if strings.HasPrefix(err.Error(), "invalid value") {
		return usageError{err}
	}
	var names []string
	for _, f := range cmd.Flags {
		if name := f.Names()[0]; name != "help" {
			names = append(names, "--"+name)
		}
	}
	return usagef("%w; %s takes %s", err, cmd.Name, cmp.Or(strings.Join(names, ", "), "no flags"))
}

func version(con console, _ []string) error {
	built := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	_, err := fmt.Fprintf(con.out, "arcade %s %s %s/%s\n", built, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
