package play

import (
	"math"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// deckGap is between the touch controls, and from them to the screen's edge.
const deckGap = 8

// deck is where the touch controls go.
type deck struct {
	controls.TouchLayout
	needs  deckNeeds
	height float64   // that they take of an upright screen
	thumbs []ui.Rect // what they cover of a wide one
}

// deckNeeds is all that a deck depends on, so that it is laid out only when one of these changes.
type deckNeeds struct {
	screen       ui.Screen
	finger, size float64
	look         *looks.Look
	left, aims   bool
	canRewind    bool
}

// deck returns the controls' places for this screen and these settings.
func (p *Screen) deck() *deck {
	set := p.prefs.Settings()
	needs := deckNeeds{p.k.Screen, p.k.RowHeight(), float64(set.TouchSize) / 100, p.stage.Look, set.LeftHanded, p.pointsToSteer(), !p.together()}
	if needs != p.laid.needs {
		p.laid = needs.lay()
	}
	return &p.laid
}

// touchLayout returns the controls that are in use just now.
func (p *Screen) touchLayout() controls.TouchLayout {
	g := p.deck().TouchLayout
	if !p.k.Screen.Upright && p.choosing() { // they would cover the cards
		return controls.TouchLayout{Pause: g.Pause, Rewind: g.Rewind}
	}
	g.Aims = g.Aims && !p.choosing()
	return g
}

// lay puts the stick under the left thumb and the mode's buttons under the right, or the other way about.
func (n deckNeeds) lay() (d deck) {
	const pauseY = 168 // below the HUD's corners
	safe, full := n.screen.Safe, n.screen.Full
	d.needs, d.Radius, d.Aims = n, 74*n.size, n.aims
	reach := 2 * (d.Radius + deckGap)
	d.Home = geom.V(safe.X+deckGap+reach/2, safe.Bottom()-reach/2)
	d.Stick, d.Buttons = n.buttons()
	stick, cluster := ui.R(safe.X, safe.Bottom()-reach, reach+deckGap, reach), pile(d.Buttons, geom.V(safe.Right(), safe.Bottom()))

	if n.screen.Upright { // pause and rewind stand over the second button, between the stick and the third
		pair := ui.R(safe.Centre().X-n.finger, 0, 2*n.finger, n.finger)
		d.height = max(reach, cluster.H)
		if len(d.Buttons) > 1 {
			d.height = max(d.height, 2*d.Buttons[1].Radius+n.finger+2*deckGap)
		}
		pair.Y = safe.Bottom() - d.height + 2
		d.Rewind, d.Pause = pair.Column(0, 2, 0), pair.Column(1, 2, 0)
		edge := min(full.X, 2*safe.Centre().X-full.Right())
		d.Zone = ui.R(edge, safe.Bottom()-d.height, pair.X-edge, full.Bottom()-safe.Bottom()+d.height)
	} else {
		d.Rewind = ui.R(safe.X+deckGap, safe.Y+pauseY, n.finger, n.finger)
		d.Pause = ui.R(safe.Right()-deckGap-n.finger, d.Rewind.Y, n.finger, n.finger)
		edge, top := min(full.X, 2*safe.Centre().X-full.Right()), d.Rewind.Bottom()+2*deckGap
		d.Zone = ui.R(edge, top, safe.Centre().X-30-edge, full.Bottom()-top)
		if n.look.Origin.X > 0 { // the panels beside its field have no room to spare but the marquee's
			d.Rewind.X, d.Rewind.Y = safe.X, safe.Y
			d.Pause.X, d.Pause.Y = d.Rewind.Right(), safe.Y
		}
	}
	if n.left {
		mirror := func(x *float64, width float64) { *x = 2*safe.Centre().X - *x - width }
		mirror(&d.Home.X, 0)
		for _, r := range [...]*ui.Rect{&d.Zone, &stick, &cluster} {
			mirror(&r.X, r.W)
		}
		for i := range d.Buttons {
			mirror(&d.Buttons[i].At.X, 0)
		}
	}
	if !n.canRewind {
		d.Rewind = ui.Rect{}
	}
	if !n.screen.Upright {
		d.thumbs = []ui.Rect{stick, cluster, d.Pause, d.Rewind}
	}
	return d
}

// buttons returns what is on the stick, and the rest as buttons. The first is the largest,
// and none is too small for a finger or for its label.
func (n deckNeeds) buttons() (stick sim.Buttons, buttons []controls.TouchButton) {
	for _, control := range n.look.Controls {
		if control.Stick && (control.Fine || !n.aims) { // a stick that aims has no other use
			stick |= control.Buttons
			continue
		}
		radius := max([...]float64{52, 48, 36, 36}[len(buttons)]*n.size, n.finger/2, ui.Width(control.Does, ui.Small)/2+4)
		buttons = append(buttons, controls.TouchButton{Radius: radius, Buttons: control.Buttons, Label: control.Does})
	}
	return stick, buttons
}

// pile lays buttons in the bottom right corner, and returns the room that they take. Two
// stand on the floor, and the others are dropped on top until they come to rest.
func pile(buttons []controls.TouchButton, corner geom.Vec) ui.Rect {
	var size geom.Vec
	for i := range buttons {
		b := &buttons[i]
		in := deckGap + b.Radius // from the side
		switch {
		case i == 1:
			in += 2*buttons[0].Radius + deckGap
		case i == 2 && len(buttons) > 3:
			in += 2*buttons[3].Radius + deckGap
		case i == 2:
			in = deckGap + 1.7*buttons[0].Radius
		}
		b.At = corner.Sub(geom.V(in, deckGap+b.Radius))
		for _, under := range buttons[:i] {
			if apart, across := under.Radius+b.Radius+deckGap-1, under.At.X-b.At.X; math.Abs(across) < apart {
				b.At.Y = min(b.At.Y, under.At.Y-math.Sqrt(apart*apart-across*across))
			}
		}
		size = geom.V(max(size.X, in+b.Radius+deckGap), max(size.Y, corner.Y-b.At.Y+b.Radius+deckGap))
	}
	return ui.R(corner.X-size.X, corner.Y-size.Y, size.X, size.Y)
}
