package spaceattack

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// The classic swarm.
var (
	drone    = stage.Enemy{Kind: "drone", Art: drawInsect, Color: green, Radius: 13, Death: burst, Sound: "drone-death", Points: []int{50, 100}}
	guard    = stage.Enemy{Kind: "guard", Art: drawInsect, Color: pink, Radius: 13, Death: burst, Sound: "guard-death", Points: []int{80, 160}}
	warden   = stage.Enemy{Kind: "warden", Art: drawWarden, Color: amber, Radius: 15, Death: burst, Sound: "warden-death", Points: []int{150, 400}}
	splitter = stage.Enemy{Kind: "splitter", Art: drawInsect, Color: blue, Radius: 11, Death: burst, Sound: "drone-death", Points: []int{160}}
	captive  = stage.Enemy{Kind: "captive", Art: drawCaptive, Color: ui.Red, Radius: 16, Death: burst, Sound: "fighter-death"}
)

// campaignEnemies are in the order of its guide.
var campaignEnemies = []stage.Enemy{
	drone, guard, warden, captive,
	{Kind: "shielded", Art: drawInsect, Color: blue, Radius: 13, Death: burst, Sound: "guard-death", Points: []int{120, 240}},
	{
		Kind: "sniper", Art: drawInsect, Color: ui.Red, Radius: 13, Death: burst, Sound: "guard-death", Points: []int{200, 300},
		Attacks: map[string]stage.Effect{rules.AttackSnipe: func(s *stage.Stage, e sim.Event) {
			s.Particles.Add(render.Particle{Shape: render.Ray, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: 1, Color: ui.Red.Fade(0.5), Life: 10})
		}},
	},
	{Kind: "mine-layer", Art: drawInsect, Color: ui.Gold, Radius: 14, Death: burst, Sound: "warden-death", Points: []int{150, 350}},
	{
		Kind: "space-mine", Art: drawMine, Color: ui.Red, Radius: 10, Death: burst, Sound: "explosion", Points: []int{30},
		Effects: map[string]stage.Effect{rules.EventMineLaid: stage.Ripple(26, ui.Red, 16, "mine-laid")},
		Attacks: map[string]stage.Effect{rules.AttackBurst: func(s *stage.Stage, e sim.Event) {
			stage.Explosion(s, e.At, float64(e.Value), ui.Red)
			blast(s, e.At, geom.Vec{}, amber, 22)
			s.Camera.Shake(3)
			s.Audio.Play("explosion", e.At)
		}},
	},
	{
		Kind: "carrier", Art: drawInsect, Color: teal, Radius: 20, Death: burst, Sound: "warden-death", Points: []int{600, 800},
		Attacks: map[string]stage.Effect{rules.AttackBrood: hatch},
	},
	{Kind: "larva", Art: drawLarva, Color: amber, Radius: 7, Death: burst, Sound: "drone-death", Points: []int{20}},
}

// enemyShots is by sprite.
var enemyShots = map[string]shotStyle{
	c.KindEnemyShot: {ui.RGB(0xff7040), "enemy-shot"}, "needle": {ui.Red, "snipe"}, "sickle": {amber, ""}, "boss-orb": {pink, "spew"},
}

// burst blows an enemy up, in the colour of its shell.
func burst(s *stage.Stage, e sim.Event) {
	enemy := s.Look.Enemy(e.Kind)
	blast(s, e.At, e.Vel.Scale(0.25), enemy.Color, enemy.Radius)
	s.Camera.Shake((enemy.Radius - 13) * 1.2)
}

func hatch(s *stage.Stage, e sim.Event) {
	s.Particles.Spray(12, 170, geom.Down, 1.2, render.Particle{Shape: render.Chip, At: e.At, Size: 5, Color: ui.Gold, Drag: 0.05, Life: 26})
	s.Audio.Play("brood", e.At)
}

func drawInsect(f *render.Frame, t render.Thing) {
	pose := upright(t)
	// The formation beats its wings together. One that turns hard banks, and so looks narrower.
	pose.Age, pose.Color = f.Time(), ui.White.Mix(f.Flash(t), 0.4)
	pose.Scale = geom.V(1-min(math.Abs(c.Rotation.Of(t.Entity).Spin)*2.5, 0.25), 1)
	f.Sprite(sheet, t.Sprite.Name, pose)
}

func drawWarden(f *render.Frame, t render.Thing) {
	if c.Health.Of(t.Entity).HP == 1 {
		t.Sprite.Name = "warden-hurt"
	}
	drawInsect(f, t)
}

func drawTractorBeam(f *render.Frame, t render.Thing) {
	beam := rules.Beam.Of(t.Entity)
	warden := f.World.Find(beam.Warden)
	if warden == nil {
		return
	}
	top, foot := f.See(warden).At.Add(geom.V(0, 14)), t.At.Add(geom.V(0, 18))
	edge := func(down, side float64) geom.Vec {
		return top.Lerp(foot, down).Add(geom.V(side*geom.Ramp(5, t.Radius+8, down), 0))
	}
	f.Quad(edge(0, -1), edge(0, 1), edge(beam.Reach, -1), edge(beam.Reach, 1), cyan.Fade(0.45).Light(), blue.Fade(0.12).Light())
	// Its bands are rows of art pixels. They climb, as the ship will.
	const bands = 12
	for i := range bands {
		down := stage.Wrap(float64(i)/bands-t.Age*0.006, 1)
		left, right := edge(down, -1), edge(down, 1)
		colour := cyan.Mix(pink, 0.5+0.5*math.Sin(float64(i)*2+t.Age*0.1)).Fade(min((beam.Reach-down)*12, 0.9))
		for x := left.X; x < right.X; x += ui.ArtPixel {
			across := (x-left.X)/(right.X-left.X)*2 - 1
			sag := math.Round((1 + 3*down) * (1 - across*across))
			f.Fill(ui.R(x, left.Y+sag*ui.ArtPixel, ui.ArtPixel, 2*ui.ArtPixel), colour.Light())
		}
	}
	f.Glow(top, 30, cyan.Fade(beam.Reach))
}

func drawCaptive(f *render.Frame, t render.Thing) {
	name, colour := "captive", ui.Red
	if rules.Captive.Of(t.Entity).Freed > 0 {
		name, colour = "ship", cyan
	}
	f.Glow(t.At, 34, colour.Fade(0.3+0.25*f.Pulse(40)))
	f.Sprite(sheet, name, upright(t))
}

func drawMine(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 26, ui.Red.Fade(0.45+0.35*f.Pulse(30)))
	f.Sprite(sheet, t.Kind, ui.Pose{At: t.At, Age: t.Age})
}

func drawLarva(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 20, amber.Fade(0.45))
	drawInsect(f, t)
}
