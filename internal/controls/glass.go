package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Glass is a stick and buttons on a touch screen. With no Zone it has none.
type Glass struct {
	GlassLayout
	// Anchor is where the stick stands, and Knob how far it is pushed, up to 1.
	Anchor, Knob geom.Vec

	finger                  ebiten.TouchID
	gripped                 bool
	hand                    hand
	pausePressed, rewinding bool
}

// GlassLayout says where the controls are.
type GlassLayout struct {
	Zone   ui.Rect // a finger that lands here takes the stick
	Home   geom.Vec
	Radius float64
	Stick  sim.Buttons // the directions that the stick has

	Buttons       []GlassButton
	Pause, Rewind ui.Rect
}

// GlassButton is a round button.
type GlassButton struct {
	At      geom.Vec
	Radius  float64
	Buttons sim.Buttons
	Label   string
}

// Holds reports whether a finger is pressing any of some buttons.
func (g *Glass) Holds(buttons sim.Buttons) bool { return g.hand.buttons.Has(buttons) }

// update works from where the fingers are now, so that one which slides off a
// button, lifts or is cancelled leaves nothing held.
func (g *Glass) update(touches, before []Touch) {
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
			// Neighbours' reaches overlap, so that one thumb can hold two.
			if t.At.Sub(b.At).Len() < 1.25*b.Radius {
				g.hand.add(pressing(b.Buttons))
			}
		}
	}
	if g.gripped = gripped; !gripped {
		g.Anchor = g.Home
	}
}

func (g *Glass) push(to geom.Vec) {
	const deadZone = 0.18
	g.Knob = to.Sub(g.Anchor).Scale(1 / g.Radius).Limit(1)
	h := tilting(pastDeadZone(g.Knob, deadZone))
	// On a stick that is for left and right, down takes a deliberate pull.
	if !g.Stick.Has(sim.Up) && g.Knob.Y < 0.7 {
		h.buttons &^= sim.Down
	}
	h.buttons &= g.Stick
	g.hand.add(h)
}
