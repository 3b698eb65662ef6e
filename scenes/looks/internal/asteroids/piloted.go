package asteroids

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// Campaign2 returns the look of the campaign under rules 2.
func Campaign2(w *words.Catalogue) *stage.Look {
	l := stage.Piloted(Campaign(w))
	l.Blurb, l.Ending = w.Say("asteroids.piloted.blurb"), w.Say("asteroids.piloted.ending")
	l.Controls[len(l.Controls)-1].Does = w.Say("asteroids.control.alt")
	l.Tips = []string{w.Say("asteroids.tip.goals"), w.Say("asteroids.tip.marks"), w.Say("asteroids.tip.charge")}
	l.Art, l.Effects = stage.With(l.Art, pilotedArt), stage.With(l.Effects, pilotedEffects)
	l.Scenery, l.Under, l.Over = drawActSky, drawPilotedUnder, drawPilotedOver
	l.Tick, l.Music, l.Ghost = tickPiloted, actMusic, drawPilotGhost
	listPiloted(l)

	// The medals keep their stored names, and either of an act's bosses earns one.
	l.Medals[0].Feat, l.Medals[0].Earned = w.Say("asteroids.feat.first-boss"), beatBossOf(0)
	l.Medals[1].Feat = w.Say("asteroids.feat.win")
	l.Medals[2].Earned = func(s stage.Story) bool { return s.Won && deathsBeforeTheWin(s) <= 2 }
	return l
}

// Daily2 returns the look of the daily run under rules 2.
func Daily2(w *words.Catalogue) *stage.Look {
	l := stage.Daily(Campaign2(w))
	l.Medals = dailyMedals(l)
	l.Medals[1].Feat, l.Medals[1].Earned = w.Say("asteroids.feat.second-boss"), beatBossOf(1)
	return l
}

// listPiloted fills the guide anew, and with it the table of enemies.
func listPiloted(l *stage.Look) {
	rock := l.Guide[0]
	l.Guide = nil
	for i := range pilots {
		l.AddPilot(pilots[i].id, pilots[i].picture)
	}
	for _, g := range goals {
		l.AddGoal(g.kind, g.picture)
		l.AddEnemies(stage.Enemy{Kind: g.kind, Art: drawnApart, Attacks: g.attacks, Unlisted: true})
	}
	l.Guide = append(l.Guide, rock)
	l.AddEnemies(slices.Concat(redrawn(), newcomers)...)
	l.AddElites(func(f *render.Frame) {
		stage.ArtIcon("rock-medium", l.Art["rock-medium"], 8)(f)
	})
	crystal := len(l.Guide)
	addPickups(l)
	l.Guide[crystal].Note = l.Words.Say("asteroids.crystal-note")
	for act := range campaign.Acts {
		for _, row := range slices.Concat(bosses, giants) {
			if bossActs[row.Kind] == act {
				l.AddEnemies(row)
			}
		}
	}
	l.Pictures["boss-wyrm"] = pictureWyrm
}

// drawnApart is the art of what is drawn under or over the rest.
func drawnApart(*render.Frame, render.Thing) {}

var pilotedArt = map[string]render.Art{
	"ship": drawnApart, c.KindWreck: drawPilotWreck, "snare": drawSnare, c.KindShot: drawFriendlyShot, c.KindEnemyShot: drawHostileShot,
	"nebula": drawDustyNebula, rules.KindBomb: drawPrize, rules.KindOverdrive: drawPrize,
}

func drawPilotedUnder(s *stage.Stage) {
	if s.World.Over && !s.World.Endless {
		drawWayHome(s)
	}
	drawGoals(s)
	drawSnareFields(s.Frame)
	drawPolarities(s.Frame)
	drawTowlines(s.Frame)
}

func drawPilotedOver(s *stage.Stage) {
	drawDust(s)
	drawPylonLinks(s)
	stage.DrawElites(s)
	drawPointers(s)
	stage.DrawTelegraphs(s, dangerRed)
	drawPilots(s.Frame)
}

func tickPiloted(s *stage.Stage) {
	tick(s)
	hearGoals(s)
	for snare := range rules.Snare.Each(s.World) {
		s.Audio.Loop("snare-hum", *c.Position.Of(snare))
	}
}

func beatBossOf(act int) func(stage.Story) bool {
	return func(s stage.Story) bool {
		for _, m := range s.Log {
			if m.Name == c.EventBossDeath && bossActs[m.Kind] == act {
				return true
			}
		}
		return false
	}
}

// deathsBeforeTheWin leaves out those of endless play.
func deathsBeforeTheWin(s stage.Story) (n int) {
	for _, m := range s.Log {
		if m.Name == campaign.EventEndless {
			break
		} else if m.Name == c.EventDeath {
			n++
		}
	}
	return n
}

var pilotedEffects = map[string]stage.Effect{
	c.EventShot: fireShot,
	c.EventBoss: func(s *stage.Stage, e sim.Event) {
		stage.PilotedEffects[c.EventBoss](s, e)
		ripple(s, e.At, 420)
	},
	c.EventBlast: func(s *stage.Stage, e sim.Event) {
		switch {
		case e.Kind == "snare":
			crush(s, e)
		case e.Sprite == "starshell":
			firework(s, e)
		default:
			campaignEffects[c.EventBlast](s, e)
		}
	},
	campaign.EventGoalStep: passGoal,
	campaign.EventEvolve:   evolve,

	rules.EventBlink:   blink,
	rules.EventDash:    dash,
	rules.EventSnare:   throwSnare,
	rules.EventRepulse: repulse,
	rules.EventCatch:   stage.Ripple(-30, shipCyan, 12, "catch"),
	rules.EventSling: func(s *stage.Stage, e sim.Event) {
		smokeRing(s, e)
		s.Audio.Play("sling", e.At)
	},
}
