package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// leaderOf returns the ship that an escort flies with, unless that is gone or is flying home.
func leaderOf(f *render.Frame, escort render.Thing) (render.Thing, bool) {
	if ship := systems.Avatar(f.World, escort.Player); ship != nil && !homeward(f.World) {
		return f.See(ship), true
	}
	return render.Thing{}, false
}

// drawTether runs a dotted line from a ship's edge to an escort's.
func drawTether(f *render.Frame, ship, escort render.Thing, colour ui.Color) {
	const hullEdge, escortEdge, pitch = 16, 11, 5
	way := escort.At.Sub(ship.At)
	for along := float64(hullEdge); along < way.Len()-escortEdge; along += pitch {
		f.Fill(ui.Around(ship.At.Add(way.WithLen(along)), 2, 2), colour)
	}
}

func drawGunPod(f *render.Frame, t render.Thing) {
	ship, ok := leaderOf(f, t)
	if !ok {
		return
	}
	apart := (t.At.Sub(ship.At).Len() - c.Collider.Of(ship.Entity).Twin - 14) / 14 // it must not hide the ship that it passes over
	pose := ui.Pose{At: t.At, Frame: t.Player - 1, Color: ui.White.Fade(geom.Ramp(0.2, 1, apart))}
	if special := rules.Special.Of(ship.Entity); special != nil {
		grown, left := specialProgress(f, special)
		reach := rules.AnchorReach * grown
		f.Disc(t.At, reach, blue.Fade(0.12).Light())
		f.Ring(t.At, reach, 1, blue.Fade(0.5))
		f.Arc(t.At, reach, geom.Up, geom.Turn*left, 2, cyan.Fade(0.8))
		f.Sprite(sheet, "pod-claws", pose)
	} else {
		drawTether(f, ship, t, livery(t.Player).Fade(0.4))
		drawExhaust(f, pose, geom.V(0, 8), 0.6)
	}
	f.Sprite(sheet, t.Kind, pose)
}

func drawWingman(f *render.Frame, t render.Thing) {
	if !homeward(f.World) {
		pose := ui.Pose{At: t.At, Angle: t.Vel.X / 1400, Frame: t.Player - 1}
		drawExhaust(f, pose, geom.V(0, 8), 0.6)
		f.Sprite(sheet, "wingman-paired", pose)
	}
}

// drawThrall shrinks an enemy to a ghost, and frames it in a diamond on a lead.
func drawThrall(f *render.Frame, t render.Thing) {
	const frame, width = 15, 18
	ship, ok := leaderOf(f, t)
	if !ok {
		return
	}
	drawTether(f, ship, t, teal.Fade(0.8))
	top, right, foot, left := t.At.Add(geom.V(0, -frame)), t.At.Add(geom.V(frame, 0)), t.At.Add(geom.V(0, frame)), t.At.Add(geom.V(-frame, 0))
	glass := teal.Times(0.25).Fade(0.8)
	f.Quad(top, right, left, foot, glass, glass)
	size := f.Size(sheet, t.Sprite.Name)
	fit := geom.Ramp(1, width/max(size.X, size.Y), t.Age/15)
	f.Sprite(sheet, t.Sprite.Name, ui.Pose{At: t.At, Scale: geom.V(fit, fit), Age: t.Age, Color: teal.Times(2).Light()})
	f.Stroke([]geom.Vec{top, right, foot, left}, true, 2, livery(t.Player))
}

// drawPhantom is its ship in light alone, with no cockpit, since nothing can hit it.
func drawPhantom(f *render.Frame, t render.Thing) {
	ship, ok := leaderOf(f, t)
	if !ok {
		return
	}
	ship.At, ship.Vel = t.At, t.Vel.Limit(300)
	eachHalf(ship, func(hull ui.Pose) {
		f.Glow(hull.At, 28, violet.Fade(0.25))
		hull.Color = violet.Fade(0.55 + 0.15*f.Pulse(45)).Light()
		f.Sprite(sheet, ship.Sprite.Name, hull)
	})
}
