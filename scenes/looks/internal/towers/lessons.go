package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// lessons teach the hand, the purse, and what answers each spider that some towers cannot. The nests and the special have the coach's own.
var lessons = []stage.Lesson{
	{ID: "build", Words: "towers.teach.build", Needed: offered(mayBuild), Done: emitted(rules.EventBuild)},
	{ID: "silk", Words: "towers.teach.silk", Needed: func(w *sim.World) bool { return c.Pickup.Count(w) > 0 }, Done: emitted(c.EventPickup)},
	{ID: "choose", Words: "towers.teach.choose", Needed: offered(mayChoose), Done: emitted(rules.EventSwitch)},
	{ID: "branch", Words: "towers.teach.branch", Needed: offered(mayBranch), Done: grewTo(rules.BranchLevel)},
	{ID: "raise", Words: "towers.teach.raise", Needed: silkToSpare, Done: grewTo(2)},
	{ID: "armoured", Words: "towers.teach.armoured", Needed: met("armoured")},
	{ID: "shieldback", Words: "towers.teach.shieldback", Needed: met("shieldback")},
	{ID: "drifter", Words: "towers.teach.drifter", Needed: met("drifter")},
	{ID: "burrower", Words: "towers.teach.burrower", Needed: met("burrower")},
	{ID: "amber", Words: "towers.teach.amber", Needed: met("amber")},
}

func met(kind string) func(*sim.World) bool {
	return func(w *sim.World) bool {
		spider, _ := rules.Spider.Find(w, func(e *sim.Entity, _ *rules.SpiderData) bool { return *c.Kind.Of(e) == kind })
		return spider != nil
	}
}

func offered(may func(*rules.HandData) bool) func(*sim.World) bool {
	return func(w *sim.World) bool {
		hero, _ := rules.Hand.Find(w, func(_ *sim.Entity, hand *rules.HandData) bool { return may(hand) })
		return hero != nil
	}
}

func mayBuild(hand *rules.HandData) bool { return hand.Tower == 0 && affordable(hand) }

func mayChoose(hand *rules.HandData) bool { return mayBuild(hand) && hand.Count > 1 }

func mayBranch(hand *rules.HandData) bool { return branching(hand.Options[0]) && affordable(hand) }

// silkToSpare waits until a few towers stand, and the purse would buy two more.
func silkToSpare(w *sim.World) bool {
	const few = 2
	return rules.Works.Count(w) >= few && offered(func(hand *rules.HandData) bool {
		first := hand.Options[0]
		return first.Deed == rules.Raise && first.Refusal == rules.Allowed || first.Deed == rules.Build && rules.Purse.First(w).Silk >= 2*first.Price
	})(w)
}

func emitted(name string) func(*sim.World) bool {
	return func(w *sim.World) bool {
		return slices.ContainsFunc(w.Events(), func(e sim.Event) bool { return e.Name == name })
	}
}

// grewTo leaves out the levels that a card gives.
func grewTo(level int) func(*sim.World) bool {
	return func(w *sim.World) bool {
		return c.Pick.Count(w) == 0 && slices.ContainsFunc(w.Events(), func(e sim.Event) bool { return e.Name == rules.EventGrow && e.Value >= level })
	}
}
