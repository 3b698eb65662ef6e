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

// goal is how a kind of marker looks. All are green, as pickups are: somewhere to fly to.
type goal struct {
	kind    string
	draw    func(f *render.Frame, t render.Thing, m campaign.MarkerData)
	attacks map[string]stage.Effect
}

var goals = []goal{
	{"beacon", drawBeacon, nil}, {"gate", drawGate, nil}, {"convoy", drawConvoy, nil},
	{"eye", drawCalm, map[string]stage.Effect{"thunder": thunder}},
}

var stormGrey = ui.RGB(0x7880b8)

// picture is for the guide.
func (g goal) picture(f *render.Frame) {
	const radius = 56
	f.Push()
	f.Place(geom.Vec{}, 22.0/radius)
	g.draw(f, render.Thing{Age: f.Time() + sim.Second}, campaign.MarkerData{Radius: radius, Charge: stage.Wrap(f.Time()/240, 1), Attended: true})
	f.Pop()
}

// drawGoals draws the markers, under all that flies, each with a few words until a ship is there.
func drawGoals(s *stage.Stage) {
	for e, marker := range campaign.Marker.Each(s.World) {
		t := s.See(e)
		s.Push()
		s.Tint(ui.White.Fade(t.Age / 20))
		if t.Kind == "eye" {
			drawStorm(s.Frame, t.At, marker.Radius)
		}
		for _, g := range goals {
			if g.kind != t.Kind {
				continue
			}
			for _, t.At = range stage.Images(s.Frame, t.At, marker.Radius+12) {
				g.draw(s.Frame, t, *marker)
			}
		}
		if !marker.Attended {
			drawCall(s, s.See(e), marker.Radius)
		}
		s.Pop()
	}
}

// drawCall says what a marker asks, below it or else above.
func drawCall(s *stage.Stage, t render.Thing, radius float64) {
	const room = 48 // to the field's edge
	call, down := s.Words.Say("asteroids.call."+t.Kind), s.OnField(geom.V(0, 1))
	at := t.At.Add(down.Scale(radius + 22))
	if !s.Area().Holds(at.Add(down.Scale(room))) {
		at = t.At.Sub(down.Scale(radius + 22))
	}
	at = s.KeptOnField(call, at, ui.Normal)
	s.Text(call, at, ui.Normal, ui.Middle, lootGreen.Fade(0.65+0.25*s.Pulse(70)))
}

// drawPointers points from each ship to the nearest marker by the shortest way, which
// may be across a seam.
func drawPointers(s *stage.Stage) {
	const orbit = 46
	for ship := range c.Pilot.Each(s.World) {
		at := s.See(ship).At
		var way geom.Vec
		var nearest *campaign.MarkerData
		for e, marker := range campaign.Marker.Each(s.World) {
			if to := s.World.Field.Delta(at, s.See(e).At); nearest == nil || to.Len() < way.Len() {
				way, nearest = to, marker
			}
		}
		if nearest == nil || way.Len() < nearest.Radius {
			continue
		}
		colour := lootGreen.Fade((way.Len() - nearest.Radius) / 40)
		for i := range 2 {
			tip := at.Add(way.WithLen(orbit + 11*float64(i) + 4*s.Pulse(40)))
			s.Vector(render.Outline("pointer", 0), s.World.Field.Wrap(tip), way.Angle(), 10, colour.Fade(1-0.4*float64(i)))
		}
	}
}

// drawReach draws the edge of a marker: dashes that call a ship in, and a whole ring once
// one is there. Its charge fills the ring, and spreads from the middle.
func drawReach(f *render.Frame, t render.Thing, m campaign.MarkerData) {
	if m.Attended {
		f.Disc(t.At, m.Radius, lootGreen.Fade(0.07).Light())
		f.Ring(t.At, m.Radius, 1.5, lootGreen.Fade(0.8))
	} else {
		closing := stage.Wrap(t.Age/80, 1)
		f.Disc(t.At, m.Radius, lootGreen.Fade(0.04).Light())
		f.Ring(t.At, m.Radius*(1-closing), 1, lootGreen.Fade(0.3*math.Sin(closing*math.Pi)).Light())
		for i := range 18 {
			f.Arc(t.At, m.Radius, t.Age*0.004+float64(i)*geom.Turn/18, geom.Turn/32, 2, lootGreen.Fade(0.75))
		}
	}
	if m.Charge > 0 {
		f.Arc(t.At, m.Radius+5, geom.Up, m.Charge*geom.Turn, 5, lootGreen.Fade(0.85))
		f.Glow(t.At.Add(geom.Polar(geom.Up+m.Charge*geom.Turn, m.Radius+5)), 14, lootGreen)
	}
}

func drawBeacon(f *render.Frame, t render.Thing, m campaign.MarkerData) {
	drawReach(f, t, m)
	f.Disc(t.At, m.Radius*m.Charge, lootGreen.Fade(0.07).Light())
	lamp := t.At.Add(geom.V(0, -15))
	f.Vector(render.Outline("beacon", 0), t.At, 0, 22, lootGreen.Fade(0.8))
	f.Glow(lamp, 14+20*m.Charge, lootGreen.Fade(0.6+0.4*f.Pulse(60)))
	for i := range 2 {
		out := stage.Wrap(t.Age/60+float64(i)/2, 1)
		for _, side := range [...]float64{0, math.Pi} {
			f.Arc(lamp, 6+20*out, side-0.6, 1.2, 1.5, lootGreen.Fade(1-out))
		}
	}
}

