package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// breeds holds the colour in which each spider of the campaign bursts.
var breeds = map[string]ui.Color{
	"spider": ichor, "runner": emberOrange, "armoured": ui.RGB(0xb0c8e2), "spitter": acidGreen,
	"weaver": ui.White, "brood-mother": heroRed, "spiderling": broodPink,
	"huntress": emberOrange, "ironback": ui.RGB(0xb0c8e2), "queen": heroRed,
}

var towersCampaignArt = map[string]render.Art{
	"hero": drawBuilder, "tower": drawKeep, c.KindShot: drawDart,
	towers.KindShell: drawShell, towers.KindWisp: drawWisp, towers.KindSilk: drawSilk, towers.KindObstacle: drawObstacle,

	"spider": drawBreed, "runner": drawBreed, "armoured": drawBreed, "spitter": drawBreed,
	"weaver": drawBreed, "brood-mother": drawBreed, "spiderling": drawBreed,
	"huntress": drawGreatSpider, "ironback": drawGreatSpider, "queen": drawGreatSpider,
	c.KindEnemyShot: drawSpit, towers.KindWeb: drawWeb, towers.KindEgg: drawEgg,
}

// These tints are brighter than white, since most spiders are dark.
var (
	hungryTint  = ui.Color{R: 2.3, G: 0.62, B: 0.42, A: 1}
	chilledTint = ui.Color{R: 0.7, G: 1.5, B: 2, A: 1}
)

// drawBreed draws a spider of the campaign. Each of its states has a shape as
// well as a colour: hunger a trail, cold a flake of rime or a block of ice.
func drawBreed(f *render.Frame, t render.Thing) {
	s, tick, colour := towers.Spider.Of(t.Entity), f.World.Tick, f.Flash(t)
	chilled, frozen := tick <= s.Chilled, tick <= s.Frozen
	switch {
	case colour != ui.White:
	case chilled:
		colour = chilledTint
	case s.Hungry:
		colour = hungryTint
	}
	if s.Hungry && !chilled {
		t.Age *= 1.6
		back := geom.Polar(t.Angle, -t.Radius)
		for _, side := range [...]float64{-0.4, 0.4} {
			from := t.At.Add(back).Add(back.Perp().Scale(side))
			f.Line(from, from.Add(back.WithLen(12)), 2, bloodRed.Fade(0.6))
		}
	}
	crawl(f, t, colour)
	if frozen {
		f.Sprite(meadow, "ice-block", ui.Pose{At: t.At.Sub(geom.V(0, 2))})
	} else if chilled && t.Radius > 8 {
		f.Sprite(meadow, "rime", ui.Pose{At: t.At.Sub(geom.Polar(t.Angle, 4))})
	}
	if hp := c.Health.Of(t.Entity).HP; hp < s.Full && t.Radius > 15 {
		bar := ui.Around(t.At.Sub(geom.V(0, t.Radius+8)), 2*t.Radius-8, 2)
		f.Fill(bar.Inset(-2), woodShadow)
		bar.W *= float64(hp) / float64(s.Full)
		f.Fill(bar, heroRed)
	}
}

// drawGreatSpider draws a boss. It is hit many times a second, so it only glints.
func drawGreatSpider(f *render.Frame, t render.Thing) {
	s, tick := towers.Spider.Of(t.Entity), f.World.Tick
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
	height := arch(towers.Airborne(f.World, t.Entity))
	shadow(f, t.At.Add(geom.V(4, 12)), t.Radius*(1.1-0.3*height))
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
	f.Sprite(meadow, t.Sprite.Name, pose)
	for i := 0; i < 7 && tick <= s.Stunned; i++ {
		orbit := geom.Polar(f.Time()*0.09+geom.Turn*float64(i)/7, 1)
		f.Sprite(meadow, "rank", ui.Pose{At: t.At.Add(geom.V(32*orbit.X, 10*orbit.Y-48))})
	}
}

// drawSpit draws the hostile shot on a dark halo, so that it is brightest even on snow.
func drawSpit(f *render.Frame, t render.Thing) {
	f.Disc(t.At, 15, woodShadow.Fade(0.65))
	for i := range 3 {
		side := float64(8 - 2*i)
		drop := ui.Around(t.At.Sub(t.Vel.WithLen(float64(15+8*i))), side, side)
		f.Fill(drop, woodShadow)
		f.Fill(drop.Inset(1), acidGreen)
	}
	f.Sprite(meadow, "spit", ui.Pose{At: t.At, Age: t.Age})
}

func drawWeb(f *render.Frame, t render.Thing) {
	f.Blot(t.At, 44, 44, woodShadow.Fade(0.4))
	f.Sprite(meadow, "web", ui.Pose{At: t.At, Color: waning(f, t)})
}

// drawEgg draws a sac that shakes harder as it comes due.
func drawEgg(f *render.Frame, t render.Thing) {
	due := t.Age / float64(*c.Lifetime.Of(t.Entity))
	shadow(f, t.At.Add(geom.V(2, 10)), 16)
	f.Sprite(meadow, "egg", ui.Pose{At: t.At.Add(geom.V(3*due*math.Sin(t.Age*due), 0)), Age: t.Age * (1 + due)})
	f.Ring(t.At, 25, 6, woodShadow.Fade(0.6))
	f.Arc(t.At, 25, geom.Up, due*geom.Turn, 3, broodPink)
}
