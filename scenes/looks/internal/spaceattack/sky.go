package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// sector is a part of space, which lasts for two waves.
type sector struct {
	planet    string
	gas, haze ui.Color
}

// The campaign goes through these once, outward from home; the classic game goes round.
var sectors = [...]sector{
	{"planet-home", ui.RGB(0x143c88), ui.RGB(0x341470)},
	{"planet-moon", ui.RGB(0x08504c), ui.RGB(0x14307c)},
	{"planet-giant", ui.RGB(0x481878), ui.RGB(0x102c78)},
	{"planet-giant", ui.RGB(0x602c10), ui.RGB(0x4c1050)},
	{"planet-nest", ui.RGB(0x2c1c84), ui.RGB(0x58105c)},
	{"planet-nest", ui.RGB(0x6c1034), ui.RGB(0x3c1068)},
}

// homecoming is where home is at the end of a run that is won.
var homecoming = geom.V(224, 384)

// homeward reports whether a run has ended in victory. Won alone does not say so, since it
// stays set through endless play.
func homeward(w *sim.World) bool { return w.Won && w.Over && (!w.Endless || w.Lives > 0) }

func sectorOf(wave int) sector { return sectors[max(wave-1, 0)/2%len(sectors)] }

// drawSky draws a nebula, a planet and three depths of stars, which fall as fast
// as the stage's flow says. A won run flies home.
func drawSky(s *stage.Stage) {
	w, fallen := s.World, s.Backdrop.Drift.Y-s.Backdrop.Flow.Y*s.Lag
	clock, from, to := *c.Wave.First(w), sectorOf(w.Wave-1), sectorOf(w.Wave)
	if homeward(w) {
		clock, from, to = c.WaveData{Began: s.Played()}, to, sectors[0]
	}
	age := s.Time() - float64(clock.Began)

	s.Gradient(s.Area().Inset(-stage.MaxShake), ui.RGB(0x07051a), ui.RGB(0x0c0620))
	for i := range 6 {
		hue := from.gas.Mix(to.gas, age/150)
		if i%2 == 1 {
			hue = from.haze.Mix(to.haze, age/150)
		}
		at := geom.V(50+float64(i*5%6)*70, stage.Wrap(float64(i)*170+fallen*0.1, 1020)-220)
		if !s.Low || i%2 == 0 {
			s.Sprite(sheet, "nebula", ui.Pose{At: at, Angle: float64(i) * geom.Turn / 4, Color: hue.Light()})
		}
	}
	drawStars(s, fallen)

	// A planet sweeps in as a wave begins, sinks slowly, and is left behind when it ends.
	at := geom.V(70+float64(w.Wave%2)*308, 340-440*math.Exp(-age/50)+90*age/(age+3000))
	if clock.Cleared > 0 {
		at.Y += math.Pow((s.Time()-float64(clock.Cleared))/4, 2)
	}
	light := ui.RGB(0x48507c) // dim and cool, so that hot shots stand out against it
	if homeward(w) {
		at, light = homecoming.Sub(geom.V(0, 470*math.Exp(-age/20))), ui.White
		s.Cloud(at, 150, 150, blue.Fade(0.5).Light())
	}
	s.Sprite(sheet, to.planet, ui.Pose{At: at, Color: light})
}

var starColours = [...]ui.Color{ui.White, ui.RGB(0x80d0ff), ui.RGB(0xffd890), ui.RGB(0xff98e0), ui.RGB(0xb0a8ff)}

func drawStars(s *stage.Stage, fallen float64) {
	area := s.Area()
	for i := range 140 {
		depth := [...]float64{0.3, 0.3, 0.3, 0.3, 0.65, 0.65, 1.2}[i%7]
		speed := depth * (0.8 + 0.4*render.Noise(i, 3))
		y := render.Noise(i, 2)*area.H + fallen*speed
		x := render.Noise(i, int(y/(area.H+60))) * area.W // a new place each time round
		y = stage.Wrap(y, area.H+60)
		length := max(s.Backdrop.Flow.Y-1.2, 0) * speed * 5
		twinkle := 0.7 + 0.3*math.Sin(s.Time()*0.07+float64(i))
		colour := starColours[i%len(starColours)].Fade((0.2 + 0.5*depth) * twinkle)
		s.Gradient(ui.R(x, y-length, ui.ArtPixel, ui.ArtPixel+length), colour.Fade(1-length/8), colour)
		if i%28 == 6 {
			s.Fill(ui.R(x-2, y, 6, 2), colour.Fade(0.4))
			s.Fill(ui.R(x, y-2, 2, 6), colour.Fade(0.4))
		}
	}
}
