package controls

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

const turnButtons = sim.Left | sim.Right

// Aim is where a player wants their ship to face.
type Aim struct {
	Way     geom.Vec // that a stick points, or none
	AtMouse bool     // toward [Controls.Cursor] instead
}

// mouseAim says whether the mouse has the first player's ship.
type mouseAim struct {
	aiming bool
	parked geom.Vec // where it was when something else took over
}

// Cursor returns where the mouse is, and whether the first player aims with it.
func (c *Controls) Cursor() (at geom.Vec, aiming bool) { return c.now.Cursor, c.mouse.aiming }

// AimOf returns the aim of a player, counted from 0, as of the last [Controls.Take].
func (c *Controls) AimOf(player int) Aim { return c.players[player].aim }

func (c *Controls) parkMouse() { c.mouse = mouseAim{parked: c.now.Cursor} }

// watchMouse gives the mouse the ship once it moves by more than a jolt of the desk would.
func (c *Controls) watchMouse() {
	const jolt = 4
	firstSeen := c.before.Cursor == geom.Vec{} && !c.mouse.aiming
	touched := len(c.now.Touches) > 0 && c.touchPlayer() == 0
	if firstSeen || touched || !c.Steering && padsHeld(c.now) != 0 {
		c.parkMouse()
	} else if c.now.Cursor.Sub(c.mouse.parked).Len() > jolt {
		c.mouse.aiming = true
	}
}

// takeAim lets a turn button overrule a stick, and either overrule the mouse.
func (c *Controls) takeAim(player int, h hand) Aim {
	turning := h.buttons.Has(turnButtons)
	if player == 0 && (turning || h.aim != geom.Vec{}) {
		c.parkMouse()
	}
	if turning || !c.Steering {
		return Aim{}
	}
	return Aim{Way: h.aim, AtMouse: player == 0 && c.mouse.aiming}
}

// clicked returns what the mouse's buttons press. A click that was meant for a
// menu or a card presses nothing.
func (c *Controls) clicked() (held sim.Buttons) {
	if click, ok := c.guard.find(control{source: fromMouse}); ok && click.plays && !click.muted {
		held |= sim.Fire
	}
	if c.now.RightMouse {
		held |= sim.Up
	}
	return held
}

// spareBrake reports whether RB is free to stand in for down, which a stick that
// aims has lost, and which the thumb on that stick cannot reach on the d-pad.
func (c *Controls) spareBrake() bool {
	return !slices.ContainsFunc(c.Pad.slots, func(slots Slots) bool { return slices.Contains(slots[:], padRB) })
}

// aimingPad returns what a pad adds to its bound buttons while its stick aims.
func (c *Controls) aimingPad(pad Pad) hand {
	h := hand{aim: c.tilt(pad)}
	if padHolds(pad.Held, Slots{padRB, Unbound}) && c.spareBrake() {
		h.buttons = sim.Down
	}
	return h
}

// steeringPrompt names what presses some buttons while steering, or returns "" if
// that is their usual keys.
func (c *Controls) steeringPrompt(device Device, buttons sim.Buttons, player int) string {
	mouse, pad := device == Keyboard && player < 2, device == Gamepad
	switch {
	case mouse && buttons == turnButtons:
		return c.words.Say("hint.mouse")
	case mouse && buttons == sim.Fire:
		return c.words.Say("hint.click")
	case mouse && buttons == sim.Up:
		return c.words.Say("hint.right-click")
	case pad && buttons == turnButtons:
		return c.words.Say("hint.stick")
	case pad && buttons == sim.Down && c.spareBrake():
		return c.Name(Gamepad, padRB)
	case pad && buttons == sim.Up:
		// An arrow would be taken for the stick's.
		if slots := c.Pad.Of(slices.Index(c.Pad.Actions, "up")); slots[0] >= padUp && slots[1] != Unbound {
			return c.Name(Gamepad, slots[1])
		}
	}
	return ""
}
