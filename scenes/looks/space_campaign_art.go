package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var spaceCampaignArt = map[string]render.Art{
	"ship": drawFittedFighter,
	"wingman": func(f *render.Frame, t render.Thing) {
		if !f.World.Won {
			f.Glow(t.At.Add(geom.V(0, 12)), 12, spaceBlue.Fade(0.7))
			f.Sprite(space, "wingman", ui.Pose{At: t.At, Angle: t.Vel.X / 1400})
		}
	},
	"bomb": drawShock,

	spaceattack.CapsuleFan: drawSpaceCapsule, spaceattack.CapsuleLaser: drawSpaceCapsule,
	spaceattack.CapsuleSeeker: drawSpaceCapsule, spaceattack.CapsuleBomb: drawSpaceCapsule,

	"shielded": drawInsect, "sniper": drawInsect, "mine-layer": drawInsect, "carrier": drawInsect,
	"larva": func(f *render.Frame, t render.Thing) {
		f.Glow(t.At, 20, spaceAmber.Fade(0.45))
		drawInsect(f, t)
	},
	"space-mine": func(f *render.Frame, t render.Thing) {
		f.Glow(t.At, 26, ui.Red.Fade(0.45+0.35*f.Pulse(30)))
		f.Sprite(space, t.Kind, ui.Pose{At: t.At, Age: t.Age})
	},

	"mantis": drawQueen, "hive": drawQueen, "empress": drawQueen,
	"mantis-claw": drawClaw, "hive-pod": drawPod, "empress-wing": drawLimb, "empress-cannon": drawLimb,
}

var capsules = map[string]struct {
	name   string
	colour ui.Color
}{
	spaceattack.CapsuleFan: {"FAN", spaceBlue}, spaceattack.CapsuleLaser: {"LASER", spaceTeal},
	spaceattack.CapsuleSeeker: {"SEEKER", spaceGreen}, spaceattack.CapsuleBomb: {"BOMB", spaceViolet},
}

func drawSpaceCapsule(f *render.Frame, t render.Thing) {
	colour, ripple := capsules[t.Kind].colour, wrapped(t.Age/40, 1)
	f.Glow(t.At, 34, colour.Fade(0.6))
	f.Ring(t.At, 16+12*ripple, 2, colour.Fade(1-ripple))
	f.Sprite(space, t.Kind, ui.Pose{At: t.At, Age: t.Age})
}

// drawShock draws a bomb's front, with a wake that fades behind it.
func drawShock(f *render.Frame, t render.Thing) {
	shock := spaceattack.Shock.Of(t.Entity)
	radius := shock.Radius - shock.Growth*f.Lag
	strength := min(4*(1-radius/shock.Reach), 1)
	for i := range 6 {
		if r := radius - 8 - float64(i)*12; r > 6 {
			f.Ring(t.At, r, 12, spaceViolet.Mix(spacePink, float64(i)/5).Fade(strength*0.55/float64(i+1)).Light())
		}
	}
	f.Ring(t.At, max(radius, 2), 4, ui.White.Fade(strength))
}

// fittings are the upgrades that are bolted on either side of a ship, a pair for each level.
var fittings = [...]struct {
	upgrade, sprite string
	at, step        geom.Vec
}{
	{spaceattack.UpgradeRapidFire, "fit-barrel", geom.V(4, -8), geom.V(3, 3)},
	{spaceattack.UpgradeSideGuns, "fit-gun", geom.V(12, -1), geom.V(4, 4)},
	{spaceattack.UpgradeRiposte, "fit-pod", geom.V(16, 10), geom.V(2, 5)},
}

// drawFittedFighter draws a ship with its upgrades, and round it what its pilot
// has no time to look up on the panel. A ship that has won is flying home, as a particle.
func drawFittedFighter(f *render.Frame, t render.Thing) {
	w, bay := f.World, spaceattack.BayOf(f.World, t.Player)
	if w.Won {
		return
	}
	eachHull(t, func(hull ui.Pose) {
		for _, side := range [...]float64{-1, 1} {
			for level := range systems.Level(w, spaceattack.UpgradeThrusters) {
				drawFlame(f, hull, geom.V(side*float64(6+6*level), float64(18-level)))
			}
			for _, fit := range fittings {
				for level := range systems.Level(w, fit.upgrade) {
					at := fit.at.Add(fit.step.Scale(float64(level)))
					f.Sprite(space, fit.sprite, mounted(hull, geom.V(side*at.X, at.Y)))
				}
			}
		}
	})
	drawFighter(f, t)
	eachHull(t, func(hull ui.Pose) {
		if systems.Level(w, spaceattack.UpgradeMagnet) > 0 {
			f.Sprite(space, "fit-magnet", mounted(hull, geom.V(0, 9)))
		}
		if nose := mounted(hull, geom.V(0, -20)).At; bay.Charge > 0.2 {
			f.Glow(nose, 24*bay.Charge, spaceCyan.Fade(0.6+0.4*f.Pulse(8)))
			f.Disc(nose, 4*bay.Charge, spaceCyan.Mix(ui.White, math.Floor(bay.Charge)))
		}
	})

	dome := 28 + c.Collider.Of(t.Entity).Twin
	if bay.Barrier {
		f.Arc(t.At, dome-4, geom.Up-1.3, 2.6, 8, spaceTeal.Fade(0.25).Light())
		f.Arc(t.At, dome, geom.Up-1.3, 2.6, 2, spaceTeal.Mix(ui.White, 0.5*f.Pulse(60)))
	} else if bay.Mending > 0 {
		f.Arc(t.At, dome, geom.Up-1.3*bay.Mending, 2.6*bay.Mending, 2, spaceTeal.Fade(0.3))
	}
	for _, side := range [...]float64{-1, 1} {
		at, colour := t.At.Add(geom.V(side*bay.GrazeReach, 0)), spaceViolet.Fade(0.55)
		f.Fill(ui.Around(at, 2, 28), colour)
		f.Fill(ui.Around(at.Add(geom.V(-2*side, -15)), 6, 2), colour)
		f.Fill(ui.Around(at.Add(geom.V(-2*side, 15)), 6, 2), colour)
	}
	for i := range bay.Bombs {
		f.Fill(ui.Around(t.At.Add(geom.V(20+float64(i)*8, 35)), 6, 6), spaceViolet)
	}
	if bay.Weapon != "" {
		width := 22 * float64(bay.Left) / float64(bay.Full)
		f.Fill(ui.R(t.At.X-17-width, t.At.Y+33, width, 4), capsules[bay.Weapon].colour)
	}
}
