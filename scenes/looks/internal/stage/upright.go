package stage

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

const (
	sideInset = 12
	barRow    = 26 // under the field of a look with an [Edge]
	newsRow   = 48 // likewise, where there is height to spare
	// ColumnWidth is the least that [Look.Margin] has beside a turned field.
	ColumnWidth = 108
)

// LeastMargin returns the room that a look needs under an upright field.
func (l *Look) LeastMargin() float64 {
	if l.Edge != nil {
		return barRow + l.MarginNeeds
	}
	return l.MarginNeeds
}

// Turned reports whether the field is shown turned a quarter clockwise.
func (s *Stage) Turned() bool { return s.Hints.Upright && s.Look.Turns }

// OnField returns a direction on the screen as one on the field.
func (s *Stage) OnField(way geom.Vec) geom.Vec {
	if s.Turned() {
		return geom.V(way.Y, -way.X)
	}
	return way
}

// OnScreen returns a direction on the field as one on the screen.
func (s *Stage) OnScreen(way geom.Vec) geom.Vec {
	if s.Turned() {
		return way.Perp()
	}
	return way
}

// KeptOnField returns the nearest place at which a level line of text is all on the field.
func (s *Stage) KeptOnField(text string, at geom.Vec, size float64) geom.Vec {
	half := geom.V(ui.Width(text, max(size, ui.Narrow))/2+8, ui.Normal)
	if s.Turned() {
		half.X, half.Y = half.Y, half.X
	}
	return geom.V(geom.Clamp(at.X, half.X, s.World.Field.W-half.X), geom.Clamp(at.Y, half.Y, s.World.Field.H-half.Y))
}

// UprightField returns where the field goes in an upright area, as large as the look allows.
func UprightField(s *Stage, area ui.Rect) ui.Rect {
	if s.Look.Turns {
		field, _ := layTurned(s, area)
		return field
	}
	size := s.World.Field
	zoom := min(area.W/size.W, (area.H-StripHeight-s.Look.LeastMargin())/size.H)
	return ui.R(area.Centre().X-size.W*zoom/2, area.Y+StripHeight, size.W*zoom, size.H*zoom)
}

// layTurned puts the margin beside a turned field or over it, whichever leaves the field larger.
func layTurned(s *Stage, area ui.Rect) (field, margin ui.Rect) {
	const gap, widest = 8, 148
	across, down := s.World.Field.H, s.World.Field.W
	beside := min((area.W-ColumnWidth-2*gap)/across, area.H/down)
	if under := min(area.W/across, (area.H-s.Look.MarginNeeds)/down); under >= beside {
		field = ui.R(area.Centre().X-across*under/2, area.Bottom()-down*under, across*under, down*under)
		return field, ui.R(area.X+sideInset, field.Y-s.Look.MarginNeeds, area.W-2*sideInset, s.Look.MarginNeeds)
	}
	column := min(area.W-across*beside-2*gap, widest)
	field = ui.Around(area.Centre().Sub(geom.V(column/2+gap, 0)), across*beside, down*beside)
	return field, ui.R(field.Right()+gap+1, field.Y, column, field.H)
}

// uprightRooms are the places round an upright field. Only a look with an [Edge] has the first two.
type uprightRooms struct {
	bar, news, margin ui.Rect
	newsHidesStrip    bool // since it has no row of its own
}

func layUpright(s *Stage, field, area ui.Rect) (r uprightRooms) {
	if s.Turned() {
		_, r.margin = layTurned(s, area)
		return r
	}
	r.margin = ui.R(area.X+sideInset, field.Bottom(), area.W-2*sideInset, area.Bottom()-field.Bottom())
	if s.Look.Edge == nil {
		return r
	}
	row := r.margin.CutTop(barRow, 0)
	r.bar = ui.R(row.X, row.Y+6, row.W, 18)
	if r.newsHidesStrip = r.margin.H < newsRow+s.Look.MarginNeeds; r.newsHidesStrip {
		r.news = ui.R(area.X, field.Y-StripHeight, area.W, StripHeight-2)
	} else {
		row = r.margin.CutTop(newsRow, 0)
		r.news = ui.R(row.X, row.Y+1, row.W, row.H-2)
	}
	return r
}

// drawMargin falls back on the upgrades, for a look that has no margin of its own.
func drawMargin(s *Stage, room ui.Rect) {
	const upgrades = 44
	if s.Look.Margin != nil {
		s.Look.Margin(s, room)
	} else if room.H >= upgrades {
		DrawUpgrades(s, room.CutTop(upgrades, 0))
	}
}
