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
	shipCyan    = ui.RGB(0x30e0ff)
	shipLime    = ui.RGB(0x88ff58)
	rockPale    = ui.RGB(0xa4b8e8)
	saucerPink  = ui.RGB(0xff40c8)
	hostileGold = ui.RGB(0xffb020)
	flameOrange = ui.RGB(0xff7830)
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
			{outlineIcon("rock", 23, 0.006, rockPale), "LARGE ROCK", "20", "Splits into two medium rocks."},
			{outlineIcon("rock", 16, -0.012, rockPale), "MEDIUM ROCK", "50", "Splits into two small ones."},
			{outlineIcon("rock", 9, 0.02, rockPale), "SMALL ROCK", "100", "Fast, and easy to overlook."},
			{outlineIcon("saucer", 20, 0, saucerPink), "LARGE SAUCER", "200", "Fires at random."},
			{outlineIcon("saucer", 12, 0, saucerPink), "SMALL SAUCER", "1,000", "Aims at you, and gets better at it."},
			{outlineIcon("ship", 14, 0.015, shipCyan), "EXTRA SHIP", "", "One for every 10,000 points."},
		},
		Tips: []string{"Turning does not change your course: thrust does.", "A jump lands you anywhere, with no shield."},
		Medals: [3]Medal{
			{"PROSPECTOR", "Score 10,000", func(s Story) bool { return s.Score >= 10_000 }},
			{"UNTOUCHED", "Reach wave 4 with no ship lost", func(s Story) bool { return s.Wave >= 4 && s.count(c.EventDeath, "") == 0 }},
			{"SAUCER BANE", "Destroy 12 small saucers in a run", func(s Story) bool { return s.scored("saucer-small") >= 12 }},
		},
		Ground: ui.Black, scenery: vectorSky, hud: asteroidsHUD, tick: asteroidsTick,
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

func vectorSky(s *Stage) {
	area := s.Area()
	s.Gradient(area.Inset(-mostShake), ui.RGB(0x040718), ui.RGB(0x02030c))
	if !s.Low {
		s.Cloud(geom.V(300, 200), 520, 330, ui.RGB(0x071438).Light())
		s.Cloud(geom.V(820, 440), 400, 260, ui.RGB(0x120726).Light())
	}
	for i := range 110 {
		twinkle := 0.75 + 0.25*math.Sin(s.Time()*0.03+float64(i))
		at := geom.V(render.Noise(i, 1)*area.W, render.Noise(i, 2)*area.H)
		s.Fill(ui.Around(at, 1, 1), rockPale.Fade((0.15+0.4*render.Noise(i, 3))*twinkle))
	}
}

// drawDust shows the world's forces as motes that they carry along.
func drawDust(s *Stage) {
	area, drift := s.Area(), s.drift.Sub(s.flow.Scale(s.Lag))
	_, kept := worldForces(s.World)
	for i := range 90 {
		depth := 0.5 + render.Noise(i, 6)
		at := geom.V(wrapped(render.Noise(i, 4)*area.W+drift.X*depth, area.W), wrapped(render.Noise(i, 5)*area.H+drift.Y*depth, area.H))
		if kept < 1 && i%3 == 0 && !s.Low {
			s.Glow(at, 46*depth, ui.RGB(0x0c1c24))
		}
		s.Line(at, at.Sub(s.flow.Scale(9*depth)).Add(geom.V(0.8, 0)), 1, ui.RGB(0x58a8c0).Fade(0.26*depth).Light())
	}
}

func asteroidsHUD(s *Stage) {
	w := s.World
	s.figure("SCORE", s.score(), geom.V(24, 44), ui.Large, ui.Left, shipCyan)
	s.figure("BEST", s.best(), geom.V(512, 40), ui.Normal, ui.Middle, shipCyan)
	s.figure("WAVE", strconv.Itoa(w.Wave), geom.V(1000, 44), ui.Large, ui.Right, shipCyan)
	s.tally(systems.Reserve(w), 8, geom.V(32, 78), 22, func(at geom.Vec) {
		s.Vector(render.Outline("ship", 0), at, geom.Up, 9, shipCyan.Fade(0.8))
	})
	at := geom.V(1000, 78)
	for _, force := range c.Force.Each(w) {
		s.Text(strings.ToUpper(force.Name), at.Sub(geom.V(26, 0)), ui.Normal, ui.Right, rockPale)
		sign := "~"
		if force.Type != c.Damping {
			sign = [...]string{"→", "↓", "←", "↑"}[int(math.Round(force.Push.Angle()/geom.Turn*4)+4)%4]
		}
		s.Text(sign, at, ui.Normal, ui.Right, hostileGold)
		at.Y += 24
	}
}
