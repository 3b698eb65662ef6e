package spaceattack

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var (
	lime   = ui.RGB(0xd0ff78)
	silver = ui.RGB(0xd0def4)
)

// secondBreeds are the fliers that rules 2 adds.
var secondBreeds = []stage.Enemy{
	{Kind: "blister", Art: drawBlister, Color: lime, Radius: 12, Death: burst, Sound: "drone-death", Points: []int{100, 200}},
	{
		Kind: "cocoon", Art: drawCocoon, Color: silver, Radius: 13, Death: burst, Sound: "cocoon-death", Points: []int{500},
		Effects: map[string]stage.Effect{rules.EventHatched: splitCocoon},
	},
	{
		Kind: "hornet", Art: drawInsect, Color: ui.Gold, Radius: 14, Death: burst, Sound: "warden-death", Points: []int{150, 300},
		Attacks: map[string]stage.Effect{rules.AttackSting: puff(ui.Red, "sting")},
	},
	{
		Kind: "moth", Art: drawInsect, Color: violet, Radius: 15, Death: burst, Sound: "guard-death", Points: []int{300, 500},
		Attacks: map[string]stage.Effect{rules.AttackDust: puff(amber, "dust")},
	},
	{
		Kind: "dragonfly", Art: drawInsect, Color: teal, Radius: 12, Death: burst, Sound: "guard-death", Points: []int{200, 400},
		Attacks: map[string]stage.Effect{rules.AttackSkim: func(s *stage.Stage, e sim.Event) {
			s.Particles.Add(render.Particle{Shape: fadingLane, At: e.At, Angle: e.Angle, Size: e.Vel.Len(), Frame: e.Value, Ground: true, Life: 55})
			s.Audio.Play("skim", e.At)
		}},
	},
}

// addBreeds adds the common enemies, with their tempers and elites. They die too often for their points to be shown.
func addBreeds(l *stage.Look) {
	l.AddEntry("temper", func(f *render.Frame) {
		drawHackles(f, geom.Vec{}, rules.Furious, 0.85)
		f.Sprite(sheet, "drone", ui.Pose{Age: f.Time()})
	})
	for _, row := range slices.Concat(campaignEnemies, secondBreeds, []stage.Enemy{splitter}) {
		switch row.Kind {
		case captive.Kind:
			continue
		case warden.Kind:
			row.Art = drawToughWarden
		case splitter.Kind:
			row.Unlisted = true
		}
		row.Art, row.Common = ghostlyIfGuarded(row.Art), true
		if l.AddEnemies(row); row.Kind == warden.Kind {
			l.Guide[len(l.Guide)-1].Note = l.Words.Say("space-attack.note.warden")
		}
	}
	first := len(l.Guide)
	l.AddElites(func(f *render.Frame) {
		f.Sprite(sheet, "drone", ui.Pose{Age: f.Time(), Scale: geom.V(0.7, 0.7)})
	})
	l.Guide[first+slices.Index(campaign.Traits[:], campaign.Guardian)].Note = l.Words.Say("space-attack.note.guardian")
	addEffects(l, map[string]stage.Effect{rules.EventTemper: showTemper})
}

// ghostlyIfGuarded thins an enemy that shots pass through.
func ghostlyIfGuarded(art render.Art) render.Art {
	return func(f *render.Frame, t render.Thing) {
		f.Push()
		if campaign.Guarded.Has(t.Entity) {
			f.Tint(ui.RGB(0xb0d0ff).Fade(0.65))
		}
		art(f, t)
		f.Pop()
	}
}

// drawToughWarden cracks a warden that has been hit, or one that leads when it is half dead.
func drawToughWarden(f *render.Frame, t render.Thing) {
	health, leader := c.Health.Of(t.Entity), rules.Leader.Of(t.Entity)
	if health.Last.Tick > 0 && (leader == nil || 2*health.HP <= leader.Full) {
		t.Sprite.Name = "warden-hurt"
	}
	drawInsect(f, t)
}

// drawBlister draws it inside the reach of its burst.
func drawBlister(f *render.Frame, t render.Thing) {
	const dots = 20
	for i := range dots {
		f.Fill(ui.Around(t.At.Add(geom.Polar(float64(i)*geom.Turn/dots+t.Age/200, rules.BlisterReach)), 2, 2), lime.Fade(0.35))
	}
	f.Glow(t.At, 30, green.Fade(0.3+0.2*f.Pulse(40)))
	drawInsect(f, t)
}

// drawCocoon draws it in a ring that closes as it ripens. It cracks, and at the last it rocks.
func drawCocoon(f *render.Frame, t render.Thing) {
	ripe := min(t.Age/rules.Ripe, 1)
	radius, frames := t.Radius+9, f.Frames(sheet, t.Kind)
	f.Glow(t.At, 34, amber.Fade(0.6*ripe*ripe))
	f.Ring(t.At, radius, 1, steel)
	f.Arc(t.At, radius, geom.Up, geom.Turn*ripe, 3, silver.Mix(amber, ripe*1.3))
	f.Sprite(sheet, t.Kind, ui.Pose{
		At: t.At, Angle: max(ripe-0.7, 0) * math.Sin(t.Age/3), Frame: min(int(ripe*float64(frames)), frames-1), Color: ui.White.Mix(f.Flash(t), 0.4),
	})
}

func splitCocoon(s *stage.Stage, e sim.Event) {
	s.Particles.Burst(14, 190, render.Particle{Shape: render.Chip, At: e.At, Size: 6, Color: silver.Times(0.7), Drag: 0.05, Fall: 200, Life: 36})
	stage.Ripple(48, amber, 20, "hornet-hatch")(s, e)
}
