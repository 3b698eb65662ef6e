//go:build !js

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"text/tabwriter"

	"github.com/arcade/arcade/systems/games"
)

func help(con console, operands []string) error {
	w := tabwriter.NewWriter(con.out, 0, 0, 3, ' ', 0)
	var text strings.Builder
	if len(operands) == 0 {
		text.WriteString("Arcade: Asteroids, Towers and Space Attack.\n\n  arcade\tOpens the menu\n")
		for _, cmd := range commands() {
			fmt.Fprintf(&text, "  arcade %s %s\t%s\n", cmd.name, cmd.operands, cmd.summary)
		}
		fmt.Fprintf(&text, "\nGAME is one of %s.\n", strings.Join(games.IDs(), ", "))
		text.WriteString("\"arcade help COMMAND\" lists a command's flags.\n")
		text.WriteString("Data is kept in $ARCADE_HOME, by default \"arcade\" in your configuration folder.\n")
	} else {
		cmd, err := findCommand(operands[0])
		if err != nil {
			return err
		}
		fmt.Fprintf(&text, "arcade %s %s\n\n%s.\n\n", cmd.name, cmd.operands, cmd.summary)
		set := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
		cmd.define(set)
		set.VisitAll(func(f *flag.Flag) {
			value, usage := flag.UnquoteUsage(f)
			if f.DefValue != "" && f.DefValue != "false" && f.DefValue != "0" {
				usage += " (default " + f.DefValue + ")"
			}
			fmt.Fprintf(&text, "  --%s %s\t%s\n", f.Name, value, usage)
		})
	}
	_, err := io.WriteString(w, text.String())
	return errors.Join(err, w.Flush())
}

func flagNames(set *flag.FlagSet) string {
	var names []string
	set.VisitAll(func(f *flag.Flag) { names = append(names, "--"+f.Name) })
	return cmp.Or(strings.Join(names, ", "), "no flags")
}

func version(con console, _ []string) error {
	built := "(unknown)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	_, err := fmt.Fprintf(con.out, "arcade %s %s %s/%s\n", built, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
