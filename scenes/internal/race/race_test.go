package race

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

var keep = session.Keep{History: true, Log: func(e sim.Event) bool { return e.Name == c.EventWave || e.Name == c.EventCleared }}

func played(game sim.Game, options sim.Options, source session.Source, ticks int) *session.Session {
	s := session.Start(game, options, keep)
	_ = s.Play(context.Background(), source, ticks)
	return s
}

func TestAGhostNeverChangesTheRunBesideIt(t *testing.T) {
	t.Parallel()
	all := games.All()
	ghosts := make([]*session.Session, len(all))
	for i, game := range all {
		ghosts[i] = played(game, sim.Options{Seed: 5, Players: 1 + i%2, Wave: 1, Tier: min(len(game.Offers.Tiers), 1)}, session.Bot, 70*sim.Second)
	}
	rapid.Check(t, func(t *rapid.T) {
		ghost := rapid.SampledFrom(ghosts).Draw(t, "ghost")
		tape := ghost.Replay.Clone()
		raced, alone := session.Start(ghost.Run.Game, ghost.Run.Options, keep), session.Start(ghost.Run.Game, ghost.Run.Options, keep)
		race := AgainstGhost(ghost)
		for range rapid.IntRange(1, 4).Draw(t, "stretches") {
			held, bot := sim.Buttons(rapid.IntRange(0, int(sim.AllButtons)).Draw(t, "held")), rapid.Bool().Draw(t, "bot")
			for range rapid.IntRange(1, 400).Draw(t, "ticks") {
				input := sim.Input{held, held}
				if bot {
					input = alone.Run.BotInput()
				}
				alone.Step(input)
				raced.Step(input)
				race.Follow(raced)
			}
			back := rapid.IntRange(0, 100).Draw(t, "back")
			alone.Rewind(back)
			raced.Rewind(back)
			race.Follow(raced)
		}
		if raced.Run.Hash() != alone.Run.Hash() || raced.Replay.Header != alone.Replay.Header || !raced.Replay.PlaysAs(alone.Replay) {
			t.Fatalf("raced, it is %+v, and alone %+v", raced.Replay.Header, alone.Replay.Header)
		}
		if ghost.Replay.Header != tape.Header || ghost.Replay.ID() != tape.ID() {
			t.Fatal("the ghost's replay has changed")
		}
	})
}

func TestARunAgainstItselfIsLevelThroughoutAndHasASplitForEachWave(t *testing.T) {
	t.Parallel()
	for _, game := range games.All() {
		options := sim.Options{Seed: 3, Players: 1, Wave: 1, Invincible: true, Tier: min(len(game.Offers.Tiers), 1)}
		ghost := played(game, options, session.Bot, 150*sim.Second)
		race, s, splits := AgainstGhost(ghost), session.Start(game, options, keep), map[int]bool{}
		for _, input := range ghost.Replay.Inputs {
			s.Step(input)
			if race.Follow(s); race.Lead != 0 || race.Ghost == nil || race.Ghost.Tick != s.Run.Tick || race.Split.Lead != 0 || race.Split.Seconds != 0 {
				t.Fatalf("%s %s %d, on tick %d: %+v", game.ID, game.Mode, game.Rules, s.Run.Tick, race.Standing)
			}
			splits[race.Split.Wave] = true
		}
		if delete(splits, 0); len(splits) == 0 || len(splits) != len(race.Rival.Splits) {
			t.Errorf("%s %s %d: splits of %v, out of %d", game.ID, game.Mode, game.Rules, splits, len(race.Rival.Splits))
		}
	}
}

// dawdler is the bot, after ten seconds in which it does nothing.
func dawdler(run *sim.Run) (sim.Input, error) {
	if run.Tick < 10*sim.Second {
		return sim.Input{}, nil
	}
	return run.BotInput(), nil
}

func TestTheGhostFliesThePlayersWaveWhoeverIsQuicker(t *testing.T) {
	t.Parallel()
	game, _ := games.Find("asteroids", "campaign")
	options := sim.Options{Seed: 3, Players: 1, Wave: 1, Invincible: true, Tier: 1}
	for _, sources := range [][2]session.Source{{session.Bot, dawdler}, {dawdler, session.Bot}} {
		race, s := AgainstGhost(played(game, options, sources[0], 200*sim.Second)), session.Start(game, options, keep)
		seen, first := map[int]bool{}, Split{}
		for s.Run.Wave < 4 {
			_ = s.Play(context.Background(), sources[1], 1)
			if race.Follow(s); race.Ghost != nil {
				seen[race.Ghost.Wave] = true
				if mine, theirs := c.Wave.First(s.Run.World), c.Wave.First(race.Ghost); race.Ghost.Wave != s.Run.Wave || race.Ghost.Tick-theirs.Began != s.Run.Tick-mine.Began {
					t.Fatalf("on tick %d of wave %d, the ghost is on %d of %d", s.Run.Tick, s.Run.Wave, race.Ghost.Tick, race.Ghost.Wave)
				}
			}
			if race.Split.Wave == 1 {
				first = race.Split
			}
		}
		if slow := s.Replay.Inputs[5*sim.Second] == (sim.Input{}); !seen[2] || !seen[3] || (first.Seconds < 0) != slow || first.Seconds == 0 {
			t.Errorf("it was seen in %v, and the first split is %+v", seen, first)
		}
	}
}

func TestClaimedFiguresGiveALeadThatEndsOnTheirScore(t *testing.T) {
	t.Parallel()
	s := session.Start(games.All()[0], sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, keep)
	rival := challenge.Of(s.Replay.Header, []challenge.Split{{Score: 1000, Seconds: 10}})
	rival.Score = 7000
	race := Against(rival)
	_ = s.Play(context.Background(), session.Idle, 5*sim.Second)
	if race.Follow(s); race.Lead != s.Run.Score-500 || race.Out {
		t.Errorf("halfway through the first wave: %+v", race.Standing)
	}
	for s.Run.Wave == 1 {
		s.Step(s.Run.BotInput())
	}
	if race.Follow(s); race.Lead != s.Run.Score-7000 || !race.Out {
		t.Errorf("past the last split: %+v", race.Standing)
	}
}
