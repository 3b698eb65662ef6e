package controls

import (
	"math/bits"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Controls is the state of every device, as actions.
type Controls struct {
	Keys, Pad Bindings
	DeadZone  float64 // the share of a stick's travel that does nothing
	// Device is the one that was used last.
	Device Device
	// Typing keeps the letters for text, so that only fixed keys work the menus.
	Typing bool
	// Glass is the controls on a touch screen.
	Glass Glass
	// KeyName returns the letter on a key in the player's layout, or "".
	KeyName func(ebiten.Key) string

	now, before Devices
	stale       []ebiten.Key // held when focus was lost; they may never be seen to rise
	seats       [sim.MaxPlayers]padSeat
	interrupted bool
	players     [sim.MaxPlayers]player
	menu        menuState
}

// New returns controls with the default bindings.
func New() *Controls {
	c := &Controls{Keys: Bindings{scheme: keyScheme}, Pad: Bindings{scheme: padScheme}, KeyName: ebiten.KeyName}
	c.Keys.Restore()
	c.Pad.Restore()
	return c
}

// Update takes in a tick.
func (c *Controls) Update(d Devices) {
	c.interrupted = d.Unfocused && !c.now.Unfocused
	if c.interrupted {
		c.LetGo()
		c.stale = append(c.stale, d.Keys...)
	}
	c.stale = slices.DeleteFunc(c.stale, func(key ebiten.Key) bool { return !slices.Contains(d.Keys, key) })
	d.Keys = slices.DeleteFunc(slices.Clone(d.Keys), func(key ebiten.Key) bool { return slices.Contains(c.stale, key) })
	c.before, c.now = c.now, d
	c.seatPads()
	c.Glass.update(d.Touches, c.before.Touches)
	c.noteDevice()
	for i := range c.players {
		c.players[i].hold(c.heldBy(i))
	}
	c.updateMenu()
}

// LetGo takes the keys that are down as released until they are pressed again.
// A hidden page needs it, since it gets no tick on which to see its focus go.
func (c *Controls) LetGo() { c.stale = append(c.stale, c.now.Keys...) }

// Consume ends this tick's presses, so that they do not act on a second screen.
func (c *Controls) Consume() {
	c.now.Typed, c.now.Wheel = nil, 0
	c.before, c.menu.nav, c.Glass.pausePressed, c.interrupted = c.now, ui.Nav{}, false, false
}

func (c *Controls) noteDevice() {
	_, keyed := c.AnyKey()
	_, padded := c.AnyPadButton()
	switch {
	case len(c.now.Touches) > 0:
		c.Device = Touchscreen
	case keyed || c.now.Mouse && !c.before.Mouse:
		c.Device = Keyboard
	case padded || slices.ContainsFunc(c.now.Pads, func(p Pad) bool { return c.tilt(p) != geom.Vec{} }):
		c.Device = Gamepad
	}
}

// Interrupted reports that the focus or a player's pad has just been lost.
func (c *Controls) Interrupted() bool { return c.interrupted }

// Pressed reports whether a key has just gone down.
func (c *Controls) Pressed(key ebiten.Key) bool {
	return slices.Contains(c.now.Keys, key) && !slices.Contains(c.before.Keys, key)
}

// AnyKey returns a key that has just gone down.
func (c *Controls) AnyKey() (Code, bool) {
	if i := slices.IndexFunc(c.now.Keys, c.Pressed); i >= 0 {
		return Code(c.now.Keys[i]), true
	}
	return Unbound, false
}

// AnyPadButton returns a pad's button that has just gone down.
func (c *Controls) AnyPadButton() (Code, bool) {
	fresh := padsHeld(c.now) &^ padsHeld(c.before)
	return Code(bits.TrailingZeros32(fresh)), fresh != 0
}

// Typed returns the text that has just been typed.
func (c *Controls) Typed() string { return string(c.now.Typed) }

// Fullscreen reports a press of F11, or of Alt and Enter.
func (c *Controls) Fullscreen() bool {
	return c.Pressed(ebiten.KeyF11) || c.Pressed(ebiten.KeyEnter) && c.altHeld()
}

func (c *Controls) altHeld() bool {
	return slices.Contains(c.now.Keys, ebiten.KeyAltLeft) || slices.Contains(c.now.Keys, ebiten.KeyAltRight)
}

// Pause reports a press of anything that pauses.
func (c *Controls) Pause() bool {
	return c.Pressed(ebiten.KeyEscape) || c.padPressed(padStart) || c.Glass.pausePressed ||
		c.doing(c.now, actionPause) && !c.doing(c.before, actionPause)
}

// Rewinding reports whether rewind is held.
func (c *Controls) Rewinding() bool { return c.Glass.rewinding || c.doing(c.now, actionRewind) }

func (c *Controls) doing(d Devices, action int) bool {
	return keyHeld(d, c.Keys.Of(action)) || padHolds(padsHeld(d), c.Pad.Of(action))
}

func (c *Controls) padPressed(b Code) bool { return (padsHeld(c.now)&^padsHeld(c.before))&(1<<b) != 0 }

func keyHeld(d Devices, slots Slots) bool {
	return slices.Contains(d.Keys, ebiten.Key(slots[0])) || slices.Contains(d.Keys, ebiten.Key(slots[1]))
}

func padHolds(held uint32, slots Slots) bool {
	return slices.ContainsFunc(slots[:], func(b Code) bool { return b != Unbound && held&(1<<b) != 0 })
}

func padsHeld(d Devices) (held uint32) {
	for _, pad := range d.Pads {
		held |= pad.Held
	}
	return held
}
