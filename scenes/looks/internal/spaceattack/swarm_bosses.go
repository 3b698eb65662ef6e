package spaceattack

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// sixBosses are in the order of the guide, each with its limbs.
var sixBosses = slices.Concat(
	worth(20_000, bosses[0:2]),
	[]stage.Enemy{
		secondBoss("stag", drawStag, blue, 36, 20_000, shedShell, map[string]stage.Effect{
			rules.AttackGore: sear(amber, "gore"), rules.AttackTrample: sear(amber, "gore"), rules.AttackCharge: lunge, rules.AttackStamp: stamp,
		}),
		bossLimb("stag-horn", drawLimb, ui.Gold, 18),
	},
	worth(40_000, bosses[2:4]),
	[]stage.Enemy{
		secondBoss("jailer", drawJailer, teal, 38, 40_000, shedLinks, map[string]stage.Effect{
			rules.AttackBars: puff(ui.Red, "bars"), rules.AttackSearchlight: sear(sparkGold, "searchlight"),
			rules.AttackDragnet: puff(pink, "spew"), rules.AttackPortcullis: puff(pink, "portcullis"),
		}),
		bossLimb("jailer-lamp", drawLantern, teal, 16),
		bossLimb("jailer-cage", drawCage, silver, 20),
		{Kind: "dragnet", Art: drawDragnet, Loop: "dragnet", Unlisted: true},
	},
	worth(100_000, bosses[4:]),
	[]stage.Enemy{
		secondBoss("monarch", drawMonarch, amber, 30, 100_000, shedMoths, map[string]stage.Effect{
			rules.AttackPetals: puff(pink, "petals"), rules.AttackBloom: puff(pink, "petals"), rules.AttackWhirl: puff(pink, "whirl"),
			rules.AttackScales: puff(amber, "dust"), rules.AttackCocoons: hatch,
		}),
		bossLimb("monarch-wing", drawMonarchWing, amber, 34),
	},
)

// worth returns a boss of rules 1 and its limbs, with the points of rules 2.
func worth(points int, rows []stage.Enemy) []stage.Enemy {
	rows = slices.Clone(rows)
	rows[0].Points = []int{points}
	return rows
}

func secondBoss(kind string, art render.Art, colour ui.Color, radius float64, points int, remains render.Shape, attacks map[string]stage.Effect) stage.Enemy {
	row := bossBody(kind, colour, radius, points, attacks)
	row.Art = art
	row.Death = stage.AndThen(row.Death, func(s *stage.Stage, e sim.Event) {
		for i := range 4 {
			s.Particles.Burst(8, 420, render.Particle{Shape: remains, At: e.At, Spin: 0.12, Drag: 0.025, Life: 90, Delay: 16 * i})
		}
	})
	return row
}

// portraitLimb is where a boss's picture has a limb, and its mirror image.
type portraitLimb struct {
	sprite string
	at     geom.Vec
}

var portraits = map[string][]portraitLimb{
	"mantis":  {{"mantis-claw", geom.V(47, 36)}},
	"stag":    {{"stag-horn", geom.V(36, 52)}},
	"hive":    {{"hive-pod", geom.V(42, -56)}, {"hive-pod", geom.V(72, 0)}, {"hive-pod", geom.V(42, 56)}},
	"jailer":  {{"jailer-lamp", geom.V(66, 12)}, {"captive", geom.V(0, 68)}, {"jailer-cage", geom.V(0, 66)}},
	"empress": {{"empress-wing", geom.V(62, -12)}, {"empress-cannon", geom.V(48, 44)}},
	"monarch": {{"monarch-wing", geom.V(62, -6)}},
}

func addSixBosses(l *stage.Look) {
	l.AddEnemies(sixBosses...)
	for kind, limbs := range portraits {
		l.Pictures[kind] = func(f *render.Frame) { drawWholeBoss(f, kind, limbs) }
	}
	addEffects(l, map[string]stage.Effect{
		rules.EventShell: func(s *stage.Stage, e sim.Event) {
			s.Particles.Spray(3, 280, geom.Down, 1.3, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: blue, Drag: 0.08, Life: 14})
			s.Audio.Play("armour-ping", e.At)
		},
		rules.EventRegrown: stage.Ripple(-70, green, 26, "regrown"),
	})
	l.Tick = stage.InTurn(l.Tick, hearShell)
}

// drawWholeBoss draws a boss with its limbs, as large as an icon may be.
func drawWholeBoss(f *render.Frame, kind string, limbs []portraitLimb) {
	most := f.Size(sheet, kind).Scale(0.5)
	top := -most.Y
	for _, limb := range limbs {
		half := f.Size(sheet, limb.sprite).Scale(0.5)
		most, top = geom.V(max(most.X, limb.at.X+half.X), max(most.Y, limb.at.Y+half.Y)), min(top, limb.at.Y-half.Y)
	}
	zoom := min(26/max(most.X, (most.Y-top)/2), 1.0/3)
	draw := func(sprite string, at geom.Vec, side float64) {
		pose := bossPose(sprite, at, side)
		pose.Age = f.Time()
		f.Sprite(sheet, sprite, pose)
	}
	f.Push()
	f.Place(geom.V(0, -zoom*(most.Y+top)/2), zoom)
	draw(kind, geom.Vec{}, 1)
	for _, limb := range limbs {
		draw(limb.sprite, limb.at, 1)
		draw(limb.sprite, geom.V(-limb.at.X, limb.at.Y), -1)
	}
	f.Pop()
}

