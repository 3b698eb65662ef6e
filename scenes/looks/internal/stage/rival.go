package stage

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/systems"
)

// Ghostly is the colour of a rival.
var Ghostly = lore.Ghostly

// drawGhost draws the rival's ships from their own world, under all else. Each has its
// name over it and no shots, and thins as it nears a player so as never to be taken for one.
func drawGhost(s *Stage) {
	const strongest, faintest, near, far = 0.75, 0.16, 14, 80
	if s.Race == nil || s.Race.Ghost == nil || s.Look.Ghost == nil {
		return
	}
	f := &s.ghost
	f.Canvas, f.Options, f.World, f.Lag = s.Canvas, s.Options, s.Race.Ghost, s.Lag
	for avatar := range c.Pilot.Each(f.World) {
		t, strength := f.See(avatar), strongest
		if player, way := systems.NearestAvatar(s.World, t.At); player != nil {
			strength = geom.Ramp(faintest, strongest, (way.Len()-near)/(far-near))
		}
		f.Push()
		f.Tint(Ghostly.Fade(strength))
		s.Look.Ghost(f, t)
		f.Pop()
		tag := s.KeptOnField(s.Race.Name, t.At.Add(s.OnField(geom.V(0, t.Radius+24))), ui.Small)
		f.Text(s.Race.Name, tag, ui.Small, ui.Middle, Ghostly.Mix(ui.White, 0.4).Fade(strength/strongest))
	}
}

// LeadColour is that of a lead, a deficit or neither.
func LeadColour(lead int) ui.Color {
	switch {
	case lead > 0:
		return ui.Green
	case lead < 0:
		return ui.Red
	}
	return ui.Ink
}

func leadText(s *Stage, lead int) string {
	if lead > 0 {
		return "+" + s.Words.Number(lead)
	}
	return s.Words.Number(lead)
}

// leadCaption says whom the lead is over, and how well that is known.
func leadCaption(s *Stage) string {
	name, score := s.Race.Name, s.Words.Number(s.Race.Score)
	switch {
	case s.Race.Claimed:
		return s.Words.Say("race.claims", "name", name, "score", score)
	case s.Race.Out:
		return s.Words.Say("race.ended", "name", name, "score", score)
	}
	return s.Words.Say("race.against", "name", name, "score", score)
}

// The size of the lead's plate, where a look has no place of its own for it.
const leadWidth, leadHeight = 208, 48

// drawLead draws the lead on a plate, of 44 or more in height.
func drawLead(s *Stage, plate ui.Rect) {
	if s.Race == nil {
		return
	}
	s.Overlay.DrawSheer(plate, func() {
		lead, caption := leadText(s, s.Race.Lead), leadCaption(s)
		if ui.Width(caption, ui.Small) > plate.W-8 {
			caption = s.Race.Name + " " + s.Words.Number(s.Race.Score)
		}
		s.Panel(plate, ui.Night.Mix(Ghostly, 0.08), Ghostly.Times(0.6))
		s.Text(caption, geom.V(plate.Centre().X, plate.Y+12), ui.Small, ui.Middle, Ghostly)
		size := ui.Normal
		if plate.H >= 54 {
			size = ui.Large
		}
		s.Text(lead, plate.Centre().Add(geom.V(0, 10)), ui.Fit(lead, size, plate.W-12), ui.Middle, LeadColour(s.Race.Lead))
	})
}

// drawStripLead takes the score's place in an upright screen's strip.
func drawStripLead(s *Stage, r ui.Rect) {
	points, lead := Score(s), s.Race.Name+" "+leadText(s, s.Race.Lead)
	s.Text(points, geom.V(r.X, r.Y+18), ui.Fit(points, ui.Normal, r.W), ui.Left, ui.Ink)
	s.Text(lead, geom.V(r.X, r.Y+42), ui.Fit(lead, ui.Normal, r.W), ui.Left, LeadColour(s.Race.Lead))
}

// drawSplit compares the wave that has just been cleared.
func drawSplit(s *Stage, field ui.Rect) {
	const shown, fade = 3 * sim.Second, 20
	if s.Race == nil || s.Race.Split == (race.Split{}) || s.World.Over {
		return
	}
	split := s.Race.Split
	if split.Age >= shown || c.Pick.Count(s.World) > 0 {
		return
	}
	pace := s.Words.Say("race.same-pace")
	if split.Seconds > 0 {
		pace = s.Words.Count("race.quicker", split.Seconds)
	} else if split.Seconds < 0 {
		pace = s.Words.Count("race.slower", -split.Seconds)
	}
	caption := s.Words.Say("race.split", "wave", strings.ToUpper(s.Look.Wave), "n", s.Words.Number(split.Wave), "name", s.Race.Name)
	lead, colour := leadText(s, split.Lead), LeadColour(split.Lead)
	depth := 0.8 // clear of the middle, where players gather
	if s.World.Field.H > s.World.Field.W {
		depth = 0.5 // but on a tall field they keep to the foot
	}
	plate := ui.Around(geom.V(field.Centre().X, field.Y+field.H*depth), min(max(ui.Width(lead, ui.Large), ui.Width(caption, ui.Normal), ui.Width(pace, ui.Narrow))+32, field.W), 88)
	s.Overlay.Draw(plate, func() {
		written := s.Written
		s.Written = nil // it may pass over a banner
		s.Tint(ui.White.Fade(min(float64(split.Age)/6, float64(shown-split.Age)/fade)))
		s.Panel(plate, ui.Night.Mix(colour, 0.16).Fade(0.85), colour)
		s.Text(caption, plate.Centre().Sub(geom.V(0, 27)), ui.Fit(caption, ui.Normal, plate.W-16), ui.Middle, Ghostly)
		s.Text(lead, plate.Centre(), ui.Large, ui.Middle, colour)
		s.Text(pace, plate.Centre().Add(geom.V(0, 27)), ui.Fit(pace, ui.Normal, plate.W-16), ui.Middle, ui.Ink)
		s.Written = written
	})
}
