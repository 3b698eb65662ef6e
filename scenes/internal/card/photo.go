package card

import (
	"math"
	"sort"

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

// closeness is the zoom on a wide field, which gives a sprite's pixel three of the card's.
const closeness = 1.5

// photograph moves a session to a busy moment, and keeps it there. The log names the
// liveliest seconds of each part of the run, and only those are played and looked at.
func photograph(set *looks.Set, s *session.Session) photo {
	const (
		parts, lookEvery = 12, 6
		warmUp           = 2 * sim.Second // in which the sparks and trails gather
		// enough things looked at end the search: a crowded world is slow to play, and any moment of it is busy.
		enough = 24_000
	)
	best, most, seen := 0, 0.0, 0
	for part := parts - 1; part >= 0 && seen < enough; part-- {
		peak := liveliest(s.Log, s.Len()*part/parts, s.Len()*(part+1)/parts)
		for tick := peak - 2*warmUp; tick <= peak; tick += lookEvery {
			s.Seek(tick)
			seen += len(s.Run.Entities())
			if _, worth := frame(s.Run.World); worth*fireworks(s) > most {
				best, most = s.Run.Tick, worth*fireworks(s)
			}
		}
	}
	s.Seek(best - warmUp)
	stage := set.NewStage(s.Run)
	stage.Photo = true
	stage.Calm = true // a boss that has just been hit is not a white patch
	for stage.Step(s.Run.Events()); s.Run.Tick < best; {
		stage.Step(s.Forward())
	}
	if upright(s.Run.Field) {
		return photo{stage, thickest(s.Run.World)}
	}
	focus, _ := frame(s.Run.World)
	return photo{stage, focus}
}

// fireworks returns how many times better the picture is for the kills that are still bursting in it.
func fireworks(s *session.Session) float64 {
	const bursting, most = 16, 4
	since := sort.Search(len(s.Log), func(i int) bool { return s.Log[i].Tick > s.Run.Tick-bursting })
	kills := 0
	for _, m := range s.Log[since:] {
		if m.Tick >= s.Run.Tick {
			break
		} else if m.Name == c.EventKill {
			kills++
		}
	}
	return 1 + float64(min(kills, most))/most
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
	const lean = 100 // px, at most, from the player to the middle
	focus, reach := geom.V(w.Field.W/2, w.Field.H/2), 280/closeness
	if upright(w.Field) {
		reach = math.Inf(1)
	}
	for player, body := range c.Collider.Each(w) {
		if body.Layer != c.LayerPlayer {
			continue
		}
		at := c.Position.Value(player)
		pull, _ := crowd(w, at, reach+lean)
		middle := at.Add(pull.WithLen(min(pull.Len(), lean)))
		_, sum := crowd(w, middle, reach)
		underCode := max(w.Field.W-at.X, w.Field.H-at.Y) < (codeSide+codeHead)/closeness
		if !upright(w.Field) && (underCode || !wellInside(w.Field, at, lean)) {
			sum /= 3
		}
		if sum > worth {
			focus, worth = middle, sum
		}
	}
	if c.Pick.Count(w) > 0 {
		worth = 0
	}
	return focus, worth
}

// crowd weighs what is within reach of a point, and returns the way from there to its middle.
func crowd(w *sim.World, at geom.Vec, reach float64) (pull geom.Vec, sum float64) {
	// Things in a heap look like one, so each square of the field counts only its weightiest.
	const side, across, down = 32, 32, 18
	var squares [across][down]float64
	for e, body := range c.Collider.Each(w) {
		place := c.Position.Value(e)
		if off := place.Sub(at); off.Len() < reach && wellInside(w.Field, place, body.Radius) {
			square := &squares[int(place.X/side)%across][int(place.Y/side)%down]
			weight := max(weightOf(w, e, body)-*square, 0)
			*square += weight
			pull, sum = pull.Add(off.Scale(weight)), sum+weight
		}
	}
	return pull.Scale(1 / max(sum, 1)), sum
}

func weightOf(w *sim.World, e *sim.Entity, body *c.ColliderData) float64 {
	const ordinary = 14 // px: the radius of what weighs 1
	switch layer := body.Layer; {
	case c.Boss.Has(e) && wellInside(w.Field, c.Position.Value(e), body.Radius+50):
		return 20
	case layer == c.LayerTerrain && !c.Health.Has(e): // a wall is scenery
		return 0
	case layer == c.LayerPickup, layer == c.LayerShot:
		return 0.1
	case layer == c.LayerEnemyShot:
		return 0.5
	}
	return geom.Clamp(body.Radius/ordinary, 1, 3)
}

// thickest returns the middle of the densest knot of things.
func thickest(w *sim.World) geom.Vec {
	best, most := geom.V(w.Field.W/2, w.Field.H/2), 0.0
	for e := range c.Collider.Each(w) {
		at := c.Position.Value(e)
		if pull, sum := crowd(w, at, 60); sum > most {
			best, most = at.Add(pull), sum
		}
	}
	return best
}

func wellInside(field geom.Field, at geom.Vec, by float64) bool {
	return min(at.X, at.Y, field.W-at.X, field.H-at.Y) >= by
}

func upright(field geom.Field) bool { return field.H > field.W }

// paint fills a rectangle, whose right side is covered below a height.
func (p photo) paint(canvas *ui.Canvas, r ui.Rect, covered float64) {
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
		show(r, p.focus, geom.V(r.X+r.W*0.4, r.Y+r.H*0.46), closeness)
		return
	}
	// All of an upright field fits, and leaves room for a close-up.
	zoom := r.H / field.H
	whole := ui.R(r.X, r.Y, field.W*zoom, r.H)
	beside := ui.R(whole.Right(), r.Y, r.Right()-whole.Right(), covered)
	show(whole, field.Centre(), whole.Centre(), zoom)
	show(beside, p.focus, geom.V(beside.Centre().X, beside.Y+beside.H*0.58), 2)
	canvas.Fill(ui.R(beside.X, r.Y, edge, r.H), p.stage.Look.Accent)
}
