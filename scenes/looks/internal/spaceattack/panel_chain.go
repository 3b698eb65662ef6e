package spaceattack

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

func noteForChainPlate(s *stage.Stage, e sim.Event) {
	s.Memory.NoteSum(chainPlateNote+e.Name, 0, e.Value)
}

const chainPlateNote = "plate-"

// chainPlate notes the length of a chain that has just run.
func chainPlate(s *stage.Stage, room *ui.Rect) {
	const shown = 2 * sim.Second
	last := ""
	if s.Memory.Since(chainPlateNote+rules.EventChain, 0) < shown {
		last = s.Words.Count("space-attack.hud.chain-last", s.Memory.Sum(chainPlateNote+rules.EventChain, 0))
	}
	drawChain(s, plate(s, room, s.Words.Say("space-attack.hud.chain"), last, chainHeight+38))
}

const chainHeight = 66

// drawChain has the multiplier in a dial of the time that it has left, and the links to its next level.
func drawChain(s *stage.Stage, r ui.Rect) {
	m := c.Multiplier.First(s.World)
	drawChainDial(s, geom.V(r.X+32, r.Centre().Y), m)

	r.X, r.W = r.X+80, r.W-80
	ladder := r.CutTop(24, 6)
	for i := range m.Max {
		rung, colour := ladder.Column(i, m.Max, 4), steel.Fade(0.3)
		if i < m.Level {
			colour = chainHeat(i+1, m.Max)
		}
		s.Fill(rung.CutBottom(geom.Ramp(3, ladder.H, float64(i)/float64(m.Max-1)), 0), colour)
	}
	drawLinks(s, r.CutTop(14, 6))
	s.Text(chainAdvice(s), r.Centre(), ui.Small, ui.Middle, ui.Muted)
}

// drawLinks has a lamp for each kill toward the multiplier's next level.
func drawLinks(s *stage.Stage, r ui.Rect) {
	m := c.Multiplier.First(s.World)
	drawLampGauge(s, r, m.Step, max(float64(m.Kills)/float64(m.Step), float64(m.Level/m.Max)), ui.Gold)
}

func chainAdvice(s *stage.Stage) string {
	m := c.Multiplier.First(s.World)
	switch {
	case m.Level == m.Max:
		return s.Words.Say("space-attack.hud.chain-top")
	case m.Left == 0:
		return s.Words.Say("space-attack.hud.chain-start")
	}
	return s.Words.Say("space-attack.hud.chain-next", "links", strconv.Itoa(m.Step-m.Kills), "level", strconv.Itoa(m.Level+1))
}

// chainHeat is the colour of a level of the multiplier.
func chainHeat(level, top int) ui.Color {
	if level == 1 {
		return ui.Muted
	}
	return ui.Gold.Mix(pink, float64(level-2)/float64(top-2))
}

func drawChainDial(s *stage.Stage, at geom.Vec, m *c.MultiplierData) {
	const radius, width, low = 30, 6, 0.3
	left, heat := float64(m.Left)/float64(m.Window), chainHeat(m.Level, m.Max)
	rise := 1 - geom.Ease(min(s.Memory.Since(chainPlateNote+c.EventMultiplier, 0)/24, 1))
	if m.Level > 1 {
		s.Glow(at, 52, heat.Fade(0.2+0.3*float64(m.Level)/float64(m.Max)+0.4*rise))
	}
	s.Ring(at, radius, width, steel.Fade(0.35))
	if hand := cyan; left > 0 {
		if left < low {
			hand = ui.Red.Mix(ui.White, 0.5*s.Pulse(24))
		}
		s.Arc(at, radius, geom.Up, left*geom.Turn, width, hand)
	}
	s.Text("×"+strconv.Itoa(m.Level), at, ui.Large, ui.Middle, heat.Mix(ui.White, 0.25+0.75*rise))
}
