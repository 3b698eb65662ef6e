package asteroids

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// skies are the two clouds and the grid behind each wave, in a cycle.
var skies = [...][3]ui.Color{
	{ui.RGB(0x08205c), ui.RGB(0x24094a), ui.RGB(0x3060ff)},
	{ui.RGB(0x04303e), ui.RGB(0x081c58), ui.RGB(0x1888c0)},
	{ui.RGB(0x200c58), ui.RGB(0x052648), ui.RGB(0x6050ff)},
	{ui.RGB(0x380a38), ui.RGB(0x14104e), ui.RGB(0xa040d0)},
}

// drawSky draws clouds, stars and the grid. A new wave's colours come in slowly.
func drawSky(s *stage.Stage) {
	wave := max(s.World.Wave, 1)
	colours, change := skies[(wave-1)%len(skies)], (s.Time()-float64(c.Wave.First(s.World).Began))/90
	for i, was := range skies[max(wave-2, 0)%len(skies)] {
		colours[i] = was.Mix(colours[i], change)
	}
	paintSky(s, colours)
}

func paintSky(s *stage.Stage, colours [3]ui.Color) {
	area := s.Area()
	s.Gradient(area.Inset(-stage.MaxShake), ui.RGB(0x040718), ui.RGB(0x02030c))
	if !s.Low {
		s.Cloud(geom.V(260, 170), 560, 360, colours[0].Light())
		s.Cloud(geom.V(840, 460), 460, 300, colours[1].Light())
		drawGrid(s, colours[2])
	}
	for i := range 150 {
		twinkle := 0.75 + 0.25*math.Sin(s.Time()*0.03+float64(i))
		at := geom.V(render.Noise(i, 1)*area.W, render.Noise(i, 2)*area.H)
		s.Fill(ui.Around(at, 1, 1), rockPale.Fade((0.2+0.6*render.Noise(i, 3))*twinkle))
		if i%12 == 0 {
			s.Glow(at, 7, rockPale.Fade(0.35*twinkle))
		}
	}
}

// drawWayHome streaks the stars past a ship that has won, faster and faster.
func drawWayHome(s *stage.Stage) {
	if !s.World.Won {
		return
	}
	since := s.Time() - float64(s.Played())
	speed := geom.Ease(since / 90)
	for i := range 160 {
		near := stage.Wrap(render.Noise(i, 11)+since*speed/110, 1)
		out := geom.Polar(render.Noise(i, 12)*geom.Turn, 30+620*near*near)
		streak(s.Frame, s.Area().Centre().Add(out), out.Scale(-0.35*speed), 0.5+1.3*near, shipCyan.Mix(ui.White, render.Noise(i, 13)).Fade(near*speed))
	}
}

const shockTime = 44

// ripple sends a wave through the grid, unless that is full of them.
func ripple(s *stage.Stage, at geom.Vec, reach float64) {
	const most = 10
	s.Backdrop.Shocks = slices.DeleteFunc(s.Backdrop.Shocks, func(old stage.Shock) bool { return s.World.Tick-old.Tick >= shockTime })
	if len(s.Backdrop.Shocks) < most || reach > 200 {
		s.Backdrop.Shocks = append(s.Backdrop.Shocks, stage.Shock{At: at, Reach: reach, Tick: s.World.Tick})
	}
}

// drawGrid draws space as a net, which explosions ripple, wells draw in and
// the world's forces carry along.
func drawGrid(s *stage.Stage, colour ui.Color) {
	const cell, columns, rows = 32, 36, 22
	var net [rows][columns]geom.Vec
	drift := s.Backdrop.Drift.Sub(s.Backdrop.Flow.Scale(s.Lag)).Scale(0.25)
	corner := geom.V(stage.Wrap(drift.X, cell)-2*cell, stage.Wrap(drift.Y, cell)-2*cell)
	wells := wellsOf(s.Frame)
	for y := range rows {
		for x := range columns {
			at, light := warp(s, corner.Add(geom.V(float64(x*cell), float64(y*cell))), wells)
			if net[y][x] = at; light > 0.04 {
				s.Glow(at, 6, colour.Mix(ui.White, 0.25).Fade(light))
			}
		}
		drawGridLine(s, net[y][:], colour)
	}
	for x := range columns {
		var column [rows]geom.Vec
		for y := range rows {
			column[y] = net[y][x]
		}
		drawGridLine(s, column[:], colour)
	}
}

// drawGridLine draws a line of the grid. Most of it is straight, and needs no corners.
func drawGridLine(s *stage.Stage, knots []geom.Vec, colour ui.Color) {
	last := len(knots) - 1
	corners := append(make([]geom.Vec, 0, 40), knots[0])
	for i := 1; i < last; i++ {
		if knots[i-1].Lerp(knots[i+1], 0.5).Sub(knots[i]).Len2() > 1e-6 {
			corners = append(corners, knots[i])
		}
	}
	s.Stroke(append(corners, knots[last]), false, 1, colour.Fade(0.15).Light())
}

// warp returns where a knot of the grid has been moved to, and how brightly it is lit.
func warp(s *stage.Stage, knot geom.Vec, wells []gravityWell) (at geom.Vec, light float64) {
	const thickness = 44
	at = knot
	for _, wave := range s.Backdrop.Shocks {
		left := 1 - geom.Clamp((s.Time()-float64(wave.Tick))/shockTime, 0, 1)
		out := s.World.Field.Delta(wave.At, knot)
		if off := (out.Len() - wave.Reach*(1-left*left)) / thickness; left > 0 && off*off < 1 {
			crest := (1 - off*off) * (1 - off*off) * left
			at, light = at.Add(out.WithLen(crest*min(wave.Reach/11, 22))), light+crest*0.7
		}
	}
	for _, well := range wells {
		in := s.World.Field.Delta(knot, well.at)
		depth := max(1-in.Len()/well.reach, 0)
		at = at.Add(in.Scale(0.9 * depth * depth * well.strength))
	}
	return at, light
}

// drawDust shows the world's forces as motes that they carry along, and drag as a haze.
func drawDust(s *stage.Stage) {
	area, drift := s.Area(), s.Backdrop.Drift.Sub(s.Backdrop.Flow.Scale(s.Lag))
	push, kept := systems.NetForce(s.World, 0)
	if push == (geom.Vec{}) && kept == 1 {
		return
	}
	for i := range 110 {
		depth := 0.5 + render.Noise(i, 6)
		at := geom.V(stage.Wrap(render.Noise(i, 4)*area.W+drift.X*depth, area.W), stage.Wrap(render.Noise(i, 5)*area.H+drift.Y*depth, area.H))
		if kept < 1 && i%3 == 0 {
			at = at.Add(geom.Polar(s.Time()*0.01+float64(i), 9))
			s.Ring(at, 3*depth, 1, windTeal.Fade(0.3).Light())
			if !s.Low {
				s.Glow(at, 80*depth, windTeal.Fade(0.07))
			}
		}
		streak(s.Frame, at, s.Backdrop.Flow.Scale(-18*depth), 0.7, windTeal.Fade(0.4*depth))
	}
}

// streak draws light that thins to nothing along a tail. width is half its head's.
func streak(f *render.Frame, head, tail geom.Vec, width float64, colour ui.Color) {
	side, end := tail.Perp().WithLen(width), head.Add(tail)
	f.Quad(head.Add(side), head.Sub(side), end.Add(side.Scale(0.3)), end.Sub(side.Scale(0.3)), colour.Light(), ui.Color{})
}
