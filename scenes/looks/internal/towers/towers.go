// Package towers is how Towers looks and sounds: pixel art on a bright ground.
package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

const sheet ui.Sheet = "towers"

var (
	towerGold   = ui.RGB(0xf7b92e)
	crystal     = ui.RGB(0x30c4ee)
	ichor       = ui.RGB(0xb050d8)
	heroRed     = ui.RGB(0xec5442)
	heroBlue    = ui.RGB(0x5c98f2)
	stoneGrey   = ui.RGB(0xa69ea2)
	ironGrey    = ui.RGB(0xb0c8e2)
	alarmRed    = ui.RGB(0xff3028)
	bloodRed    = ui.RGB(0xc01028)
	emberOrange = ui.RGB(0xff8c28)
	acidGreen   = ui.RGB(0xb8f030)
	leafGreen   = ui.RGB(0x58b038)
	broodPink   = ui.RGB(0xf884c0)
	iceWhite    = ui.RGB(0xa8f4ff)
	plankBrown  = ui.RGB(0x43261f)
	woodShadow  = ui.RGB(0x1e1420)
)

// Classic returns the look of the classic mode.
func Classic(w *words.Catalogue) *stage.Look {
	l := &stage.Look{
		Game: rules.ID, Words: w, Sheet: sheet, Accent: towerGold, Ground: ui.RGB(0xe8e4cc), Origin: geom.V(0, 56), Solid: true, ByDepth: true,
		Title: w.Say("towers.title"), Wave: w.Say("stage.wave"), Blurb: w.Say("towers.classic.blurb"),
		Controls: []stage.Control{
			{Buttons: sim.Left | sim.Right | sim.Up | sim.Down, Does: w.Say("towers.control.walk"), Stick: true},
			{Buttons: sim.Fire, Does: w.Say("towers.control.build")},
		},
		Tips:    []string{w.Say("towers.tip.path"), w.Say("towers.tip.revive")},
		Art:     map[string]render.Art{"hero": drawHero, "tower": drawClassicTower, c.KindShot: drawOrb, c.KindWreck: fallenHero(w.Say("towers.help"))},
		Effects: stage.With(stage.SharedEffects, classicEffects),
		Scenery: drawLand, Over: drawHidden, HUD: drawClassicHUD, Tick: classicTick, Music: stage.Tune("towers"),
		Margin: drawClassicMargin, MarginNeeds: classicMargin, Ghost: drawGhost, Lead: ui.R(6, 72, 176, 46),
	}
	l.AddEnemies(classicSpider)
	l.AddEntry("hero", stage.SpriteIcon(sheet, "hero-down"))
	l.AddEntry("classic-spider", stage.SpriteIcon(sheet, "spider"), 100)
	l.AddEntry("tower", stage.SpriteIcon(sheet, "tower"))
	l.AddEntry("orb", stage.SpriteIcon(sheet, "orb"))
	l.Medals = [3]stage.Medal{
		l.Medal("STILL STANDING", func(s stage.Story) bool { return s.Tick >= 60*sim.Second }),
		l.Medal("EXTERMINATOR", func(s stage.Story) bool { return stage.Kills(s, "spider") >= 200 }),
		l.Medal("LAST BASTION", func(s stage.Story) bool { return s.Tick >= 240*sim.Second }),
	}
	return l
}

// Campaign returns the look of the campaign.
func Campaign(w *words.Catalogue) *stage.Look {
	l := stage.Campaign(Classic(w), "towers-campaign")
	l.Blurb, l.Ending = w.Say("towers.campaign.blurb"), w.Say("towers.ending")
	l.Controls = append(l.Controls, stage.Control{Buttons: sim.Alt, Does: w.Say("towers.control.swap")})
	l.Tips = []string{w.Say("towers.tip.grow"), w.Say("towers.tip.redesign"), w.Say("towers.tip.three")}
	l.Art, l.Effects = stage.With(l.Art, campaignArt), stage.With(l.Effects, campaignEffects)
	l.Under, l.Over, l.HUD, l.Tick, l.Lives = drawGroundMarks, drawSkyMarks, drawCampaignHUD, campaignTick, heartsLeft
	l.Margin, l.MarginNeeds = drawCampaignMargin, campaignMargin
	l.Dialog = func(s *stage.Stage, area ui.Rect) {
		drawLesson(s, area)
		stage.DrawPick(s, area)
	}

	for design := range designs {
		l.AddEntry(rules.Design(design).String(), designIcon(rules.Design(design)))
	}
	l.AddEntry(rules.KindSilk, stage.SpriteIcon(sheet, "silk"), 25)
	l.AddEnemies(enemies...)
	l.AddEnemies(bosses...)
	l.Medals = [3]stage.Medal{
		l.Medal("HUNTER", func(s stage.Story) bool { return stage.Count(s, c.EventBossDeath, "huntress") > 0 }),
		l.Medal("MASTER MASON", func(s stage.Story) bool { return stage.Happened(s, rules.EventGrow, 6) }),
		l.Medal("REGICIDE", stage.Won),
	}
	return l
}

// Daily returns the look of the daily run.
func Daily(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign(w))
	l.Medals = [3]stage.Medal{
		l.Medal("MORNING WATCH", func(s stage.Story) bool { return stage.Happened(s, c.EventCleared, 4) }),
		l.Medal("NOON WATCH", func(s stage.Story) bool { return stage.Happened(s, c.EventCleared, 8) }),
		l.Medal("NIGHT WATCH", stage.Won),
	}
	return l
}
