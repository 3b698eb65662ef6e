// Package hail is the look of the example in docs/fourth-game.md. Only tests import it.
package hail

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/hail"
	"github.com/arcade/arcade/systems/render"
)

var ice = ui.RGB(0xa8e8ff)

// Classic returns the look of its one mode.
func Classic(w *words.Catalogue) *stage.Look {
	l := &stage.Look{
		Game: rules.ID, Words: w, Accent: ice, Ground: ui.Night,
		Title: w.Say("hail.title"), Wave: w.Say("stage.wave"), Blurb: w.Say("hail.blurb"),
		Controls: []stage.Control{
			{Buttons: sim.Left | sim.Right, Does: w.Say("stage.control.move"), Stick: true},
			{Buttons: sim.Fire, Does: w.Say("stage.control.fire"), Auto: true},
		},
		Tips: []string{w.Say("hail.tip")},
		Art:  map[string]render.Art{"cannon": disc(ui.Gold), c.KindShot: disc(ui.White), c.KindWreck: disc(ui.Red)},
		Effects: stage.With(stage.SharedEffects, map[string]stage.Effect{
			c.EventShot: stage.Nothing, c.EventHit: stage.Nothing, c.EventDeath: crash,
		}),
		Scenery: func(s *stage.Stage) { s.Gradient(s.Area(), ui.Night, ui.Slate) },
		HUD:     func(s *stage.Stage) { stage.DrawStrip(s, ui.R(0, 0, ui.WideW, stage.StripHeight)) },
		Music:   stage.Tune("space-attack"),
	}
	l.AddEnemies(stage.Enemy{
		Kind: "stone", Art: disc(ice), Death: splinter, Sound: "explosion", Points: []int{50}, IconRadius: 16,
		Effects: map[string]stage.Effect{rules.EventLand: crash},
	})
	l.Medals = [3]stage.Medal{
		l.Medal("SHOWER", func(s stage.Story) bool { return s.Wave >= 3 }),
		l.Medal("STORM", func(s stage.Story) bool { return s.Wave >= 6 }),
		l.Medal("MARKSMAN", func(s stage.Story) bool { return stage.Kills(s, "stone") >= 200 }),
	}
	return l
}

func disc(colour ui.Color) render.Art {
	return func(f *render.Frame, t render.Thing) { f.Disc(t.At, max(t.Radius, 4), colour) }
}

func splinter(s *stage.Stage, e sim.Event) {
	s.Particles.Burst(12, 140, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ice, Life: 24})
}

func crash(s *stage.Stage, e sim.Event) {
	splinter(s, e)
	s.Audio.Play("explosion", e.At)
}
