package looks

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/spaceattack"
)

// sidePanels draws the plating either side of the field, with the marquee, and
// returns the room that is left on each side.
func sidePanels(s *Stage) (left, right ui.Rect) {
	for _, r := range [...]ui.Rect{ui.R(0, 0, 288, ui.WideH), ui.R(736, 0, 288, ui.WideH)} {
		s.Gradient(r, ui.RGB(0x2a1c64), ui.RGB(0x160e3c))
		for y := 0.0; y < r.H; y += 8 {
			s.Fill(ui.R(r.X, y, r.W, 2), ui.Black.Fade(0.16))
		}
	}
	rail := spacePink
	if c.Boss.Count(s.World) > 0 {
		rail = ui.Red
	}
	for _, x := range [...]float64{280, 736} {
		s.Fill(ui.R(x, 0, 8, ui.WideH), ui.RGB(0x100c28))
		for y := 2.0; y < ui.WideH; y += 16 { // lamps, which run with the stars
			lit := 1 - wrapped(s.drift.Y*0.002-y/ui.WideH, 0.5)*1.3
			s.Fill(ui.R(x+2, y, 4, 12), rail.Mix(spaceCyan, y/ui.WideH*float64(1-c.Boss.Count(s.World))).Times(lit))
		}
	}
	left, right = ui.R(8, 8, 264, ui.WideH-16), ui.R(752, 8, 264, ui.WideH-16)
	s.Sprite("menu", "marquee-space-attack", ui.Pose{At: left.CutTop(52, 8).Centre()})
	return left, right
}

const plateGap = 8

// plate cuts a plate from the top of a panel's room, and returns its inside. The
// caption and a note share its top bar.
func plate(s *Stage, room *ui.Rect, caption, note string, height float64) ui.Rect {
	r := room.CutTop(height, plateGap)
	s.Panel(r, ui.RGB(0x0a0720), spaceSteel)
	s.Gradient(ui.R(r.X+2, r.Y+2, r.W-4, 20), ui.RGB(0x46268e), ui.RGB(0x281860))
	s.Fill(ui.R(r.X+2, r.Y+2, 4, 20), spacePink)
	s.Text(caption, geom.V(r.X+14, r.Y+12), ui.Small, ui.Left, ui.RGB(0xb0f8ff))
	s.Text(note, geom.V(r.Right()-14, r.Y+12), ui.Small, ui.Right, ui.Gold)
	return ui.R(r.X+14, r.Y+32, r.W-28, r.H-44)
}

// reading cuts a line from the top of a plate, with a name at its left and a value at its right.
func reading(s *Stage, r *ui.Rect, name, value string, colour ui.Color) {
	line := r.CutTop(16, 8)
	s.Text(name, geom.V(line.X, line.Centre().Y), ui.Small, ui.Left, ui.Muted)
	s.Text(value, geom.V(line.Right(), line.Centre().Y), ui.Fit(value, ui.Normal, line.W-ui.Width(name, ui.Small)-8), ui.Right, colour)
}

// cells draws a gauge as a row of n lamps.
func cells(s *Stage, r ui.Rect, n int, share float64, colour ui.Color) {
	for i := range n {
		cell := r.Column(i, n, 2)
		if s.Fill(cell, colour.Times(0.2)); float64(i)+0.5 < share*float64(n) {
			s.Fill(cell, colour)
			s.Fill(ui.R(cell.X, cell.Y, cell.W, 2), colour.Mix(ui.White, 0.6))
		}
	}
}

func scorePlate(s *Stage, room *ui.Rect) {
	r := plate(s, room, "SCORE", "", 100)
	s.Text(s.score(), geom.V(r.Right(), r.CutTop(32, 8).Centre().Y), ui.Fit(s.score(), ui.Huge, r.W), ui.Right, ui.Ink)
	reading(s, &r, "BEST", s.best(), ui.Gold)
}

func shipsPlate(s *Stage, room *ui.Rect) {
	r := plate(s, room, "SHIPS", "", 76)
	const bays, step = 6, 40
	at, reserve := geom.V(r.X+18, r.Centre().Y), systems.Reserve(s.World)
	for i := reserve; i < bays; i++ {
		s.Sprite(space, "ship", ui.Pose{At: at.Add(geom.V(float64(i)*step, 0)), Color: ui.RGB(0x1c183c)})
	}
	s.tally(reserve, bays, at, step, func(at geom.Vec) { s.Sprite(space, "ship", ui.Pose{At: at}) })
}

