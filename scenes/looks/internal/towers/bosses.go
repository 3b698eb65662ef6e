package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var bosses = []stage.Enemy{
	{
		Kind: "huntress", Art: drawBoss, Color: emberOrange, Death: largeDeath, Sound: "spider-death", Unlisted: true,
		Attacks: map[string]stage.Effect{rules.AttackLeap: stomp, rules.AttackPounce: stomp, rules.AttackHowl: howl},
	},
	{
		Kind: "ironback", Art: drawBoss, Color: ironGrey, Death: largeDeath, Sound: "spider-death", Unlisted: true,
		Attacks: map[string]stage.Effect{rules.AttackCharge: howl, rules.AttackQuake: stomp},
		Effects: map[string]stage.Effect{rules.EventStun: stun},
	},
	{
		Kind: "queen", Art: drawBoss, Color: heroRed, Death: largeDeath, Sound: "spider-death", Unlisted: true,
		Attacks: map[string]stage.Effect{rules.AttackNet: spin, rules.AttackEggs: spin},
	},
}

func stomp(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	stain(s, "crater", e.At, 6)
	shock(s, e.At, radius, ui.White)
	smoke(s, e.Value/3, radius, e.At, groundOf(s).dust)
	chips(s, e.Value/4, 260, e.At, stoneGrey)
	s.Camera.Shake(radius / 10)
	s.Audio.Play("stomp", e.At)
}

func howl(s *stage.Stage, e sim.Event) {
	shock(s, e.At, 240, alarmRed)
	s.Camera.Shake(3)
	s.Audio.Play("howl", e.At)
}

func stun(s *stage.Stage, e sim.Event) {
	horns := e.At.Add(geom.Polar(e.Angle, 40))
	chips(s, 26, 300, horns, s.Look.Enemy(e.Kind).Color)
	smoke(s, 12, 70, horns, groundOf(s).dust)
	stage.FloatText(s, s.Words.Say("towers.stunned"), e.At.Sub(geom.V(0, 70)), ui.Normal, ui.White)
	s.Camera.Shake(8)
	s.Audio.Play("clang", e.At)
}

// drawBoss draws a boss. It is hit many times a second, so it only glints.
func drawBoss(f *render.Frame, t render.Thing) {
	s, tick := rules.Spider.Of(t.Entity), f.World.Tick
	colour := ui.White
	if tick <= s.Chilled {
		colour = colour.Mix(chilledTint, 0.3)
	}
	if f.Flash(t) != ui.White && !f.Calm {
		colour = colour.Times(1.3)
	}
	if c.Boss.Of(t.Entity).Phase > 1 {
		f.Cloud(t.At, 2.2*t.Radius, 2.2*t.Radius, alarmRed.Fade(0.35+0.2*f.Pulse(45)))
	}
	height := arch(rules.Airborne(f.World, t.Entity))
	drawShadow(f, t.At.Add(geom.V(4, 12)), t.Radius*(1.1-0.3*height))
	pose := ui.Pose{At: t.At.Sub(geom.V(0, 90*height)), Angle: t.Angle, Color: colour, Scale: geom.V(1, 1).Scale(1 + 0.3*height)}
	if t.Vel != (geom.Vec{}) {
		pose.Age = t.Age
	} else if tick > s.Stunned {
		pose.At.X += 4*f.Pulse(6) - 2 // it quivers before it strikes
	}
	if tick <= s.Rushing {
		pose.Age *= 3
	}
	if tick <= s.Stunned {
		pose.Color = colour.Mix(hungryTint, 0.45)
	}
	f.Sprite(sheet, t.Sprite.Name, pose)
	for i := 0; i < 7 && tick <= s.Stunned; i++ {
		orbit := geom.Polar(f.Time()*0.09+geom.Turn*float64(i)/7, 1)
		f.Sprite(sheet, "rank", ui.Pose{At: t.At.Add(geom.V(32*orbit.X, 10*orbit.Y-48))})
	}
}
