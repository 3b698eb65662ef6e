package towers

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// What the stage remembers of silk: any that came in, and each player's latest haul.
const memoRicher, memoHaul = "richer", "haul"

// haulTime is how long a haul is shown, and so how soon a reel must follow to be added to it.
const haulTime = 45

// drawPurse lights up as silk comes in, and reddens when a hand is refused for want of it.
func drawPurse(s *stage.Stage, r ui.Rect) {
	glow, ink := geom.Clamp(1-s.Memory.Since(memoRicher, 0)/20, 0, 1), ui.Gold
	for hero, hand := range rules.Hand.Each(s.World) {
		if s.Memory.Since(memoRefused, *c.Player.Of(hero)) < 30 && hand.Options[hand.Chosen].Refusal == rules.TooDear {
			ink = refusedInk
		}
	}
	s.Panel(r, woodShadow.Mix(towerGold, 0.3*glow), towerGold.Mix(ui.White, glow))
	s.Sprite(sheet, "hud-purse", ui.Pose{At: geom.V(r.X+20, r.Centre().Y)})
	silk := strconv.Itoa(rules.Purse.First(s.World).Silk)
	s.Text(silk, geom.V(r.Centre().X+15, r.Centre().Y+1), ui.Fit(silk, ui.Large, r.W-44), ui.Middle, ink.Mix(ui.White, glow))
}

// countSilk adds to a player's haul, since a number for each reel of a heap could not be read.
func countSilk(s *stage.Stage, e sim.Event) {
	if s.Memory.Since(memoHaul, e.Player) < haulTime {
		e.Value += s.Memory.Sum(memoHaul, e.Player)
	}
	s.Memory.NoteSum(memoHaul, e.Player, e.Value)
	s.Memory.Note(memoRicher, 0)
}

// drawHauls floats each over its hero.
func drawHauls(s *stage.Stage) {
	for hero := range rules.Builder.Each(s.World) {
		t := s.See(hero)
		if age := s.Memory.Since(memoHaul, t.Player); age < haulTime {
			at := s.World.Field.Clamp(t.At.Sub(geom.V(0, 36+14*geom.Ease(age/20))), 24)
			s.Text("+"+strconv.Itoa(s.Memory.Sum(memoHaul, t.Player)), at, ui.Normal, ui.Middle, ui.White.Mix(ui.Gold, min(age/8, 1)).Fade((haulTime-age)/12))
		}
	}
}

// showInterest floats it under the purse.
func showInterest(s *stage.Stage, e sim.Event) {
	s.Memory.Note(memoRicher, 0)
	stage.FloatText(s, s.Words.Say("towers.hud.interest", "silk", strconv.Itoa(e.Value)), geom.V(e.At.X, 70), ui.Normal, ui.Gold)
	s.Audio.PlayCentred("silk")
}
