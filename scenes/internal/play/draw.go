package play

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// area returns where the run is shown. Upright, the touch controls go under it.
func (p *Screen) area() ui.Rect {
	if !p.k.Screen.Upright {
		return p.k.Screen.Rect
	}
	area := p.k.Screen.Safe
	if p.k.Touching() {
		area.CutBottom(p.deck().height, 0)
	}
	return area
}

// DrawBehind draws the run as it stands, for the dialogs that lie over it.
func (p *Screen) DrawBehind() { p.drawRun(0) }

func (p *Screen) drawRun(lag float64) {
	if p.stage.Thumbs = nil; p.k.Touching() {
		p.stage.Thumbs = p.deck().thumbs
	}
	p.drawHousing()
	p.k.DrawRun(p.stage, p.area(), lag)
}

// viewport returns the field as it is shown.
func (p *Screen) viewport() ui.Viewport {
	return kit.Viewport(p.stage, p.k.FieldOnScreen(p.stage, p.area()))
}

func (p *Screen) Draw() {
	lag := p.k.Lag
	if p.rewinding() || p.countIn > 0 {
		lag = 0
	} else if p.together() && !p.world().Over {
		if lag = p.room.match.Lag(lag); !p.room.moved {
			lag = 0
		}
	} else if !p.world().Over {
		lag = geom.Clamp(1-(float64(p.due)+float64(p.prefs.Settings().Speed)*(1-p.k.Lag))/100, 0, 1)
	}
	p.drawRun(lag)
	p.drawOverField()
}

func (p *Screen) drawOverField() {
	field := p.k.FieldOnScreen(p.stage, p.area())
	p.k.Overlay(func() { p.drawRoom(field) })
	switch {
	case p.rewinding():
		p.drawRewind(field)
	case p.holdUp() != "":
		p.drawHoldUp(field)
	case p.choosing():
		p.drawLesson(field)
	case p.countIn > 0:
		p.drawCountIn(field, p.countIn)
	case p.together() && p.room.match.Count > 0:
		p.drawCountIn(field, p.room.match.Count)
	case p.world().Over:
		p.drawGameOver(field)
	default:
		p.k.Overlay(func() { p.drawControls(field) })
		p.drawLesson(field)
	}
	if p.k.Touching() { // last, so that no band dims them
		p.k.Overlay(func() { p.drawTouchControls(p.stage.Look.Accent) })
	}
	p.drawReticle()
}

func (p *Screen) drawCountIn(field ui.Rect, ticks int) {
	p.k.Overlay(func() { p.stage.DrawCountIn(field, float64(ticks-1)/countInBeat) })
}

// controlsTime is how long the keys are shown for.
const controlsTime = 5 * sim.Second

// drawControls shows the keys in the first seconds of a run.
func (p *Screen) drawControls(field ui.Rect) {
	left, players := float64(controlsTime-p.world().Tick), p.hands()
	if left <= 0 || p.k.Touching() {
		return
	}
	p.k.Canvas.Push()
	p.stage.Legible()
	p.k.Canvas.Tint(ui.White.Fade(left / 30))
	at := geom.V(field.Centre().X, field.Y+field.H*0.72)
	if p.stage.Look.KeepsFieldClear() {
		at.Y = field.Bottom() - 46
		if p.stage.Area().H > p.stage.Area().W { // its players start at the foot, and have the lower third
			at.Y = field.Y + field.H*0.6
		}
	}
	rows, size, room := p.keyRows(players, field.W-16), ui.Normal, field.W-16
	for _, row := range rows { // all in one size
		for size > ui.Small && kit.HintsWidth(size, row...) > room {
			size -= ui.Normal - ui.Narrow
		}
	}
	write := func(line int, size float64, row []kit.Hint) {
		middle := at.Add(geom.V(0, float64(line)*30))
		p.k.Canvas.Fill(ui.Around(middle, kit.HintsWidth(size, row...)+8, 28), ui.Night.Fade(0.45))
		p.k.Hints(middle, size, room, row...)
	}
	for i, row := range rows {
		write(i+1-len(rows), size, row)
	}
	hints := []kit.Hint{{Key: p.k.Input.PausePrompt(), Does: p.k.Say("hint.pause")}}
	if p.room == nil {
		hints = append(hints, p.rewindHint())
	}
	write(1, ui.Small, hints)
	p.k.Canvas.Pop()
}

