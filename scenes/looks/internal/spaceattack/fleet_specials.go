package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// specialProgress returns how far a special has opened, and the share of its time that is left.
func specialProgress(f *render.Frame, special *rules.SpecialData) (grown, left float64) {
	const opening = 5 // ticks
	age := f.Time() - float64(special.Began)
	return geom.Ramp(0.3, 1, age/opening), geom.Clamp(1-age/float64(special.Until-special.Began), 0, 1)
}

// drawSpecial draws a tractor or a mirror. A bomb and anchored pods have art of their own.
func drawSpecial(s *stage.Stage, ship render.Thing) {
	special := rules.Special.Of(ship.Entity)
	if special == nil {
		return
	}
	switch grown, left := specialProgress(s.Frame, special); special.Pilot {
	case rules.PilotAngler:
		drawTractorCone(s.Frame, ship.At, grown, min(0.25+5*left, 1))
	case rules.PilotPrism:
		drawMirror(s.Frame, ship.At, rules.MirrorReach*grown, left)
	}
}

// drawTractorCone is green, with chevrons that fall, where a warden's beam has arcs that climb.
func drawTractorCone(f *render.Frame, tip geom.Vec, grown, strength float64) {
	const chevrons = 8
	edge := func(along, side float64) geom.Vec {
		return tip.Add(geom.V(side*geom.Ramp(6, rules.TractorWidth, along*grown), -rules.TractorReach*along*grown))
	}
	f.Quad(edge(1, -1), edge(1, 1), edge(0, -1), edge(0, 1), teal.Fade(0.1*strength).Light(), green.Fade(0.4*strength).Light())
	for i := range chevrons {
		along := stage.Wrap(float64(i)/chevrons-f.Time()*0.014, 1)
		colour := green.Mix(teal, along).Fade(strength * min(6*(1-along), 0.6)).Light()
		f.Stroke([]geom.Vec{edge(along, -1), edge(along*0.88, 0), edge(along, 1)}, false, 2, colour)
	}
	for _, side := range [...]float64{-1, 1} {
		f.Line(edge(0, side), edge(1, side), 2, teal.Fade(0.7*strength))
	}
	f.Glow(edge(0.06, 0), 30, green.Fade(strength))
}

// drawMirror is a ring of panes, which go dark one by one as its time runs out.
func drawMirror(f *render.Frame, at geom.Vec, radius, left float64) {
	const panes, depth = 12, 0.74
	corner := func(i int, share float64) geom.Vec {
		return at.Add(geom.Polar(geom.Up+float64(i)*geom.Turn/panes, radius*share))
	}
	f.Disc(at, radius*depth, blue.Fade(0.08).Light())
	for i := range panes {
		lit := geom.Clamp(left*panes-float64(i), 0, 1)
		sheen := 0.5 + 0.5*math.Sin(float64(i)*geom.Turn/panes*2-f.Time()*0.12)
		colour := [...]ui.Color{cyan, violet, teal}[i%3]
		f.Quad(corner(i, 1), corner(i+1, 1), corner(i, depth), corner(i+1, depth), colour.Fade(0.1+lit*(0.3+0.3*sheen)).Light(), colour.Fade(0.08*lit).Light())
		f.Line(corner(i, 1), corner(i, depth), 1, cyan.Fade(0.15+0.35*lit))
		f.Line(corner(i, 1), corner(i+1, 1), 2, cyan.Mix(ui.White, 0.6*sheen).Fade(0.45+0.5*lit))
	}
}

// showSpecial is the moment of use. A bomb has an event of its own.
func showSpecial(s *stage.Stage, e sim.Event) {
	switch e.Kind {
	case rules.PilotTrident:
		for pod, kind := range c.Kind.Each(s.World) {
			if *kind == rules.KindPod && c.Player.Value(pod) == e.Player {
				shatter(s, *c.Position.Of(pod), 12, cyan)
			}
		}
		s.Camera.Shake(3)
		s.Audio.Play("fleet-anchor", e.At)
	case rules.PilotAngler:
		stage.Ripple(-70, green, 14, "fleet-tractor")(s, e)
	case rules.PilotPrism:
		shatter(s, e.At, 20, cyan)
		s.Audio.Play("fleet-mirror", e.At)
	}
}
