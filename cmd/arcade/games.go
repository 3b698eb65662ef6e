//go:build !js

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// listing is the JSON of a mode, with what its newest rules offer. Scripts rely on its names.
type listing struct {
	Game       string   `json:"game"`
	Mode       string   `json:"mode"`
	Rules      []int    `json:"rules"`
	Pilots     []string `json:"pilots"`
	Tiers      []int    `json:"tiers"`
	Upgrades   []string `json:"upgrades"`
	Evolutions []string `json:"evolutions"`
	Bosses     []string `json:"bosses"`
}

func defineGames(set *flag.FlagSet) action {
	asJSON := set.Bool("json", false, "print an array of objects")
	return func(con console, _ []string) error {
		var modes []listing
		for _, id := range games.IDs() {
			for _, mode := range games.Modes(id) {
				game, _ := games.Find(id, mode) // it is listed
				o := game.Offers
				modes = append(modes, listing{
					id, mode, choice.Versions(game), list(o.Pilots), list(o.Tiers), list(o.Upgrades), list(o.Evolutions), list(o.Bosses),
				})
			}
		}
		if *asJSON {
			return json.NewEncoder(con.out).Encode(modes)
		}
		return printGames(con.out, modes)
	}
}

// mentionNewer says when a run is under older rules only because no flag named any.
func (con console) mentionNewer(run *runFlags, game sim.Game) {
	if newest := slices.Max(choice.Versions(game)); newest > game.Rules && !run.rules.Named() {
		con.tell(fmt.Sprintf("this run is under rules %d; %s %s has newer ones, which --rules %d chooses", game.Rules, game.ID, game.Mode, newest))
	}
}

// list returns a copy that is never null in JSON.
func list[T any](items []T) []T { return append([]T{}, items...) }

func printGames(to io.Writer, modes []listing) error {
	var text strings.Builder
	for _, m := range modes {
		fmt.Fprintf(&text, "%s %s: rules %s\n", m.Game, m.Mode, choice.List(m.Rules))
		for _, row := range [][2]string{
			{"pilots", strings.Join(m.Pilots, ", ")}, {"tiers", choice.List(m.Tiers)}, {"upgrades", strings.Join(m.Upgrades, ", ")},
			{"evolutions", strings.Join(m.Evolutions, ", ")}, {"bosses", strings.Join(m.Bosses, ", ")},
		} {
			if row[1] != "" {
				fmt.Fprintf(&text, "  %-11s %s\n", row[0], row[1])
			}
		}
	}
	_, err := io.WriteString(to, text.String())
	return err
}
