package stage

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// DrawField draws the field and what is on it, in field pixels.
func DrawField(s *Stage) {
	// Rising scores may overlap, so they are not for the layout's audit.
	written := s.Written
	s.Written = nil
	s.Push()
	s.Clip(s.Area())
	Legible(s)
	s.Camera.place(s.Frame)
	if s.Options.Contrast {
		s.Fill(s.Area().Inset(-MaxShake), s.Look.Ground)
	} else {
		s.Look.Scenery(s)
	}
	s.Particles.Draw(s.Frame, true)
	if s.Look.Under != nil {
		s.Look.Under(s)
	}
	drawGhost(s)
	s.Gather(s.Look.ByDepth)
	s.Bodies(s.Look.Art)
	s.Particles.Draw(s.Frame, false)
	if s.Look.Over != nil {
		s.Look.Over(s)
	}
	s.Hazards(s.Look.Art)
	if s.Options.Contrast {
		s.Marks()
	}
	s.Pop()
	s.Written = written
}

// Legible outlines text until the next Pop, if the look's field is bright.
func Legible(s *Stage) {
	if s.Look.Ground.G > 0.5 {
		s.Outline()
	}
}

// DrawHUD draws what surrounds the field on the 1024x576 screen, after [DrawField].
func DrawHUD(s *Stage) {
	s.Overlay.field = ui.R(s.Look.Origin.X, s.Look.Origin.Y, s.World.Field.W, s.World.Field.H)
	s.Look.HUD(s)
	drawLead(s, cmp.Or(s.Look.Lead, ui.R(ui.WideW/2-leadWidth/2, ui.WideH-leadHeight-8, leadWidth, leadHeight)))
}

// DrawNotices draws the bars and banners, over the field or at its [Edge]; the margin of
// an upright one; and any dialog within an area.
func DrawNotices(s *Stage, field, area ui.Rect) {
	s.Push()
	defer s.Pop()
	s.Overlay.field = field
	if s.Hints.Upright {
		drawMargin(s, layUpright(s, field, area).margin)
	}
	Legible(s)
	if s.Turned() {
		drawLead(s, ui.R(field.Centre().X-leadWidth/2, field.Bottom()-leadHeight-24, leadWidth, leadHeight))
	}
	drawSplit(s, field)
	if s.Look.Edge != nil {
		drawEdge(s, field, area)
	} else {
		drawBossBars(s, field)
		drawGoal(s, field)
		drawTwist(s, field)
		s.Banner.draw(s, field)
	}
	if s.Look.Dialog != nil {
		s.Look.Dialog(s, area)
	}
}

// DrawCountIn shows how many beats are left before play goes on, and closes a ring
// on each player at every one. It hides nothing, since this is their moment to
// read the field.
func DrawCountIn(s *Stage, field ui.Rect, beats float64) {
	const size = 2 * ui.Huge
	s.Overlay.field = field
	whole, beat := math.Modf(beats)
	at := geom.V(field.Centre().X, field.Y+field.H*0.32)
	s.Overlay.Draw(ui.Around(at, size, size).Inset(12), func() {
		s.Outline()
		s.Text(strconv.Itoa(int(whole)+1), at, size, ui.Middle, ui.White)
	})
	if c.Pick.Count(s.World) == 0 {
		s.Push()
		s.Clip(field)
		viewport(s.World, field).Enter(s.Canvas)
		s.Spotlight(18+70*beat*beat, ui.White.Fade(1.5-beat))
		s.Pop()
	}
}
