package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

var classicArt = map[string]render.Art{
	"ship": drawShip,
	"beam": drawTractorBeam,
	c.KindShot: func(f *render.Frame, t render.Thing) {
		pose := upright(t)
		if t.Vel.Y > 0 { // one that is coming back must not be taken for the enemy's
			pose.Color = ui.White.Fade(0.45)
		} else {
			f.Glow(t.At, 10+2*t.Radius, shots[t.Sprite.Name].colour.Fade(0.4))
		}
		f.Sprite(sheet, t.Sprite.Name, pose)
	},
	c.KindEnemyShot: func(f *render.Frame, t render.Thing) {
		f.Glow(t.At, 16+2*t.Radius, shots[t.Sprite.Name].colour.Fade(0.8))
		drawRimmed(f, t.Sprite.Name, upright(t))
	},
	c.KindWreck: func(f *render.Frame, t render.Thing) {
		frames := f.Frames(sheet, "ship-blast")
		f.Sprite(sheet, "ship-blast", ui.Pose{At: t.At, Frame: min(int(t.Age)*frames/c.Lifetime.Value(t.Entity), frames-1)})
	},
}

// drawRimmed draws a hostile shot in a black rim, which parts it from a wing or a blast of any colour.
func drawRimmed(f *render.Frame, sprite string, pose ui.Pose) {
	const rim = 3
	size, shadow := f.Size(sheet, sprite), pose
	shadow.Scale, shadow.Color = geom.V(1+2*rim/size.X, 1+2*rim/size.Y), ui.Black
	f.Sprite(sheet, sprite, shadow)
	f.Sprite(sheet, sprite, pose)
}

// shotStyle is the light of a shot, and its sound. What only ever leaves beside
// something louder has none.
type shotStyle struct {
	colour ui.Color
	sound  string
}

// shots is by sprite. The players' are cool, and the enemy's hot.
var shots = stage.With(enemyShots, map[string]shotStyle{
	"rocket": {cyan, "rocket"}, "rocket-heavy": {blue, "rocket"}, "rocket-pierce": {teal, "rocket"}, "rocket-arc": {violet, "rocket"},
	"bolt": {cyan, ""}, "lance": {cyan, "rocket-lance"}, "laser": {teal, "rocket-laser"}, "seeker": {green, ""},
})

// upright poses a sprite that is drawn facing up.
func upright(t render.Thing) ui.Pose { return ui.Pose{At: t.At, Angle: t.Angle - geom.Up, Age: t.Age} }

// heat returns how much of its reload a ship has still to wait, from 0 to 1.
func heat(ship *sim.Entity) float64 {
	return min(float64(*c.Cooldown.Of(ship))/float64(c.Weapon.Of(ship).Reload), 1)
}

func drawShip(f *render.Frame, t render.Thing) {
	eachHull(t, func(hull ui.Pose) {
		drawFlame(f, hull, geom.V(0, 20))
		hull.Color = f.Flash(t)
		f.Sprite(sheet, stage.ByPlayer(t.Player, "ship", "ship2"), hull)
	})
	f.Fill(ui.Around(t.At.Add(geom.V(0, 35)), 24*heat(t.Entity), 2), livery(t.Player).Fade(0.7))
	f.Bubble(t, 25+c.Collider.Of(t.Entity).Twin, cyan)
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
	f.Glow(flame.At, 18, blue.Fade(0.4+0.15*f.Pulse(5)))
	f.Sprite(sheet, "flame", flame)
}
