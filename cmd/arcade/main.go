//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode"

	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

func main() { os.Exit(console{os.Stdin, os.Stdout, os.Stderr}.run(os.Args[1:])) }

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// command is one thing that the program does.
type command struct {
	name, operands, summary string
	// define declares its flags, and returns what to do once they are parsed.
	define func(*flag.FlagSet) action
}

// action does a command with the arguments that are not flags.
type action func(con console, operands []string) error

func commands() []command {
	return []command{
		{"play", "GAME", "Starts a run at once", definePlay},
		{"sim", "GAME", "Plays with no window, and prints the last state as JSON", defineSim},
		{"watch", "FILE", "Opens a replay in the viewer", noFlags(watch)},
		{"verify", "FILE...", "Plays each replay again, and prints its last state or names its fault", noFlags(verify)},
		{"import", "FILE...", "Verifies each replay and adds it to the score tables", noFlags(importReplays)},
		{"scores", "[GAME]", "Lists the score tables", defineScores},
		{"bench", "swarm", "Times a tick of the swarm workload, and prints the result as JSON", defineBench},
		{"serve", "[DIR]", "Serves the browser build, from dist unless DIR is given", defineServe},
		{"help", "[COMMAND]", "Lists the commands, or one command's flags", noFlags(help)},
		{"version", "", "Tells which build this is", noFlags(version)},
	}
}

func noFlags(do action) func(*flag.FlagSet) action { return func(*flag.FlagSet) action { return do } }

// usageError is a fault in the command line, rather than in a file or a check.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends a command that has already named its faults.
var errReported = errors.New("reported")

// run does a command line and returns the exit status.
func (con console) run(args []string) int {
	err := con.dispatch(args)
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

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (con console) dispatch(args []string) error {
	if len(args) == 0 {
		return show(con, func(*scenes.App) {})
	}
	name := args[0]
	if alias, ok := map[string]string{"-h": "help", "-help": "help", "--help": "help", "--version": "version"}[name]; ok {
		name = alias
	}
	cmd, err := findCommand(name)
	if err != nil {
		return err
	}
	set := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	do := cmd.define(set)
	operands, err := parseMixed(set, args[1:])
	if errors.Is(err, flag.ErrHelp) {
		return help(con, []string{cmd.name})
	}
	if err != nil && strings.HasPrefix(err.Error(), "invalid value") { // which names the choices
		return usageError{err}
	} else if err != nil {
		return usagef("%w; %s takes %s", err, cmd.name, flagNames(set))
	}
	if least, most := cmd.operandCounts(); len(operands) < least || len(operands) > most {
		usage := strings.TrimSpace("usage: arcade " + cmd.name + " " + cmd.operands)
		if strings.Contains(cmd.operands, "GAME") {
			usage += ", where GAME is one of " + strings.Join(games.IDs(), ", ")
		}
		return usageError{errors.New(usage)}
	}
	return do(con, operands)
}

func findCommand(name string) (command, error) {
	var names []string
	for _, cmd := range commands() {
		if strings.EqualFold(cmd.name, name) {
			return cmd, nil
		}
		names = append(names, cmd.name)
	}
	return command{}, usagef("there is no command %q; choose from %s", name, strings.Join(names, ", "))
}

// operandCounts reads the command's usage: [X] may be left out, and X... repeated.
func (cmd command) operandCounts() (least, most int) {
	most = len(strings.Fields(cmd.operands))
	least = most - strings.Count(cmd.operands, "[")
	if strings.HasSuffix(cmd.operands, "...") {
		most = math.MaxInt
	}
	return least, most
}

// parseMixed parses flags that stand before, between or after the operands.
func parseMixed(set *flag.FlagSet, args []string) (operands []string, err error) {
	for {
		if err := set.Parse(args); err != nil || set.NArg() == 0 {
			return operands, err
		}
		if taken := len(args) - set.NArg(); taken > 0 && args[taken-1] == "--" {
			return append(operands, set.Args()...), nil
		}
		operands, args = append(operands, set.Arg(0)), set.Args()[1:]
	}
}
