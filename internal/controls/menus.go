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
	pointer ui.Pointer
	way     sim.Buttons
	heldFor int
}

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

var arrowKeys = [...]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown}

func (c *Controls) updateMenu() {
	const delay, repeat = 22, 5 // ticks
	m := &c.menu
	if way := c.menuWay(); way != m.way {
		m.way, m.heldFor = way, 0
	} else {
		m.heldFor++
	}
	m.pointer = c.pointer(m.pointer)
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
		held := slices.Contains(c.now.Keys, arrowKeys[i]) || padsHeld(c.now)&(1<<dpad) != 0
		for player := range sim.MaxPlayers {
			for _, code := range c.Keys.Of(player*buttonCount + i) {
				held = held || c.menuKey(code) && slices.Contains(c.now.Keys, ebiten.Key(code))
			}
		}
		for _, pad := range c.now.Pads {
			// It takes more to start than to go on, so that a wavering stick is one move.
			tilt, least := c.tilt(pad), 0.5
			if c.menu.way == 1<<i {
				least = 0.25
			}
			along := [...]float64{-tilt.X, tilt.X, -tilt.Y, tilt.Y}[i]
			held = held || along > least && along > 0.7*tilt.Len()
		}
		if held {
			return 1 << i
		}
	}
	return 0
}

// pointer follows the first finger, or else the mouse.
func (c *Controls) pointer(was ui.Pointer) ui.Pointer {
	p := ui.Pointer{At: was.At}
	switch {
	case len(c.now.Touches) > 0:
		p.At, p.Down = c.now.Touches[0].At, true
	case c.now.Cancelled: // released over nothing, so that it chooses nothing
		p.At = geom.V(-math.MaxFloat32, 0)
	case c.Device != Touchscreen && (c.now.Mouse || c.now.Cursor != c.before.Cursor):
		p.At, p.Down = c.now.Cursor, c.now.Mouse
		// The first place that the cursor is seen in is no move.
		p.Moved = c.before.Cursor != geom.Vec{} && c.now.Cursor != c.before.Cursor
	}
	p.Pressed, p.Released = p.Down && !was.Down, was.Down && !p.Down
	return p
}
