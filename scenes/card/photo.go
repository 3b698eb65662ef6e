package card

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// photo is a moment of a run, and the point of its field to look at.
type photo struct {
	stage *looks.Stage
	focus geom.Vec
}

// photograph moves a session to a busy moment, and keeps it there. The log names the
// liveliest of each part of the run, and the world at each of those decides among them.
func photograph(set *looks.Set, s *session.Session) photo {
	const (
		parts  = 8
		warmUp = 2 * sim.Second // in which the sparks and trails gather
	)
	best, most := 0, math.Inf(-1)
	for part := range parts {
		tick := liveliest(s.Log, s.Len()*part/parts, s.Len()*(part+1)/parts)
		s.Seek(tick)
		if _, worth := frame(s.Run.World); worth >= most {
			best, most = s.Run.Tick, worth
		}
	}
	s.Seek(best - warmUp)
	stage := set.NewStage(s.Run)
	stage.Calm = true // a boss that has just been hit is not a white patch
	for stage.Step(s.Run.Events()); s.Run.Tick < best; {
		stage.Step(s.Forward())
	}
	focus, _ := frame(s.Run.World)
	return photo{stage, focus}
}

// liveliest returns a tick just after the most has happened at once within a stretch, or else its middle.
func liveliest(log []replay.Moment, from, to int) int {
	const memory, bloom = 20.0, 6 // ticks: in which an event is half forgotten, and in which a burst opens
	best, most, heat, last := (from+to)/2, 0.0, 0.0, 0
	for _, m := range log {
		if m.Tick < from || m.Tick >= to {
			continue
		}
		heat, last = heat*memory/(memory+float64(m.Tick-last)), m.Tick
		switch m.Name {
		case c.EventKill, c.EventAttack, c.EventBlast, c.EventZap:
			if heat++; heat > most {
				best, most = m.Tick+bloom, heat
			}
		}
	}
	return best
}

// frame returns the point near a player that has most round it, and how much of a picture that makes.
func frame(w *sim.World) (focus geom.Vec, worth float64) {
	const reach, lean = 230, 90 // px: of what is in the picture, and from the player to its middle
	focus = geom.V(w.Field.W/2, w.Field.H/2)
	for player, body := range c.Collider.Each(w) {
		if body.Layer != c.LayerPlayer {
			continue
		}
		at, pull, sum := c.Position.Value(player), geom.Vec{}, 0.0
		for e, other := range c.Collider.Each(w) {
			if off := c.Position.Value(e).Sub(at); off.Len() < reach || upright(w.Field) {
				weight := weightOf(e, other.Layer)
				pull, sum = pull.Add(off.Scale(weight)), sum+weight
			}
		}
		if edge := min(at.X, at.Y, w.Field.W-at.X, w.Field.H-at.Y); edge < lean && !upright(w.Field) {
			sum, pull = sum/2, pull.Scale(0.5)
		}
		if sum > worth {
			pull = pull.Scale(1 / sum)
			focus, worth = at.Add(pull.WithLen(min(pull.Len(), lean))), sum
		}
	}
	if c.Pick.Count(w) > 0 {
		worth = 0
	}
	return focus, worth
}

func weightOf(e *sim.Entity, layer c.Layer) float64 {
	switch {
	case c.Boss.Has(e):
		return 25
	case layer == c.LayerPickup:
		return 0.2
	case layer == c.LayerShot:
		return 0.5
	}
	return 1
}

func upright(field geom.Field) bool { return field.H > field.W }

// paint fills a rectangle, with the action in the part of it that is clear.
func (p photo) paint(canvas *ui.Canvas, r, clear ui.Rect) {
	field := p.stage.Area()
	show := func(in ui.Rect, focus, at geom.Vec, zoom float64) {
		corner := at.Sub(focus.Scale(zoom))
		corner = geom.V(geom.Clamp(corner.X, in.Right()-field.W*zoom, in.X), geom.Clamp(corner.Y, in.Bottom()-field.H*zoom, in.Y))
		canvas.Push()
		canvas.Clip(in)
		canvas.Place(corner, zoom)
		p.stage.DrawField(canvas, 0)
		canvas.Pop()
	}
	if !upright(p.stage.World.Field) {
		show(r, p.focus, clear.Centre(), 1.5)
		return
	}
	// All of an upright field fits, and beside it is a close-up of its top.
	zoom := r.H / field.H
	whole := ui.R(r.X, r.Y, field.W*zoom, r.H)
	beside := ui.R(whole.Right(), r.Y, r.Right()-whole.Right(), r.H)
	show(whole, field.Centre(), whole.Centre(), zoom)
	show(beside, geom.V(field.W/2, 0), beside.Centre(), 2)
	canvas.Gradient(beside, ui.Night.Fade(0.45), ui.Night)
	canvas.Fill(ui.R(beside.X, r.Y, 2, r.H), p.stage.Look.Accent.Times(0.6))
}
