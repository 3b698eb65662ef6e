package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// lessons leave the special to the coach. Chains and close kills happen by chance, so
// theirs are learnt by being read.
var lessons = []stage.Lesson{
	{ID: "twin", Words: "space-attack.teach.twin", Needed: shipIsHeld},
	{ID: "beam", Words: "space-attack.teach.beam", Needed: func(w *sim.World) bool { return rules.Beam.Count(w) > 0 }},
	{ID: "leader", Words: "space-attack.teach.leader", Needed: leaderIsUp},
	{ID: "climb", Words: "space-attack.teach.climb", Needed: func(*sim.World) bool { return true }, Done: climbing},
	{ID: "temper", Words: "space-attack.teach.temper", Needed: func(w *sim.World) bool { return rules.Temper.Count(w) > 0 }},
	{ID: "close", Words: "space-attack.teach.close", Needed: func(w *sim.World) bool { return w.Wave > 1 && leaderIsUp(w) }},
}

func leaderIsUp(w *sim.World) bool { return rules.Leader.Count(w) > 0 }

func shipIsHeld(w *sim.World) bool {
	held, _ := rules.Captive.Find(w, func(_ *sim.Entity, captive *rules.CaptiveData) bool { return captive.Freed == 0 })
	return held != nil
}

func climbing(w *sim.World) bool {
	return c.Pick.Count(w) == 0 && (w.Input[0] | w.Input[1]).Has(sim.Up)
}
