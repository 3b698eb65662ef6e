package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

var campaignArt = map[string]render.Art{
	"ship": drawUpgradedShip, "drone": drawDrone, c.KindShot: drawUpgradedShot, c.KindEnemyShot: drawCampaignEnemyShot,
	"well": drawWell, "wind-lane": drawLane, "nebula": drawNebula,
	rules.KindCrystal: drawCrystal, rules.KindOverdrive: drawCapsule, rules.KindBomb: drawCapsule, rules.KindLife: drawCapsule,
}

// hullParts are the upgrades that show as parts on the hull. Each has an
// outline with a variant for each level.
var hullParts = [...]struct{ upgrade, outline string }{
	{rules.UpgradeSpread, "fit-spread"},
	{rules.UpgradeRapid, "fit-rapid"},
	{rules.UpgradeRear, "fit-rear"},
	{rules.UpgradeRam, "fit-ram"},
}

// drawUpgradedShip draws a campaign ship with what it owns, and the state of its shield.
func drawUpgradedShip(f *render.Frame, t render.Thing) {
	drawFittings(f, t)
	drawShip(f, t)
	if left := float64(rules.Deflector.Of(t.Entity).Until) - f.Time(); left > 0 {
		drawRaisedShield(f, t, left)
	} else {
		drawCharge(f, t)
	}
}

// drawFittings draws the upgrades that show on a ship.
func drawFittings(f *render.Frame, t render.Thing) {
	colour, level := shipColour(t.Player), func(upgrade string) int { return systems.Level(f.World, upgrade) }
	if overdriven(f.World) {
		f.Glow(t.At, 44, lootGreen.Fade(0.35+0.25*f.Pulse(12)))
	}
	for i := range 2 * level(rules.UpgradeMagnet) {
		closing := stage.Wrap(t.Age/70+float64(i/2)/2, 1)
		f.Arc(t.At, 70-40*closing, t.Angle+float64(i)*math.Pi+1, math.Pi-2, 1, lootGreen.Fade(0.3*math.Sin(closing*math.Pi)))
	}
	for _, fit := range hullParts {
		if n := level(fit.upgrade); n > 0 {
			f.Wire(render.Outline(fit.outline, n-1), t.At, t.Angle, shipSize, colour)
		}
	}
}

func overdriven(w *sim.World) bool { return w.Tick < rules.Hold.First(w).Overdrive }

// shieldCharge returns how much of a ship's shield is charged, from 0 to 1.
func shieldCharge(w *sim.World, ship *sim.Entity) float64 {
	deflector := rules.Deflector.Of(ship)
	for e, seat := range c.Seat.Each(w) {
		if seat.Player == *c.Player.Of(ship) && !deflector.Ready {
			return 1 - float64(*c.Cooldown.Of(e))/float64(max(deflector.Recharge, 1))
		}
	}
	return 1
}

const shieldRadius = 27

// drawRaisedShield draws a hexagon, and one more for each capacitor.
func drawRaisedShield(f *render.Frame, t render.Thing, left float64) {
	for i := range 1 + systems.Level(f.World, rules.UpgradeCapacitor) {
		f.Vector(render.Outline("capsule", 0), t.At, t.Age*0.05+float64(i)*0.35, shieldRadius+2, shipColour(t.Player).Fade(geom.Ramp(0.2, 1, left/30)))
	}
}

// drawCharge draws the charge of a ship's alt as a ring. Capacitors thicken it, and a nova sets sparks on it.
func drawCharge(f *render.Frame, t render.Thing) {
	const radius = shieldRadius
	colour, capacitors, novas := shipColour(t.Player), systems.Level(f.World, rules.UpgradeCapacitor), systems.Level(f.World, rules.UpgradeNova)
	charge := shieldCharge(f.World, t.Entity)
	if charge < 1 {
		f.Arc(t.At, radius, geom.Up, charge*geom.Turn, 1.5+float64(capacitors), colour.Fade(0.3))
		return
	}
	for i := range 6 {
		f.Arc(t.At, radius, t.Age*0.015+float64(i)*geom.Turn/6, 0.45, 1.2+0.7*float64(capacitors), colour.Fade(0.55))
	}
	for i := range 3 * novas {
		f.Glow(t.At.Add(geom.Polar(-t.Age*0.04+float64(i)*geom.Turn/float64(3*novas), radius)), 6, colour.Mix(ui.White, 0.5))
	}
}

func drawDrone(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 14, shipColour(t.Player).Fade(0.4))
	f.Vector(render.Outline("drone", 0), t.At, t.Angle, 5.5, shipColour(t.Player))
}

// drawUpgradedShot adds a mark to a shot for each trait that it has left.
func drawUpgradedShot(f *render.Frame, t render.Thing) {
	// Dozens may be in flight: they must hide neither their ship nor a hostile shot.
	f.Push()
	defer f.Pop()
	f.Tint(ui.White.Fade(geom.Ramp(0.2, 0.72, t.Age/4)))
	if t.Sprite.Name == "plasma" {
		drawPlasma(f, t)
		return
	}
	drawSlug(f, t)
	drawTraits(f, t)
}

func drawPlasma(f *render.Frame, t render.Thing) {
	colour, left := shipColour(t.Player), 1-t.Age/float64(c.Lifetime.Value(t.Entity))
	f.Glow(t.At, 26-8*left, colour.Mix(wellViolet, 1-left).Fade(1.3*left))
	f.Ring(t.At, t.Radius*(1.3-0.6*left), 1.2, colour.Fade(left))
}

// drawSlug draws a shot as a dash, as thick as it is heavy.
func drawSlug(f *render.Frame, t render.Thing) {
	drawShot(f, t)
	if ahead := t.Vel.WithLen(1); t.Radius > 2 {
		f.Line(t.At.Add(ahead), t.At.Add(ahead.Scale(-8)), t.Radius, shipColour(t.Player).Mix(ui.White, 0.3))
	}
}

func drawTraits(f *render.Frame, t render.Thing) {
	colour, traits, ahead := shipColour(t.Player), c.Traits.Value(t.Entity), t.Vel.WithLen(1)
	local := func(x, y float64) geom.Vec { return t.At.Add(ahead.Scale(x)).Add(ahead.Perp().Scale(y)) }
	if traits.Pierce > 0 {
		streak(f, local(-4, 0), ahead.Scale(14+8*float64(traits.Pierce)), 2, colour.Mix(ui.White, 0.5))
	}
	if traits.Homing > 0 {
		f.Stroke([]geom.Vec{local(-11, 5), local(-3, 0), local(-11, -5)}, false, 1.2, colour)
	}
	if traits.Blast > 0 {
		f.Ring(t.At, t.Radius+2.5, 1, colour.Fade(0.8))
	}
	if traits.Ricochet > 0 {
		f.Stroke([]geom.Vec{local(-13, 0), local(-17, 3), local(-21, 0), local(-17, -3)}, true, 1, colour.Fade(0.8))
	}
	if traits.Chain > 0 && t.Age > 2 {
		kink := func(i int) float64 { return 12*render.Noise(int(t.ID)+int(t.Age/3), i) - 6 }
		f.Stroke([]geom.Vec{t.At, local(-8, kink(0)), local(-15, kink(1)), local(-24, kink(2))}, false, 1, stage.SparkBlue.Fade(0.8))
	}
}
