package play

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems"
)

// drawHousing makes an upright phone a cabinet, with a deck for the controls.
func (p *Screen) drawHousing() {
	if !p.k.Screen.Upright || !p.k.Touching() || p.k.Graphics.Contrast {
		return
	}
	c, full, area, accent := p.k.Canvas, p.k.Screen.Full, p.area(), p.stage.Look.Accent
	shell := ui.RGB(0x1c1840).Mix(accent, 0.1)
	c.Gradient(ui.R(full.X, full.Y, full.W, area.Bottom()-full.Y), shell.Times(0.55), shell.Times(0.25))
	c.Gradient(ui.R(full.X, area.Bottom(), full.W, full.Bottom()-area.Bottom()), shell.Times(1.2), shell.Times(0.6))
	c.Fill(ui.R(full.X, area.Bottom(), full.W, 2), accent.Times(0.6))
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
		dome(g.Anchor.Add(g.Knob.Scale(g.Radius*0.6)), g.Radius*0.43, g.Knob != geom.Vec{})
	}
	for _, b := range g.Buttons {
		dome(b.At, b.Radius, g.Holds(b.Buttons))
		c.Text(b.Label, b.At, ui.Fit(b.Label, ui.Normal, 2*b.Radius-16), ui.Middle, ui.Ink)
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
