package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// drawNest draws a nest, which chars and takes fire as it is burnt.
func drawNest(f *render.Frame, t render.Thing) {
	const flames = 9
	marker := campaign.Marker.Of(t.Entity)
	drawShadow(f, t.At.Add(geom.V(3, 12)), 30)
	f.Sprite(sheet, "nest", ui.Pose{At: t.At.Sub(geom.V(0, 10)), Age: t.Age, Sunk: 1 - geom.Ease(t.Age/24), Color: ui.White.Mix(ui.RGB(0x805040), marker.Charge)})
	for i := 0; marker.Attended && float64(i) < flames*marker.Charge; i++ {
		at := t.At.Add(geom.Polar(float64(i)*2.4, 8+2.2*float64(i))).Sub(geom.V(0, 14))
		f.Sprite(sheet, "flame", ui.Pose{At: at, Frame: i, Age: t.Age})
	}
}

// drawNestRings draws where to stand, as a ring of small fires.
func drawNestRings(s *stage.Stage) {
	const flames = 8
	for e, marker := range campaign.Marker.Each(s.World) {
		at := *c.Position.Of(e)
		s.Disc(at, marker.Radius, emberOrange.Fade(0.16+0.1*s.Pulse(70)))
		s.Ring(at, marker.Radius, 6, woodShadow.Fade(0.55))
		s.Ring(at, marker.Radius, 2, straw)
		for i := range flames {
			s.Sprite(sheet, "flame", ui.Pose{At: at.Add(geom.Polar(geom.Turn*(float64(i)+0.5)/flames, marker.Radius)).Sub(geom.V(0, 5)), Frame: i, Age: s.Time()})
		}
	}
}

func drawNestCharges(s *stage.Stage) {
	for e, marker := range campaign.Marker.Each(s.World) {
		if at := *c.Position.Of(e); marker.Charge > 0 {
			s.Arc(at, marker.Radius, geom.Up, marker.Charge*geom.Turn, 11, woodShadow)
			s.Arc(at, marker.Radius, geom.Up, marker.Charge*geom.Turn, 7, emberOrange)
			s.Arc(at, marker.Radius, geom.Up, marker.Charge*geom.Turn, 3, straw)
		}
	}
}

func tickNests(s *stage.Stage) {
	for e, marker := range campaign.Marker.Each(s.World) {
		if at := *c.Position.Of(e); marker.Attended {
			s.Audio.Loop("burning", at)
			if s.World.Tick%4 == 0 {
				s.Particles.Burst(1, 70, render.Particle{Shape: render.Chip, At: at.Sub(geom.V(0, 24)), Fall: -260, Size: 6, Color: emberOrange, Life: 36})
			}
		}
	}
}

func breed(s *stage.Stage, e sim.Event) {
	smoke(s, 4, 30, e.At.Add(geom.V(0, 12)), broodPink)
	s.Audio.Play("hatch", e.At)
}

func burnNest(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Sinking, Sheet: sheet, Name: "nest", At: e.At.Sub(geom.V(0, 10)), Color: ui.RGB(0x503838), Ground: true, Life: 40})
	s.Particles.Burst(20, 260, render.Particle{Shape: render.Decal, Sheet: sheet, Name: "flame", At: e.At, Fall: -200, Drag: 0.07, Life: 44})
	stain(s, "crater", e.At, 12)
	smoke(s, 14, 70, e.At, ui.RGB(0x756e80))
	shock(s, e.At, 120, emberOrange)
	s.Camera.Shake(4)
	s.Audio.Play("nest-burn", e.At)
	if left := spidersLeft(s.World); e.Value == 0 && left > 0 && c.Boss.Count(s.World) == 0 {
		s.Banner.Queue(s.Words.Say("towers.nests-burnt"), s.Words.Say("towers.nests-burnt-line"), emberOrange)
	}
}

// drawNestPointers shows each hero the way to the nearest nest, and more boldly once little else is left.
func drawNestPointers(s *stage.Stage) {
	const orbit, near, few = 44, 130, 8
	for hero := range rules.Builder.Each(s.World) {
		at, way := s.See(hero).At, geom.Vec{}
		for nest := range campaign.Marker.Each(s.World) {
			if to := c.Position.Of(nest).Sub(at); way == (geom.Vec{}) || to.Len2() < way.Len2() {
				way = to
			}
		}
		if way.Len() < near || s.World.Over {
			continue
		}
		ahead, ink := way.WithLen(1), emberOrange.Mix(ui.White, 0.3).Fade((way.Len()-near)/30)
		drawChevron(s, at.Add(ahead.Scale(orbit)), ahead, 6, ink)
		if spidersLeft(s.World) <= few {
			drawChevron(s, at.Add(ahead.Scale(orbit+12+8*s.Pulse(40))), ahead, 10, ink)
		}
	}
}
