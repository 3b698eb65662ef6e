package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// portraitCockpit is the radius of a cockpit where there is no ship to ask.
const portraitCockpit = 5

// eachHalf poses a ship, or both halves of a twin, with its cockpit exactly on its hit shape.
func eachHalf(ship render.Thing, draw func(hull ui.Pose)) {
	twin := c.Collider.Of(ship.Entity).Twin
	hull := ui.Pose{At: ship.At.Add(geom.V(twin, 0)), Angle: ship.Vel.X / 2000, Frame: ship.Player - 1}
	if draw(hull); twin > 0 {
		hull.At.X -= 2 * twin
		draw(hull)
	}
}

// fittings are the upgrades that are bolted on either side of a ship, a pair for each level.
var fittings = [...]struct {
	upgrade, sprite string
	at, step        geom.Vec
}{
	{rules.UpgradeRapidFire, "fit-barrel", geom.V(5, -9), geom.V(3, 3)},
	{rules.UpgradeSideGuns, "fit-gun", geom.V(15, 1), geom.V(4, 4)},
	{rules.UpgradeRiposte, "fit-pod", geom.V(12, 14), geom.V(6, 2)},
}

func drawFighter(f *render.Frame, t render.Thing) {
	w := f.World
	if homeward(w) {
		return
	}
	thrust := 1 - geom.Clamp(t.Vel.Y/280, -0.9, 0.6)
	eachHalf(t, func(hull ui.Pose) {
		drawExhaust(f, hull, geom.V(0, 16), thrust)
		for _, side := range [...]float64{-1, 1} {
			for level := range systems.Level(w, rules.UpgradeThrusters) {
				drawExhaust(f, hull, geom.V(side*float64(7+6*level), float64(13-3*level)), 0.7*thrust)
			}
			if t.Vel.Y > 20 { // it backs down on its nose jets
				jet := mounted(hull, geom.V(side*9, -6))
				jet.Angle += geom.Turn / 2
				drawExhaust(f, jet, geom.Vec{}, 0.9)
			}
			for _, fit := range fittings {
				for level := range systems.Level(w, fit.upgrade) {
					at := fit.at.Add(fit.step.Scale(float64(level)))
					f.Sprite(sheet, fit.sprite, mounted(hull, geom.V(side*at.X, at.Y)))
				}
			}
		}
	})
	eachHalf(t, func(hull ui.Pose) {
		hull.Color = f.Flash(t)
		f.Sprite(sheet, t.Sprite.Name, hull)
	})

	bay, dome := rules.BayOf(w, t.Player), 29+c.Collider.Of(t.Entity).Twin
	if bay.Barrier {
		f.Arc(t.At, dome-4, geom.Up-1.2, 2.4, 8, teal.Fade(0.2).Light())
		f.Arc(t.At, dome, geom.Up-1.2, 2.4, 2, teal.Mix(ui.White, 0.4*f.Pulse(60)))
	} else if bay.Mending > 0 {
		f.Arc(t.At, dome, geom.Up-1.2*bay.Mending, 2.4*bay.Mending, 2, teal.Fade(0.3))
	}
	if !rules.Special.Has(t.Entity) || rules.Special.Of(t.Entity).Pilot != rules.PilotPrism { // a mirror is its own sign
		f.Bubble(t, dome-5, cyan)
	}
}

// drawExhaust draws a flame from a nozzle, at a share of its usual length.
func drawExhaust(f *render.Frame, hull ui.Pose, nozzle geom.Vec, length float64) {
	flame := mounted(hull, nozzle.Add(geom.V(0, 6*length)))
	flame.Scale, flame.Age = geom.V(min(length, 1), length), f.Time()
	f.Glow(flame.At, 14*length, blue.Fade(0.45))
	f.Sprite(sheet, "flame", flame)
}

// drawCockpits lies over the effects, so that a player can always see what can be hit.
func drawCockpits(s *stage.Stage, ship render.Thing) {
	eachHalf(ship, func(hull ui.Pose) { drawCockpit(s.Frame, hull.At, ship.Radius) })
}

