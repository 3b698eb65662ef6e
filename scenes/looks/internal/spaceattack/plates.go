package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
)

// drawSidePanels draws the plating either side of the field, with the marquee, and
// returns the room that is left on each side, over any thumbs.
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
	drawMarquee(s, left.CutTop(58, plateGap))
	return s.Hints.Thumbs.Above(left), s.Hints.Thumbs.Above(right)
}

// drawMarquee makes way for a touch screen's pause and rewind. The lead in a race goes over it.
func drawMarquee(s *stage.Stage, r ui.Rect) {
	whole := r
	for _, zone := range s.Hints.Thumbs {
		if zone.Y < r.Bottom() && zone.X < whole.Right() && zone.Right() > r.X {
			r.X, r.W = zone.Right(), whole.Right()-zone.Right()
		}
	}
	s.Sprite("menu", "marquee-space-attack", ui.Pose{At: r.Centre(), Scale: geom.V(r.W/whole.W, r.W/whole.W)})
	s.Look.Lead = r
}

const plateGap = 6

var plateGround, captionInk = ui.RGB(0x0a0720), ui.RGB(0xb0f8ff)

// plate cuts a plate from the top of a panel's room, and returns its inside. The
// caption and a note share its top bar.
func plate(s *stage.Stage, room *ui.Rect, caption, note string, height float64) ui.Rect {
	r := room.CutTop(height, plateGap)
	s.Panel(r, plateGround, steel)
	s.Gradient(ui.R(r.X+2, r.Y+2, r.W-4, 22), ui.RGB(0x46268e), ui.RGB(0x281860))
	s.Fill(ui.R(r.X+2, r.Y+2, 4, 22), pink)
	s.Text(caption, geom.V(r.X+14, r.Y+13), ui.Small, ui.Left, captionInk)
	s.Text(note, geom.V(r.Right()-14, r.Y+13), ui.Small, ui.Right, ui.Gold)
	return ui.R(r.X+14, r.Y+30, r.W-28, r.H-38)
}

// shelf is a plate of one line, with its caption at the left. It returns the rest of the line.
func shelf(s *stage.Stage, room *ui.Rect, caption string, height float64) ui.Rect {
	const captionWidth = 80
	r := room.CutTop(height, plateGap)
	s.Panel(r, plateGround, steel)
	s.Gradient(ui.R(r.X+2, r.Y+2, captionWidth, r.H-4), ui.RGB(0x46268e), ui.RGB(0x281860))
	s.Fill(ui.R(r.X+2, r.Y+2, 4, r.H-4), pink)
	s.Text(caption, geom.V(r.X+14, r.Centre().Y), ui.Small, ui.Left, captionInk)
	return ui.R(r.X+captionWidth+10, r.Y+8, r.W-captionWidth-18, r.H-16)
}

// drawStatLine cuts a line from the top of a plate, with a name at its left and a value at its right.
func drawStatLine(s *stage.Stage, r *ui.Rect, name, value string, colour ui.Color) {
	line := r.CutTop(16, 6)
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
	r, points := plate(s, room, s.Words.Say("stage.score"), "", 92), stage.Score(s)
	s.Text(points, geom.V(r.Right(), r.CutTop(32, 6).Centre().Y), ui.Fit(points, ui.Huge, r.W), ui.Right, ui.Ink)
	drawStatLine(s, &r, s.Words.Say("stage.best"), stage.BestScore(s), ui.Gold)
}

// shipsPlate shows the spare ships.
func shipsPlate(s *stage.Stage, room *ui.Rect, sprite string) {
	const bays = 5
	r, reserve := shelf(s, room, s.Words.Say("space-attack.ships"), 44), systems.Reserve(s.World)
	step, at := r.W/bays, r.Column(0, bays, 0).Centre()
	for i := reserve; i < bays; i++ {
		s.Sprite(sheet, sprite, ui.Pose{At: at.Add(geom.V(float64(i)*step, 0)), Color: ui.RGB(0x1c183c)})
	}
	stage.DrawIconRow(s, reserve, bays, at, step, func(at geom.Vec) { s.Sprite(sheet, sprite, ui.Pose{At: at}) })
}

// drawTrack shows twelve waves from a first, on the way to three bosses.
func drawTrack(s *stage.Stage, track ui.Rect, first int, cleared bool) {
	s.Fill(ui.Around(track.Centre(), track.W-20, 2), steel.Fade(0.6))
	for i := range campaign.LastWave {
		wave, at, colour := first+i, track.Column(i, campaign.LastWave, 0).Centre(), steel
		boss := wave%campaign.ActWaves == 0
		switch {
		case wave < s.World.Wave || wave == s.World.Wave && cleared:
			colour = cyan
		case wave == s.World.Wave:
			colour = ui.Gold
			s.Glow(at, 22, colour.Fade(0.3+0.4*s.Pulse(60)))
		case boss:
			colour = ui.Red
		}
		if boss {
			s.Sprite(sheet, "hud-bug", ui.Pose{At: at, Color: colour})
		} else {
			s.Fill(ui.Around(at, 8, 8), colour)
		}
	}
}
