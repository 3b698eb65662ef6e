package controls

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

type menuState struct {
	nav     ui.Nav
	way     sim.Buttons
	heldFor int

	pointer ui.Pointer
	pointed press // the finger or mouse button that the pointer last followed
}

// stop ends this tick's moves, and any drag.
func (m *menuState) stop() { m.nav, m.pointer = ui.Nav{}, ui.Pointer{At: m.pointer.At} }

// Nav returns this tick's moves in a menu.
func (c *Controls) Nav() ui.Nav { return c.menu.nav }

// Back reports a press of Escape, or of a pad's B.
func (c *Controls) Back() bool { return c.Pressed(ebiten.KeyEscape) || c.padPressed(padB) }

// Enter reports a press of Enter or Start, which choose in menus and never fire.
func (c *Controls) Enter() bool {
	return (c.Pressed(ebiten.KeyEnter) || c.Pressed(ebiten.KeyNumpadEnter)) && !c.altHeld() || c.padPressed(padStart)
}

// Stirred reports any sign of a player.
func (c *Controls) Stirred() bool {
	nav := c.menu.nav
	return len(c.now.Keys) > 0 || padsHeld(c.now) != 0 || c.menu.way != 0 || nav.Down || nav.Moved || nav.Wheel != 0
}

// Quiet reports that there is no sign of a player, and that no device has come or gone.
func (c *Controls) Quiet() bool {
	now, before := c.now, c.before
	return !c.Stirred() && len(now.Touches) == 0 && now.Cursor == before.Cursor &&
		now.Unfocused == before.Unfocused && len(now.Pads) == len(before.Pads)
}

var arrowKeys = [...]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown}

func (c *Controls) updateMenu() {
	const delay, repeat = 22, 5 // ticks
	m := &c.menu
	if way := c.menuWay(); way != m.way {
		m.way, m.heldFor = way, 0
	} else {
		m.heldFor++
	}
	c.movePointer()
	m.nav = ui.Nav{Pointer: m.pointer, Wheel: c.now.Wheel, Choose: c.Enter() || c.padPressed(padA)}
	for player := range sim.MaxPlayers {
		for _, code := range c.Keys.Of(player*buttonCount + bits.TrailingZeros8(uint8(sim.Fire))) {
			m.nav.Choose = m.nav.Choose || c.menuKey(code) && c.Pressed(ebiten.Key(code))
		}
	}
	if m.way != 0 && (m.heldFor == 0 || m.heldFor >= delay && m.heldFor%repeat == 0) {
		m.nav.Move = [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}[bits.TrailingZeros8(uint8(m.way))]
	}
}

// menuKey reports whether a key that is bound for play also works the menus.
func (c *Controls) menuKey(code Code) bool {
	return !c.Typing && !slices.Contains(arrowKeys[:], ebiten.Key(code))
}

// menuWay returns the one direction that is held. The arrows and the d-pad work
// however they are bound.
func (c *Controls) menuWay() sim.Buttons {
	for i, dpad := range [...]Code{padLeft, padRight, padUp, padDown} {
		held := slices.ContainsFunc([]control{{fromKey, int(arrowKeys[i])}, {fromPadButton, int(dpad)}, {fromStick, i}}, c.guard.holds)
		for player := range sim.MaxPlayers {
			for _, code := range c.Keys.Of(player*buttonCount + i) {
				held = held || c.menuKey(code) && c.guard.holds(control{fromKey, int(code)})
			}
		}
		if held {
			return 1 << i
		}
	}
	return 0
}

// stickPoints reports whether any stick is pushed the way of one of arrowKeys.
func (c *Controls) stickPoints(way int) bool {
	// It takes more to start than to go on, so that a wavering stick is one move.
	least := 0.5
	if _, pushed := c.guard.find(control{fromStick, way}); pushed {
		least = 0.25
	}
	return slices.ContainsFunc(c.now.Pads, func(pad Pad) bool {
		tilt := c.tilt(pad)
		along := [...]float64{-tilt.X, tilt.X, -tilt.Y, tilt.Y}[way]
		return along > least && along > 0.7*tilt.Len()
	})
}

// movePointer follows the finger that landed last, so that a thumb may rest on
// the glass meanwhile, or else the mouse.
func (c *Controls) movePointer() {
	m := &c.menu
	p := ui.Pointer{At: m.pointer.At, Down: m.pointer.Down && c.guard.holds(m.pointed.control)}
	p.Released = m.pointer.Down && !p.Down
	for _, next := range c.guard.held {
		// A browser may follow a tap with a mouse button of its own making.
		if next.points() && !next.muted && next.tick > m.pointed.tick && !p.Released && (next.source == fromFinger || c.Device != Touchscreen) {
			m.pointed, p.Down, p.Pressed = next, true, true
		}
	}
	finger := slices.IndexFunc(c.now.Touches, func(t Touch) bool { return m.pointed.control == control{fromFinger, int(t.ID)} })
	switch {
	case p.Down && finger >= 0:
		p.At = c.now.Touches[finger].At
	case c.now.Cancelled: // released over nothing, so that it chooses nothing
		p.At = geom.V(-math.MaxFloat32, 0)
	case c.Device != Touchscreen && (c.now.Mouse || c.now.Cursor != c.before.Cursor):
		p.At = c.now.Cursor
		// The first place that the cursor is seen in is no move.
		p.Moved = c.before.Cursor != geom.Vec{} && c.now.Cursor != c.before.Cursor
	}
	m.pointer = p
}
