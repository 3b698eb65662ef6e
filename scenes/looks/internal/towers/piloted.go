package towers

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// Campaign2 returns the look of the campaign under rules 2.
func Campaign2(w *words.Catalogue) *stage.Look {
	l := stage.Piloted(Campaign(w))
	l.Ghost = drawNamedGhost
	addField(l)
	addInterface(l)

	// The medals keep their stored names, with feats that these rules allow.
	l.Medals[0].Feat, l.Medals[0].Earned = w.Say("towers.feat.first-boss"), killedFirstBoss
	l.Medals[1].Feat, l.Medals[1].Earned = w.Say("towers.feat.top-level"), raisedThreeHigh
	l.Medals[2].Feat = w.Say("towers.feat.win")
	return l
}

// Daily2 returns the look of the daily run under rules 2.
func Daily2(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign2(w))
	l.Medals = Daily(w).Medals
	return l
}

func killedFirstBoss(s stage.Story) bool {
	return slices.ContainsFunc(s.Log, func(m replay.Moment) bool { return m.Name == c.EventBossDeath && slices.Contains(actBosses[0], m.Kind) })
}

func raisedThreeHigh(s stage.Story) bool {
	const towers, level = 3, 4
	raised := 0
	for _, m := range s.Log {
		if m.Name == rules.EventGrow && m.Value == level {
			raised++
		}
	}
	return raised >= towers
}
