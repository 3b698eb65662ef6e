package towers

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var (
	soilBrown   = ui.RGB(0x94703e)
	amberOrange = ui.RGB(0xf7a020)
)

// breeds are the spiders that rules 2 adds, in the order of the guide.
var breeds = []stage.Enemy{
	{Kind: "drifter", Art: drawFlierShadow, Color: ui.White, Death: downDeath, Sound: "drifter-death", Points: []int{150}, Common: true},
	{
		Kind: "burrower", Art: drawBurrower, Color: soilBrown, Death: largeDeath, Sound: "spider-death", Points: []int{300}, Trail: furrow,
		Attacks: map[string]stage.Effect{rules.AttackErupt: erupt}, Effects: map[string]stage.Effect{rules.EventBurrow: goUnder},
	},
	{Kind: "shieldback", Art: withPlight(drawSpider), Color: heroRed, Death: largeDeath, Sound: "shield-death", Points: []int{300}, Common: true},
	{Kind: "amber", Art: withPlight(drawSpider), Color: amberOrange, Death: largeDeath, Sound: "amber-death", Points: []int{250}, Common: true},
	{Kind: "thief", Art: drawThief, Color: stoneGrey, Death: largeDeath, Sound: "spider-death", Points: []int{200}},
}

// withPlights returns rows of the first rules, with the states of the second.
func withPlights(rows []stage.Enemy) []stage.Enemy {
	rows = slices.Clone(rows)
	for i, row := range rows {
		if row.Death != nil { // else it is a web or an egg
			rows[i].Art = withPlight(row.Art)
		}
	}
	return rows
}

func withPlight(draw render.Art) render.Art {
	return func(f *render.Frame, t render.Thing) {
		draw(f, t)
		drawPlight(f, t)
	}
}

// drawPlight draws a crack on a spider that is brittle, and stars over one that is dazed. A boss has its own stars.
func drawPlight(f *render.Frame, t render.Thing) {
	if f.World.Tick <= rules.Plight.Of(t.Entity).Brittle && t.Radius > 8 {
		size := max(math.Floor(t.Radius/16), 1)
		f.Sprite(sheet, "brittle", ui.Pose{At: t.At.Sub(geom.Polar(t.Angle, t.Radius/3)), Scale: geom.V(size, size)})
	}
	for i := 0; i < 2 && f.World.Tick <= rules.Spider.Of(t.Entity).Stunned && !c.Boss.Has(t.Entity); i++ {
		orbit := geom.Polar(t.Age*0.16+math.Pi*float64(i), 1)
		f.Sprite(sheet, "rank", ui.Pose{At: t.At.Add(geom.V(10*orbit.X, 4*orbit.Y-t.Radius-2))})
	}
}

// drawFlierShadow draws the part of a flier that is on the ground.
func drawFlierShadow(f *render.Frame, t render.Thing) {
	f.Oval(t.At.Add(geom.V(6, 14+t.Radius*0.8)), t.Radius*0.9, t.Radius*0.45, woodShadow.Fade(0.3))
}

// drawUnmissable draws bosses and mounds once more, over the towers and walls that they pass.
func drawUnmissable(s *stage.Stage) {
	for e, plight := range rules.Plight.Each(s.World) {
		if t := s.See(e); plight.Below() || c.Boss.Has(e) {
			s.Push()
			s.Tint(ui.White.Fade(0.75))
			s.Look.Art[t.Kind](s.Frame, t)
			s.Pop()
		}
	}
}

// drawFliers draws them over the walls and the crowd.
func drawFliers(s *stage.Stage) {
	for e, plight := range rules.Plight.Each(s.World) {
		if !plight.Aloft() {
			continue
		}
		t := s.See(e)
		if t.At.Y += 3 * math.Sin(t.Age/14); c.Boss.Has(e) {
			drawWingedBoss(s.Frame, t)
		} else {
			drawDrifter(s.Frame, t)
		}
		drawPlight(s.Frame, t)
	}
}

func drawDrifter(f *render.Frame, t render.Thing) {
	s, colour := rules.Spider.Of(t.Entity), f.Flash(t)
	if f.World.Tick <= s.Chilled {
		colour = chilledTint
	} else if s.Hungry && colour == ui.White {
		colour = colour.Mix(hungryTint, 0.5)
	}
	f.Sprite(sheet, "drifter", ui.Pose{At: t.At.Sub(geom.V(0, 7)), Angle: geom.Clamp(t.Vel.X/300, -0.4, 0.4), Age: t.Age, Color: colour})
}

// downDeath leaves a drifter's tuft to blow away.
func downDeath(s *stage.Stage, e sim.Event) {
	chips(s, 3, 120, e.At, crystal)
	s.Particles.Burst(6, 70, render.Particle{Shape: render.Chip, At: e.At.Sub(geom.V(0, 16)), Fall: -50, Drag: 0.03, Size: 6, Color: ui.White, Life: 50})
}

func drawBurrower(f *render.Frame, t render.Thing) {
	if !rules.Plight.Of(t.Entity).Below() {
		drawSpider(f, t)
	} else if f.Sprite(sheet, "mound", ui.Pose{At: t.At, Age: t.Age, Color: f.Flash(t)}); f.World.Tick <= rules.Spider.Of(t.Entity).Chilled {
		f.Sprite(sheet, "rime", ui.Pose{At: t.At})
	}
	drawPlight(f, t)
}

// furrow leaves turned earth behind whatever is digging.
func furrow(s *stage.Stage, e *sim.Entity) {
	if radius := c.Collider.Of(e).Radius; rules.Plight.Of(e).Below() && s.World.Age(e)%max(int(60/radius), 1) == 0 {
		at := c.Position.Of(e).Add(geom.V(s.Particles.Between(-radius, radius), s.Particles.Between(0, radius)).Scale(0.6))
		s.Particles.Add(render.Particle{Shape: render.Chip, At: at, Size: 6 + radius/4, Color: soilBrown.Times(0.75), Ground: true, Life: 60})
	}
}

func goUnder(s *stage.Stage, e sim.Event) {
	smoke(s, 5, 30, e.At, soilBrown)
	chips(s, 8, 140, e.At, soilBrown)
	s.Audio.Play("burrow", e.At)
}

func erupt(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	stain(s, "crater", e.At, 4)
	smoke(s, e.Value/6, radius, e.At, soilBrown)
	chips(s, e.Value/2, 5*radius, e.At, soilBrown.Times(0.75))
	s.Audio.Play("erupt", e.At)
}

// drawThief draws one, under a sack that grows with what it has taken.
func drawThief(f *render.Frame, t render.Thing) {
	drawSpider(f, t)
	if hoard := *rules.Hoard.Of(t.Entity); hoard > 0 {
		size := min(1+float64(hoard)/60, 1.5)
		f.Sprite(sheet, "loot", ui.Pose{At: t.At.Sub(geom.V(0, 10+2*math.Round(f.Pulse(14)))), Scale: geom.V(size, size)})
	}
	drawPlight(f, t)
}
