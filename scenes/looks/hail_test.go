package looks

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/hail"
	"github.com/arcade/arcade/systems/render"
)

// The worked example of docs/fourth-game.md. In a game that is in the menu, this
// file would be hail.go, and the look would be a line in all.
func init() { all[hail.ID+"/classic"] = hailClassic() }

func hailClassic() *Look {
	ice := ui.RGB(0xa8e8ff)
	burst := func(s *Stage, e sim.Event) {
		s.fx.Burst(12, 140, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: ice, Life: 24})
		s.points(e)
		s.play("explosion", e.At)
	}
	disc := func(colour ui.Color) render.Art {
		return func(f *render.Frame, t render.Thing) { f.Disc(t.At, max(t.Radius, 4), colour) }
	}
	return &Look{
		Title: "HAIL", Accent: ice, Ground: ui.Night, Wave: "WAVE", Blurb: "Shoot the stones before they land.",
		Controls: []Control{
			{Buttons: sim.Left | sim.Right, Does: "MOVE", Stick: true},
			{Buttons: sim.Fire, Does: "FIRE", Auto: true},
		},
		Guide: []Entry{{func(f *render.Frame) { f.Disc(geom.Vec{}, 16, ice) }, "STONE", "50", "It bursts where it lands."}},
		Tips:  []string{"A stone is slowest at the top."},
		Medals: [3]Medal{
			{"SHOWER", "Reach wave 3", func(s Story) bool { return s.Wave >= 3 }},
			{"STORM", "Reach wave 6", func(s Story) bool { return s.Wave >= 6 }},
			{"MARKSMAN", "Shoot 200 stones", func(s Story) bool { return s.scored("stone") >= 200 }},
		},
		scenery: func(s *Stage) { s.Gradient(s.Area(), ui.Night, ui.Slate) },
		hud:     func(s *Stage) { s.DrawStrip(ui.R(0, 0, ui.WideW, StripHeight)) },
		art:     map[string]render.Art{"cannon": disc(ui.Gold), "shot": disc(ui.White), "stone": disc(ice), "wreck": disc(ui.Red)},
		effects: with(sharedEffects, map[string]effect{
			c.EventShot: nothing, c.EventHit: nothing, c.EventKill: burst, c.EventDeath: burst, hail.EventLand: burst,
		}),
		music: tune("space-attack"),
	}
}
