package scenes

import (
	"math"
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// area returns where the run is shown. Upright, the touch controls go under it.
func (p *play) area() ui.Rect {
	if !p.screen.Upright {
		return p.screen.Rect
	}
	area := p.screen.Safe
	if p.touching() {
		area.CutBottom(glassHeight, 0)
	}
	return area
}

// drawRun draws the run as it stands, for the screens that lie over it.
func (p *play) drawRun() {
	p.drawHousing()
	p.showRun(p.stage, p.area(), 0)
}

func (p *play) draw() {
	lag := p.lag
	if p.rewinding() || p.countIn > 0 {
		lag = 0
	} else if !p.run().Over {
		lag = geom.Clamp(1-(float64(p.due)+float64(p.settings.Speed)*(1-p.lag))/100, 0, 1)
	}
	p.drawHousing()
	p.showRun(p.stage, p.area(), lag)
	c, field, look := p.canvas, p.fieldOnScreen(p.stage, p.area()), p.stage.Look
	written := c.Written
	c.Written = nil // what follows covers the field, and whatever is written on it
	if p.touching() {
		p.drawGlass(look.Accent)
	}
	switch {
	case p.rewinding():
		p.drawRewind(field)
	case p.countIn > 0:
		p.stage.DrawCountIn(field, float64(p.countIn-1)/countInBeat)
	case p.run().Over:
		p.drawGameOver(field)
	default:
		p.drawControls(field)
	}
	c.Written = written
}

// drawControls shows the keys in the first seconds of a run.
func (p *play) drawControls(field ui.Rect) {
	const shown = 5 * sim.Second
	left, players := float64(shown-p.run().Tick), p.run().Options.Players
	if left <= 0 || p.touching() {
		return
	}
	p.canvas.Push()
	p.stage.Legible()
	p.canvas.Tint(ui.White.Fade(left / 30))
	at := geom.V(field.Centre().X, field.Y+field.H*0.72)
	if players == 1 {
		p.hints(at, ui.Normal, field.W, p.controlHints(p.stage.Look, 0)...)
	}
	for player := 1; player <= players && players > 1; player++ {
		hints := append([]hint{{"P" + strconv.Itoa(player), ""}}, p.controlHints(p.stage.Look, player)...)
		p.hints(at.Add(geom.V(0, float64(player-2)*32)), ui.Normal, field.W-16, hints...)
	}
	prompts := p.in.Prompts()
	p.hints(at.Add(geom.V(0, 32)), ui.Small, field.W, hint{prompts.Pause, "PAUSE"}, hint{prompts.Rewind, "HOLD TO REWIND"})
	p.canvas.Pop()
}

// drawRewind makes the field look like a tape that is running backwards.
func (p *play) drawRewind(field ui.Rect) {
	c := p.canvas
	c.Fill(field, ui.RGB(0x102070).Fade(0.28))
	for i := range 3 {
		y := field.Y + math.Mod(float64(p.ticks*(3+i)+i*170), field.H-12)
		c.Gradient(ui.R(field.X, y, field.W, 12), ui.Color{}, ui.White.Fade(0.1))
	}
	box := ui.Around(geom.V(field.Centre().X, field.Y+field.H*0.2), 216, 44)
	c.Panel(box, ui.Night.Fade(0.8), ui.Ink)
	c.Text("<< "+ui.Clock(p.run().Tick), box.Centre(), ui.Large, ui.Middle, ui.White)
}

func (p *play) verdict() string {
	if p.tape.Replay.Result.Won {
		return "VICTORY"
	}
	return "GAME OVER"
}

func (p *play) drawGameOver(field ui.Rect) {
	c := p.canvas
	c.Push()
	c.Tint(ui.White.Fade(float64(p.afterEnd-20) / 20))
	band := ui.Around(field.Centre().Sub(geom.V(0, field.H/8)), field.W, 104)
	ending := ui.R(0, 0, min(band.W-48, 720), 0)
	if p.run().Won { // it grows upwards, since the endings are played out below
		more := float64(len(ui.Wrap(p.stage.Look.Ending, ui.Normal, ending.W))-1) * ui.LineHeight(ui.Normal)
		band.Y, band.H = band.Y-more, band.H+more
	}
	c.Fill(band, ui.Night.Fade(0.72))
	c.Fill(ui.R(band.X, band.Y, band.W, 2), p.stage.Look.Accent)
	c.Fill(ui.R(band.X, band.Bottom(), band.W, 2), p.stage.Look.Accent)
	if p.run().Won {
		c.Text(p.verdict(), geom.V(band.Centre().X, band.Y+34), ui.Huge, ui.Middle, ui.Gold)
		c.Tint(ui.White.Fade(float64(p.afterEnd-60) / 30))
		ending.X, ending.Y = band.Centre().X-ending.W/2, band.Y+66
		c.Paragraph(p.stage.Look.Ending, ending, ui.Normal, ui.Middle, ui.Ink)
	} else {
		c.Text(p.verdict(), band.Centre().Sub(geom.V(0, 18)), ui.Huge, ui.Middle, ui.White)
		p.hints(band.Centre().Add(geom.V(0, 26)), ui.Normal, band.W, hint{p.in.Prompts().Rewind, "HOLD TO REWIND"})
	}
	c.Pop()
}
