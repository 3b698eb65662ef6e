package spaceattack

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

const bayHeight, bayGaugeWidth = 84, 108

// bayGauge returns the place for lamps at the end of a player's line.
func bayGauge(line ui.Rect) ui.Rect {
	return ui.R(line.Right()-bayGaugeWidth, line.Centre().Y-7, bayGaugeWidth, 14)
}

// specialPlate shows a player's special, capsule and barrier.
func specialPlate(s *stage.Stage, room *ui.Rect, bay *rules.BayData) {
	caption, note := strings.ToUpper(s.Look.Lore().Pilot(s.World.Options.Pilots[bay.Player-1]).Name), ""
	if s.World.Options.Players > 1 {
		caption = s.Words.Say("space-attack.hud.seat", "player", strconv.Itoa(bay.Player), "pilot", caption)
	}
	if bay.Barrier {
		note = s.Words.Say("space-attack.hud.barrier")
	} else if bay.Mending > 0 {
		note = s.Words.Say("space-attack.hud.mending", "percent", strconv.Itoa(int(100*bay.Mending)))
	}
	r := plate(s, room, caption, note, bayHeight)
	drawCharges(s, r.CutTop(24, 6), bay)
	drawCapsuleLeft(s, r, bay)
}

// drawCharges names a player's special, beside a cell for each charge. The next one fills as it is earned.
func drawCharges(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	name, colour, ink := s.Look.AltName(s.World.Options.Pilots[bay.Player-1]), livery(bay.Player), steel
	if bay.Bombs > 0 {
		ink = colour.Mix(ui.White, 0.5)
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Fit(name, ui.Normal, r.W-bayGaugeWidth-4), ui.Left, ink)
	cells := ui.R(r.Right()-bayGaugeWidth, r.Y, bayGaugeWidth, r.H)
	for i := range rules.MostBombs {
		cell := cells.Column(i, rules.MostBombs, 6)
		if i < bay.Bombs {
			s.Glow(cell.Centre(), 28, colour.Fade(0.4))
			s.Panel(cell, colour.Times(0.7), colour.Mix(ui.White, 0.6))
			s.Sprite(sheet, "hud-charge", ui.Pose{At: cell.Centre()})
			continue
		}
		s.Panel(cell, colour.Times(0.1), steel.Fade(0.6))
		if earned := cell.Inset(2); i == bay.Bombs {
			earned.W *= bay.Toward
			s.Fill(earned, colour.Times(0.45))
		}
		s.Sprite(sheet, "hud-charge", ui.Pose{At: cell.Centre(), Color: steel.Times(0.6)})
	}
}

func drawCapsuleLeft(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	name, share, colour := s.Words.Say("space-attack.hud.capsule"), 0.0, steel
	if bay.Weapon != "" {
		name, share, colour = s.Look.Entry(capsuleEntry(bay.Weapon)).Name, float64(bay.Left)/float64(bay.Full), capsuleColours[bay.Weapon].Mix(ui.White, 0.2)
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Small, ui.Left, colour)
	drawLampGauge(s, bayGauge(r), 10, share, colour)
}