// drawCockpit is green for both players, since an amber one would look like a hostile shot.
func drawCockpit(f *render.Frame, at geom.Vec, radius float64) {
	f.Disc(at, radius+1.5, ui.Black)
	f.Disc(at, radius, green.Mix(ui.White, 0.15+0.25*f.Pulse(50)))
	f.Disc(at, radius/2, ui.White)
}

func drawPortrait(f *render.Frame, pilot string, at geom.Vec) {
	hull := ui.Pose{At: at}
	drawExhaust(f, hull, geom.V(0, 16), 1)
	f.Sprite(sheet, "ship-"+pilot, hull)
	drawCockpit(f, at, portraitCockpit-1)
}

// drawGauges curves a ship's charges round its right side, and a capsule's time round its left.
func drawGauges(s *stage.Stage, ship render.Thing) {
	const pitch, gap, first = 9.0, 3, 0.85 // px, px and radians
	bay, radius := rules.BayOf(s.World, ship.Player), 28+c.Collider.Of(ship.Entity).Twin
	step, lamp := pitch/radius, (pitch-gap)/radius
	for i := range rules.MostBombs {
		from := first - float64(i)*step - lamp
		if i < bay.Bombs {
			s.Arc(ship.At, radius, from, lamp, 4, violet)
		} else {
			s.Arc(ship.At, radius, from, lamp, 2, violet.Fade(0.25))
		}
	}
	if bay.Weapon != "" {
		left := float64(bay.Left) / float64(bay.Full)
		s.Arc(ship.At, radius, geom.Turn/2-first, 3*step, 3, capsuleColours[bay.Weapon].Fade(0.25))
		s.Arc(ship.At, radius, geom.Turn/2-first, 3*step*left, 3, capsuleColours[bay.Weapon])
	}
}

// drawGrazeReach shows how near a miss must be as a shot comes close, and lights up for one.
func drawGrazeReach(s *stage.Stage, ship render.Thing) {
	const fadeOver = 50 // px
	reach := rules.BayOf(s.World, ship.Player).GrazeReach + c.Collider.Of(ship.Entity).Twin
	strength := 1 - s.Memory.Since(rules.EventGraze, ship.Player)/24
	for shot := range c.Damage.Each(s.World) {
		if c.Player.Value(shot) == 0 {
			strength = max(strength, min(0.45*(1-(c.Position.Of(shot).Sub(ship.At).Len()-reach)/fadeOver), 0.45))
		}
	}
	if strength > 0 {
		drawDashedRing(s.Frame, ship.At, reach, violet.Fade(strength))
	}
}

func drawDashedRing(f *render.Frame, at geom.Vec, radius float64, colour ui.Color) {
	const dashes = 12
	for i := range dashes {
		f.Arc(at, radius, float64(i)*geom.Turn/dashes+f.Time()*0.01, geom.Turn/dashes/2, 1.5, colour)
	}
}

// drawCeiling shows a ship that is near it the line where its nose will stop.
func drawCeiling(s *stage.Stage, ship render.Thing) {
	const nose, within, across, dash = 21, 44, 96, 12
	near := 1 - (ship.At.Y-rules.Ceiling)/within
	for x := math.Floor((ship.At.X-across)/dash) * dash; near > 0 && x < ship.At.X+across; x += dash {
		s.Fill(ui.R(x, rules.Ceiling-nose, dash/2, 2), blue.Fade(0.6*near*(1-math.Abs(x-ship.At.X)/across)))
	}
}

// drawCaughtFighter is red and caged in a warden's tow, and itself again once it is free.
func drawCaughtFighter(f *render.Frame, t render.Thing) {
	hull := upright(t)
	hull.Frame = t.Sprite.Variant - 1
	if rules.Captive.Of(t.Entity).Freed > 0 {
		f.Glow(t.At, 38, livery(t.Sprite.Variant).Fade(0.55))
		f.Sprite(sheet, t.Sprite.Name, hull)
		return
	}
	hull.Color = ui.RGB(0xff7880).Times(2)
	f.Glow(t.At, 34, ui.Red.Fade(0.25+0.2*f.Pulse(40)))
	f.Sprite(sheet, t.Sprite.Name, hull)
	drawDashedRing(f, t.At, 22, livery(t.Sprite.Variant))
}
