package play

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// gains returns a daily run's twist, as an upgrade with no icon or levels, and the
// upgrades, each in the words that are shown.
func (p *Screen) gains() (gains []c.UpgradeData) {
	look, game := p.stage.Look, p.run.Run.Game
	for _, twist := range c.Twist.Each(p.world()) {
		title, line := look.Twist(twist.Name)
		gains = append(gains, c.UpgradeData{Name: strings.ToUpper(p.k.Say("pause.twist", "twist", title)), Line: line})
	}
	for _, upgrade := range c.Upgrade.Each(p.world()) {
		gain := *upgrade
		title, line := look.Upgrade(upgrade.Name)
		if cost := p.k.Lore(game).Cost(upgrade.Name); cost != "" && kit.HasPilots(game) {
			line = p.k.Say("pause.bargain", "gain", line, "cost", cost)
		}
		gain.Name, gain.Line = strings.ToUpper(title), line
		gains = append(gains, gain)
	}
	return gains
}

// gainList is the pause menu's list of them.
type gainList struct {
	ui.Rect
	gains    []c.UpgradeData
	lineSize float64 // 0 if there is no room for their lines
}

const (
	gainIcon, gainName = 40, 22 // the width of one, and the height of the other
	pipPitch           = 22
)

// listGains returns the fullest list that a width and a height can hold.
func listGains(gains []c.UpgradeData, width, most float64) gainList {
	const briefRow = 44
	for _, size := range [...]float64{ui.Narrow, ui.Small} {
		l := gainList{ui.R(0, 0, width, 0), gains, size}
		for _, gain := range gains {
			l.H += l.heightOf(gain)
		}
		if l.H <= most {
			return l
		}
	}
	return gainList{ui.R(0, 0, width, min(briefRow*float64((len(gains)+1)/2), most)), gains, 0}
}

func (l gainList) heightOf(gain c.UpgradeData) float64 {
	return gainName + ui.Height(gain.Line, l.lineSize, l.W-gainIcon) + 6
}

func (l gainList) draw(canvas *ui.Canvas, accent ui.Color) {
	if len(l.gains) == 0 {
		return
	}
	if canvas.Panel(l.Inset(-10), ui.Night.Mix(ui.Slate, 0.4), ui.Edge); l.lineSize == 0 {
		l.drawBriefly(canvas, accent)
		return
	}
	rest := l.Rect
	for _, gain := range l.gains {
		row, ink := rest.CutTop(l.heightOf(gain), 0), ui.Gold
		if gain.Icon != "" {
			canvas.Sprite("menu", gain.Icon, ui.Pose{At: geom.V(row.X+16, row.Centre().Y)})
			row.X, row.W, ink = row.X+gainIcon, row.W-gainIcon, accent
		}
		row.CutTop(3, 0)
		y, pips := row.CutTop(gainName, 0).Centre().Y, pipPitch*float64(gain.Max)
		canvas.Text(gain.Name, geom.V(row.X, y), ui.Fit(gain.Name, ui.Normal, row.W-pips), ui.Left, ink)
		canvas.Paragraph(gain.Line, row, l.lineSize, ui.Left, ui.Ink)
		drawPips(canvas, gain, geom.V(row.Right()-pips, y-3))
	}
}

// drawBriefly has two columns, with the levels in place of the lines.
func (l gainList) drawBriefly(canvas *ui.Canvas, accent ui.Color) {
	rows, size, room := (len(l.gains)+1)/2, ui.Normal, l.Column(0, 2, kit.Gap).W-gainIcon
	for _, gain := range l.gains {
		if gain.Icon != "" {
			size = ui.Fit(gain.Name, size, room)
		}
	}
	height := l.H / float64(rows)
	for i, gain := range l.gains {
		row := ui.R(l.X, l.Y+height*float64(i%rows), l.W, height).Column(i/rows, 2, kit.Gap)
		at := geom.V(row.X, row.Centre().Y)
		if gain.Icon == "" {
			canvas.Text(gain.Name, at, ui.Fit(gain.Name, size, row.W), ui.Left, ui.Gold)
			continue
		}
		canvas.Sprite("menu", gain.Icon, ui.Pose{At: at.Add(geom.V(16, 0))})
		canvas.Text(gain.Name, at.Add(geom.V(gainIcon, -6)), size, ui.Left, accent)
		drawPips(canvas, gain, at.Add(geom.V(gainIcon, 6)))
	}
}

// drawPips draws one for each level, from their top left corner.
func drawPips(canvas *ui.Canvas, gain c.UpgradeData, at geom.Vec) {
	for i := range gain.Max {
		pip := ui.Edge
		if i < gain.Level {
			pip = ui.Gold
		}
		canvas.Fill(ui.R(at.X+pipPitch*float64(i), at.Y, pipPitch-4, 6), pip)
	}
}
