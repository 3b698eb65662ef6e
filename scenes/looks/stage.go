package looks

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// Stage shows a run. It holds what lives outside the world and feeds on its
// events: particles, shake, banners and sound.
type Stage struct {
	render.Frame
	Look  *Look
	Best  int    // the score to beat
	Touch bool   // hints are for a touch screen
	Fire  string // what hints call the button that fires

	// What the last tick asks of the speaker and the pads.
	Sounds []Sound
	Loops  []synth.Loop
	Jolt   float64 // from 0 to 1

	fx     render.Particles
	shake  float64  // px
	drift  geom.Vec // how far the backdrop has moved
	flow   geom.Vec // and how fast, in px a tick
	shocks []shock  // in the backdrop
	banner banner
	shown  ui.Rect // the field, among what is being drawn over it
	ended  int     // the tick of game over, or 0
}

// Sound is one to play, and where from -1 (left) to 1.
type Sound struct {
	Name string
	Pan  float64
}

// NewStage returns a stage for a run.
func NewStage(run *sim.Run) *Stage {
	return &Stage{Look: Of(run.Game.ID, run.Game.Mode), Frame: render.Frame{World: run.World}}
}

// Step takes in a tick that has been played. It panics on an event with no effect.
func (s *Stage) Step(events []sim.Event) {
	s.Sounds, s.Loops, s.Jolt = s.Sounds[:0], s.Loops[:0], 0
	push, _ := systems.NetForce(s.World, 0)
	s.fx.Sparse = s.Low
	s.fx.Step(s.World.Field, push)
	s.shake *= 0.86
	s.banner.age++
	if s.World.Over && s.ended == 0 {
		s.ended = s.World.Tick
	}
	for _, e := range events {
		show := s.Look.effects[e.Name]
		if show == nil {
			panic("looks: there is no effect for " + e.Name)
		}
		show(s, e)
	}
	if s.Look.tick != nil {
		s.Look.tick(s)
	}
	s.drift = s.drift.Add(s.flow)
}

// Reset drops the effects, after the run has jumped in time.
func (s *Stage) Reset() {
	s.fx.Clear()
	s.ended, s.shocks = 0, nil
	s.Sounds, s.Loops, s.shake, s.banner = s.Sounds[:0], s.Loops[:0], 0, banner{}
}

// Music returns the tune to play, or "".
func (s *Stage) Music() string {
	if s.Look.music == nil || s.World.Over {
		return ""
	}
	return s.Look.music(s.World)
}

// Particles returns how many there are.
func (s *Stage) Particles() int { return s.fx.Len() }

// Area returns the field, in its own pixels.
func (s *Stage) Area() ui.Rect { return ui.R(0, 0, s.World.Field.W, s.World.Field.H) }

// DrawField draws the field and what is on it, in field pixels, a lag behind the world.
func (s *Stage) DrawField(canvas *ui.Canvas, lag float64) {
	s.Canvas, s.Lag = canvas, lag
	// Rising scores may overlap, so they are not for the layout's audit.
	written := canvas.Written
	canvas.Written = nil
	s.Push()
	s.Clip(s.Area())
	s.Legible()
	if s.shake*s.Shake > 0.3 {
		s.Place(geom.Polar(s.Time()*2.4, s.shake*s.Shake), 1)
	}
	if s.Options.Contrast {
		s.Fill(s.Area().Inset(-mostShake), s.Look.Ground)
	} else {
		s.Look.scenery(s)
	}
	s.fx.Draw(&s.Frame, true)
	if s.Look.under != nil {
		s.Look.under(s)
	}
	s.Gather(s.Look.byDepth)
	s.Bodies(s.Look.art)
	s.fx.Draw(&s.Frame, false)
	if s.Look.over != nil {
		s.Look.over(s)
	}
	s.Hazards(s.Look.art)
	if s.Options.Contrast {
		s.Marks()
	}
	s.Pop()
	canvas.Written = written
}

// Legible outlines text until the next Pop, if this look's field is bright.
func (s *Stage) Legible() {
	if s.Look.Ground.G > 0.5 {
		s.Outline()
	}
}

// DrawHUD draws what surrounds the field on the 1024x576 screen, after [Stage.DrawField].
func (s *Stage) DrawHUD() {
	s.shown = ui.R(s.Look.Origin.X, s.Look.Origin.Y, s.World.Field.W, s.World.Field.H)
	s.Look.hud(s)
}

// DrawNotices draws the banner over the field, wherever that is on the screen, or
// above it if there is room; and any dialog within an area.
func (s *Stage) DrawNotices(field, area ui.Rect) {
	s.Push()
	defer s.Pop()
	s.Legible()
	s.shown = field
	const needs = 210 // for the twist and a banner
	s.drawBossBar(s.drawMargin(field, area))
	if above := field.Y - StripHeight; above-area.Y >= needs {
		field = ui.R(area.X, above-needs*0.7, area.W, needs)
	}
	s.drawTwist(field)
	s.banner.draw(s, field)
	if s.Look.dialog != nil {
		s.Look.dialog(s, area)
	}
}

const mostShake = 10

// jolt shakes the field by so many pixels, and the pads with it.
func (s *Stage) jolt(px float64) {
	s.shake = min(max(s.shake, px), mostShake)
	s.Jolt = max(s.Jolt, min(px/mostShake, 1))
}

func (s *Stage) pan(at geom.Vec) float64 { return geom.Clamp((at.X/s.World.Field.W*2-1)*0.7, -1, 1) }

// play sounds from a place on the field.
func (s *Stage) play(name string, at geom.Vec) {
	if !slices.ContainsFunc(s.Sounds, func(heard Sound) bool { return heard.Name == name }) {
		s.Sounds = append(s.Sounds, Sound{name, s.pan(at)})
	}
}

// chime sounds from the middle.
func (s *Stage) chime(name string) { s.play(name, s.World.Field.Centre()) }

// loop keeps a sound going for this tick.
func (s *Stage) loop(name string, at geom.Vec) {
	if !s.World.Over && !slices.ContainsFunc(s.Loops, func(l synth.Loop) bool { return l.Name == name }) {
		s.Loops = append(s.Loops, synth.Loop{Name: name, Pan: s.pan(at)})
	}
}

// label floats a few words up from a place.
func (s *Stage) label(text string, at geom.Vec, size float64, colour ui.Color) {
	s.fx.Add(render.Particle{Shape: render.Label, Name: text, At: at, Vel: geom.V(0, -26), Size: size, Color: colour, Life: 30 + 3*int(size)})
}

// points floats what a kill scored, larger if it was much.
func (s *Stage) points(e sim.Event) {
	if at := e.At.Sub(geom.V(0, 10)); e.Value >= 800 {
		s.label(ui.Thousands(e.Value), at, ui.Normal, ui.Gold)
	} else if e.Value > 0 {
		s.label(strconv.Itoa(e.Value), at, ui.Small, ui.Ink)
	}
}