// keyRows returns a row of keys for each player, or two if one would be too wide for its room.
func (p *Screen) keyRows(players int, room float64) (rows [][]kit.Hint) {
	for player := 1; player <= players; player++ {
		if hints := p.k.PlayerHints(p.stage.Look, player, players); kit.HintsWidth(ui.Small, hints...) > room {
			rows = append(rows, hints[:(len(hints)+1)/2], hints[(len(hints)+1)/2:])
		} else {
			rows = append(rows, hints)
		}
	}
	return rows
}

func (p *Screen) rewindHint() kit.Hint {
	return kit.Hint{Key: p.k.Input.RewindPrompt(), Does: p.k.Say("hint.rewind")}
}

// drawRewind makes the field look like a tape that is running backwards.
func (p *Screen) drawRewind(field ui.Rect) {
	c := p.k.Canvas
	c.Fill(field, ui.RGB(0x102070).Fade(0.28))
	for i := range 3 {
		y := field.Y + math.Mod(float64(p.k.Ticks*(3+i)+i*170), field.H-12)
		c.Gradient(ui.R(field.X, y, field.W, 12), ui.Color{}, ui.White.Fade(0.1))
	}
	cost := p.k.Say("play.rewound")
	box := ui.Around(geom.V(field.Centre().X, field.Y+field.H*0.2), max(ui.Width(cost, ui.Small)+24, 240), 72)
	c.Cover(box, ui.Night.Fade(0.5))
	c.Panel(box, ui.Night.Fade(0.6), ui.Ink)
	c.Text("<< "+ui.Clock(p.world().Tick), box.Centre().Sub(geom.V(0, 11)), ui.Large, ui.Middle, ui.White)
	c.Text(cost, box.Centre().Add(geom.V(0, 18)), ui.Small, ui.Middle, ui.Gold)
}

func (p *Screen) drawGameOver(field ui.Rect) {
	c := p.k.Canvas
	c.Push()
	c.Tint(ui.White.Fade(float64(p.afterEnd-20) / 20))
	band := ui.Around(field.Centre().Sub(geom.V(0, field.H/8)), field.W, 104)
	ending := ui.R(0, 0, min(band.W-48, 720), 0)
	if p.triumphant() { // it grows upwards, since the endings are played out below
		more := float64(len(ui.Wrap(p.stage.Look.Ending, ui.Normal, ending.W))-1) * ui.LineHeight(ui.Normal)
		band.Y, band.H = max(band.Y-more, field.Y), band.H+more
	}
	c.Cover(band, ui.Night.Fade(0.72))
	c.Fill(ui.R(band.X, band.Y, band.W, 2), p.stage.Look.Accent)
	c.Fill(ui.R(band.X, band.Bottom(), band.W, 2), p.stage.Look.Accent)
	p.drawVerdict(band)
	write := func(id string, y, size float64, ink ui.Color) {
		text := p.k.Say(id)
		c.Text(text, geom.V(band.Centre().X, y), ui.Fit(text, size, band.W-16), ui.Middle, ink)
	}
	if p.triumphant() {
		write("play.victory", band.Y+34, ui.Huge, ui.Gold)
		c.Tint(ui.White.Fade(float64(p.afterEnd-60) / 30))
		ending.X, ending.Y = band.Centre().X-ending.W/2, band.Y+66
		c.Paragraph(p.stage.Look.Ending, ending, ui.Normal, ui.Middle, ui.Ink)
	} else {
		write("play.game-over", band.Y+34, ui.Huge, ui.White)
		if at := band.Centre().Add(geom.V(0, 26)); p.world().Won {
			write("play.win-stands", at.Y, ui.Normal, ui.Gold)
		} else if !p.together() {
			p.k.Hints(at, ui.Normal, band.W-16, p.rewindHint())
		}
	}
	c.Pop()
}
