//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"strings"
	"time"

	"github.com/arcade/arcade/cmd/internal/choice"
	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/systems/games"
)

// roomFlags are those of host, join and spectate.
type roomFlags struct {
	headless bool
	ticks    int // or 0 for all
	// These need --headless.
	input, record, name string
	bot                 *choice.Bot
}

func addRoomFlags(set *flag.FlagSet, ticksUsage string) *roomFlags {
	f := &roomFlags{bot: new(choice.Bot)}
	set.BoolVar(&f.headless, "headless", false, "open no window, and print the last confirmed state as JSON")
	countFlag(set, &f.ticks, "ticks", ticksUsage, 1, api.MaxTicks)
	set.StringVar(&f.input, "input", "", "with --headless, the `SOURCE` of the seat's buttons: bot, none, a file, or - (default: bot)")
	set.StringVar(&f.record, "record", "", "with --headless, write the replay to `FILE`")
	return f
}

// addSeatFlags adds those of a player as well.
func addSeatFlags(set *flag.FlagSet, ticksUsage string) *roomFlags {
	f := addRoomFlags(set, ticksUsage)
	f.bot = choice.AddBot(set)
	set.StringVar(&f.name, "name", "", "with --headless, join the boards under this `NAME`, which agrees that anyone may see it and the runs")
	return f
}

func (f *roomFlags) check(con console) error {
	switch {
	case con.server == "":
		return usagef("name the server, with --server URL or $ARCADE_SERVER")
	case !f.headless && (f.input+f.record+f.name != "" || f.bot.Named()):
		return usagef("--input, --record, --name, --skill and --endless need --headless")
	case f.bot.Named() && f.input != "" && !strings.EqualFold(f.input, "bot"):
		return usagef("--skill and --endless are for the built-in bot; leave them out, or choose --input bot")
	}
	return nil
}

// enter takes a seat, or watches. knock is called once all else is known to be in order.
func (f *roomFlags) enter(con console, pilot string, knock func() (room.Knock, error)) error {
	if f.headless {
		return f.playHeadless(con, pilot, knock)
	}
	k, err := knock()
	if err != nil {
		return err
	}
	return show(con, func(app *scenes.App) { app.Enter(k, pilot) })
}

func defineHost(set *flag.FlagSet) action {
	run, f := addRunFlags(set, "the server's"), addSeatFlags(set, "end the run for everyone after `N` ticks")
	run.options.Players, set.Lookup("players").Usage = sim.MaxPlayers, "`N` seats, 1 or 2 (default: 2)"
	set.Lookup("rules").Usage = "the rules `VERSION`, a number or latest (default: the newest)"
	return func(con console, operands []string) error {
		game, setup, err := run.setUp(operands[0])
		if err == nil {
			_, err = f.bot.Seat(game)
		}
		if err != nil {
			return usageError{err}
		}
		if err := f.check(con); err != nil {
			return err
		}
		setup.Ticks = f.ticks
		return f.enter(con, "", func() (room.Knock, error) { return openRoom(con, setup) })
	}
}

// setUp returns the room that the flags ask for. It has the newest rules unless they name others.
func (f *runFlags) setUp(id string) (sim.Game, room.Setup, error) {
	game, err := f.rules.Game(id, f.mode, false)
	if err != nil {
		return game, room.Setup{}, err
	}
	options := f.options
	if game.Mode == games.Daily && !f.seeded {
		options.Seed = profile.DailySeed(time.Now())
	}
	options, err = f.rules.Options(game, options)
	setup := room.SetupOf(game, options)
	if setup.Seed, setup.FixedSeed = f.options.Seed, f.seeded; game.Offers.DayPilot == nil {
		setup.Pilots = options.Pilots
	}
	return game, setup, err
}

// openRoom prints the new room's codes.
func openRoom(con console, setup room.Setup) (room.Knock, error) {
	opened, err := patiently(con, func(ctx context.Context) (room.Opened, error) {
		return client.Client{Server: con.server}.OpenRoom(ctx, setup)
	})
	if err != nil {
		return room.Knock{}, fromServer(con.server, err)
	}
	knock := room.Knock{Key: opened.Key}
	opened.Key = ""
	return knock, json.NewEncoder(con.out).Encode(opened)
}

func defineJoin(set *flag.FlagSet) action {
	f := addSeatFlags(set, "with --headless, leave after `N` ticks")
	pilot := set.String("pilot", "", "the pilot's `ID`; \"arcade games\" lists them (default: the game's first)")
	return func(con console, operands []string) error {
		return f.follow(con, operands[0], false, strings.ToLower(strings.TrimSpace(*pilot)))
	}
}

func defineSpectate(set *flag.FlagSet) action {
	f := addRoomFlags(set, "with --headless, leave at tick `N`")
	return func(con console, operands []string) error { return f.follow(con, operands[0], true, "") }
}

// follow enters by a code, or by a link, whose own server gives way only to --server.
func (f *roomFlags) follow(con console, typed string, watch bool, pilot string) error {
	invitation, linked := room.ParseInvitation(typed)
	if !linked {
		invitation.Code, _ = room.ParseCode(typed)
	} else if !con.serverNamed {
		con.server = cmp.Or(invitation.Server, con.server)
	}
	if err := f.check(con); err != nil {
		return err
	}
	if !f.headless && f.ticks > 0 {
		return usagef("--ticks needs --headless")
	}
	knock := room.Knock{Code: invitation.Code}
	if watch {
		knock = room.Knock{Watch: invitation.Code}
	}
	return f.enter(con, pilot, func() (room.Knock, error) {
		if invitation.Code == "" {
			return knock, room.ErrBadCode
		}
		return knock, nil
	})
}