// drawStag draws it shut, or open on its heart, which is then ringed as the place to shoot.
func drawStag(f *render.Frame, t render.Thing) {
	open := rules.Open.Has(t.Entity)
	if open {
		t.Sprite.Name += "-open"
	}
	if drawBoss(f, t, blue); open {
		heart := t.At.Sub(geom.V(0, 18))
		f.Glow(heart, 44, ui.Gold.Fade(0.3+0.3*f.Pulse(40)))
		for i := range 4 {
			f.Arc(heart, 25, float64(i)*geom.Turn/4+f.Time()/30, 0.8, 2, ui.White)
		}
	}
}

// hearShell sounds the Stag's shell as it opens and as it shuts, for which the rules have no event.
func hearShell(s *stage.Stage) {
	for e := range c.Boss.Each(s.World) {
		open, wasOpen := rules.Open.Has(e), s.Memory.Since(rules.EventShell, 0) == 1
		if open {
			s.Memory.Note(rules.EventShell, 0)
		}
		if open && !wasOpen {
			s.Audio.Play("shell-open", *c.Position.Of(e))
		} else if wasOpen && !open {
			s.Audio.Play("shell-shut", *c.Position.Of(e))
		}
	}
}

func stamp(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 120, Color: pink, Ground: true, Life: 22})
	s.Camera.Shake(3)
	s.Audio.Play("stomp", e.At)
}

func drawJailer(f *render.Frame, t render.Thing) { drawBoss(f, t, teal) }

// drawLantern draws a lamp on its chain, which turns its light on the ships as it takes aim.
func drawLantern(f *render.Frame, t render.Thing) {
	drawLink(f, t.At.Sub(geom.V(0, 26)), 0, ui.Gold)
	f.Glow(t.At, 48, teal.Fade(0.3+0.15*f.Pulse(70)))
	for _, mark := range c.Telegraph.Each(f.World) {
		if mark.Attacker == t.ID {
			end, side := t.At.Add(geom.Polar(mark.Angle, 320)), geom.Polar(mark.Angle, mark.Radius).Perp()
			f.Quad(t.At.Sub(side), t.At.Add(side), end.Sub(side), end.Add(side), sparkGold.Fade(0.4*f.Due(*mark)).Light(), sparkGold.Fade(0))
		}
	}
	drawLimb(f, t)
}

func drawLink(f *render.Frame, at geom.Vec, angle float64, colour ui.Color) {
	f.Sprite(sheet, "chain-link", ui.Pose{At: at, Angle: angle, Color: colour})
}

// drawCage draws the ship that is inside it too.
func drawCage(f *render.Frame, t render.Thing) {
	f.Oval(t.At, 21, 24, ui.Black.Fade(0.85))
	f.Glow(t.At, 34, cyan.Fade(0.3+0.2*f.Pulse(50)))
	f.Sprite(sheet, "ship", ui.Pose{At: t.At.Add(geom.V(0, 2)), Angle: 0.12 * math.Sin(t.Age/14)})
	drawLimb(f, t)
}

// drawDragnet draws a net that is being hauled in toward its place.
func drawDragnet(f *render.Frame, t render.Thing) {
	const strands, rings, reach, spread = 9, 7, 440, 1.9
	strength := min(t.Age, float64(c.Lifetime.Value(t.Entity))-t.Age, 20) / 20
	knot := func(strand int, out float64) geom.Vec {
		return t.At.Add(geom.Polar(geom.Down+spread*(float64(strand)/(strands-1)-0.5), out))
	}
	var knots [strands]geom.Vec
	for i := range rings {
		out := stage.Wrap(float64(i)*reach/rings-t.Age*1.5, reach)
		for j := range knots {
			knots[j] = knot(j, out)
		}
		f.Stroke(knots[:], false, 1.5, teal.Fade(0.4*strength*min((reach-out)/60, 1)))
	}
	for i := range strands {
		f.Line(t.At, knot(i, reach), 1, teal.Fade(0.3*strength))
	}
}

func drawMonarch(f *render.Frame, t render.Thing) { drawBoss(f, t, amber) }

// drawMonarchWing beats in time with its body, even if it has grown again, and rages with it.
func drawMonarchWing(f *render.Frame, t render.Thing) {
	body := f.World.Find(rules.Limb.Of(t.Entity).Body)
	if body == nil {
		return
	}
	whole := f.See(body)
	if t.Age = whole.Age; raging(body) {
		t.Sprite.Name += "-rage"
	}
	drawLimb(f, t)
	f.Sprite(sheet, whole.Sprite.Name, ui.Pose{At: whole.At, Age: whole.Age, Color: softFlash(f, whole)}) // its root is under the body
}

// What is left of each boss, as it flies apart.

func shedShell(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	long, wide := geom.Polar(p.Angle+p.Vel.Angle(), 10), geom.Polar(p.Angle+p.Vel.Angle(), 5).Perp()
	f.Quad(at.Add(long), at.Add(wide), at.Sub(wide), at.Sub(long), cyan.Fade(2*(1-spent)), blue.Times(0.6).Fade(2*(1-spent)))
}

func shedLinks(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	drawLink(f, at, p.Angle+p.Vel.Angle(), silver.Fade(2*(1-spent)))
}

func shedMoths(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	f.Sprite(sheet, "moth", ui.Pose{At: at, Angle: p.Vel.Angle() - geom.Up, Age: 3*f.Time() + float64(p.Life), Scale: geom.V(0.5, 0.5), Color: amber.Fade(2 * (1 - spent))})
}
