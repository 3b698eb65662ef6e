package controls

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

// Controls is the state of every device, as actions.
type Controls struct {
	Keys, Pad Bindings
	DeadZone  float64 // the share of a stick's travel that does nothing
	// Device is the one that was used last.
	Device Device
	// Typing keeps the letters for text, so that only fixed keys work the menus.
	Typing bool
	// Steering makes the sticks and the mouse give each player an [Aim], and the
	// mouse's buttons fire and thrust.
	Steering bool
	// TouchControls are those that the screen has laid out, if any.
	TouchControls TouchControls
	// KeyName returns the letter on a key in the player's layout, or "".
	KeyName func(ebiten.Key) string

	words       *words.Catalogue
	now, before Devices
	stale       []ebiten.Key // held when focus was lost; they may never be seen to rise
	seats       [sim.MaxPlayers]padSeat
	doubts      map[ebiten.GamepadID]int // see [Controls.truePads]
	unplugged   bool                     // a player's pad has just been
	away        bool
	keyboard    bool // one has been used
	guard       guard
	players     [sim.MaxPlayers]player
	mouse       mouseAim
	menu        menuState
}

// New returns controls with the default bindings, whose prompts are in a language.
func New(catalogue *words.Catalogue) *Controls {
	c := &Controls{Keys: Bindings{scheme: keyScheme}, Pad: Bindings{scheme: padScheme}, KeyName: ebiten.KeyName, words: catalogue}
	c.Keys.Restore()
	c.Pad.Restore()
	return c
}

// Update takes in a tick.
func (c *Controls) Update(d Devices) {
	if d.Unfocused && !c.now.Unfocused {
		c.LetGo()
		c.away, c.stale = true, append(c.stale, d.Keys...)
	}
	c.stale = slices.DeleteFunc(c.stale, func(key ebiten.Key) bool { return !slices.Contains(d.Keys, key) })
	d.Keys = slices.DeleteFunc(slices.Clone(d.Keys), func(key ebiten.Key) bool { return slices.Contains(c.stale, key) })
	d.Pads = c.truePads(d)
	// Some systems never grant the focus, and still send keys.
	c.away = c.away && d.Unfocused && len(d.Keys)+len(d.Touches) == 0 && !d.Mouse
	c.before, c.now = c.now, d
	c.seatPads()
	c.TouchControls.update(d.Touches, c.before.Touches)
	c.guard.update(c.presses())
	c.noteDevice()
	c.watchMouse()
	for i := range c.players {
		c.players[i].hold(c.heldBy(i))
	}
	c.updateMenu()
}

// presses lists all that is down.
func (c *Controls) presses() (down []press) {
	for _, key := range c.now.Keys {
		down = append(down, press{control: control{fromKey, int(key)}, plays: c.Keys.plays(Code(key))})
	}
	for b := range padNames {
		if padsHeld(c.now)&(1<<b) != 0 {
			down = append(down, press{control: control{fromPadButton, b}, plays: c.Pad.plays(Code(b))})
		}
	}
	for way := range arrowKeys {
		if c.stickPoints(way) {
			down = append(down, press{control: control{fromStick, way}, plays: true})
		}
	}
	if c.now.Mouse {
		down = append(down, press{control: control{source: fromMouse}, at: c.now.Cursor, plays: c.Steering && c.Device != Touchscreen})
	}
	for _, t := range c.now.Touches {
		down = append(down, press{control: control{fromFinger, int(t.ID)}, at: t.At, plays: c.TouchControls.covers(t.At)})
	}
	return down
}

// LetGo takes the keys that are down as released until they are pressed again.
// A hidden page needs it, since it gets no tick on which to see its focus go.
func (c *Controls) LetGo() { c.stale = append(c.stale, c.now.Keys...) }

