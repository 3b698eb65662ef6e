package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// A tape is a dark red band with a white dash in each period.
const tapeWidth, dashWidth, tapePeriod = 6, 3, 18

var tapeRed = bloodRed.Times(0.7)

// drawTape edges the ground on which an attack will take a heart. To many eyes a red wash
// is the colour of grass, or of a tower's pitch, and nothing friendly has this edge.
func drawTape(s *stage.Stage, mark *c.TelegraphData) {
	at := mark.At
	if attacker := s.World.Find(mark.Attacker); mark.Follows && attacker != nil {
		at = s.See(attacker).At.Add(mark.Offset)
	}
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade((s.Time() - float64(mark.Began) + 1) / 6))
	switch mark.Shape {
	case c.MarkCircle:
		tapeArc(s, at, mark.Radius, 0, geom.Turn)
	case c.MarkCone:
		tapeArc(s, at, mark.Length, mark.Angle-mark.Spread, 2*mark.Spread)
		tapeLine(s, at, mark.Angle-mark.Spread, mark.Length)
		tapeLine(s, at, mark.Angle+mark.Spread, mark.Length)
	case c.MarkLine:
		side := geom.Polar(mark.Angle, mark.Radius).Perp()
		tapeLine(s, at.Add(side), mark.Angle, mark.Length)
		tapeLine(s, at.Sub(side), mark.Angle, mark.Length)
	}
}

func tapeArc(s *stage.Stage, centre geom.Vec, radius, from, sweep float64) {
	s.Arc(centre, radius, from, sweep, tapeWidth, tapeRed)
	dashes := math.Ceil(radius * sweep / tapePeriod)
	along := func(dash float64) geom.Vec { return centre.Add(geom.Polar(from+sweep*dash/dashes, radius)) }
	for dash := 0.0; dash < dashes; dash++ {
		s.Line(along(dash+0.25), along(dash+0.75), dashWidth, ui.White)
	}
}

func tapeLine(s *stage.Stage, from geom.Vec, angle, length float64) {
	way := geom.Polar(angle, 1)
	s.Line(from, from.Add(way.Scale(length)), tapeWidth, tapeRed)
	for d := tapePeriod / 4.0; d+tapePeriod/2 < length; d += tapePeriod {
		s.Line(from.Add(way.Scale(d)), from.Add(way.Scale(d+tapePeriod/2)), dashWidth, ui.White)
	}
}
