package spaceattack

import (
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// hullsPlate shows the spare ships, as the first player's.
func hullsPlate(s *stage.Stage, room *ui.Rect) {
	const bays, step = 6, 40
	r, reserve := plate(s, room, s.Words.Say("space-attack.ships"), "", 76), systems.Reserve(s.World)
	name, at := "ship-"+s.World.Options.Pilots[0], geom.V(r.X+18, r.Centre().Y)
	for i := reserve; i < bays; i++ {
		s.Sprite(sheet, name, ui.Pose{At: at.Add(geom.V(float64(i)*step, 0)), Color: ui.RGB(0x1c183c)})
	}
	stage.DrawIconRow(s, reserve, bays, at, step, func(at geom.Vec) { s.Sprite(sheet, name, ui.Pose{At: at}) })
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
	r := plate(s, room, caption, note, 90)
	drawCharges(s, r.CutTop(24, 8), bay)
	drawCapsuleLeft(s, r, bay)
}

// drawCharges names a player's special, beside a cell for each charge. The next one fills as it is earned.
func drawCharges(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	const cellsWidth = 108
	name, colour, ink := s.Look.AltName(s.World.Options.Pilots[bay.Player-1]), livery(bay.Player), steel
	if bay.Bombs > 0 {
		ink = colour.Mix(ui.White, 0.5)
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Fit(name, ui.Normal, r.W-cellsWidth-4), ui.Left, ink)
	cells := ui.R(r.Right()-cellsWidth, r.Y, cellsWidth, r.H)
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
	const lampsWidth = 108
	name, share, colour := s.Words.Say("space-attack.hud.capsule"), 0.0, steel
	if bay.Weapon != "" {
		name, share, colour = s.Look.Entry(capsuleEntry(bay.Weapon)).Name, float64(bay.Left)/float64(bay.Full), capsuleColours[bay.Weapon].Mix(ui.White, 0.2)
	}
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Small, ui.Left, colour)
	drawLampGauge(s, ui.R(r.Right()-lampsWidth, r.Y, lampsWidth, r.H), 10, share, colour)
}
