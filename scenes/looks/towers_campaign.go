package looks

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
)

func towersCampaign() *Look {
	l := campaignOf(towersClassic(), "towers-campaign")
	l.Blurb = "Twelve waves, five towers and three great spiders."
	l.Ending = "The Widow Queen is dead, and her winter with her. Swallows will nest in the towers."
	l.Controls = append(l.Controls, Control{Buttons: sim.Alt, Does: "SWAP"})
	l.Guide = []Entry{
		{keepIcon(towers.Gun), "GUN", "", "Aims well. For bosses and stragglers."},
		{keepIcon(towers.Scatter), "SCATTER", "", "Shreds whatever you lead close by."},
		{keepIcon(towers.Frost), "FROST", "", "Slows every spider in its reach."},
		{keepIcon(towers.Lightning), "LIGHTNING", "", "Leaps from spider to spider, through armour."},
		{keepIcon(towers.Mortar), "MORTAR", "", "Slow, but it shells crowds from afar."},
		{spriteIcon(meadow, "silk"), "SILK", "25", "Makes your towers grow, and fire faster."},

		{spriteIcon(meadow, "spider"), "SPIDER", "100", "Left alive, any spider turns red and runs."},
		{spriteIcon(meadow, "runner"), "RUNNER", "120", "Frail, and nearly as fast as you."},
		{spriteIcon(meadow, "armoured"), "ARMOURED", "300", "Bolts and pellets barely dent it."},
		{spriteIcon(meadow, "spitter"), "SPITTER", "250", "Hangs back and spits. Take cover."},
		{spriteIcon(meadow, "weaver"), "WEAVER", "300", "Webs a tower. Walk in to tear the web down."},
		{spriteIcon(meadow, "brood-mother"), "BROOD MOTHER", "600", "Leaves an egg sac. Stand near to smother it."},
	}
	l.Tips = []string{
		"Towers grow while they stand, so place them well and wait.",
		"Build beside your own tower to change its design.",
		"You have three towers. A fourth replaces the oldest.",
	}
	l.Medals = [3]Medal{
		{"HUNTER", "Kill the Huntress", func(s Story) bool { return s.count(c.EventBossDeath, "huntress") > 0 }},
		{"MASTER MASON", "Grow a tower to level 6", func(s Story) bool { return s.has(towers.EventGrow, 6) }},
		{"REGICIDE", "Kill the Widow Queen and her brood", won},
	}
	l.under, l.over, l.hud, l.tick = drawGroundMarks, drawSkyMarks, towersCampaignHUD, towersCampaignTick
	l.dialog = func(s *Stage, area ui.Rect) {
		drawLesson(s, area)
		drawPick(s, area)
	}
	l.lives = func(w *sim.World) (hearts int) {
		for hero := range towers.Builder.Each(w) {
			hearts += c.Health.Of(hero).HP
		}
		return hearts
	}
	l.art, l.effects = with(l.art, towersCampaignArt), with(l.effects, towersCampaignEffects)
	return l
}

func towersDaily() *Look {
	return dailyOf(towersCampaign(), [3]Medal{
		{"MORNING WATCH", "Reach the ruins", func(s Story) bool { return s.has(c.EventCleared, 4) }},
		{"NOON WATCH", "Reach the snow", func(s Story) bool { return s.has(c.EventCleared, 8) }},
		{"NIGHT WATCH", "Win a daily run", won},
	})
}
