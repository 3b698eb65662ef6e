//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

func definePlay(set *flag.FlagSet) action {
	run := addRunFlags(set, "random")
	return profiled(set, func(con console, operands []string) error {
		game, options, err := run.choose(operands[0], 0)
		if err != nil {
			return usageError{err}
		}
		con.mentionNewer(run, game)
		return show(con, func(app *scenes.App) { app.Offer(game, options, run.seeded) })
	})
}

func watch(con console, operands []string) error {
	r, _, err := readReplay(operands[0])
	if err != nil {
		return fmt.Errorf("%s: %w", operands[0], err)
	}
	return show(con, func(app *scenes.App) { app.Watch(r) })
}

// race takes a link where there is no file of that name.
func race(con console, operands []string) error {
	operand := operands[0]
	_, absent := os.Stat(operand)
	if _, _, short := api.ParseShortLink(operand); absent != nil && short {
		return show(con, func(app *scenes.App) { app.Paste(operand) })
	}
	if absent != nil && strings.Contains(operand, "?") {
		rival, _, err := challenge.Parse(operand)
		if err == nil {
			_, err = games.Under(rival.Run.Game, rival.Run.Mode, rival.Run.Rules)
		}
		if err != nil {
			return words.Wrap(err, "link.refused")
		}
		return show(con, func(app *scenes.App) { app.Paste(operand) })
	}
	r, _, err := readReplay(operand)
	if err != nil {
		return fmt.Errorf("%s: %w", operand, err)
	}
	return show(con, func(app *scenes.App) { app.Race(r) })
}

// show opens the window, at the menu unless begin goes elsewhere.
func show(con console, begin func(*scenes.App)) error {
	var store storage.Store
	store, noHome := storage.Home()
	if noHome != nil {
		store = storage.Refusing(noHome)
	}
	scenes.SpareFrames()
	host := newHost(store, con.tell)
	host.Desktop, host.Server, host.Languages = desktop{}, con.server, systemLanguages()
	app := scenes.New(host)
	app.SetLanguage(con.language)
	begin(app)
	if err := app.Show(); err != nil {
		con.tell("cannot open a window: " + err.Error())
		return errors.New(`this needs a display; with none, "task serve" plays in a browser, and "arcade sim GAME" with no window`)
	}
	return nil
}
