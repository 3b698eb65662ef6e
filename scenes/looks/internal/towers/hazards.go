package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// sources are what breeds or attacks, and cannot be shot.
var sources = []stage.Enemy{
	{Kind: rules.KindNest, Art: drawNest, Unlisted: true, Effects: map[string]stage.Effect{campaign.EventGoalStep: burnNest, rules.EventHatch: breed}},
	{Kind: rules.KindVenom, Art: drawVenom, Unlisted: true, Attacks: map[string]stage.Effect{rules.AttackVenom: splashVenom}},
	{Kind: rules.HazardRockfall, Art: drawnApart, Unlisted: true, Attacks: map[string]stage.Effect{rules.AttackRock: breakRock}},
	{Kind: rules.HazardCobwebs, Art: drawnApart, Unlisted: true, Attacks: map[string]stage.Effect{rules.AttackCobweb: spin}},
}

// hazards are those that a route can have, in the order of the guide.
var hazards = []struct {
	id      string
	picture func(*render.Frame)
}{
	{rules.HazardFog, onShade("mist")},
	{rules.HazardRockfall, stage.SpriteIcon(sheet, "crag")},
	{rules.HazardCobwebs, onShade("web")},
	{rules.HazardBogs, stage.SpriteIcon(sheet, "bog")},
	{rules.HazardBroods, stage.SpriteIcon(sheet, "egg")},
	{rules.HazardGale, func(f *render.Frame) {
		for i := range 3 {
			drawGust(f, geom.V(float64(16-i%2*6), float64(14*i-14)), 30, f.Time()+float64(9*i))
		}
	}},
}

// onShade is the icon of a pale sprite, which the guide's pale tile would swallow.
func onShade(name string) func(*render.Frame) {
	return func(f *render.Frame) {
		f.Disc(geom.Vec{}, 23, ui.RGB(0x48435a))
		stage.SpriteIcon(sheet, name)(f)
	}
}

// drawVenom draws a sac that swells until it bursts.
func drawVenom(f *render.Frame, t render.Thing) {
	size := 1 + t.Age/float64(*c.Lifetime.Of(t.Entity))*(0.5+0.2*f.Pulse(10))
	drawShadow(f, t.At.Add(geom.V(2, 10)), 12)
	f.Sprite(sheet, "venom", ui.Pose{At: t.At, Scale: geom.V(size, size)})
}

func splashVenom(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	shock(s, e.At, radius, acidGreen)
	smoke(s, 12, radius, e.At, acidGreen)
	chips(s, 18, 4*radius, e.At, acidGreen)
	s.Audio.Play("venom", e.At)
}

func breakRock(s *stage.Stage, e sim.Event) {
	stomp(s, e)
	s.Particles.Add(render.Particle{Shape: render.Sinking, Sheet: sheet, Name: "crag", At: e.At, Ground: true, Life: 30})
	s.Audio.Play("tower-crumble", e.At)
}

// weatherOf returns this wave's weather, which may be none.
func weatherOf(w *sim.World) rules.WeatherData {
	if weather := rules.Weather.First(w); weather != nil {
		return *weather
	}
	return rules.WeatherData{}
}

// drawCobwebs hangs them along the edges, in a wave in which they fall.
func drawCobwebs(s *stage.Stage) {
	const count = 22
	for i := 0; i < count && weatherOf(s.World).Hazard == rules.HazardCobwebs; i++ {
		at := s.World.Field.Rim((float64(i)+0.7*render.Noise(i, 8))/count, -4)
		s.Blot(at, 44, 44, woodShadow.Fade(0.3))
		s.Sprite(sheet, "web", ui.Pose{At: at, Color: ui.White.Fade(0.8)})
	}
}

// drifted returns where one of many things is that cross the field, at about so many px a tick.
func drifted(s *stage.Stage, i int, speed float64) geom.Vec {
	area := s.Area().Inset(-160)
	x := render.Noise(i, 5)*area.W + s.Time()*speed*(0.6+0.8*render.Noise(i, 6))
	return geom.V(area.X+stage.Wrap(x, area.W), s.World.Field.H*stage.Wrap(float64(i)*0.618, 1))
}

// drawGroundFog draws the thick of it under the spiders, so that it hides none.
func drawGroundFog(s *stage.Stage) {
	if weatherOf(s.World).Hazard != rules.HazardFog || s.Options.Contrast {
		return
	}
	s.Fill(s.Area().Inset(-stage.MaxShake), ui.RGB(0x788098).Fade(0.35))
	for i := 0; i < 14 && !s.Low; i++ {
		s.Cloud(drifted(s, i, 0.25), 170, 70, ui.White.Fade(0.6))
	}
}

// drawWeather draws wisps of fog, or a gale.
func drawWeather(s *stage.Stage) {
	switch weather := weatherOf(s.World); weather.Hazard {
	case rules.HazardFog:
		for i := range 14 {
			s.Sprite(sheet, "mist", ui.Pose{At: drifted(s, i, 0.25), Scale: geom.V(float64(i%2*2-1), 1), Color: ui.White.Fade(0.4)})
		}
	case rules.HazardGale:
		for i := range 20 {
			at := drifted(s, i, weather.Wind.X/6).Add(geom.V(0, 8*math.Sin(s.Time()/20+float64(i))))
			drawGust(s.Frame, at, math.Copysign(70, weather.Wind.X), s.Time()+float64(9*i))
		}
	}
}

// drawGust draws a leaf, and a streak that long behind it.
func drawGust(f *render.Frame, at geom.Vec, length, time float64) {
	streak := ui.Around(at.Sub(geom.V(length*0.65, 0)), math.Abs(length), 2)
	f.Fill(streak, ui.White.Fade(0.6))
	streak.Y += 2
	f.Fill(streak, woodShadow.Fade(0.15))
	f.Sprite(sheet, "leaf", ui.Pose{At: at, Angle: time * 0.15})
}

func tickWeather(s *stage.Stage) {
	if weatherOf(s.World).Hazard == rules.HazardGale {
		s.Audio.Loop("gale", s.World.Field.Centre())
	}
}
