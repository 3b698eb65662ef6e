package spaceattack

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// Campaign2 returns the look of the campaign under rules 2.
func Campaign2(w *words.Catalogue) *stage.Look {
	l := stage.Piloted(Campaign(w))
	l.Guide = nil
	l.Ghost = drawFighterGhost
	addFleet(l)
	addSwarm(l)
	addInterface(l)

	// The medals keep their stored names, and either of an act's bosses earns one.
	l.Medals[0].Feat, l.Medals[0].Earned = w.Say("space-attack.feat.limbs"), disarmedFirstBoss
	l.Medals[2].Feat = w.Say("space-attack.feat.win")
	return l
}

// Daily2 returns the look of the daily run under rules 2.
func Daily2(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign2(w))
	l.Medals = Daily(w).Medals
	l.Medals[0].Feat, l.Medals[0].Earned = w.Say("space-attack.feat.first-boss"), beatBossOf(0)
	l.Medals[1].Feat, l.Medals[1].Earned = w.Say("space-attack.feat.second-boss"), beatBossOf(1)
	return l
}

// offered is what a run can meet.
var offered = rules.Campaign2().Offers

// actOfBoss returns a boss's own act from 0, wherever endless play meets it.
func actOfBoss(kind string) int {
	return slices.Index(offered.Bosses, kind) * campaign.Acts / len(offered.Bosses)
}

func beatBossOf(act int) func(stage.Story) bool {
	return func(s stage.Story) bool {
		return slices.ContainsFunc(s.Log, func(m replay.Moment) bool { return m.Name == c.EventBossDeath && actOfBoss(m.Kind) == act })
	}
}

func disarmedFirstBoss(s stage.Story) bool {
	return stage.Kills(s, "mantis-claw") >= 2 || stage.Kills(s, "stag-horn") >= 2
}
