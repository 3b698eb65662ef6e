package controls

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
)

// The timing of the guard, in ticks.
const (
	doubleClickTime = 30 // as most systems have it
	doublePressTime = 15 // of a key or a pad's button
	mashGap         = 20 // the longest between two presses of a player who is still fighting
)

// samePlace is how far apart the two halves of a double tap may land.
const samePlace = 40

// source is a kind of thing that can be held down.
type source int

const (
	fromKey source = iota
	fromPadButton
	fromStick
	fromMouse
	fromFinger
)

// control is one key, pad button, direction of a stick, mouse button or finger.
type control struct {
	source source
	code   int
}

func (c control) points() bool { return c.source == fromMouse || c.source == fromFinger }

// press is a control that has gone down.
type press struct {
	control
	at    geom.Vec // of a pointer
	plays bool     // it works one of a run's six buttons
	tick  int
	muted bool
}

// repeats reports whether p is an earlier press made again.
func (p press) repeats(earlier press) bool {
	// A mouse that fires is moved all the while.
	if p.points() && (earlier.source != fromMouse || !earlier.plays) {
		return p.source == earlier.source && p.at.Sub(earlier.at).Len() < samePlace
	}
	return p.control == earlier.control
}

// guard mutes the presses that were meant for the screen before. A muted press
// stays so until it is released. It still plays a run, but works no menu.
type guard struct {
	tick   int
	held   []press
	recent []press // of the last doubleClickTime ticks
	echoes []echo
}

// echo is a press that is muted if it is made again before a tick.
type echo struct {
	press
	until  int
	mashed bool // each repeat puts that tick off
}

// update takes in all that is held on a tick.
func (g *guard) update(down []press) {
	g.tick++
	g.recent = slices.DeleteFunc(g.recent, func(p press) bool { return g.tick-p.tick > doubleClickTime })
	g.echoes = slices.DeleteFunc(g.echoes, func(e echo) bool { return g.tick > e.until })
	for i, p := range down {
		if old, ok := g.find(p.control); ok {
			down[i] = old
		} else {
			down[i] = g.admit(p)
		}
	}
	g.held = down
}

func (g *guard) admit(p press) press {
	p.tick = g.tick
	for i := range g.echoes {
		if e := &g.echoes[i]; p.repeats(e.press) {
			if p.muted = true; e.mashed {
				e.until = g.tick + mashGap
			}
		}
	}
	if !p.muted { // a player who does something else has seen the new screen
		g.echoes = slices.DeleteFunc(g.echoes, func(e echo) bool { return !e.mashed })
		g.recent = append(g.recent, p)
	}
	return p
}

func (g *guard) find(c control) (press, bool) {
	if i := slices.IndexFunc(g.held, func(p press) bool { return p.control == c }); i >= 0 {
		return g.held[i], true
	}
	return press{}, false
}

// holds reports whether a control is down for this screen.
func (g *guard) holds(c control) bool {
	p, ok := g.find(c)
	return ok && !p.muted
}

// fresh reports whether a press has just been made, for this screen.
func (g *guard) fresh(p press) bool { return p.tick == g.tick && !p.muted }

// pressed reports whether a control has just gone down for this screen.
func (g *guard) pressed(c control) bool {
	p, ok := g.find(c)
	return ok && g.fresh(p)
}

// first returns the code of a control of some kind that has just gone down for this screen.
func (g *guard) first(from source) (Code, bool) {
	if i := slices.IndexFunc(g.held, func(p press) bool { return p.source == from && g.fresh(p) }); i >= 0 {
		return Code(g.held[i].code), true
	}
	return Unbound, false
}

// mutesTyping reports whether what is typed on this tick comes from a muted key,
// which the system repeats while it is held.
func (g *guard) mutesTyping() bool {
	_, keyed := g.first(fromKey)
	return !keyed && slices.ContainsFunc(g.held, func(p press) bool { return p.source == fromKey && p.muted })
}

// Guard keeps the press that has just changed the screen from the next one: all
// that is held is muted, and so is the second half of a double click or press.
// That lasts a fixed time, however often the press is repeated.
func (c *Controls) Guard() {
	g := &c.guard
	for _, p := range g.recent {
		if p.points() && c.menu.nav.Released {
			g.echoes = append(g.echoes, echo{press: p, until: g.tick + doubleClickTime})
		} else if p.tick == g.tick {
			g.echoes = append(g.echoes, echo{press: p, until: g.tick + doublePressTime})
		}
	}
	for i := range g.held {
		g.held[i].muted = true
	}
	c.now.Typed, c.now.Wheel = nil, 0
	c.before, c.TouchControls.pausePressed, c.unplugged = c.now, false, false
	c.menu.stop()
}

// NewScreen is [Controls.Guard], and takes away what the last screen had set up.
func (c *Controls) NewScreen() {
	c.Guard()
	c.Typing, c.Steering, c.TouchControls.TouchLayout = false, false, TouchLayout{}
}

// GuardFight is for a screen that comes unasked while the players may still be
// mashing their buttons. Each of those is muted until it has had a rest. All
// other keys, and taps elsewhere, work at once.
func (c *Controls) GuardFight() {
	g := &c.guard
	for _, p := range g.recent {
		if p.plays {
			g.echoes = append(g.echoes, echo{p, p.tick + mashGap, true})
		}
	}
}
