// Package spaceattack is how Space Attack looks and sounds: pixel insects between two lit panels.
package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

const sheet ui.Sheet = "space"

var (
	pink   = ui.RGB(0xf448c8)
	cyan   = ui.RGB(0x2cd4f8)
	amber  = ui.RGB(0xff8c20)
	steel  = ui.RGB(0x565e94)
	green  = ui.RGB(0x62e448)
	teal   = ui.RGB(0x20ccb0)
	violet = ui.RGB(0xb890ff)
	blue   = ui.RGB(0x3c9cff)
)

// Classic returns the look of the classic mode.
func Classic(w *words.Catalogue) *stage.Look {
	l := &stage.Look{
		Game: rules.ID, Words: w, Sheet: sheet, Accent: pink, Ground: ui.Black, Origin: geom.V(288, 0),
		Title: w.Say("space-attack.title"), Wave: w.Say("space-attack.stage"), Blurb: w.Say("space-attack.classic.blurb"),
		Controls: []stage.Control{
			{Buttons: sim.Left | sim.Right, Does: w.Say("stage.control.move"), Stick: true},
			{Buttons: sim.Fire, Does: w.Say("stage.control.fire"), Auto: true},
		},
		Tips: []string{w.Say("space-attack.tip.flight"), w.Say("space-attack.tip.bonus")},
		Art:  classicArt, Effects: stage.With(stage.SharedEffects, classicEffects),
		Scenery: drawSky, Tick: classicTick, Music: stage.Tune("space-attack"),
		Ghost: drawGhost, Margin: drawClassicMargin, MarginNeeds: classicMargin,
	}
	bounties := bountyTable(w)
	l.HUD = func(s *stage.Stage) { drawClassicHUD(s, bounties) }
	l.AddEnemies(drone, guard, warden)
	l.Guide[len(l.Guide)-1].Note = w.Say("space-attack.classic.warden")
	l.AddEnemies(splitter, captive)
	l.AddEntry("classic-extra-ship", stage.SpriteIcon(sheet, "ship"))
	l.Medals = [3]stage.Medal{
		l.Medal("DEFENDER", func(s stage.Story) bool { return s.Wave >= 5 }),
		l.Medal("WINGMATES", func(s stage.Story) bool { return stage.Happened(s, rules.EventDocked, 0) }),
		l.Medal("PERFECT", func(s stage.Story) bool { return stage.Happened(s, rules.EventTally, 40) }),
	}
	return l
}

// Campaign returns the look of the campaign.
func Campaign(w *words.Catalogue) *stage.Look {
	l := stage.Campaign(Classic(w), "space-campaign")
	l.Wave, l.Blurb, l.Ending = w.Say("stage.wave"), w.Say("space-attack.campaign.blurb"), w.Say("space-attack.ending")
	l.Controls = append(l.Controls, stage.Control{Buttons: sim.Alt, Does: w.Say("space-attack.control.bomb")})
	l.Tips = []string{w.Say("space-attack.tip.graze"), w.Say("space-attack.tip.multiplier"), w.Say("space-attack.tip.limbs")}
	l.Art, l.Effects = stage.With(l.Art, campaignArt), stage.With(l.Effects, campaignEffects)
	l.Over, l.HUD, l.Tick = drawTelegraphs, drawCampaignHUD, campaignTick
	l.Margin, l.MarginNeeds = drawCampaignMargin, campaignMargin
	l.Charging = func(w *sim.World, player int) bool {
		bay := rules.BayOf(w, player)
		return bay != nil && bay.Charge < 1 && systems.Level(w, rules.UpgradeCapacitor) > 0
	}

	l.AddEnemies(campaignEnemies...)
	l.AddEntry(rules.CapsuleBomb, stage.SpriteIcon(sheet, "hud-bomb"))
	l.AddEntry("extra-ship", stage.SpriteIcon(sheet, "ship"))
	for _, capsule := range [...]string{rules.CapsuleFan, rules.CapsuleLaser, rules.CapsuleSeeker} {
		l.AddEntry(capsule, stage.SpriteIcon(sheet, capsule))
	}
	l.AddEnemies(bosses...)
	l.Medals = [3]stage.Medal{
		l.Medal("DECLAWED", func(s stage.Story) bool { return stage.Kills(s, "mantis-claw") == 2 }),
		l.Medal("DAREDEVIL", func(s stage.Story) bool { return stage.Count(s, rules.EventGraze, "") >= 150 }),
		l.Medal("REGICIDE", stage.Won),
	}
	return l
}

// Daily returns the look of the daily run.
func Daily(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign(w))
	l.Medals = [3]stage.Medal{
		l.Medal("DAY PATROL", func(s stage.Story) bool { return stage.Count(s, c.EventBossDeath, "mantis") > 0 }),
		l.Medal("SMOKED OUT", func(s stage.Story) bool { return stage.Count(s, c.EventBossDeath, "hive") > 0 }),
		l.Medal("CLEAR SKIES", stage.Won),
	}
	return l
}
