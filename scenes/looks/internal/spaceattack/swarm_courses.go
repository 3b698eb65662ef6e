package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// showsCourse reports whether a flier is a leader, or a diver that is not in its leader's file.
func showsCourse(w *sim.World, e *sim.Entity) bool {
	if leader := w.Find(rules.Follower.Value(e)); leader != nil && rules.Diving(leader) {
		return false
	}
	return rules.Leader.Has(e) || rules.Diving(e)
}

// drawCourses draws the way that fliers are about to take, with chevrons that stay put on it.
func drawCourses(s *stage.Stage) {
	const ahead, step, chevronGap = 84, 3, 9 // ticks
	for e := range c.Bounty.Each(s.World) {
		if !showsCourse(s.World, e) {
			continue
		}
		colour, width, from := ui.RGB(0x70a8ff), 4.0, s.See(e).At
		chevron := colour.Fade(0.7)
		if rules.Diving(e) {
			colour, chevron = diveRed, divePale
		}
		if rules.Leader.Has(e) {
			width = 10
		}
		for ticks := step - s.World.Tick%step; ticks < ahead; ticks += step {
			to, ok := rules.Ahead(e, ticks)
			if !ok {
				break
			}
			strength, way := min(2*(1-float64(ticks)/ahead), 1), to.Sub(from).WithLen(width/2+1)
			s.Line(from, to, width, colour.Fade(0.13*strength))
			if back := to.Sub(way); (s.World.Tick+ticks)%chevronGap == 0 {
				s.Stroke([]geom.Vec{back.Add(way.Perp()), to, back.Sub(way.Perp())}, false, 1.5, chevron.Fade(strength))
			}
			from = to
		}
	}
}
