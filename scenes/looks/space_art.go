package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var spaceArt = map[string]render.Art{
	"ship":     drawFighter,
	"drone":    drawInsect,
	"guard":    drawInsect,
	"splitter": drawInsect,
	"warden": func(f *render.Frame, t render.Thing) {
		if c.Health.Of(t.Entity).HP == 1 {
			t.Sprite.Name = "warden-hurt"
		}
		drawInsect(f, t)
	},
	"captive": func(f *render.Frame, t render.Thing) {
		name, colour := "captive", ui.Red
		if spaceattack.Captive.Of(t.Entity).Freed > 0 {
			name, colour = "ship", spaceCyan
		}
		f.Glow(t.At, 34, colour.Fade(0.3+0.25*f.Pulse(40)))
		f.Sprite(space, name, upright(t))
	},
	"beam": drawTractorBeam,
	c.KindShot: func(f *render.Frame, t render.Thing) {
		pose := upright(t)
		if t.Vel.Y > 0 { // one that is coming back must not be taken for the enemy's
			pose.Color = ui.White.Fade(0.45)
		} else {
			f.Glow(t.At, 10+2*t.Radius, shotColours[t.Sprite.Name].Fade(0.4))
		}
		f.Sprite(space, t.Sprite.Name, pose)
	},
	c.KindEnemyShot: func(f *render.Frame, t render.Thing) {
		f.Blot(t.At, 20, 20, ui.Black) // it stands out against a blast too
		f.Glow(t.At, 12+2*t.Radius, shotColours[t.Sprite.Name].Fade(0.8))
		f.Sprite(space, t.Sprite.Name, upright(t))
	},
	c.KindWreck: func(f *render.Frame, t render.Thing) {
		frames := f.Frames(space, "ship-blast")
		f.Sprite(space, "ship-blast", ui.Pose{At: t.At, Frame: min(int(t.Age)*frames/c.Lifetime.Value(t.Entity), frames-1)})
	},
}

// shotColours is the light of each shot, by its sprite: cool for the players', hot for the enemy's.
var shotColours = map[string]ui.Color{
	"rocket": spaceCyan, "rocket-heavy": spaceBlue, "rocket-pierce": spaceTeal, "rocket-arc": spaceViolet,
	"bolt": spaceCyan, "lance": spaceCyan, "laser": spaceTeal, "seeker": spaceGreen,
	c.KindEnemyShot: ui.RGB(0xff7040), "needle": ui.Red, "sickle": spaceAmber, "boss-orb": spacePink,
}

// upright poses a sprite that is drawn facing up.
func upright(t render.Thing) ui.Pose { return ui.Pose{At: t.At, Angle: t.Angle - geom.Up, Age: t.Age} }

func drawInsect(f *render.Frame, t render.Thing) {
	pose := upright(t)
	// The formation beats its wings together. One that turns hard banks, and so looks narrower.
	pose.Age, pose.Color = f.Time(), ui.White.Mix(f.Flash(t), 0.4)
	pose.Scale = geom.V(1-min(math.Abs(c.Rotation.Of(t.Entity).Spin)*2.5, 0.25), 1)
	f.Sprite(space, t.Sprite.Name, pose)
}

// heat returns how much of its reload a ship has still to wait, from 0 to 1.
func heat(ship *sim.Entity) float64 {
	return min(float64(*c.Cooldown.Of(ship))/float64(c.Weapon.Of(ship).Reload), 1)
}

func drawFighter(f *render.Frame, t render.Thing) {
	eachHull(t, func(hull ui.Pose) {
		drawFlame(f, hull, geom.V(0, 20))
		hull.Color = f.Flash(t)
		f.Sprite(space, of(t.Player, "ship", "ship2"), hull)
	})
	f.Fill(ui.Around(t.At.Add(geom.V(0, 35)), 24*heat(t.Entity), 2), of(t.Player, spaceCyan, spaceAmber).Fade(0.7))
	f.Bubble(t, 25+c.Collider.Of(t.Entity).Twin, spaceCyan)
}

// eachHull poses a ship, or both halves of a twin. It leans as it slides, and kicks as it fires.
func eachHull(t render.Thing, draw func(hull ui.Pose)) {
	twin := c.Collider.Of(t.Entity).Twin
	hull := ui.Pose{At: t.At.Add(geom.V(twin, 3*math.Pow(heat(t.Entity), 4))), Angle: t.Vel.X / 2600, Age: t.Age}
	if draw(hull); twin > 0 {
		hull.At.X -= 2 * twin
		draw(hull)
	}
}

// mounted moves a pose to a place on what it poses.
func mounted(p ui.Pose, offset geom.Vec) ui.Pose {
	p.At = p.At.Add(offset.Rotate(p.Angle))
	return p
}

func drawFlame(f *render.Frame, hull ui.Pose, nozzle geom.Vec) {
	flame := mounted(hull, nozzle)
	f.Glow(flame.At, 18, spaceBlue.Fade(0.4+0.15*f.Pulse(5)))
	f.Sprite(space, "flame", flame)
}

func drawTractorBeam(f *render.Frame, t render.Thing) {
	beam := spaceattack.Beam.Of(t.Entity)
	warden := f.World.Find(beam.Warden)
	if warden == nil {
		return
	}
	top, foot := f.See(warden).At.Add(geom.V(0, 14)), t.At.Add(geom.V(0, 18))
	edge := func(down, side float64) geom.Vec {
		return top.Lerp(foot, down).Add(geom.V(side*geom.Ramp(5, t.Radius+8, down), 0))
	}
	f.Quad(edge(0, -1), edge(0, 1), edge(beam.Reach, -1), edge(beam.Reach, 1), spaceCyan.Fade(0.45).Light(), spaceBlue.Fade(0.12).Light())
	// Its bands are rows of art pixels. They climb, as the ship will.
	const bands = 12
	for i := range bands {
		down := wrapped(float64(i)/bands-t.Age*0.006, 1)
		left, right := edge(down, -1), edge(down, 1)
		colour := spaceCyan.Mix(spacePink, 0.5+0.5*math.Sin(float64(i)*2+t.Age*0.1)).Fade(min((beam.Reach-down)*12, 0.9))
		for x := left.X; x < right.X; x += ui.ArtPixel {
			across := (x-left.X)/(right.X-left.X)*2 - 1
			sag := math.Round((1 + 3*down) * (1 - across*across))
			f.Fill(ui.R(x, left.Y+sag*ui.ArtPixel, ui.ArtPixel, 2*ui.ArtPixel), colour.Light())
		}
	}
	f.Glow(top, 30, spaceCyan.Fade(beam.Reach))
}
