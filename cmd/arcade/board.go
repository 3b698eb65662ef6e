//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

const mostBoardLines = 100_000

// boardFlags choose a stretch of a server's board. Each is zero unless it was given.
type boardFlags struct {
	rules               *choice.Run
	mode, class, around string
	players, limit      int
	day                 profile.Day
	endless, witnessed  bool
}

func addBoardFlags(set *flag.FlagSet) *boardFlags {
	run := flag.NewFlagSet("", flag.ContinueOnError) // a board has no use for its --pilot
	f := &boardFlags{rules: choice.AddRun(run)}
	set.Var(run.Lookup("rules").Value, "rules", "the board's rules `VERSION` (default: latest)")
	set.Var(run.Lookup("tier").Value, "tier", "the board's `TIER`, from 0 to 5 (default: 1)")
	set.StringVar(&f.mode, "mode", "", "the board's `MODE`: classic, campaign, daily, or forces in asteroids (default: classic)")
	countFlag(set, &f.players, "players", "the board of `N` players, 1 or 2 (default: 1)", 1, sim.MaxPlayers)
	countFlag(set, &f.limit, "limit", "list at most `N` lines of the board (default: 100)", 1, mostBoardLines)
	set.BoolVar(&f.endless, "endless", false, "the board of runs that went on after the last boss")
	set.BoolVar(&f.witnessed, "witnessed", false, "list only the board's witnessed runs")
	set.Func("class", "the board's `CLASS`: unassisted or assisted (default: unassisted)", func(text string) error {
		if f.class = strings.ToLower(strings.TrimSpace(text)); f.class != "unassisted" && f.class != "assisted" {
			return errors.New("choose from unassisted, assisted")
		}
		return nil
	})
	set.Func("day", "the daily board's `DATE`, as in 2026-12-25 (default: today)", func(text string) error {
		date, _ := strconv.ParseUint(strings.ReplaceAll(strings.TrimSpace(text), "-", ""), 10, 64)
		if f.day = profile.DayOf(date); f.day == 0 {
			return errors.New("want a date such as 2026-12-25 or 20261225")
		}
		return nil
	})
	set.Func("around", "list the board's lines around a `PLAYER`: an id, or me", func(text string) error {
		if f.around = strings.ToLower(strings.TrimSpace(text)); f.around != "me" && !api.IsID(f.around) {
			return errors.New("want a player's id, or me")
		}
		return nil
	})
	return f
}

func (f *boardFlags) given() bool { return f.rules.Named() || *f != boardFlags{rules: f.rules} }

// table returns the board that was asked for.
func (f *boardFlags) table(id string) (t profile.Table, err error) {
	game, err := f.rules.Game(id, cmp.Or(f.mode, "classic"), false)
	if err != nil {
		return t, err
	}
	options, err := f.rules.Options(game, sim.Options{Players: max(f.players, 1), Wave: 1})
	switch {
	case err != nil:
		return t, err
	case f.endless && !game.Offers.Endless:
		return t, fmt.Errorf("%s %s under rules %d has no endless play", game.ID, game.Mode, game.Rules)
	case game.Mode == games.Daily:
		t.Day = cmp.Or(f.day, profile.DayAt(time.Now()))
	case f.day != 0:
		return t, errors.New("--day needs --mode daily")
	}
	t.Game, t.Mode, t.Rules, t.Players, t.Tier = game.ID, game.Mode, game.Rules, options.Players, options.Tier
	t.Endless, t.Assisted = f.endless, f.class == "assisted"
	return t, nil
}

// list prints a game's board on the console's server.
func (f *boardFlags) list(con console, game string, asJSON bool) error {
	t, err := f.table(game)
	if err != nil {
		return usageError{err}
	}
	q := api.Query{Board: t.Board(), Witnessed: f.witnessed, Around: f.around}
	if q.Around == "me" {
		if q.Around, err = ownID(con.server); err != nil {
			return err
		}
	}
	entries, err := fetchBoard(con, q, cmp.Or(f.limit, api.MaxPage))
	switch {
	case err != nil:
		return fromServer(con.server, err)
	case asJSON:
		return json.NewEncoder(con.out).Encode(entries)
	case len(entries) == 0:
		con.tell("there are no scores yet in " + tableTitle(t))
		return nil
	}
	return printBoard(con, t, entries)
}

func ownID(server string) (string, error) {
	home, err := storage.Home()
	if err != nil {
		return "", err
	}
	me, err := client.Identity(home, server)
	if err == nil && me.ID == "" {
		err = fmt.Errorf("you have not joined %s", server)
	}
	return me.ID, err
}

// fetchBoard follows a board's pages. The lines around a player are one page.
func fetchBoard(con console, q api.Query, most int) ([]api.Entry, error) {
	entries := []api.Entry{}
	for {
		q.Limit = min(most-len(entries), api.MaxPage)
		page, err := patiently(con, func(ctx context.Context) (api.Page, error) { return client.Client{Server: con.server}.Board(ctx, q) })
		entries = append(entries, page.Entries...)
		if q.After = page.Next; err != nil || q.After == "" || q.Around != "" || len(page.Entries) == 0 || len(entries) >= most {
			return entries, err
		}
	}
}

func printBoard(con console, t profile.Table, entries []api.Entry) error {
	var text strings.Builder
	text.WriteString(tableTitle(t) + "\n" + dayTitle(t))
	width := max(3, len(strconv.Itoa(entries[len(entries)-1].Rank)))
	for _, e := range entries {
		fmt.Fprintf(&text, "%*d  %-*s %9d  wave %-3d  %s  %s", width, e.Rank, api.NameLength, e.Name, e.Score, e.Wave, e.Player, api.ShortLink(con.server, e.Run))
		if pilots := e.Pilots.List(); len(pilots) > 0 {
			text.WriteString("  " + printable(strings.Join(pilots, ",")))
		}
		if e.Witnessed {
			text.WriteString("  (witnessed)")
		}
		text.WriteString("\n")
	}
	_, err := io.WriteString(con.out, text.String())
	return err
}
