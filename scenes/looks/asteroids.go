package looks

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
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

func asteroidsClassic() *Look {
	return &Look{
		Title: "ASTEROIDS", Accent: shipCyan, Wave: "WAVE",
		Blurb: "Break the rocks. Mind the saucers.",
		Controls: []Control{
			{Buttons: sim.Left | sim.Right, Does: "TURN", Stick: true, Fine: true},
			{Buttons: sim.Fire, Does: "FIRE", Auto: true},
			{Buttons: sim.Up, Does: "THRUST"},
			{Buttons: sim.Down, Does: "BRAKE", Stick: true},
			{Buttons: sim.Alt, Does: "JUMP"},
		},
		Guide: []Entry{
			{artIcon("rock-large", 23), "LARGE ROCK", "20", "Splits into two medium rocks."},
			{artIcon("rock-medium", 16), "MEDIUM ROCK", "50", "Splits into two small ones."},
			{artIcon("rock-small", 9), "SMALL ROCK", "100", "Fast, and easy to overlook."},
			{artIcon("saucer-large", 20), "LARGE SAUCER", "200", "Fires at random."},
			{artIcon("saucer-small", 12), "SMALL SAUCER", "1,000", "Aims at you, and gets better at it."},
			{outlineIcon("ship", 14, 0.015, shipCyan), "EXTRA SHIP", "", "One for every 10,000 points."},
		},
		Tips: []string{"Turning does not change your course: thrust does.", "A jump lands you anywhere, with no shield."},
		Medals: [3]Medal{
			{"PROSPECTOR", "Score 10,000", func(s Story) bool { return s.Score >= 10_000 }},
			{"UNTOUCHED", "Reach wave 4 with no ship lost", func(s Story) bool { return s.Wave >= 4 && s.count(c.EventDeath, "") == 0 }},
			{"SAUCER BANE", "Destroy 12 small saucers in a run", func(s Story) bool { return s.scored("saucer-small") >= 12 }},
		},
		Ground: ui.Black, scenery: vectorSky, tick: asteroidsTick,
		hud: func(s *Stage) { vectorHUD(s, strconv.Itoa(s.World.Wave)) },
		art: asteroidsArt, effects: with(sharedEffects, asteroidsEffects),
	}
}

func asteroidsForces() *Look {
	l := asteroidsClassic()
	l.Blurb = "Gravity, wind and drag take turns."
	l.Tips = []string{"Each wave has its own forces: watch the dust.", "They bend your shots as well as your course."}
	l.Medals = [3]Medal{
		{"WEATHERED", "Reach wave 4", func(s Story) bool { return s.Wave >= 4 }},
		{"STORM RIDER", "Clear wave 4, with all three forces", func(s Story) bool { return s.has(c.EventCleared, 4) }},
		{"TEMPEST", "Score 50,000", func(s Story) bool { return s.Score >= 50_000 }},
	}
	l.over = drawDust
	l.effects[c.EventWave] = func(s *Stage, e sim.Event) {
		var names []string
		for _, force := range c.Force.Each(s.World) {
			names = append(names, strings.ToUpper(force.Name))
		}
		s.announce(fmt.Sprintf("WAVE %d", e.Value), strings.Join(names, " + "), hostileGold)
		s.chime("force-change")
	}
	return l
}

func vectorHUD(s *Stage, wave string) {
	w := s.World
	s.yielding(ui.R(24, 18, max(ui.Width(s.score(), ui.Large), 80), 70), func() {
		s.figure("SCORE", s.score(), geom.V(24, 44), ui.Large, ui.Left, shipCyan)
		s.tally(systems.Reserve(w), 8, geom.V(32, 78), 22, func(at geom.Vec) {
			s.Vector(render.Outline("ship", 0), at, geom.Up, 9, shipCyan.Fade(0.8))
		})
	})
	if c.Boss.Count(w) == 0 { // its bar goes here
		s.yielding(ui.Around(geom.V(512, 33), ui.Width(s.best(), ui.Normal), 30), func() {
			s.figure("BEST", s.best(), geom.V(512, 40), ui.Normal, ui.Middle, shipCyan)
		})
	}
	s.yielding(ui.R(880, 18, 120, 40+24*float64(c.Force.Count(w))), func() {
		s.figure("WAVE", wave, geom.V(1000, 44), ui.Large, ui.Right, shipCyan)
		listForces(s, geom.V(1000, 78))
	})
}

// listForces names the forces in a column, from the right of the first.
func listForces(s *Stage, at geom.Vec) {
	for _, force := range c.Force.Each(s.World) {
		s.Text(strings.ToUpper(force.Name), at.Sub(geom.V(26, 0)), ui.Normal, ui.Right, rockPale)
		sign := "~"
		if force.Type != c.Damping {
			sign = [...]string{"→", "↓", "←", "↑"}[int(math.Round(force.Push.Angle()/geom.Turn*4)+4)%4]
		}
		s.Text(sign, at, ui.Normal, ui.Right, hostileGold)
		at.Y += 24
	}
}
