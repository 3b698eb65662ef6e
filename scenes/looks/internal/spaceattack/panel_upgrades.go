package spaceattack

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// The sides of a socket for an upgrade's icon at its full size, and at half of that.
const largeSocket, smallSocket = 34, 19

// upgradesPlate takes the rest of a panel. Where that is little, the caption gives way.
func upgradesPlate(s *stage.Stage, room *ui.Rect) {
	const roomForCaption = 104
	if room.H < roomForCaption {
		s.Panel(*room, plateGround, steel)
		drawUpgrades(s, room.Inset(4))
		return
	}
	drawUpgrades(s, plate(s, room, s.Words.Say("space-attack.upgrades"), "", room.H).Inset(-4))
}

// drawUpgrades lists the cards by name while each can have a line, and then by their icons alone.
func drawUpgrades(s *stage.Stage, r ui.Rect) {
	held := c.Upgrade.Count(s.World)
	columns, rows := socketsFor(held, r)
	height := (r.H + 2) / float64(rows)
	socket := func(i int) ui.Rect {
		return ui.R(r.X, r.Y+float64(i/columns)*height, r.W, height-2).Column(i%columns, columns, 2)
	}
	for i := held; i < columns*rows; i++ {
		s.Fill(socket(i), steel.Fade(0.14))
	}
	i := 0
	for _, u := range c.Upgrade.Each(s.World) {
		drawHeldCard(s, u, socket(i), columns == 1)
		i++
	}
}

// socketsFor returns the grid that says the most about so many cards.
func socketsFor(held int, r ui.Rect) (columns, rows int) {
	const leastListed = 3 // or a list would turn to icons with the first picks
	along := func(length, side float64) int { return max(int((length+2)/side), 1) }
	if listed := max(held, leastListed); listed <= along(r.H, smallSocket) {
		return 1, max(listed, along(r.H, largeSocket))
	}
	if columns, rows = along(r.W, largeSocket), along(r.H, largeSocket); columns*rows >= held {
		return columns, rows
	}
	rows = along(r.H, smallSocket)
	return max(along(r.W, largeSocket), (held+rows-1)/rows), rows
}

func drawHeldCard(s *stage.Stage, u *c.UpgradeData, cell ui.Rect, named bool) {
	ground, ink := ui.Edge.Fade(0.35), ui.Ink
	if slices.Contains(offered.Evolutions, u.Name) {
		ground, ink = stage.Evolved.Fade(0.35), stage.Evolved.Mix(ui.White, 0.5)
	}
	s.Fill(cell, ground)
	scale := geom.Clamp(math.Floor(min(cell.W, cell.H)/16)/2, 0.5, 1)
	icon, pip := cell.Centre(), ui.R(cell.X+1, cell.Bottom()-1-4*scale, 6*scale, 4*scale)
	if named {
		const pipsWidth = 3 * 8
		icon.X, pip = cell.X+2+16*scale, ui.R(cell.Right()-pipsWidth-2, icon.Y-3, 6, 6)
		x, name := icon.X+16*scale+6, s.Names.Of("upgrade", u.Name).Heading
		s.Text(name, geom.V(x, icon.Y), ui.Fit(name, ui.Narrow, pip.X-x-4), ui.Left, ink)
	}
	s.Sprite("menu", u.Icon, ui.Pose{At: icon, Scale: geom.V(scale, scale)})
	for level := range u.Max {
		colour := steel
		if level < u.Level {
			colour = ui.Gold
		}
		s.Fill(pip.Inset(-1), ui.Black)
		s.Fill(pip, colour)
		pip.X += pip.W + 2
	}
}
