// Package asteroids is how Asteroids looks and sounds: lines of light on a vector monitor.
package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
)

// A vector monitor's colours.
var (
	shipCyan      = ui.RGB(0x30e0ff)
	shipLime      = ui.RGB(0x88ff58)
	rockPale      = ui.RGB(0x94b4ff)
	saucerPink    = ui.RGB(0xff40c8)
	hostileGold   = ui.RGB(0xffb020)
	flameOrange   = ui.RGB(0xff7830)
	dangerRed     = ui.RGB(0xff4038)
	lootGreen     = ui.RGB(0x40ff98)
	windTeal      = ui.RGB(0x48c8e0)
	wellViolet    = ui.RGB(0x9858ff)
	armourSteel   = ui.RGB(0xc8d4dc)
	colossusStone = ui.RGB(0xf0a890)
	toothBone     = ui.RGB(0xffc8e8)
)

// Classic returns the look of the classic mode.
func Classic(w *words.Catalogue) *stage.Look {
	l := &stage.Look{
		Game: rules.ID, Words: w, Accent: shipCyan, Ground: ui.Black,
		Title: w.Say("asteroids.title"), Wave: w.Say("stage.wave"), Blurb: w.Say("asteroids.classic.blurb"),
		Controls: []stage.Control{
			{Buttons: sim.Left | sim.Right, Does: w.Say("asteroids.control.turn"), Stick: true, Fine: true},
			{Buttons: sim.Fire, Does: w.Say("stage.control.fire"), Auto: true},
			{Buttons: sim.Up, Does: w.Say("asteroids.control.thrust")},
			{Buttons: sim.Down, Does: w.Say("asteroids.control.brake"), Stick: true},
			{Buttons: sim.Alt, Does: w.Say("asteroids.control.jump")},
		},
		Tips: []string{w.Say("asteroids.tip.thrust"), w.Say("asteroids.tip.jump")},
		Art:  classicArt, Effects: stage.With(stage.SharedEffects, classicEffects),
		Scenery: drawSky, HUD: drawHUD, Tick: tick,
		Turns: true, Margin: drawMargin, MarginNeeds: classicBand,
		Ghost: drawGhost, Lead: ui.R(718, 12, 156, 46),
	}
	l.AddEnemies(classicEnemies...)
	l.AddEntry("extra-ship", drawShipIcon)
	l.Medals = [3]stage.Medal{
		l.Medal("PROSPECTOR", func(s stage.Story) bool { return s.Score >= 10_000 }),
		l.Medal("UNTOUCHED", func(s stage.Story) bool { return s.Wave >= 4 && stage.Count(s, c.EventDeath, "") == 0 }),
		l.Medal("SAUCER BANE", func(s stage.Story) bool { return stage.Kills(s, "saucer-small") >= 12 }),
	}
	return l
}

// Forces returns the look of the mode in which gravity, wind and drag take turns.
func Forces(w *words.Catalogue) *stage.Look {
	l := Classic(w)
	l.Blurb = w.Say("asteroids.forces.blurb")
	l.Tips = []string{w.Say("asteroids.tip.dust"), w.Say("asteroids.tip.bend")}
	l.Over, l.Effects[c.EventWave], l.MarginNeeds = drawDust, announceForces, forcesBand
	l.Medals = [3]stage.Medal{
		l.Medal("WEATHERED", func(s stage.Story) bool { return s.Wave >= 4 }),
		l.Medal("STORM RIDER", func(s stage.Story) bool { return stage.Happened(s, c.EventCleared, 4) }),
		l.Medal("TEMPEST", func(s stage.Story) bool { return s.Score >= 50_000 }),
	}
	return l
}

// Campaign returns the look of the campaign.
func Campaign(w *words.Catalogue) *stage.Look {
	l := stage.Campaign(Classic(w), "asteroids-campaign")
	l.Blurb, l.Ending = w.Say("asteroids.campaign.blurb"), w.Say("asteroids.ending")
	l.Controls[len(l.Controls)-1].Does = w.Say("asteroids.control.shield")
	l.Tips = []string{w.Say("asteroids.tip.marks"), w.Say("asteroids.tip.ring"), w.Say("asteroids.tip.zones")}
	l.Art, l.Effects = stage.With(l.Art, campaignArt), stage.With(l.Effects, campaignEffects)
	l.Under, l.MarginNeeds = drawWayHome, campaignBand
	l.Over = func(s *stage.Stage) {
		drawDust(s)
		stage.DrawTelegraphs(s, dangerRed)
	}

	l.AddEntry("rock", stage.ArtIcon("rock-large", l.Art["rock-large"], 22))
	l.Guide[0].Points = w.Say("asteroids.points-range", "least", w.Number(20), "most", w.Number(100))
	l.AddEnemies(campaignEnemies...)
	addPickups(l)
	l.AddEnemies(bosses...)
	l.Medals = [3]stage.Medal{
		l.Medal("GIANT KILLER", func(s stage.Story) bool { return stage.Kills(s, "boss-colossus") > 0 }),
		l.Medal("HOMEWARD", stage.Won),
		l.Medal("VOID ACE", func(s stage.Story) bool { return s.Won && stage.Count(s, c.EventDeath, "") <= 2 }),
	}
	return l
}

// Daily returns the look of the daily run.
func Daily(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign(w))
	l.Medals = dailyMedals(l)
	return l
}

func dailyMedals(l *stage.Look) [3]stage.Medal {
	return [3]stage.Medal{
		l.Medal("DAY TRIPPER", func(s stage.Story) bool { return s.Wave >= 5 }),
		l.Medal("HIGH NOON", func(s stage.Story) bool { return stage.Kills(s, "boss-mothership") > 0 }),
		l.Medal("DAY SAVED", stage.Won),
	}
}
