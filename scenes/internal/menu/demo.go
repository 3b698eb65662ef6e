package menu

import (
	"context"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems"
)

// demo is a mode being played by its bot, over and over.
type demo struct {
	*session.Session
	stage  *looks.Stage
	camera geom.Vec // follows the player, for a screen too small for the field
	over   int      // ticks since the run ended
}

func newDemo(with services, game sim.Game) *demo {
	const wave, headStart = 5, 4 * sim.Second // so that there is something to see at once
	chosen := with.records.Chosen(game)
	options := sim.Options{Seed: with.records.SeedFor(game), Players: 1, Wave: wave, Tier: chosen.Tier, Pilots: sim.Pilots{chosen.Pilots[0]}}
	s := session.Start(game, options, session.Keep{})
	_ = s.Play(context.Background(), session.Bot, headStart) // a bot cannot fail
	return &demo{Session: s, stage: with.k.NewStage(s.Run, with.records.Best(s.Run)), camera: s.Run.Field.Centre()}
}

func (d *demo) update(with services) {
	if d.Run.Over {
		if d.over++; d.over > 2*sim.Second {
			*d = *newDemo(with, d.Run.Game)
		}
	}
	d.stage.Step(d.Step(d.Run.BotInput()))
	if avatar := systems.Avatar(d.Run.World, 1); avatar != nil {
		d.camera = d.camera.Lerp(*c.Position.Of(avatar), 0.04)
	}
}
