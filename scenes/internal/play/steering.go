package play

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// pointsToSteer reports whether the setting is on, in a mode that has something to turn.
func (p *Screen) pointsToSteer() bool {
	for _, control := range p.stage.Look.Controls {
		if control.Fine {
			return p.prefs.Settings().PointToSteer
		}
	}
	return false
}

// shareMouse gives the mouse and the sticks to the ships, except while cards need them.
func (p *Screen) shareMouse() { p.k.Input.Steering = p.pointsToSteer() && !p.choosing() }

// restClicks makes a mouse that fires rest before it can take a card, as a finger must.
func (p *Screen) restClicks() {
	if p.k.Input.Nav().Pressed && !p.picking.touch.over() && p.pointsToSteer() {
		p.picking.touch = 0
	}
}

// eases reports whether the ships' turns start slowly.
func (p *Screen) eases() bool {
	for _, pilot := range c.Pilot.Each(p.world()) {
		if pilot.Ease {
			return true
		}
	}
	return false
}

// steer adds the presses of left and right that bring each ship round to its player's aim.
func (p *Screen) steer(input sim.Input) sim.Input {
	// Under the ship, the cursor's bearing swings wildly with every pixel.
	const tooNear = 10
	for ship, pilot := range c.Pilot.Each(p.ahead()) {
		player := c.Player.Value(ship) - 1
		if !p.ownsSeat(player) {
			continue
		}
		aim := p.k.Input.AimOf(player - p.seat)
		if aim.Way = p.viewport().Way(aim.Way); aim.AtMouse {
			if way := p.cursorOnField().Sub(c.Position.Value(ship)); way.Len() > tooNear {
				aim.Way = way
			}
		}
		if aim.Way != (geom.Vec{}) {
			input[player] |= turnToward(aim.Way.Angle(), c.Rotation.Value(ship), pilot)
		}
	}
	return input
}

func (p *Screen) cursorOnField() geom.Vec {
	at, _ := p.k.Input.Cursor()
	return p.viewport().Point(at)
}

// turnToward returns the button, if any, that turns a ship toward a heading. It
// never turns so far past that it would have to come back.
func turnToward(heading float64, rotation c.RotationData, pilot *c.PilotData) sim.Buttons {
	const (
		// Shares of the fastest turn that a ship at rest may be off by. The first is
		// over a half, so that a trembling hand cannot rock it between two steps.
		steppedSlack, easedSlack = 0.65, 0.125
		quickening               = 1.6 // the most that an eased turn grows in a tick
	)
	off := geom.WrapAngle(heading - rotation.Angle)
	var least float64
	switch underWay := rotation.Spin*off > 0; {
	case pilot.Ease && underWay: // let go early, and the rest is turned slowly
		least = min(quickening*math.Abs(rotation.Spin), pilot.Turn) - easedSlack*pilot.Turn
	case pilot.Ease:
		least = easedSlack * pilot.Turn
	case underWay:
		least = pilot.Turn / 2
	default:
		least = steppedSlack * pilot.Turn
	}
	switch {
	case math.Abs(off) <= least:
		return 0
	case off < 0:
		return sim.Left
	}
	return sim.Right
}

// drawReticle marks the cursor while a ship follows it.
func (p *Screen) drawReticle() {
	at, aiming := p.k.Input.Cursor()
	if !aiming || !p.k.Input.Steering || p.world().Over {
		return
	}
	for i, ink := range [...]ui.Color{ui.Night.Fade(0.6), p.stage.Look.Accent.Mix(ui.White, 0.4)} {
		width := [...]float64{4, 1.5}[i] // the dark edge keeps it clear over a blast
		p.k.Canvas.Ring(at, 8, width, ink)
		for quarter := range 4 {
			way := geom.Polar(float64(quarter)*geom.Turn/4, 1)
			p.k.Canvas.Line(at.Add(way.Scale(5)), at.Add(way.Scale(13)), width, ink)
		}
	}
}
