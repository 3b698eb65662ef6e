package controls

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// Assist is what the controls do for a player, outside the simulation.
type Assist struct {
	Auto sim.Input // held for each player
	// Fine are the turn buttons, if they are to be pulsed early in a press and
	// at a part of a stick's tilt. A short tap then turns a single step.
	Fine sim.Buttons
}

// hand is some buttons, and how hard left or right is pressed, from 0 to 1.
type hand struct {
	buttons sim.Buttons
	turn    float64
	aim     geom.Vec // of a stick, while steering
}

func (h *hand) add(other hand) {
	h.buttons, h.turn = h.buttons|other.buttons, max(h.turn, other.turn)
	if other.aim != (geom.Vec{}) {
		h.aim = other.aim
	}
}

func pressing(buttons sim.Buttons) hand {
	if buttons.Has(sim.Left | sim.Right) {
		return hand{buttons: buttons, turn: 1}
	}
	return hand{buttons: buttons}
}

func tilting(tilt geom.Vec) hand { return hand{buttons: arrows(tilt), turn: math.Abs(tilt.X) * 1.15} }

type player struct {
	held hand
	// since is all that has been held since the last tick of the run, which at a
	// slow speed is not every tick of the controls.
	since   hand
	ignored sim.Buttons // until they are released
	aim     Aim

	turning sim.Buttons
	age     int     // of the turn
	due     float64 // a pulse is due at 1
}

func (p *player) hold(h hand) {
	p.held, p.ignored = h, p.ignored&h.buttons
	h.buttons &^= p.ignored
	p.since.add(h)
}

// heldBy gathers the devices of a player, counted from 0.
func (c *Controls) heldBy(player int) (h hand) {
	pad := c.padOf(player)
	for b := range buttonCount {
		if keyHeld(c.now, c.Keys.Of(player*buttonCount+b)) || pad != nil && padHolds(pad.Held, c.Pad.Of(b)) {
			h.add(pressing(1 << b))
		}
	}
	if pad != nil && c.Steering {
		h.add(c.aimingPad(*pad))
	} else if pad != nil {
		h.add(tilting(c.tilt(*pad)))
	}
	if player == 0 && c.Steering {
		h.add(pressing(c.clicked()))
	}
	if player == c.touchPlayer() {
		h.add(c.TouchControls.hand)
	}
	return h
}

// touchPlayer returns who has the touch screen: the first player, unless they have
// the only pad.
func (c *Controls) touchPlayer() int {
	if c.seats[0].plugged && !c.seats[1].plugged {
		return 1
	}
	return 0
}

// Take returns the buttons for a tick of a run. A lone player has both players'
// keys and pads.
func (c *Controls) Take(players int, assist Assist) (input sim.Input) {
	if players == 1 {
		c.players[0].since.add(c.players[1].since)
	}
	for i := range c.players {
		p := &c.players[i]
		if i < players {
			input[i] = p.pulse(p.since, assist.Fine) | assist.Auto[i]
			p.aim = c.takeAim(i, p.since)
		}
		p.since = hand{}
	}
	return input
}

func (p *player) pulse(h hand, fine sim.Buttons) sim.Buttons {
	const rampTicks, slowest = 16, 0.12
	if turning := h.buttons & fine; turning != p.turning {
		p.turning, p.age, p.due = turning, 0, 1
	} else {
		p.age++
		early := float64(p.age) / rampTicks
		p.due += geom.Ramp(slowest, 1, min(early*early, h.turn*h.turn))
	}
	if p.due < 1-1e-9 {
		return h.buttons &^ fine
	}
	p.due--
	return h.buttons
}

// Forget drops what was pressed while no run was listening. A fire or alt that is
// still held, as it is after working a menu, counts only once it is pressed again.
func (c *Controls) Forget() {
	for i := range c.players {
		p := &c.players[i]
		p.since, p.ignored = hand{}, p.held.buttons&(sim.Fire|sim.Alt)
	}
}

// Discard drops what was pressed while a run stood still.
func (c *Controls) Discard() { c.Take(sim.MaxPlayers, Assist{}) }
