package rooms

import (
	"fmt"
	"slices"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/sim"
)

// Check says why a room cannot play a setup.
func Check(j *judge.Judge, s room.Setup) error {
	game, err := j.Game(s.Game, s.Mode, s.Rules)
	if err != nil {
		return err
	}
	if s.Ticks < 0 || s.Ticks > api.MaxTicks {
		return fmt.Errorf("a run in a room can have at most %d ticks", api.MaxTicks)
	}
	return game.Check(s.Options())
}

// choose takes in a seat's choice, and begins a run once every seat is ready.
func (r *Room) choose(seat int, c room.Choice) {
	setup := r.state.Setup
	game, _ := r.judge.Game(setup.Game, setup.Mode, setup.Rules) // the setup has been checked
	if !slices.Contains(game.Offers.Pilots, c.Pilot) {
		c.Pilot = "" // it may be of the last setup
	}
	if c.Paused = c.Paused && r.state.Playing(); c.Ready != r.state.Round || r.state.Playing() {
		c.Ready = 0
	}
	if c == r.state.Seats[seat].Choice {
		return
	}
	r.state.Seats[seat].Choice = c
	if !slices.ContainsFunc(r.state.Seats[:setup.Players], func(s room.Seat) bool { return s.Ready == 0 }) {
		r.begin()
	}
	r.changed()
}

// propose changes the setup. One that comes too late, or from a guest, changes nothing.
func (r *Room) propose(seat int, s room.Setup) room.Reason {
	if Check(r.judge, s) != nil || s.Players != r.state.Setup.Players {
		return room.Nonsense
	}
	if seat != r.state.Host() || r.state.Playing() {
		return ""
	}
	for i := range r.state.Seats {
		if s.Game != r.state.Setup.Game {
			r.state.Seats[i].Pilot = ""
		}
	}
	r.state.Setup = s
	r.nextRound()
	r.changed()
	return ""
}

func (r *Room) nextRound() {
	r.state.Round++
	for i := range r.state.Seats {
		r.state.Seats[i].Ready = 0
	}
}

// begin draws the seed only now, so that nobody can have rehearsed it.
func (r *Room) begin() {
	setup, now := r.state.Setup, r.now()
	game, _ := r.judge.Game(setup.Game, setup.Mode, setup.Rules)
	shown := room.Run{Round: r.state.Round}
	switch {
	case setup.Mode == judge.Daily:
		if shown.Day = int(profile.DayAt(now)); !setup.FixedSeed {
			setup.Seed = profile.DailySeed(now)
		}
	case !setup.FixedSeed:
		setup.Seed, shown.Witnessed = r.seed(), setup.Wave <= 1 && !setup.Invincible
	}
	options := setup.Options()
	for i := range setup.Players {
		if shown.Bot = shown.Bot || r.seats[i].bot; slices.Contains(game.Offers.Pilots, r.state.Seats[i].Pilot) {
			options.Pilots[i] = r.state.Seats[i].Pilot
		}
	}
	if game.Offers.DayPilot != nil {
		options.Pilots = sim.Pilots{} // the day may have changed
	}
	options = game.Complete(options)
	if setup.Pilots, setup.Tier = options.Pilots, options.Tier; setup.Ticks == 0 {
		setup.Ticks = api.MaxTicks
	}
	shown.Setup = setup
	r.state.Run, r.run = shown, newRun(game, shown, now)
	r.archive.begin(setup.Seed, r.seats[:setup.Players])
	r.nextRound()
}
