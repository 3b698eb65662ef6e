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

var campaignArt = map[string]render.Art{
	"ship": drawUpgradedShip,
	"wingman": func(f *render.Frame, t render.Thing) {
		if !homeward(f.World) {
			f.Glow(t.At.Add(geom.V(0, 12)), 12, blue.Fade(0.7))
			f.Sprite(sheet, "wingman", ui.Pose{At: t.At, Angle: t.Vel.X / 1400})
		}
	},
	"bomb": drawShock,

	rules.CapsuleFan: drawCapsule, rules.CapsuleLaser: drawCapsule,
	rules.CapsuleSeeker: drawCapsule, rules.CapsuleBomb: drawCapsule,
}

var capsuleColours = map[string]ui.Color{
	rules.CapsuleFan: blue, rules.CapsuleLaser: teal, rules.CapsuleSeeker: green, rules.CapsuleBomb: violet,
}

func drawCapsule(f *render.Frame, t render.Thing) {
	colour, ripple := capsuleColours[t.Kind], stage.Wrap(t.Age/40, 1)
	f.Glow(t.At, 34, colour.Fade(0.6))
	f.Ring(t.At, 16+12*ripple, 2, colour.Fade(1-ripple))
	f.Sprite(sheet, t.Kind, ui.Pose{At: t.At, Age: t.Age})
}

// drawShock draws a bomb's front, with a wake that fades behind it.
func drawShock(f *render.Frame, t render.Thing) {
	shock := rules.Shock.Of(t.Entity)
	radius := shock.Radius - shock.Growth*f.Lag
	strength := min(4*(1-radius/shock.Reach), 1)
	for i := range 6 {
		if r := radius - 8 - float64(i)*12; r > 6 {
			f.Ring(t.At, r, 12, violet.Mix(pink, float64(i)/5).Fade(strength*0.55/float64(i+1)).Light())
		}
	}
	f.Ring(t.At, max(radius, 2), 4, ui.White.Fade(strength))
}

// hullParts are the upgrades that are bolted on either side of a ship, a pair for each level.
var hullParts = [...]struct {
	upgrade, sprite string
	at, step        geom.Vec
}{
	{rules.UpgradeRapidFire, "fit-barrel", geom.V(4, -8), geom.V(3, 3)},
	{rules.UpgradeSideGuns, "fit-gun", geom.V(12, -1), geom.V(4, 4)},
	{rules.UpgradeRiposte, "fit-pod", geom.V(16, 10), geom.V(2, 5)},
}

// drawUpgradedShip draws a ship with its upgrades, and round it what its pilot
// has no time to look up on the panel. A ship that has won is flying home, as a particle.
func drawUpgradedShip(f *render.Frame, t render.Thing) {
	w, bay := f.World, rules.BayOf(f.World, t.Player)
	if homeward(w) {
		return
	}
	eachHull(t, func(hull ui.Pose) {
		for _, side := range [...]float64{-1, 1} {
			for level := range systems.Level(w, rules.UpgradeThrusters) {
				drawFlame(f, hull, geom.V(side*float64(6+6*level), float64(18-level)))
			}
			for _, fit := range hullParts {
				for level := range systems.Level(w, fit.upgrade) {
					at := fit.at.Add(fit.step.Scale(float64(level)))
					f.Sprite(sheet, fit.sprite, mounted(hull, geom.V(side*at.X, at.Y)))
				}
			}
		}
	})
	drawShip(f, t)
	eachHull(t, func(hull ui.Pose) {
		if systems.Level(w, rules.UpgradeMagnet) > 0 {
			f.Sprite(sheet, "fit-magnet", mounted(hull, geom.V(0, 9)))
		}
		if nose := mounted(hull, geom.V(0, -20)).At; bay.Charge > 0.2 {
			f.Glow(nose, 24*bay.Charge, cyan.Fade(0.6+0.4*f.Pulse(8)))
			f.Disc(nose, 4*bay.Charge, cyan.Mix(ui.White, math.Floor(bay.Charge)))
		}
	})

	dome := 28 + c.Collider.Of(t.Entity).Twin
	if bay.Barrier {
		f.Arc(t.At, dome-4, geom.Up-1.3, 2.6, 8, teal.Fade(0.25).Light())
		f.Arc(t.At, dome, geom.Up-1.3, 2.6, 2, teal.Mix(ui.White, 0.5*f.Pulse(60)))
	} else if bay.Mending > 0 {
		f.Arc(t.At, dome, geom.Up-1.3*bay.Mending, 2.6*bay.Mending, 2, teal.Fade(0.3))
	}
	for _, side := range [...]float64{-1, 1} {
		at, colour := t.At.Add(geom.V(side*bay.GrazeReach, 0)), violet.Fade(0.55)
		f.Fill(ui.Around(at, 2, 28), colour)
		f.Fill(ui.Around(at.Add(geom.V(-2*side, -15)), 6, 2), colour)
		f.Fill(ui.Around(at.Add(geom.V(-2*side, 15)), 6, 2), colour)
	}
	for i := range bay.Bombs {
		f.Fill(ui.Around(t.At.Add(geom.V(20+float64(i)*8, 35)), 6, 6), violet)
	}
	if bay.Weapon != "" {
		width := 22 * float64(bay.Left) / float64(bay.Full)
		f.Fill(ui.R(t.At.X-17-width, t.At.Y+33, width, 4), capsuleColours[bay.Weapon])
	}
}

// drawTelegraphs marks the announced attacks. Where shots will come out, a ball of light gathers.
func drawTelegraphs(s *stage.Stage) {
	const gather = 45 // ticks
	var last geom.Vec
	for _, mark := range c.Telegraph.Each(s.World) {
		if mark.Shape != c.MarkCharge {
			s.Telegraph(*mark, diveRed)
			continue
		}
		at, due := mark.At, 1-(float64(mark.Lands)-s.Time())/gather
		if attacker := s.World.Find(mark.Attacker); mark.Follows && attacker != nil {
			at = s.See(attacker).At.Add(mark.Offset)
		}
		if due <= 0 || at == last { // a salvo has many marks in one place
			continue
		}
		last = at
		s.Glow(at, mark.Radius*(1+1.4*due), pink.Fade(0.3+0.6*due))
		s.Disc(at, mark.Radius*0.45*due, pink.Mix(ui.White, due))
		for i := range int(mark.Radius / 2) {
			way := stage.Wrap(1-due*2+float64(i%2)/2, 1)
			s.Fill(ui.Around(at.Add(geom.Polar(float64(i)*2.4, mark.Radius*2.2*way)), 4, 4), ui.White.Fade(1-way))
		}
	}
}
