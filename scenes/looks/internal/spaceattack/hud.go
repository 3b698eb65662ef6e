package spaceattack

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// drawSidePanels draws the plating either side of the field, with the marquee, and
// returns the room that is left on each side.
func drawSidePanels(s *stage.Stage) (left, right ui.Rect) {
	for _, r := range [...]ui.Rect{ui.R(0, 0, 288, ui.WideH), ui.R(736, 0, 288, ui.WideH)} {
		s.Gradient(r, ui.RGB(0x2a1c64), ui.RGB(0x160e3c))
		for y := 0.0; y < r.H; y += 8 {
			s.Fill(ui.R(r.X, y, r.W, 2), ui.Black.Fade(0.16))
		}
	}
	rail := pink
	if c.Boss.Count(s.World) > 0 {
		rail = ui.Red
	}
	for _, x := range [...]float64{280, 736} {
		s.Fill(ui.R(x, 0, 8, ui.WideH), ui.RGB(0x100c28))
		for y := 2.0; y < ui.WideH; y += 16 { // lamps, which run with the stars
			lit := 1 - stage.Wrap(s.Backdrop.Drift.Y*0.002-y/ui.WideH, 0.5)*1.3
			s.Fill(ui.R(x+2, y, 4, 12), rail.Mix(cyan, y/ui.WideH*float64(1-c.Boss.Count(s.World))).Times(lit))
		}
	}
	left, right = ui.R(8, 8, 264, ui.WideH-16), ui.R(752, 8, 264, ui.WideH-16)
	s.Sprite("menu", "marquee-space-attack", ui.Pose{At: left.CutTop(52, 8).Centre()})
	return left, right
}

const plateGap = 8

// plate cuts a plate from the top of a panel's room, and returns its inside. The
// caption and a note share its top bar.
func plate(s *stage.Stage, room *ui.Rect, caption, note string, height float64) ui.Rect {
	r := room.CutTop(height, plateGap)
	s.Panel(r, ui.RGB(0x0a0720), steel)
	s.Gradient(ui.R(r.X+2, r.Y+2, r.W-4, 22), ui.RGB(0x46268e), ui.RGB(0x281860))
	s.Fill(ui.R(r.X+2, r.Y+2, 4, 22), pink)
	s.Text(caption, geom.V(r.X+14, r.Y+13), ui.Small, ui.Left, ui.RGB(0xb0f8ff))
	s.Text(note, geom.V(r.Right()-14, r.Y+13), ui.Small, ui.Right, ui.Gold)
	return ui.R(r.X+14, r.Y+32, r.W-28, r.H-42)
}

// drawStatLine cuts a line from the top of a plate, with a name at its left and a value at its right.
func drawStatLine(s *stage.Stage, r *ui.Rect, name, value string, colour ui.Color) {
	line := r.CutTop(16, 8)
	s.Text(name, geom.V(line.X, line.Centre().Y), ui.Small, ui.Left, ui.Muted)
	s.Text(value, geom.V(line.Right(), line.Centre().Y), ui.Fit(value, ui.Normal, line.W-ui.Width(name, ui.Small)-8), ui.Right, colour)
}

// drawLampGauge draws a gauge as a row of n lamps.
func drawLampGauge(s *stage.Stage, r ui.Rect, n int, share float64, colour ui.Color) {
	for i := range n {
		cell := r.Column(i, n, 2)
		if s.Fill(cell, colour.Times(0.2)); float64(i)+0.5 < share*float64(n) {
			s.Fill(cell, colour)
			s.Fill(ui.R(cell.X, cell.Y, cell.W, 2), colour.Mix(ui.White, 0.6))
		}
	}
}

func scorePlate(s *stage.Stage, room *ui.Rect) {
	r, points := plate(s, room, s.Words.Say("stage.score"), "", 100), stage.Score(s)
	s.Text(points, geom.V(r.Right(), r.CutTop(32, 8).Centre().Y), ui.Fit(points, ui.Huge, r.W), ui.Right, ui.Ink)
	drawStatLine(s, &r, s.Words.Say("stage.best"), stage.BestScore(s), ui.Gold)
}

func shipsPlate(s *stage.Stage, room *ui.Rect) {
	r := plate(s, room, s.Words.Say("space-attack.ships"), "", 76)
	const bays, step = 6, 40
	at, reserve := geom.V(r.X+18, r.Centre().Y), systems.Reserve(s.World)
	for i := reserve; i < bays; i++ {
		s.Sprite(sheet, "ship", ui.Pose{At: at.Add(geom.V(float64(i)*step, 0)), Color: ui.RGB(0x1c183c)})
	}
	stage.DrawIconRow(s, reserve, bays, at, step, func(at geom.Vec) { s.Sprite(sheet, "ship", ui.Pose{At: at}) })
}

