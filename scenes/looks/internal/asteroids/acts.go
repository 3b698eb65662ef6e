package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// acts holds each act's sky and its bosses' tune. A landmark is dim and runs off the field's edge, so
// that nobody takes it for something to dodge.
var acts = [campaign.Acts]struct {
	sky      [3]ui.Color
	landmark func(*render.Frame)
	bossTune string
}{
	{[3]ui.Color{ui.RGB(0x08205c), ui.RGB(0x141050), ui.RGB(0x3060ff)}, drawRingedPlanet, "asteroids-boss-1"},
	{[3]ui.Color{ui.RGB(0x032c38), ui.RGB(0x06283c), ui.RGB(0x1890a8)}, drawHorizon, "asteroids-boss-2"},
	{[3]ui.Color{ui.RGB(0x340828), ui.RGB(0x1c0a44), ui.RGB(0xa040c0)}, drawEclipse, "asteroids-boss-3"},
}

// skyOf returns the act whose sky a wave has. Endless play goes round them again.
func skyOf(wave int) int { return max(wave-1, 0) / campaign.ActWaves % campaign.Acts }

// drawActSky draws an act's sky, which comes in slowly over the last one's.
func drawActSky(s *stage.Stage) {
	was, now := acts[skyOf(s.World.Wave-1)], acts[skyOf(s.World.Wave)]
	change := geom.Clamp((s.Time()-float64(c.Wave.First(s.World).Began))/120, 0, 1)
	if was.sky == now.sky {
		change = 1
	}
	for i, colour := range was.sky {
		now.sky[i] = colour.Mix(now.sky[i], change)
	}
	paintSky(s, now.sky)
	landmark := now.landmark
	if change < 0.5 {
		landmark = was.landmark
	}
	s.Push()
	s.Tint(ui.White.Fade(math.Abs(2*change - 1)))
	landmark(s.Frame)
	s.Pop()
}

// actMusic gives each boss the tune of its own act, wherever endless play meets it.
func actMusic(w *sim.World) string {
	if boss := c.Boss.First(w); boss != nil {
		return acts[bossActs[boss.Name]].bossTune
	}
	return "asteroids-campaign"
}

// strokeOval draws a part of a tilted ellipse.
func strokeOval(f *render.Frame, at, radii geom.Vec, tilt, from, sweep, width float64, colour ui.Color) {
	var points [33]geom.Vec
	right := geom.Polar(tilt, 1)
	for i := range points {
		unit := geom.Polar(from+sweep*float64(i)/float64(len(points)-1), 1)
		points[i] = at.Add(right.Scale(unit.X * radii.X)).Add(right.Perp().Scale(unit.Y * radii.Y))
	}
	f.Stroke(points[:], false, width, colour)
}

func drawRingedPlanet(f *render.Frame) {
	const radius, tilt = 150, 0.3
	at, blue := geom.V(940, 500), ui.RGB(0x4878ff)
	rings := func(from float64) {
		for i, width := range [...]float64{9, 3, 14, 2} {
			across := 215 + 24*float64(i)
			strokeOval(f, at, geom.V(across, across*0.2), tilt, from, math.Pi, width*0.6, blue.Fade(0.11).Light())
		}
	}
	rings(math.Pi)
	f.Disc(at, radius, ui.RGB(0x060a26))
	for i := range 7 {
		height := (float64(i)/7 - 0.85) * radius
		across := math.Sqrt(radius*radius - height*height)
		strokeOval(f, at.Add(geom.V(0, height).Rotate(tilt)), geom.V(across-2, across*0.16), tilt, 0, math.Pi, 2+7*render.Noise(i, 20), blue.Fade(0.06).Light())
	}
	for i := 1.0; i <= 4; i++ {
		f.Arc(at, radius-1.5*i*i/2, 3.9-1.7+0.25*i, 3.4-0.5*i, 1.5*i*i, blue.Fade(0.2/(i*i)+0.02).Light())
	}
	rings(0)
}

// drawHorizon draws the rim of a world, with its aurora.
func drawHorizon(f *render.Frame) {
	const radius, from, sweep = 1100, 4.3, 0.95
	at, teal := geom.V(400, 1570), ui.RGB(0x28c8c0)
	for i := 0; i < 60 && !f.Low; i++ {
		n := float64(i)
		foot, next := geom.Polar(from+sweep*n/60, radius), geom.Polar(from+sweep*(n+1)/60, radius)
		height := func(n float64) float64 {
			return 1.07 + 0.03*math.Sin(n*0.31+f.Time()*0.006) + 0.02*math.Sin(n*0.83-f.Time()*0.011)
		}
		f.Quad(at.Add(foot), at.Add(next), at.Add(foot.Scale(height(n))), at.Add(next.Scale(height(n+1))), teal.Fade(0.13).Light(), ui.Color{})
	}
	strokeOval(f, at, geom.V(radius-65, radius-65), 0, from, sweep, 130, ui.RGB(0x030d16))
	for i := range 5 {
		depth := radius - 5*float64(i*i)
		strokeOval(f, at, geom.V(depth, depth), 0, from, sweep, 1.5, teal.Fade(0.3/float64(1+2*i)).Light())
	}
}

// drawEclipse draws a dark sun in its corona.
func drawEclipse(f *render.Frame) {
	const radius = 190
	at, rose := geom.V(880, 10), ui.RGB(0xd04890)
	for i := 0; i < 64 && !f.Low; i++ {
		angle, reach := float64(i)*geom.Turn/64, 60+130*render.Noise(i, 21)+18*math.Sin(f.Time()*0.01+float64(i)*2.4)
		streak(f, at.Add(geom.Polar(angle, radius-4)), geom.Polar(angle, reach), 14, rose.Fade(0.1))
	}
	f.Disc(at, radius, ui.RGB(0x06030e))
	f.Ring(at, radius, 1.5, rose.Fade(0.3).Light())
	f.Arc(at, radius+1, 1.9, 1, 3, rose.Fade(0.16).Light())
}
