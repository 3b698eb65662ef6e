package spaceattack

import (
	"slices"
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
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
	r := plate(s, room, caption, note, 86)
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
	s.Text(name, geom.V(r.X, r.Centre().Y), ui.Fit(name, ui.Normal, r.W-cellsWidth), ui.Left, ink)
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

// buildPlate lists the cards by name while they fit, and then by their icons alone.
func buildPlate(s *stage.Stage, room *ui.Rect) {
	const side, named, bare = 34, 2, 7 // the last two are columns
	r, held := plate(s, room, s.Words.Say("space-attack.upgrades"), "", room.H).Inset(-6), c.Upgrade.Count(s.World)
	rows, columns := int(r.H/side), named
	if held > rows*named {
		columns = bare
	}
	socket := func(i int) ui.Rect {
		return ui.R(r.X, r.Y+float64(i/columns)*(r.H+2)/float64(rows), r.W, (r.H+2)/float64(rows)-2).Column(i%columns, columns, 2)
	}
	for i := range rows * columns {
		s.Fill(socket(i), steel.Fade(0.14))
	}
	i := 0
	for _, u := range c.Upgrade.Each(s.World) {
		drawHeldCard(s, u, socket(i), columns == named)
		i++
	}
}

func drawHeldCard(s *stage.Stage, u *c.UpgradeData, cell ui.Rect, named bool) {
	ground, ink := ui.Edge.Fade(0.35), ui.Ink
	if slices.Contains(offered.Evolutions, u.Name) {
		ground, ink = stage.Evolved.Fade(0.35), stage.Evolved.Mix(ui.White, 0.5)
	}
	s.Fill(cell, ground)
	icon, pips := cell.Centre(), geom.V(cell.X+1, cell.Bottom()-6)
	if named {
		icon.X, pips = cell.X+17, geom.V(cell.X+35, icon.Y+4)
		s.Text(s.Names.Of("upgrade", u.Name).Heading, geom.V(pips.X, icon.Y-6), ui.Small, ui.Left, ink)
	}
	s.Sprite("menu", u.Icon, ui.Pose{At: icon})
	for level := range u.Max {
		pip, colour := ui.R(pips.X+float64(level)*8, pips.Y, 6, 5), steel
		if level < u.Level {
			colour = ui.Gold
		}
		s.Fill(pip.Inset(-1), ui.Black)
		s.Fill(pip, colour)
	}
}
