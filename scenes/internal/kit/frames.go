package kit

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// Backdrop draws the hall that the menus are in: a night sky over a floor of lit
// lines, which meet at a height.
func (k *Kit) Backdrop(horizon float64, accent ui.Color) {
	c, full := k.Canvas, k.Screen.Full
	if k.Graphics.Contrast {
		c.Fill(full, ui.Black)
		return
	}
	glow := ui.RGB(0x2a1258)
	c.Gradient(ui.R(full.X, full.Y, full.W, horizon-full.Y), ui.Night.Times(0.6), glow)
	c.Gradient(ui.R(full.X, horizon, full.W, full.Bottom()-horizon), glow.Times(0.55), ui.Night.Times(0.6))
	now := float64(k.Ticks) - k.Lag
	for i := range 80 {
		at := geom.V(full.X+render.Noise(i, 1)*full.W, full.Y+render.Noise(i, 2)*(horizon-full.Y))
		c.Fill(ui.Around(at, 2, 2), ui.Muted.Fade(render.Noise(i, 3)*(0.4+0.25*math.Sin(now/30+float64(i)))))
	}
	line, depth, middle := accent.Mix(ui.RGB(0x7440cc), 0.7), full.Bottom()-horizon, k.Screen.Centre().X
	for i := -16.0; i <= 16; i++ {
		c.Line(geom.V(middle+i*44, horizon), geom.V(middle+i*(44+depth*0.6), full.Bottom()), 1, line.Fade(0.26))
	}
	for i := range 7 {
		near := (float64(i) + math.Mod(now/90, 1)) / 7
		c.Fill(ui.R(full.X, horizon+depth*near*near, full.W, 1), line.Fade(0.12+0.25*near))
	}
	c.Fill(ui.R(full.X, horizon, full.W, 2), line.Fade(0.6))
}

// Page draws the backdrop of a full screen, and its heading at the top of a room.
func (k *Kit) Page(heading string, room ui.Rect, accent ui.Color) {
	k.Backdrop(k.Screen.H*0.8, accent)
	k.heading(heading, room, accent)
}

func (k *Kit) heading(text string, room ui.Rect, accent ui.Color) {
	at, size := geom.V(room.Centre().X, room.Y+HeadingHeight/2-2), ui.Fit(text, ui.Large, room.W)
	k.Canvas.Text(text, at, size, ui.Middle, ui.Ink)
	k.lastHeading = ui.Around(at, ui.Width(text, size), HeadingHeight)
	if side := (room.W-ui.Width(text, size))/2 - 16; side > 0 {
		k.Canvas.Fill(ui.R(room.X, at.Y-1, side, 2), accent)
		k.Canvas.Fill(ui.R(room.Right()-side, at.Y-1, side, 2), accent)
	}
}

// TakeHeading returns where a heading has last been drawn since it was last called, or an empty rectangle.
func (k *Kit) TakeHeading() (heading ui.Rect) {
	heading, k.lastHeading = k.lastHeading, ui.Rect{}
	return heading
}

// Dim draws a scene dimmed, as the ground for a dialog.
func (k *Kit) Dim(draw func()) {
	k.Canvas.Push()
	k.Canvas.Tint(ui.RGB(0x505468))
	k.Overlay(draw)
	k.Canvas.Pop()
}

// Dialog draws a panel round a room, with its heading.
func (k *Kit) Dialog(heading string, room ui.Rect, accent ui.Color) {
	k.Canvas.Panel(room.Inset(-10), ui.Night.Mix(ui.Slate, 0.4), accent.Times(0.7))
	k.heading(heading, room, accent)
}

// QuestionBox returns the room of a [Kit.Question] that has a height of other things under its words.
func (k *Kit) QuestionBox(width float64, text string, below float64) ui.Rect {
	return k.Room(width, HeadingHeight+28+ui.Height(text, ui.Normal, k.Room(width, 0).W)+below)
}

// Question draws a dialog that has some words over its menu.
func (k *Kit) Question(heading, text string, room ui.Rect, m *ui.Menu, accent ui.Color) {
	k.Dialog(heading, room, accent)
	room.CutTop(HeadingHeight, 4)
	k.Canvas.Paragraph(text, room, ui.Normal, ui.Middle, ui.Muted)
	m.Draw(k.Canvas, accent)
}

// Blackout covers the screen, from 0 (not at all) to 1.
func (k *Kit) Blackout(opacity float64) { k.Canvas.Fill(k.Screen.Full, ui.Black.Fade(opacity)) }

// Overlay draws something that is meant to cover the text below it.
func (k *Kit) Overlay(draw func()) {
	written := k.Canvas.Written
	k.Canvas.Written = nil
	draw()
	k.Canvas.Written = written
}
