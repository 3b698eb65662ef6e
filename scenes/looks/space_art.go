package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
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
		name := "captive"
		if spaceattack.Captive.Of(t.Entity).Freed > 0 {
			name = "ship"
		}
		f.Sprite(space, name, upright(t))
	},
	"beam": drawTractorBeam,
	c.KindShot: func(f *render.Frame, t render.Thing) {
		f.Glow(t.At, 16, spaceCyan.Fade(0.4))
		f.Sprite(space, t.Sprite.Name, upright(t))
	},
	c.KindEnemyShot: func(f *render.Frame, t render.Thing) {
		f.Glow(t.At, 22, ui.RGB(0xff7040))
		f.Sprite(space, t.Sprite.Name, upright(t))
	},
	c.KindWreck: func(f *render.Frame, t render.Thing) {
		frames := f.Frames(space, "ship-blast")
		f.Sprite(space, "ship-blast", ui.Pose{At: t.At, Frame: min(int(t.Age)*frames/c.Lifetime.Value(t.Entity), frames-1)})
	},
}

// upright poses a sprite that is drawn facing up.
func upright(t render.Thing) ui.Pose { return ui.Pose{At: t.At, Angle: t.Angle - geom.Up, Age: t.Age} }

func drawInsect(f *render.Frame, t render.Thing) {
	pose := upright(t)
	// The formation beats its wings together. One that turns hard banks, and so looks narrower.
	pose.Age, pose.Color = f.Time(), f.Flash(t)
	pose.Scale = geom.V(1-min(math.Abs(c.Rotation.Value(t.Entity).Spin)*2.5, 0.25), 1)
	f.Sprite(space, t.Sprite.Name, pose)
}

func drawFighter(f *render.Frame, t render.Thing) {
	twin := c.Collider.Of(t.Entity).Twin
	one := func(x float64) {
		at := t.At.Add(geom.V(x, 0))
		f.Glow(at.Add(geom.V(0, 20)), 20, spaceAmber.Fade(0.35+0.15*f.Pulse(5)))
		f.Sprite(space, "flame", ui.Pose{At: at.Add(geom.V(0, 20)), Age: t.Age})
		f.Sprite(space, of(t.Player, "ship", "ship2"), ui.Pose{At: at, Angle: t.Vel.X / 2600, Age: t.Age, Color: f.Flash(t)})
	}
	if one(twin); twin > 0 {
		one(-twin)
	}
	if cooldown := *c.Cooldown.Of(t.Entity); cooldown > 0 {
		width := 24 * float64(cooldown) / float64(c.Weapon.Of(t.Entity).Reload)
		f.Fill(ui.Around(t.At.Add(geom.V(0, 35)), width, 2), spaceCyan.Fade(0.7))
	}
	f.Bubble(t, 25+twin, spaceCyan)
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
	f.Quad(edge(0, -1), edge(0, 1), edge(beam.Reach, -1), edge(beam.Reach, 1), spaceCyan.Fade(0.5).Light(), spaceCyan.Fade(0.14).Light())
	const bands = 11
	for i := range bands {
		down := wrapped(float64(i)/bands-t.Age*0.006, 1) // they climb, as the ship will
		if down < beam.Reach {
			sag := geom.V(0, 2+5*down)
			colour := spaceCyan.Mix(spacePink, 0.5+0.5*math.Sin(float64(i)*2+t.Age*0.1))
			f.Stroke([]geom.Vec{edge(down, -1), edge(down, -0.4).Add(sag), edge(down, 0.4).Add(sag), edge(down, 1)}, false, 3, colour.Fade(0.85).Light())
		}
	}
	f.Glow(top, 30, spaceCyan.Fade(beam.Reach))
}
