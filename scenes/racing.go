package scenes

import (
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/versus"
	"github.com/arcade/arcade/systems/games"
)

// Race offers a race against a replay's ghost.
func (a *App) Race(r *replay.Replay) {
	a.Suspend()
	a.open(route.Menu{})
	a.open(route.Race{Replay: a.keeper.MarkForeign(r)})
}

// Challenge offers the race that a link asks for. The link may have other words round it.
func (a *App) Challenge(link string) error {
	rival, site, err := challenge.Parse(link)
	if err != nil {
		return err
	}
	game, err := gameOf(rival.Run)
	if err != nil {
		return err
	}
	a.Suspend()
	a.open(route.Menu{})
	a.brief(versus.Offer{Game: game, Rival: rival}, site, nil)
	return nil
}

// gameOf returns the rules of a run that has come from outside, if they can start it.
func gameOf(h replay.Header) (sim.Game, error) {
	game, err := games.Under(h.Game, h.Mode, h.Rules)
	if err != nil {
		return game, err
	}
	return game, replay.Suits(&replay.Replay{Header: h}, game)
}

// briefOnGhost offers a race against a replay that has been loaded.
func (a *App) briefOnGhost(s *session.Session) {
	a.brief(versus.Offer{
		Game: s.Run.Game, Rival: race.ChallengeOf(s), Own: !s.Replay.Foreign,
		Watch: func() { a.view(s.Fork()) },
	}, "", s)
}

// brief shows an offer. ghost is nil if its figures are only claimed.
func (a *App) brief(offer versus.Offer, site string, ghost *session.Session) {
	run := route.NewRun{Game: offer.Game, Options: offer.Rival.Run.Options(), FixedSeed: true, Rival: offer.Rival.Link(site)}
	offer.Today = a.keeper.Today()
	offer.Race = func() {
		if a.ghost = ghost; ghost != nil {
			run.Ghost = ghost.Replay.ID()
			if err := a.profile.KeepGhost(ghost.Replay); err != nil && a.profile.Unsaved() == nil {
				a.Tell(a.kit.Say("race.ghost-unkept", "cause", a.kit.Words.Explain(err)))
			}
		}
		a.open(run)
	}
	a.scenes.Push(versus.NewBriefing(a.kit, navigator{a}, offer))
}

// withRace calls play with the race that a run is in, or nil, once any ghost has been loaded.
func (a *App) withRace(run *keeper.Run, play func(*race.Race)) {
	h := run.Replay.Header
	rival, _, err := challenge.Parse(h.Rival)
	if err != nil {
		a.ghost = nil
		play(nil)
		return
	}
	without := func(error) {
		a.notices.Notify(a.kit.Say("race.ghost-lost"))
		play(race.Against(rival))
	}
	switch {
	case h.Ghost == "":
		play(race.Against(rival))
	case a.ghost != nil && a.ghost.Replay.ID() == h.Ghost:
		play(race.AgainstGhost(a.ghost))
	default:
		ghost, err := a.profile.Ghost(h.Ghost)
		if err != nil {
			without(err)
			return
		}
		a.open(route.Load{Replay: ghost, Failed: without, Loaded: func(s *session.Session) {
			a.ghost = s
			play(race.AgainstGhost(s))
		}})
	}
}
