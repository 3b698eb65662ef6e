package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var leyViolet = ui.RGB(0xc890ff)

// showEvolving sets every tower and hero glittering.
func showEvolving(s *stage.Stage, e sim.Event) {
	stage.PilotedEffects[campaign.EventEvolve](s, e)
	for tower := range rules.Works.Each(s.World) {
		glints(s, 12, muzzle(s, *c.Position.Of(tower)), stage.Evolved)
	}
	for hero := range rules.Builder.Each(s.World) {
		shock(s, *c.Position.Of(hero), 260, stage.Evolved)
	}
}

// drawLeys draws the lines between towers, with beads that run along them.
func drawLeys(s *stage.Stage) {
	const spacing, foot = 28, 12
	if systems.Level(s.World, rules.EvolutionLey) == 0 {
		return
	}
	for tower := range rules.Works.Each(s.World) {
		for _, end := range rules.LeyEnds(s.World, tower) {
			if end == nil {
				continue
			}
			from, to := s.See(tower).At, s.See(end).At
			inset := to.Sub(from).WithLen(foot)
			from, to = from.Add(inset), to.Sub(inset)
			s.Line(from, to, 9, woodShadow.Fade(0.45))
			s.Line(from, to, 5, leyViolet)
			s.Line(from, to, 1.5, ui.White)
			for way, d := to.Sub(from), stage.Wrap(s.Time(), spacing); d < way.Len(); d += spacing {
				s.Sprite(sheet, "glint", ui.Pose{At: from.Add(way.WithLen(d)), Frame: 1})
			}
		}
	}
}

func showLey(s *stage.Stage, e sim.Event) {
	glints(s, 1, e.At, leyViolet)
	s.Audio.Play("ley", e.At)
}

func showShatter(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: "ice-block", At: e.At, Life: 8})
	chips(s, 6, 200, e.At, iceWhite)
	s.Audio.Play("shatter", e.At)
}

// drawStars draws each as it falls, from high up and to the left of where it will land.
func drawStars(s *stage.Stage) {
	fall := geom.V(5, 10) // px a tick
	for e := range rules.Shell.Each(s.World) {
		t := s.See(e)
		if t.Kind != rules.KindStar {
			continue
		}
		left := float64(*c.Lifetime.Of(e)) - t.Age
		at, colour := t.At.Add(t.Vel.Scale(left*sim.Dt)).Sub(fall.Scale(left)), ui.White.Fade(t.Age/8)
		for i := range 3 {
			s.Line(at, at.Sub(fall.Scale(float64(9-3*i))), float64(3+4*i), towerGold.Mix(ui.White, float64(i)/3).Fade(0.5*float64(colour.A)))
		}
		s.Sprite(sheet, "star", ui.Pose{At: at, Angle: t.Age * 0.2, Color: colour})
	}
}

// tickEvolutions sounds those that have no event, and leaves the fireflies' trails.
func tickEvolutions(s *stage.Stage) {
	w := s.World
	for e := range rules.Pool.Each(w) {
		if *c.Kind.Of(e) == rules.KindBriar && w.Age(e) == 1 {
			s.Audio.Play("briar", *c.Position.Of(e))
		}
	}
	for e := range c.Damage.Each(w) {
		if c.Sprite.Of(e).Name != "firefly" {
			continue
		}
		if at := *c.Position.Of(e); w.Age(e) == 1 {
			s.Audio.Play("fireflies", at)
		} else if !s.Low && w.Age(e)%3 == 0 {
			s.Particles.Add(render.Particle{Shape: render.Chip, At: at, Size: 6, Color: emberOrange, Life: 22})
		}
	}
}