// drawGate draws a hoop, with arrows that run into it from all sides.
func drawGate(f *render.Frame, t render.Thing, m campaign.MarkerData) {
	f.Glow(t.At, m.Radius*1.8, lootGreen.Fade(0.22))
	f.Ring(t.At, m.Radius, 7, lootGreen.Fade(0.2).Light())
	f.Ring(t.At, m.Radius, 2.2, lootGreen.Mix(ui.White, 0.3))
	for i := range 3 {
		in := stage.Wrap(t.Age/70+float64(i)/3, 1)
		f.Ring(t.At, m.Radius*(1-in), 1.2, lootGreen.Fade(0.6*(1-in)).Light())
	}
	for i := range 4 {
		angle := t.Age*0.012 + float64(i)*geom.Turn/4
		f.Vector(render.Outline("gate", 0), t.At.Add(geom.Polar(angle, m.Radius+3+4*f.Pulse(45))), angle+math.Pi, 7, lootGreen)
	}
}

// drawConvoy draws a freighter, whose engines burn only while it has an escort.
func drawConvoy(f *render.Frame, t render.Thing, m campaign.MarkerData) {
	const size = 24
	drawReach(f, t, m)
	ahead := geom.Polar(t.Angle, 1)
	for _, side := range [...]float64{-6, 6} {
		if engine := t.At.Add(ahead.Scale(-1.4 * size)).Add(ahead.Perp().Scale(side)); m.Attended {
			streak(f, engine, ahead.Scale(-26-8*f.Pulse(6)), 3.5, lootGreen)
		}
	}
	f.Vector(render.Outline("convoy", 0), t.At, t.Angle, size, lootGreen.Fade(0.85))
	for d := 1.5*size + 12 + stage.Wrap(t.Age*0.3, 16); d < m.Radius-6; d += 16 {
		f.Wire(render.Outline("pointer", 0), t.At.Add(ahead.Scale(d)), t.Angle, 4, lootGreen.Fade(0.4))
	}
}

// drawCalm draws the eye of a storm, in its wall of cloud.
func drawCalm(f *render.Frame, t render.Thing, m campaign.MarkerData) {
	drawReach(f, t, m)
	for i := range 12 {
		out := 14 + 9*float64(i%4)
		f.Arc(t.At, m.Radius+out, t.Age*0.9/(out+20)+float64(i)*2.4, 1.1, 4, stormGrey.Fade(0.42-0.007*out).Light())
	}
}

// drawStorm draws cloud and rain everywhere but in its eye.
func drawStorm(f *render.Frame, eye geom.Vec, radius float64) {
	field := f.World.Field
	outside := func(at geom.Vec, margin float64) float64 { return (field.Delta(eye, at).Len() - radius) / margin }
	for i := 0; i < 15 && !f.Low; i++ {
		at := geom.V(stage.Wrap(float64(i%5)*280+float64(i/5)*130-f.Time()*0.5, 1400)-188, 50+float64(i/5)*220+40*render.Noise(i, 30))
		f.Cloud(at, 188, 140, stormGrey.Fade(geom.Ramp(0, 0.14+0.12*render.Noise(i, 31), outside(at, 160))).Light())
	}
	fall := geom.V(-7, 4)
	for i := range 170 {
		speed := 0.7 + 0.6*render.Noise(i, 32)
		at := geom.V(stage.Wrap(render.Noise(i, 33)*field.W+fall.X*speed*f.Time(), field.W), stage.Wrap(render.Noise(i, 34)*field.H+fall.Y*speed*f.Time(), field.H))
		streak(f, at, fall.Scale(-4*speed), 0.8, stormGrey.Fade(geom.Ramp(0, 0.7, outside(at, 30))))
	}
}

// hearGoals keeps a storm's wind going, and a marker's hum while it charges.
func hearGoals(s *stage.Stage) {
	for e, marker := range campaign.Marker.Each(s.World) {
		if at := *c.Position.Of(e); marker.Attended {
			s.Audio.Loop("charging", at)
		} else if *c.Kind.Of(e) == "eye" {
			s.Audio.Loop("storm", at)
		}
	}
}

// passGoal shows a step done, and after the last the wave that wipes the field.
func passGoal(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 150, Color: lootGreen, Life: 30})
	s.Particles.Add(render.Particle{Shape: petals, At: e.At, Size: 120, Color: lootGreen, Life: 36})
	if ripple(s, e.At, 260); e.Value > 0 {
		s.Audio.Play("goal-step", e.At)
		return
	}
	for i := range 3 {
		s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 600, Color: lootGreen, Life: 44, Delay: 7 * i})
	}
	ripple(s, e.At, 600)
	s.Camera.Shake(6)
	s.Audio.PlayCentred("goal-done")
}

// thunder strikes a mark from above.
func thunder(s *stage.Stage, e sim.Event) {
	for i := range 2 {
		s.Particles.Add(render.Particle{
			Shape: render.Bolt, At: e.At, Angle: geom.Up + s.Particles.Between(-0.4, 0.4), Size: min(260, e.At.Y), Color: hostileGold, Frame: s.World.Tick + 5*i, Life: 16,
		})
	}
	stage.Explosion(s, e.At, float64(e.Value), hostileGold)
	ripple(s, e.At, 200)
	s.Camera.Shake(3)
	s.Audio.Play("thunder", e.At)
}
