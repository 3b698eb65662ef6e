package looks

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
)

const meadow ui.Sheet = "towers"

var (
	towerGold  = ui.RGB(0xf7b92e)
	crystal    = ui.RGB(0x30c4ee)
	ichor      = ui.RGB(0xb050d8)
	heroRed    = ui.RGB(0xec5442)
	heroBlue   = ui.RGB(0x5c98f2)
	stoneGrey  = ui.RGB(0xa69ea2)
	dustBrown  = ui.RGB(0xd5b57c)
	woodShadow = ui.RGB(0x1e1420)
)

func towersClassic() *Look {
	return &Look{
		Title: "TOWERS", Accent: towerGold, Wave: "WAVE", Origin: geom.V(0, 56),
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
		Ground: ui.RGB(0xe8e4cc), scenery: meadowGround.draw, byDepth: true, hud: towersHUD, tick: towersTick,
		art: towersArt, effects: with(sharedEffects, towersEffects), music: tune("towers"),
	}
}

func planks(s *Stage) {
	for x := 16.0; x < ui.WideW; x += 32 {
		s.Sprite(meadow, "hud-plank", ui.Pose{At: geom.V(x, 28)})
	}
	s.Gradient(ui.R(0, 56, ui.WideW, 8), woodShadow.Fade(0.45), ui.Color{})
}

func towersHUD(s *Stage) {
	const y = 34
	w := s.World
	planks(s)
	s.figure("SCORE", s.score(), geom.V(24, y), ui.Normal, ui.Left, towerGold)
	s.figure("BEST", s.best(), geom.V(1000, y), ui.Normal, ui.Right, towerGold)
	s.figure("TIME", ui.Clock(s.played()), geom.V(512, y), ui.Normal, ui.Middle, towerGold)
	s.Text("WAVE "+strconv.Itoa(w.Wave), geom.V(640, 17), ui.Small, ui.Left, towerGold)
	s.Gauge(ui.R(642, 29, 140, 10), float64(s.played()-c.Wave.First(w).Began)/(30*sim.Second), ichor)

	s.Text("TOWERS", geom.V(232, 17), ui.Small, ui.Left, towerGold)
	for player := 1; player <= w.Options.Players; player++ {
		standing := 0
		for e := range towers.Tower.Each(w) {
			if *c.Player.Of(e) == player {
				standing++
			}
		}
		for i := range 3 {
			colour := of(player, ui.White, ui.RGB(0xffe0a0))
			if i >= standing {
				colour = ui.Black.Fade(0.45)
			}
			s.Sprite(meadow, "hud-tower", ui.Pose{At: geom.V(float64(240+(player-1)*84+i*22), 36), Color: colour})
		}
	}
}
