package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// addInterface lays the HUD, the hand and the music of rules 2 over a look.
func addInterface(l *stage.Look) {
	w := l.Words
	l.Blurb, l.Ending = w.Say("towers.piloted.blurb"), w.Say("towers.piloted.ending")
	l.Tips = []string{w.Say("towers.tip.hand"), w.Say("towers.tip.raise"), w.Say("towers.tip.silk")}
	l.Controls[1].Told, l.Controls[2].Does = w.Say("towers.control.hand"), w.Say("towers.control.alt")
	l.HUD, l.Edge, l.Lessons, l.Music = drawHeroesHUD, &hudEdge, lessons, actTune
	l.Margin, l.MarginNeeds = drawHeroesMargin, heroesMargin
	l.Under = stage.InTurn(l.Under, drawPlans, drawFloodFronts)
	l.Over = stage.InTurn(l.Over, drawFloodBadges, drawNestPointers, drawHauls, drawHolds, drawHands)
	l.Tick = stage.InTurn(l.Tick, tickHands, tickFloods)
	l.Art = stage.With(l.Art, map[string]render.Art{rules.KindFlood: drawnApart})
	l.Effects = stage.With(l.Effects, map[string]stage.Effect{
		rules.EventSwitch: turnHand, rules.EventBlocked: refuseHand, rules.EventFlood: soundFlood,
		rules.EventYield: showInterest,
		c.EventPickup:    stage.AndThen(l.Effects[c.EventPickup], countSilk),
		rules.EventSell:  stage.AndThen(l.Effects[rules.EventSell], countSilk),
	})
}

// actBosses are those that each act can have, and bossTunes what is heard with them.
var (
	actBosses = [...][]string{{"huntress", "trapdoor"}, {"ironback", "miser"}, {"queen", "gossamer"}}
	bossTunes = [...]string{"towers-boss-1", "towers-boss-2", "towers-boss-3"}
)

// actTune gives each boss the tune of its own act, wherever endless play meets it.
func actTune(w *sim.World) string {
	if boss := c.Boss.First(w); boss != nil {
		return bossTunes[slices.IndexFunc(actBosses[:], func(kinds []string) bool { return slices.Contains(kinds, boss.Name) })]
	}
	return "towers-campaign"
}
