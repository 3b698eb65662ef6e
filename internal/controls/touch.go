package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// TouchControls is a stick and buttons on a touch screen. With no Zone it has none.
type TouchControls struct {
	TouchLayout
	// Anchor is where the stick stands, and Knob how far it is pushed, up to 1.
	Anchor, Knob geom.Vec

	finger                  ebiten.TouchID
	gripped                 bool
	hand                    hand
	pausePressed, rewinding bool
}

// TouchLayout says where the controls are.
type TouchLayout struct {
	Zone   ui.Rect // a finger that lands here takes the stick
	Home   geom.Vec
	Radius float64
	Stick  sim.Buttons // the directions that the stick has
	Aims   bool        // it gives an [Aim] instead

	Buttons       []TouchButton
	Pause, Rewind ui.Rect
}

// TouchButton is a round button.
type TouchButton struct {
	At      geom.Vec
	Radius  float64
	Buttons sim.Buttons
	Label   string
}

// Holds reports whether a finger is pressing any of some buttons.
func (g *TouchControls) Holds(buttons sim.Buttons) bool { return g.hand.buttons.Has(buttons) }

// covers reports whether a finger at a place would work the stick or a button.
func (g *TouchControls) covers(at geom.Vec) bool {
	return g.Zone.Holds(at) || slices.ContainsFunc(g.Buttons, func(b TouchButton) bool { return b.reaches(at) })
}

// reaches lets neighbours overlap, so that one thumb can hold two.
func (b TouchButton) reaches(at geom.Vec) bool { return at.Sub(b.At).Len() < 1.25*b.Radius }

// update works from where the fingers are now, so that one which slides off a
// button, lifts or is cancelled leaves nothing held.
func (g *TouchControls) update(touches, before []Touch) {
	gripped, wasRewinding := false, g.rewinding
	g.hand, g.Knob, g.pausePressed, g.rewinding = hand{}, geom.Vec{}, false, false
	for _, t := range touches {
		landed := !slices.ContainsFunc(before, func(old Touch) bool { return old.ID == t.ID })
		if landed && !g.gripped && g.Zone.Holds(t.At) {
			// The stick comes to a finger that misses it.
			if g.finger, g.gripped, g.Anchor = t.ID, true, g.Home; t.At.Sub(g.Home).Len() > 1.4*g.Radius {
				g.Anchor = t.At
			}
		}
		if g.gripped && t.ID == g.finger {
			gripped = true
			g.push(t.At)
			continue
		}
		g.pausePressed = g.pausePressed || landed && g.Pause.Holds(t.At)
		// A thumb that strays there must not cost the run its rank.
		g.rewinding = g.rewinding || (landed || wasRewinding) && g.Rewind.Holds(t.At)
		for _, b := range g.Buttons {
			if b.reaches(t.At) {
				g.hand.add(pressing(b.Buttons))
			}
		}
	}
	if g.gripped = gripped; !gripped {
		g.Anchor = g.Home
	}
}

func (g *TouchControls) push(to geom.Vec) {
	const deadZone = 0.18
	g.Knob = to.Sub(g.Anchor).Scale(1 / g.Radius).Limit(1)
	tilt := pastDeadZone(g.Knob, deadZone)
	if g.Aims {
		g.hand.add(hand{aim: tilt})
		return
	}
	h := tilting(tilt)
	// On a stick that is for left and right, down takes a deliberate pull.
	if !g.Stick.Has(sim.Up) && g.Knob.Y < 0.7 {
		h.buttons &^= sim.Down
	}
	h.buttons &= g.Stick
	g.hand.add(h)
}