func spaceHUD(s *Stage) {
	w := s.World
	left, right := sidePanels(s)
	scorePlate(s, &left)

	note := "BONUS IN " + strconv.Itoa(spaceattack.NextBonus(w.Wave)-w.Wave)
	if spaceattack.NextBonus(w.Wave) == w.Wave {
		note = "BONUS"
	}
	r := plate(s, &left, "STAGE", note, 76)
	s.Text(strconv.Itoa(w.Wave), geom.V(r.Right(), r.Centre().Y), ui.Huge, ui.Right, ui.Ink)
	r.W -= ui.Width(strconv.Itoa(w.Wave), ui.Huge) + 8
	drawBadges(s, r)
	swarmPlate(s, &left)

	r = plate(s, &left, "RECORD", "", left.H)
	shots, hits, percent := Accuracy(w)
	reading(s, &r, "SHOTS", ui.Thousands(shots), ui.Ink)
	reading(s, &r, "HITS", ui.Thousands(hits), ui.Ink)
	reading(s, &r, "ACCURACY", percent, spaceCyan)
	reading(s, &r, "TIME", ui.Clock(s.played()), ui.Ink)

	shipsPlate(s, &right)
	r = plate(s, &right, "CANNON", "", 56)
	for player := 1; player <= w.Options.Players; player++ {
		charge := 0.0
		if ship := systems.Avatar(w, player); ship != nil {
			charge = 1 - heat(ship)
		}
		cells(s, r.Column(player-1, w.Options.Players, 14), 14/w.Options.Players, charge, of(player, spaceCyan, spaceAmber))
	}
	bountyPlate(s, &right)
}

// drawBadges shows the stage as badges worth 50, 10, 5 and 1, as many as fit.
func drawBadges(s *Stage, r ui.Rect) {
	x, left := r.X, s.World.Wave
	for _, worth := range [...]int{50, 10, 5, 1} {
		name := "badge-" + strconv.Itoa(worth)
		for width := s.Size(space, name).X; left >= worth && x+width <= r.Right(); left -= worth {
			s.Sprite(space, name, ui.Pose{At: geom.V(x+width/2, r.Centre().Y)})
			x += width + 2
		}
	}
}

// swarmPlate shows the stage's forty enemies: those that are left, or in a bonus
// stage those that have been shot.
func swarmPlate(s *Stage, room *ui.Rect) {
	const rows, columns = 5, 8
	left, downed := spaceattack.Swarm(s.World)
	caption, note, lit, colour := "SWARM", " LEFT", left, spacePink
	if spaceattack.NextBonus(s.World.Wave) == s.World.Wave {
		caption, note, lit, colour = "TARGETS", " OF 40", downed, ui.Gold
	}
	r := plate(s, room, caption, strconv.Itoa(lit)+note, 168)
	for i := range rows * columns {
		pose := ui.Pose{At: geom.V(r.Column(i%columns, columns, 0).Centre().X, r.Y+(float64(i/columns)+0.5)*r.H/rows), Color: ui.RGB(0x221c48)}
		if i < lit {
			pose.Color, pose.Age = colour, s.Time()
		}
		s.Sprite(space, "hud-bug", pose)
	}
}

// bountyPlate is the table of points that a cabinet has printed on its glass.
func bountyPlate(s *Stage, room *ui.Rect) {
	rows := [...]struct {
		kind            string
		escorts         int
		resting, flying string
	}{
		{"drone", 0, "50", "100"}, {"guard", 0, "80", "160"}, {"splitter", 0, "", "160"},
		{"warden", 0, "150", "400"}, {"warden", 1, "", "800"}, {"warden", 2, "", "1,600"},
	}
	r := plate(s, room, "BOUNTIES", "", room.H)
	heads, resting := r.CutTop(12, 8).Centre().Y, r.Right()-96
	s.Text("AT REST", geom.V(resting, heads), ui.Small, ui.Right, ui.Muted)
	s.Text("IN FLIGHT", geom.V(r.Right(), heads), ui.Small, ui.Right, ui.Muted)
	height := r.H / float64(len(rows))
	for _, row := range rows {
		line := r.CutTop(height, 0)
		s.Fill(ui.R(line.X, line.Y, line.W, 2), spaceSteel.Fade(0.25))
		y := line.Centre().Y + 2
		for i := range row.escorts {
			s.Sprite(space, "guard", ui.Pose{At: geom.V(line.X+52+float64(i)*32, y)})
		}
		s.Sprite(space, row.kind, ui.Pose{At: geom.V(line.X+18, y)})
		s.Text(row.resting, geom.V(resting, y), ui.Normal, ui.Right, ui.Ink)
		s.Text(row.flying, geom.V(line.Right(), y), ui.Normal, ui.Right, ui.Gold)
	}
}
