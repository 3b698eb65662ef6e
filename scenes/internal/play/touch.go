package play

import (
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems"
)

// deckHeight is the room for the touch controls under an upright field.
const deckHeight = 220

// touchLayout puts the stick under the left thumb and the mode's buttons under the right.
func (p *Screen) touchLayout() controls.TouchLayout {
	safe, side := p.k.Screen.Safe, p.k.RowHeight()
	g := controls.TouchLayout{
		Zone: ui.R(p.k.Screen.Full.X, safe.Y+safe.H*0.4, safe.Centre().X-p.k.Screen.Full.X-30, safe.H),
		Home: geom.V(safe.X+104, safe.Bottom()-112), Radius: 74,
		// Below the HUD's top line.
		Rewind: ui.R(safe.X+8, safe.Y+104, side, side),
		Pause:  ui.R(safe.Right()-8-side, safe.Y+104, side, side),
	}
	if p.k.Screen.Upright {
		g.Zone.Y, g.Zone.W = safe.Bottom()-deckHeight, g.Home.X+g.Radius+8-g.Zone.X
		g.Rewind = ui.R(safe.Centre().X-side, g.Zone.Y+kit.Gap, side, side)
		g.Pause = ui.R(safe.Centre().X, g.Zone.Y+kit.Gap, side, side)
	}
	if p.together() {
		g.Rewind = ui.Rect{}
	}
	if !p.k.Screen.Upright && p.choosing() { // they would cover the cards
		return controls.TouchLayout{Pause: g.Pause, Rewind: g.Rewind}
	}
	// The first button is the largest, and the rest stand round it.
	corner := geom.V(safe.Right(), safe.Bottom())
	places := []controls.TouchButton{
		{At: corner.Sub(geom.V(68, 76)), Radius: 54}, {At: corner.Sub(geom.V(184, 64)), Radius: 52}, {At: corner.Sub(geom.V(110, 170)), Radius: 40},
	}
	// A stick that aims has no other use, so what else it did needs a button.
	if g.Aims = p.pointsToSteer() && !p.choosing(); p.pointsToSteer() {
		places = append(places[:2],
			controls.TouchButton{At: corner.Sub(geom.V(134, 164)), Radius: 36}, controls.TouchButton{At: corner.Sub(geom.V(46, 176)), Radius: 36})
	}
	for _, control := range p.stage.Look.Controls {
		if control.Stick && (control.Fine || !p.pointsToSteer()) {
			g.Stick |= control.Buttons
			continue
		}
		b := places[len(g.Buttons)]
		b.Buttons, b.Label = control.Buttons, control.Does
		g.Buttons = append(g.Buttons, b)
	}
	return g
}

// drawHousing makes an upright phone a cabinet: the game's marquee where the field
// leaves room for it, and a deck for the controls.
func (p *Screen) drawHousing() {
	if !p.k.Screen.Upright || !p.k.Touching() || p.k.Graphics.Contrast {
		return
	}
	const marqueeNeeds = 150
	c, full, area, accent := p.k.Canvas, p.k.Screen.Full, p.area(), p.stage.Look.Accent
	shell := ui.RGB(0x1c1840).Mix(accent, 0.1)
	c.Gradient(ui.R(full.X, full.Y, full.W, area.Bottom()-full.Y), shell.Times(0.55), shell.Times(0.25))
	c.Gradient(ui.R(full.X, area.Bottom(), full.W, full.Bottom()-area.Bottom()), shell.Times(1.2), shell.Times(0.6))
	c.Fill(ui.R(full.X, area.Bottom(), full.W, 2), accent.Times(0.6))
	if p.k.FieldOnScreen(p.stage, area).Y-looks.StripHeight-area.Y >= marqueeNeeds {
		at := geom.V(area.Centre().X, area.Y+46)
		c.Cloud(at, 260, 70, accent.Fade(0.3).Light())
		c.Sprite("menu", "marquee-"+p.run.Replay.Game, ui.Pose{At: at, Scale: geom.V(1.5, 1.5)})
	}
}

func (p *Screen) drawTouchControls(accent ui.Color) {
	c, g := p.k.Canvas, &p.k.Input.TouchControls
	// On its deck a control is solid. Over the field it hides as little as it can.
	solid := kit.ByShape(p.k, 0.4, 1)
	dome := func(at geom.Vec, radius float64, held bool) {
		face := ui.Slate.Mix(accent, 0.22)
		if held {
			face = ui.Slate.Mix(accent, 0.7)
		}
		c.Disc(at, radius, face.Fade(solid))
		c.Ring(at, radius, 2.5, accent.Fade(0.8))
		if !held {
			c.Arc(at, radius-7, geom.Up-0.9, 1.2, 3, ui.White.Fade(0.3*solid))
		}
	}
	if g.Stick != 0 {
		c.Disc(g.Anchor, g.Radius, ui.Night.Fade(solid))
		c.Ring(g.Anchor, g.Radius, 2.5, accent.Fade(0.5))
		if g.Aims {
			p.drawCompass(accent)
		}
		for i, arrow := range [...]string{"←", "→", "↑", "↓"} {
			if b, ink := sim.Buttons(1<<i), ui.Ink.Fade(0.7); g.Stick.Has(b) && !g.Aims {
				if g.Holds(b) {
					ink = accent
				}
				c.Text(arrow, g.Anchor.Add(systems.Direction(b).Scale(g.Radius-18)), ui.Normal, ui.Middle, ink)
			}
		}
		dome(g.Anchor.Add(g.Knob.Scale(g.Radius*0.6)), 32, g.Knob != geom.Vec{})
	}
	for _, b := range g.Buttons {
		dome(b.At, b.Radius, g.Holds(b.Buttons))
		c.Text(b.Label, b.At, ui.Fit(b.Label, ui.Normal, 2*b.Radius-6), ui.Middle, ui.Ink)
	}
	for i, r := range [...]ui.Rect{g.Pause, g.Rewind} {
		if r.W == 0 {
			continue
		}
		c.Panel(r.Inset(6), ui.Night.Fade(solid), ui.Muted.Fade(0.6))
		c.Text([...]string{"II", "<<"}[i], r.Centre(), ui.Normal, ui.Middle, ui.Ink.Fade(0.8))
	}
}

// drawCompass marks a stick that aims all the way round, and lights where it points.
func (p *Screen) drawCompass(accent ui.Color) {
	const marks = 12
	g := &p.k.Input.TouchControls
	for i := range marks {
		way := geom.Polar(float64(i)*geom.Turn/marks, 1)
		p.k.Canvas.Line(g.Anchor.Add(way.Scale(g.Radius-18)), g.Anchor.Add(way.Scale(g.Radius-9)), 2.5, ui.Ink.Fade(0.6))
	}
	if g.Knob != (geom.Vec{}) {
		p.k.Canvas.Arc(g.Anchor, g.Radius, g.Knob.Angle()-0.4, 0.8, 5, accent)
	}
}
