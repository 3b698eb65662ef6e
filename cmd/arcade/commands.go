//go:build !js

package main

import (
	"context"
	"flag"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

// command is one thing that the program does.
type command struct {
	name, operands, summary string
	// define declares its flags, and returns what to do once they are parsed. They
	// go on a FlagSet, since the browser shares some and is built without cli.
	define func(*flag.FlagSet) action
}

// action does a command with the arguments that are not flags.
type action func(con console, operands []string) error

func commands(root *cli.Command) []command {
	return []command{
		{"play", "GAME", "Starts a run at once", windowed(definePlay)},
		{"sim", "GAME", "Plays with no window, and prints the last state as JSON", defineSim},
		{"watch", "FILE", "Opens a replay in the viewer", windowed(noFlags(watch))},
		{"race", "FILE|LINK", "Plays against a replay's ghost, or a challenge", windowed(noFlags(race))},
		{"card", "FILE", "Draws a run's card, with its replay inside", withLanguage(defineCard)},
		{"verify", "FILE...", "Plays each replay again, and prints its last state or names its fault", noFlags(verify)},
		{"import", "FILE...", "Verifies each replay and adds it to the score tables, or merges an export", noFlags(importFiles)},
		{"export", "FILE", "Writes all your scores, replays, progress and settings to one file", noFlags(export)},
		{"submit", "FILE...", "Sends each replay to a server, and prints its verdict as JSON", withServer(defineSubmit)},
		{"host", "GAME", "Opens a room on a server, and prints its codes as JSON", windowed(defineHost)},
		{"join", "CODE", "Takes a room's second seat", windowed(defineJoin)},
		{"spectate", "CODE", "Watches a room", windowed(defineSpectate)},
		{"scores", "[GAME]", "Lists the score tables, or a server's board", defineScores},
		{"games", "", "Lists each mode, with its rules, pilots, tiers, upgrades and bosses", defineGames},
		{"bench", "swarm", "Times a tick of the swarm workload, and prints the result as JSON", defineBench},
		{"serve", "[DIR]", "Serves the browser build, from dist unless DIR is given", defineServe},
		{"help", "[COMMAND]", "Lists the commands, or one command's flags", noFlags(help(root))},
		{"version", "", "Tells which build this is", noFlags(version)},
	}
}

func menu(con console, _ []string) error { return show(con, func(*scenes.App) {}) }

func noFlags(do action) func(*flag.FlagSet) action { return func(*flag.FlagSet) action { return do } }

// newProgram returns the tree of commands, which writes help and completions to out.
func newProgram(con console, out io.Writer) *cli.Command {
	root := &cli.Command{
		Name: "arcade", Writer: out, CustomRootCommandHelpTemplate: overview,
		HideHelpCommand:       true, // or "verify help" would not read the file of that name
		SkipFlagParsing:       true, // --help and --version are the names of commands
		SuggestCommandFunc:    commandName,
		ExitErrHandler:        func(context.Context, *cli.Command, error) {},
		EnableShellCompletion: true, ConfigureShellCompletionCommand: configureCompletion,
		Action: func(_ context.Context, root *cli.Command) error {
			if root.Args().Present() && !isMenuFlag(root.Args().First()) {
				return noSuchCommand(root, root.Args().First())
			}
			return withMenuFlags(con, root.Args().Slice(), menu)
		},
	}
	for _, c := range commands(root) {
		set := flag.NewFlagSet(c.name, flag.ContinueOnError)
		do := c.define(set)
		root.Commands = append(root.Commands, &cli.Command{
			Name: c.name, ArgsUsage: c.operands, Usage: c.summary, Flags: flagsOf(set),
			ArgValidator: countOperands, OnUsageError: badFlag, CommandNotFound: ownHelp, ShellComplete: complete,
			Action: func(_ context.Context, cmd *cli.Command) error { return do(con, cmd.Args().Slice()) },
		})
	}
	return root
}

func commandName(_ []*cli.Command, typed string) string {
	switch typed {
	case "-h", "-help", "--help":
		return "help"
	case "--version":
		return "version"
	}
	return strings.ToLower(typed)
}

// flagsOf returns flags that hand their values to the set.
func flagsOf(set *flag.FlagSet) (flags []cli.Flag) {
	set.VisitAll(func(f *flag.Flag) {
		if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
			take := func(_ context.Context, cmd *cli.Command, on bool) error {
				// cli reads --invincible=$UNSET as true.
				if typed := cmd.Root().Args().Slice(); slices.Contains(typed, "--"+f.Name+"=") || slices.Contains(typed, "-"+f.Name+"=") {
					return usagef(`invalid value "" for flag -%s: want true or false`, f.Name)
				}
				return f.Value.Set(strconv.FormatBool(on))
			}
			flags = append(flags, &cli.BoolFlag{Name: f.Name, Usage: f.Usage, Action: take})
		} else {
			flags = append(flags, &cli.StringFlag{Name: f.Name, Usage: f.Usage, DefaultText: f.DefValue, Validator: f.Value.Set})
		}
	})
	return flags
}

// countOperands holds a command to its usage: [X] may be left out, and X... repeated.
func countOperands(_ context.Context, cmd *cli.Command) error {
	most := len(strings.Fields(cmd.ArgsUsage))
	least := most - strings.Count(cmd.ArgsUsage, "[")
	if strings.HasSuffix(cmd.ArgsUsage, "...") {
		most = math.MaxInt
	}
	if least <= cmd.NArg() && cmd.NArg() <= most {
		return nil
	}
	usage := strings.TrimSpace(cmd.FullName() + " " + cmd.ArgsUsage)
	if strings.Contains(usage, "GAME") {
		usage += ", where GAME is one of " + strings.Join(games.IDs(), ", ")
	}
	return usagef("usage: %s", usage)
}