func drawClassicHUD(s *stage.Stage, bounties []bounty) {
	w := s.World
	left, right := drawSidePanels(s)
	scorePlate(s, &left)

	note := s.Words.Count("space-attack.bonus-in", rules.NextBonus(w.Wave)-w.Wave)
	if rules.NextBonus(w.Wave) == w.Wave {
		note = s.Words.Say("space-attack.bonus")
	}
	r := plate(s, &left, s.Look.Wave, note, 76)
	s.Text(strconv.Itoa(w.Wave), geom.V(r.Right(), r.Centre().Y), ui.Huge, ui.Right, ui.Ink)
	r.W -= ui.Width(strconv.Itoa(w.Wave), ui.Huge) + 8
	drawBadges(s, r)
	swarmPlate(s, &left)

	r = plate(s, &left, s.Words.Say("space-attack.record"), "", left.H)
	fired, hits, percent := stage.Accuracy(w)
	drawStatLine(s, &r, s.Words.Say("space-attack.shots"), s.Words.Number(fired), ui.Ink)
	drawStatLine(s, &r, s.Words.Say("space-attack.hits"), s.Words.Number(hits), ui.Ink)
	drawStatLine(s, &r, s.Words.Say("space-attack.accuracy"), percent, cyan)
	drawStatLine(s, &r, s.Words.Say("stage.time"), ui.Clock(s.Played()), ui.Ink)

	shipsPlate(s, &right)
	r = plate(s, &right, s.Words.Say("space-attack.cannon"), "", 56)
	for player := 1; player <= w.Options.Players; player++ {
		charge := 0.0
		if ship := systems.Avatar(w, player); ship != nil {
			charge = 1 - heat(ship)
		}
		drawLampGauge(s, r.Column(player-1, w.Options.Players, 14), 14/w.Options.Players, charge, stage.ByPlayer(player, cyan, amber))
	}
	bountyPlate(s, &right, bounties)
}

// drawBadges shows the stage as badges worth 50, 10, 5 and 1, as many as fit.
func drawBadges(s *stage.Stage, r ui.Rect) {
	x, left := r.X, s.World.Wave
	for _, worth := range [...]int{50, 10, 5, 1} {
		name := "badge-" + strconv.Itoa(worth)
		for width := s.Size(sheet, name).X; left >= worth && x+width <= r.Right(); left -= worth {
			s.Sprite(sheet, name, ui.Pose{At: geom.V(x+width/2, r.Centre().Y)})
			x += width + 2
		}
	}
}

// swarmPlate shows the stage's forty enemies: those that are left, or in a bonus
// stage those that have been shot.
func swarmPlate(s *stage.Stage, room *ui.Rect) {
	const rows, columns = 5, 8
	left, downed := rules.Swarm(s.World)
	caption, note, lit, colour := s.Words.Say("space-attack.swarm"), s.Words.Count("space-attack.left", left), left, pink
	if rules.NextBonus(s.World.Wave) == s.World.Wave {
		caption, note, lit, colour = s.Words.Say("space-attack.targets"), s.Words.Count("space-attack.tally", downed), downed, ui.Gold
	}
	r := plate(s, room, caption, note, 168)
	for i := range rows * columns {
		pose := ui.Pose{At: geom.V(r.Column(i%columns, columns, 0).Centre().X, r.Y+(float64(i/columns)+0.5)*r.H/rows), Color: ui.RGB(0x221c48)}
		if i < lit {
			pose.Color, pose.Age = colour, s.Time()
		}
		s.Sprite(sheet, "hud-bug", pose)
	}
}

// bounty is a row of the table of points that a cabinet has printed on its glass.
type bounty struct {
	kind            string
	escorts         int
	resting, flying string
}

func bountyTable(w *words.Catalogue) []bounty {
	n := w.Number
	return []bounty{
		{"drone", 0, n(50), n(100)}, {"guard", 0, n(80), n(160)}, {"splitter", 0, "", n(160)},
		{"warden", 0, n(150), n(400)}, {"warden", 1, "", n(800)}, {"warden", 2, "", n(1600)},
	}
}

func bountyPlate(s *stage.Stage, room *ui.Rect, rows []bounty) {
	r := plate(s, room, s.Words.Say("space-attack.bounties"), "", room.H)
	heads, resting := r.CutTop(16, 6).Centre().Y, r.Right()-96
	s.Text(s.Words.Say("space-attack.at-rest"), geom.V(resting, heads), ui.Small, ui.Right, ui.Muted)
	s.Text(s.Words.Say("space-attack.in-flight"), geom.V(r.Right(), heads), ui.Small, ui.Right, ui.Muted)
	height := r.H / float64(len(rows))
	for _, row := range rows {
		line := r.CutTop(height, 0)
		s.Fill(ui.R(line.X, line.Y, line.W, 2), steel.Fade(0.25))
		y := line.Centre().Y + 2
		for i := range row.escorts {
			s.Sprite(sheet, "guard", ui.Pose{At: geom.V(line.X+52+float64(i)*32, y)})
		}
		s.Sprite(sheet, row.kind, ui.Pose{At: geom.V(line.X+18, y)})
		s.Text(row.resting, geom.V(resting, y), ui.Normal, ui.Right, ui.Ink)
		s.Text(row.flying, geom.V(line.Right(), y), ui.Normal, ui.Right, ui.Gold)
	}
}
