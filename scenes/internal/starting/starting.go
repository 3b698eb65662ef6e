// Package starting is the ways into a run, and the questions that they ask so that
// no saved run is lost by accident.
package starting

import (
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Starter opens the routes that lead to [route.Play].
type Starter struct {
	Kit    *kit.Kit
	Nav    route.Navigator
	Keeper *keeper.Keeper
}

// StartWithoutAsking starts a run at once, beside any saved one that is worth keeping.
func (s Starter) StartWithoutAsking(r route.NewRun) {
	slot, taken := s.Keeper.SlotFor(r.Game.ID, keeper.WorthKeeping)
	if taken {
		slot = s.Keeper.EmptySlot(r.Game.ID)
	}
	s.play(s.start(slot, r))
}

func (s Starter) start(slot *profile.Slot, r route.NewRun) *keeper.Run {
	run := s.Keeper.Start(slot, r.Game, r.Options, r.FixedSeed)
	run.Replay.Rival, run.Replay.Ghost = r.Rival, r.Ghost
	return run
}

// NewRun asks first if there is a saved run that is worth keeping.
func (s Starter) NewRun(r route.NewRun) {
	s.begin(r.Game, r.Options.Players, keeper.WorthKeeping, func(slot *profile.Slot) *keeper.Run { return s.start(slot, r) })
}

// TakeOver asks about even a short saved run, since the viewer does not show that there is one.
func (s Starter) TakeOver(r route.TakeOver) {
	run := r.Session.Run
	s.begin(run.Game, run.Options.Players, 0, func(slot *profile.Slot) *keeper.Run { return s.Keeper.TakeOver(slot, r.Session) })
}

// begin makes a run in a slot, asking first if that has one of at least so many ticks.
func (s Starter) begin(game sim.Game, players, least int, newRun func(*profile.Slot) *keeper.Run) {
	if !s.seats(players) {
		return
	}
	if slot, taken := s.Keeper.SlotFor(game.ID, least); taken {
		s.askToReplace(game, slot, newRun)
	} else {
		s.play(newRun(slot))
	}
}

// Continue goes on with a game's saved run as it now stands, which another window
// may have changed. With several, it asks which.
func (s Starter) Continue(r route.Continue) {
	switch slots := s.Keeper.Slots(r.Game.ID); len(slots) {
	case 0:
		s.Kit.Notices.Notify(s.Kit.Say("notice.run-ended"))
		s.Nav.Go(route.Menu{})
	case 1:
		s.load(slots[0])
	default:
		s.askWhich(r.Game, slots)
	}
}

func (s Starter) load(slot *profile.Slot) {
	if !s.seats(slot.Run.Players) {
		return
	}
	s.Nav.Go(route.Load{
		Replay: slot.Run,
		Loaded: func(loaded *session.Session) { s.play(s.Keeper.Continue(slot, loaded)) },
		Failed: func(err error) {
			slot.SetAside(err)
			s.Nav.Go(route.Menu{})
		},
	})
}

// play says so if a daily is not today's.
func (s Starter) play(run *keeper.Run) {
	if table := profile.TableOf(run.Replay.Header); table.Practice {
		s.Kit.Notices.Notify(s.Kit.Say("daily.practice-notice"))
	} else if table.Day != 0 && table.Day != s.Keeper.Today() {
		s.Kit.Notices.Notify(s.Kit.Say("daily.late-notice", "date", s.Kit.Date(table.Day)))
	}
	s.Nav.Go(route.Play{Run: run})
}

// seats reports whether there are controls for so many players, and says so if not.
func (s Starter) seats(players int) bool {
	if players > 1 && !s.Kit.Input.SeatsTwo() {
		s.Kit.Notices.Notify(s.Kit.Say("notice.second-player"))
		s.Kit.Sound("ui-refuse")
		return false
	}
	return true
}