func (c *Controls) noteDevice() {
	_, keyed := c.AnyKey()
	_, padded := c.AnyPadButton()
	c.keyboard = c.keyboard || keyed
	switch {
	case len(c.now.Touches) > 0:
		c.Device = Touchscreen
	case keyed || c.now.Mouse && !c.before.Mouse:
		c.Device = Keyboard
	case padded || slices.ContainsFunc(c.now.Pads, func(p Pad) bool { return c.tilt(p) != geom.Vec{} }):
		c.Device = Gamepad
	}
}

// Interrupted reports that the players are in another window, or that one has just lost their pad.
func (c *Controls) Interrupted() bool { return c.away || c.unplugged }

// Returned reports that the window has just got the focus back.
func (c *Controls) Returned() bool { return c.before.Unfocused && !c.now.Unfocused }

// SeatsTwo reports whether a second player has anything to play with.
func (c *Controls) SeatsTwo() bool {
	return c.Device != Touchscreen || c.keyboard || len(c.now.Pads) > 0
}

// Pressed reports whether a key has just gone down.
func (c *Controls) Pressed(key ebiten.Key) bool { return c.guard.pressed(control{fromKey, int(key)}) }

// AnyKey returns a key that has just gone down.
func (c *Controls) AnyKey() (Code, bool) { return c.guard.first(fromKey) }

// AnyPadButton returns a pad's button that has just gone down.
func (c *Controls) AnyPadButton() (Code, bool) { return c.guard.first(fromPadButton) }

// Typed returns the text that has just been typed.
func (c *Controls) Typed() string {
	if c.guard.mutesTyping() {
		return ""
	}
	return string(c.now.Typed)
}

// Fullscreen reports a press of F11, or of Alt and Enter.
func (c *Controls) Fullscreen() bool {
	return c.Pressed(ebiten.KeyF11) || c.Pressed(ebiten.KeyEnter) && c.altHeld()
}

// Pasting reports a press of V with Ctrl or Command.
func (c *Controls) Pasting() bool {
	return c.Pressed(ebiten.KeyV) && slices.ContainsFunc(c.now.Keys, func(key ebiten.Key) bool {
		return key == ebiten.KeyControlLeft || key == ebiten.KeyControlRight || key == ebiten.KeyMetaLeft || key == ebiten.KeyMetaRight
	})
}

func (c *Controls) altHeld() bool {
	return slices.Contains(c.now.Keys, ebiten.KeyAltLeft) || slices.Contains(c.now.Keys, ebiten.KeyAltRight)
}

// Pause reports a press of anything that pauses. No guard mutes it, since a run
// must stop whenever it is told to.
func (c *Controls) Pause() bool {
	pausing := func(d Devices, keys, buttons Slots) bool { return keyHeld(d, keys) || padHolds(padsHeld(d), buttons) }
	pressed := func(keys, buttons Slots) bool {
		return pausing(c.now, keys, buttons) && !pausing(c.before, keys, buttons)
	}
	return c.TouchControls.pausePressed || pressed(c.Keys.Of(actionPause), c.Pad.Of(actionPause)) ||
		pressed(Slots{Code(ebiten.KeyEscape), Unbound}, Slots{padStart, Unbound})
}

// RewindDelay is the ticks for which rewind must be held, since a slip would cost a run its rank.
const RewindDelay = 8

// Rewinding reports whether rewind is held.
func (c *Controls) Rewinding() bool {
	return c.TouchControls.rewinding || keyHeld(c.now, c.Keys.Of(actionRewind)) || padHolds(padsHeld(c.now), c.Pad.Of(actionRewind))
}

// RewindingHere reports whether rewind is held, and was pressed on this screen.
func (c *Controls) RewindingHere() bool {
	return c.holdsAny(fromKey, c.Keys.Of(actionRewind)) || c.holdsAny(fromPadButton, c.Pad.Of(actionRewind))
}

func (c *Controls) holdsAny(from source, slots Slots) bool {
	return slices.ContainsFunc(slots[:], func(code Code) bool { return c.guard.holds(control{from, int(code)}) })
}

func (c *Controls) padPressed(b Code) bool { return c.guard.pressed(control{fromPadButton, int(b)}) }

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
