package scenes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
)

// glassHeight is the room for the touch controls under an upright field.
const glassHeight = 220

// glassLayout puts the stick under the left thumb and the mode's buttons under the right.
func (p *play) glassLayout() controls.GlassLayout {
	safe, side := p.screen.Safe, p.rowHeight()
	g := controls.GlassLayout{
		Zone: ui.R(p.screen.Full.X, safe.Y+safe.H*0.4, safe.Centre().X-p.screen.Full.X-30, safe.H),
		Home: geom.V(safe.X+104, safe.Bottom()-112), Radius: 74,
		// Below the HUD's top line.
		Rewind: ui.R(safe.X+8, safe.Y+104, side, side),
		Pause:  ui.R(safe.Right()-8-side, safe.Y+104, side, side),
	}
	if p.screen.Upright {
		g.Zone.Y, g.Zone.W = safe.Bottom()-glassHeight, g.Home.X+g.Radius+8-g.Zone.X
		g.Pause = ui.R(safe.Centre().X-side/2-22, g.Zone.Y+gap, side, side)
		g.Rewind = ui.R(g.Pause.X, safe.Bottom()-side-2*gap, side, side)
	}
	if !p.screen.Upright && c.Pick.Count(p.run().World) > 0 { // they would cover the cards
		return controls.GlassLayout{Pause: g.Pause, Rewind: g.Rewind}
	}
	// The first button is the largest, and the rest stand round it.
	corner := geom.V(safe.Right(), safe.Bottom())
	places := []controls.GlassButton{
		{At: corner.Sub(geom.V(68, 76)), Radius: 54}, {At: corner.Sub(geom.V(176, 62)), Radius: 46}, {At: corner.Sub(geom.V(122, 172)), Radius: 42},
	}
	for _, control := range p.stage.Look.Controls {
		if control.Stick {
			g.Stick |= control.Buttons
			continue
		}
		b := places[len(g.Buttons)]
		b.Buttons, b.Label = control.Buttons, control.Does
		g.Buttons = append(g.Buttons, b)
	}
	return g
}

func (p *play) drawGlass(accent ui.Color) {
	c, g := p.canvas, &p.in.Glass
	pad := func(at geom.Vec, radius float64, held bool) {
		fill := ui.Slate.Fade(0.45)
		if held {
			fill = accent.Fade(0.5)
		}
		c.Disc(at, radius, fill)
		c.Ring(at, radius, 2.5, accent.Fade(0.7))
	}
	if g.Stick != 0 {
		pad(g.Anchor, g.Radius, false)
		for i, arrow := range [...]string{"←", "→", "↑", "↓"} {
			if b := sim.Buttons(1 << i); g.Stick.Has(b) {
				c.Text(arrow, g.Anchor.Add(systems.Direction(b).Scale(g.Radius-18)), ui.Normal, ui.Middle, ui.Ink.Fade(0.7))
			}
		}
		pad(g.Anchor.Add(g.Knob.Scale(g.Radius*0.6)), 32, g.Knob != geom.Vec{})
	}
	for _, b := range g.Buttons {
		pad(b.At, b.Radius, g.Holds(b.Buttons))
		c.Text(b.Label, b.At, ui.Fit(b.Label, ui.Normal, 2*b.Radius+6), ui.Middle, ui.Ink)
	}
	for i, r := range [...]ui.Rect{g.Pause, g.Rewind} {
		c.Panel(r.Inset(6), ui.Slate.Fade(0.45), ui.Muted.Fade(0.6))
		c.Text([...]string{"II", "<<"}[i], r.Centre(), ui.Normal, ui.Middle, ui.Ink.Fade(0.8))
	}
}
