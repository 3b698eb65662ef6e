package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// addInterface lays the HUD, the lessons and the music of rules 2 over a look.
func addInterface(l *stage.Look) {
	w := l.Words
	l.Blurb, l.Ending = w.Say("space-attack.piloted.blurb"), w.Say("space-attack.piloted.ending")
	l.Tips = []string{w.Say("space-attack.tip.leader"), w.Say("space-attack.tip.close"), w.Say("space-attack.tip.cockpit")}
	l.Controls[0].Buttons |= sim.Up | sim.Down
	l.Controls[2].Does = w.Say("space-attack.control.alt")
	l.HUD, l.Margin, l.Edge, l.Lessons, l.Music = drawPanels, drawPilotedMargin, &panelsEdge, lessons, actTune
	l.Effects = stage.With(l.Effects, map[string]stage.Effect{
		c.EventMultiplier: stage.AndThen(l.Effects[c.EventMultiplier], noteForChainPlate),
		rules.EventChain:  stage.AndThen(l.Effects[rules.EventChain], noteForChainPlate),
	})
}

var bossTunes = [...]string{"space-boss-1", "space-boss-2", "space-boss-3"}

func actTune(w *sim.World) string {
	if boss := c.Boss.First(w); boss != nil {
		return bossTunes[actOfBoss(boss.Name)]
	}
	return "space-campaign"
}
