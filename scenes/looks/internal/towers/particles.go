package towers

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// Light that is added is lost on sand and snow, so Towers has solid shapes of its own.

// drawDottedRing draws a ring of square dots, about a gap apart and moved on by so many pixels.
func drawDottedRing(f *render.Frame, at geom.Vec, radius, gap, moved float64, colour ui.Color) {
	dots := int(geom.Turn * radius / gap)
	for i := range dots {
		dot(f, at.Add(geom.Polar(moved/radius+geom.Turn*float64(i)/float64(dots), radius)), colour)
	}
}

func dot(f *render.Frame, at geom.Vec, colour ui.Color) {
	f.Fill(ui.Around(at.Add(geom.V(1, 2)), 4, 4), woodShadow.Fade(0.5*float64(colour.A)))
	f.Fill(ui.Around(at, 4, 4), colour)
}

// shockWave is a ring of dots that spreads to Size over a wash.
func shockWave(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	left := 1 - spent
	radius := p.Size * (1 - left*left*left)
	f.Disc(at, radius, p.Color.Fade(0.25*left))
	drawDottedRing(f, at, radius, 10*radius/p.Size+0.1, 0, p.Color.Mix(ui.White, 0.5).Fade(2*left))
}

// fence is a square, Size wide, in which nothing can be built.
func fence(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	plot := ui.Around(at, p.Size, p.Size)
	f.Fill(plot, p.Color.Fade(0.16*(1-spent)))
	f.Border(plot, 2, p.Color.Fade(1-spent))
}

// forkedBolt is lightning along Angle, Size long. Frame picks its kinks.
func forkedBolt(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	var points [7]geom.Vec
	way := geom.Polar(p.Angle, p.Size)
	for i := range points {
		along := float64(i) / float64(len(points)-1)
		kink := (render.Noise(p.Frame+int(2*spent), i) - 0.5) * 0.3 * arch(along)
		points[i] = at.Add(way.Scale(along)).Add(way.Perp().Scale(kink))
	}
	strength := 2.5 * (1 - spent)
	f.Stroke(points[:], false, 5, p.Color.Fade(strength))
	f.Stroke(points[:], false, 2, ui.White.Fade(strength))
}

func shock(s *stage.Stage, at geom.Vec, radius float64, colour ui.Color) {
	s.Particles.Add(render.Particle{Shape: shockWave, At: at, Size: radius, Color: colour, Ground: true, Life: 16 + int(radius/10)})
}

// chips throws up bits that fall back.
func chips(s *stage.Stage, n int, speed float64, at geom.Vec, colour ui.Color) {
	s.Particles.Burst(n, speed, render.Particle{Shape: render.Chip, At: at, Vel: geom.V(0, -70), Fall: 420, Drag: 0.04, Size: 5, Color: colour, Life: 28})
}

// smoke rolls out along the ground to about a radius. It is under the spiders, so
// that it hides none.
func smoke(s *stage.Stage, n int, radius float64, at geom.Vec, colour ui.Color) {
	s.Particles.Burst(n, radius*7, render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "puff", At: at, Drag: 0.11, Color: colour, Ground: true, Life: 32})
}

// glints rise from round a place.
func glints(s *stage.Stage, n int, at geom.Vec, colour ui.Color) {
	s.Particles.Burst(n, 130, render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "glint", At: at, Fall: -140, Drag: 0.07, Color: colour, Life: 36})
}

// stain leaves a mark on the ground, too faint to be taken for a spider.
func stain(s *stage.Stage, name string, at geom.Vec, seconds int) {
	s.Particles.Add(render.Particle{
		Shape: render.Decal, Sheet: sheet, Name: name, Frame: int(s.Particles.Between(0, 64)), At: at,
		Color: ui.White.Fade(0.6), Ground: true, Life: seconds * sim.Second,
	})
}
