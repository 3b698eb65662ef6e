package looks

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

const meadow ui.Sheet = "towers"

var (
	towerGold   = ui.RGB(0xf7b92e)
	crystal     = ui.RGB(0x30c4ee)
	ichor       = ui.RGB(0xb050d8)
	heroRed     = ui.RGB(0xec5442)
	heroBlue    = ui.RGB(0x5c98f2)
	stoneGrey   = ui.RGB(0xa69ea2)
	alarmRed    = ui.RGB(0xff3028)
	bloodRed    = ui.RGB(0xc01028)
	emberOrange = ui.RGB(0xff8c28)
	acidGreen   = ui.RGB(0xb8f030)
	leafGreen   = ui.RGB(0x58b038)
	broodPink   = ui.RGB(0xf884c0)
	iceWhite    = ui.RGB(0xa8f4ff)
	woodShadow  = ui.RGB(0x1e1420)
)

func towersClassic() *Look {
	return &Look{
		Title: "TOWERS", Accent: towerGold, Wave: "WAVE", Origin: geom.V(0, 56), Solid: true,
		Blurb: "No weapon but your towers. One touch ends it.",
		Controls: []Control{
			{Buttons: sim.Left | sim.Right | sim.Up | sim.Down, Does: "WALK", Stick: true},
			{Buttons: sim.Fire, Does: "BUILD"},
		},
		Guide: []Entry{
			{spriteIcon(meadow, "hero-down"), "HERO", "", "Three times as fast as a spider, and unarmed."},
			{spriteIcon(meadow, "spider"), "SPIDER", "100", "Walks straight at you. More come each minute."},
			{spriteIcon(meadow, "tower"), "TOWER", "", "You have three. A fourth replaces the oldest."},
			{spriteIcon(meadow, "orb"), "ORB", "", "Fired twice a second, in any direction."},
		},
		Tips: []string{"Build in the spiders' path: a tower in a crowd can't miss.", "With two players, stand by a fallen hero to raise them."},
		Medals: [3]Medal{
			{"STILL STANDING", "Last a minute", func(s Story) bool { return s.Tick >= 60*sim.Second }},
			{"EXTERMINATOR", "Kill 200 spiders in a run", func(s Story) bool { return s.scored("spider") >= 200 }},
			{"LAST BASTION", "Last four minutes", func(s Story) bool { return s.Tick >= 240*sim.Second }},
		},
		Ground: ui.RGB(0xe8e4cc), scenery: drawLand, byDepth: true, over: drawHidden, hud: towersHUD, tick: towersTick,
		art: towersArt, effects: with(sharedEffects, towersEffects), music: tune("towers"),
	}
}
