package controls

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// padSeat ties a pad to a player. It remembers the model of one that is unplugged,
// because a pad comes back with a new id.
type padSeat struct {
	id      ebiten.GamepadID
	model   string
	plugged bool
}

// truePads returns the pads as they are to be heard: at rest while another window
// has the focus, and without the pedals, throttles and mice that pose as pads.
// Those have an axis that rests at its end, so a device that arrives like that
// is doubted until its stick has stood in the middle for a moment.
func (c *Controls) truePads(d Devices) (pads []Pad) {
	const atItsEnd, proofTime = 0.9, 10
	doubts := map[ebiten.GamepadID]int{} // the ticks of proof that each still owes
	for _, pad := range d.Pads {
		owed, known := c.doubts[pad.ID]
		if !known && max(math.Abs(pad.Stick.X), math.Abs(pad.Stick.Y)) > atItsEnd || owed > 0 && c.tilt(pad) != (geom.Vec{}) {
			owed = proofTime + 1
		}
		if doubts[pad.ID] = max(owed-1, 0); owed > 0 {
			continue
		}
		if d.Unfocused {
			pad.Held, pad.Stick = 0, geom.Vec{}
		}
		pads = append(pads, pad)
	}
	c.doubts = doubts
	return pads
}

func (c *Controls) seatPads() {
	c.unplugged = false
	for i := range c.seats {
		if seat := &c.seats[i]; seat.plugged && c.padOf(i) == nil {
			seat.plugged, c.unplugged = false, true
		}
	}
	for _, pad := range c.now.Pads {
		if slices.ContainsFunc(c.seats[:], func(s padSeat) bool { return s.plugged && s.id == pad.ID }) {
			continue
		}
		i := slices.IndexFunc(c.seats[:], func(s padSeat) bool { return !s.plugged && s.model == pad.Model })
		if i < 0 {
			i = slices.IndexFunc(c.seats[:], func(s padSeat) bool { return !s.plugged })
		}
		if i >= 0 {
			c.seats[i] = padSeat{pad.ID, pad.Model, true}
		}
	}
}

// padOf returns the pad of a player, counted from 0, or nil.
func (c *Controls) padOf(player int) *Pad {
	seat := c.seats[player]
	if i := slices.IndexFunc(c.now.Pads, func(p Pad) bool { return p.ID == seat.id }); seat.plugged && i >= 0 {
		return &c.now.Pads[i]
	}
	return nil
}

// tilt returns a pad's stick with the dead zone taken out.
func (c *Controls) tilt(pad Pad) geom.Vec { return pastDeadZone(pad.Stick, c.DeadZone) }

func pastDeadZone(stick geom.Vec, zone float64) geom.Vec {
	if stick.Len() <= zone {
		return geom.Vec{}
	}
	return stick.WithLen(min((stick.Len()-zone)/(1-zone), 1))
}

// arrows returns the nearest of eight directions to a stick's.
func arrows(tilt geom.Vec) (held sim.Buttons) {
	least := tilt.Len() * math.Sin(geom.Turn/16)
	for i, along := range [...]float64{-tilt.X, tilt.X, -tilt.Y, tilt.Y} {
		if along > least {
			held |= 1 << i
		}
	}
	return held
}

// Rumble shakes the players' pads, with a strength from 0 to 1.
func (c *Controls) Rumble(strength float64) {
	for _, seat := range c.seats {
		if seat.plugged {
			ebiten.VibrateGamepad(seat.id, &ebiten.VibrateGamepadOptions{
				Duration: time.Duration(60+240*strength) * time.Millisecond, StrongMagnitude: strength, WeakMagnitude: strength,
			})
		}
	}
}
