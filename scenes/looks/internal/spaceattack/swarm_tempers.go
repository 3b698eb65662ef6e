package spaceattack

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// drawTempers raises hackles under all the fliers, so that none hides its neighbour.
func drawTempers(s *stage.Stage) {
	for e, temper := range rules.Temper.Each(s.World) {
		t := s.See(e)
		size := max(t.Radius/14, 1)
		if rules.Leader.Has(e) { // they must show outside its ring
			size *= 1.25
		}
		drawHackles(s.Frame, t.At, temper.Level, size)
	}
}

func drawHackles(f *render.Frame, at geom.Vec, level int, size float64) {
	name, pose := "angry", ui.Pose{At: at, Age: f.Time(), Scale: geom.V(size, size)}
	if level == rules.Furious {
		name = "furious"
		f.Glow(at, 34*size, ui.Red.Fade(0.4))
	}
	if f.Calm {
		pose.Age = 0
	}
	f.Sprite(sheet, name, pose)
}

func showTemper(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Vel: e.Vel, Size: -22 - 12*float64(e.Value), Color: ui.Red, Life: 16})
	if s.Memory.Since(e.Name, 0) < sim.Second { // a flight turns one by one
		return
	}
	s.Memory.Note(e.Name, 0)
	if e.Value == rules.Furious {
		s.Audio.Play("furious", e.At)
	} else {
		s.Audio.Play("angry", e.At)
	}
}
