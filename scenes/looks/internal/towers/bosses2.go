package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// secondBosses are each act's other one.
var secondBosses = [campaign.Acts]stage.Enemy{
	{
		Kind: "trapdoor", Art: drawTrapdoor, Color: soilBrown, Death: largeDeath, Sound: "spider-death", Trail: tunnel,
		Attacks: map[string]stage.Effect{rules.AttackDive: dive, rules.AttackBreach: breach, rules.AttackDig: summon("dig-call", soilBrown)},
		Effects: map[string]stage.Effect{rules.EventBurrow: goUnder},
	},
	{
		Kind: "miser", Art: withPlight(drawBoss), Color: towerGold, Death: largeDeath, Sound: "spider-death",
		Attacks: map[string]stage.Effect{rules.AttackTithe: tithe, rules.AttackLargesse: largesse, rules.AttackCall: summon("whistle", towerGold)},
	},
	{
		Kind: "gossamer", Art: drawGossamer, Color: broodPink, Death: largeDeath, Sound: "spider-death",
		Attacks: map[string]stage.Effect{rules.AttackSwoop: swoop, rules.AttackRain: needle, rules.AttackKites: summon("kite-call", ui.White)},
		Effects: map[string]stage.Effect{rules.EventStun: stun},
	},
}

// drawTrapdoor draws it, or while it is below, the heap of earth that it pushes along.
func drawTrapdoor(f *render.Frame, t render.Thing) {
	if !rules.Plight.Of(t.Entity).Below() {
		drawBoss(f, t)
		drawPlight(f, t)
		return
	}
	drawShadow(f, t.At.Add(geom.V(0, 12)), t.Radius)
	f.Sprite(sheet, "burrow", ui.Pose{At: t.At.Add(geom.V(4*f.Pulse(8)-2, 0)), Age: t.Age})
}

func tunnel(s *stage.Stage, e *sim.Entity) {
	if furrow(s, e); rules.Plight.Of(e).Below() {
		s.Audio.Loop("tunnelling", *c.Position.Of(e))
	}
}

func dive(s *stage.Stage, e sim.Event) {
	smoke(s, 18, 70, e.At, soilBrown)
	s.Camera.Shake(4)
	s.Audio.Play("set-down", e.At)
}

func breach(s *stage.Stage, e sim.Event) {
	stomp(s, e)
	erupt(s, e)
}

// summon is a call that others answer from the rim.
func summon(sound string, colour ui.Color) stage.Effect {
	return func(s *stage.Stage, e sim.Event) {
		shock(s, e.At, 240, colour)
		s.Audio.Play(sound, e.At)
	}
}

func tithe(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: lure, At: e.At, Size: 220, Color: towerGold, Life: 20})
	glints(s, 14, e.At, towerGold)
	s.Audio.Play("tithe", e.At)
}

func largesse(s *stage.Stage, e sim.Event) {
	shock(s, e.At, float64(e.Value), towerGold)
	chips(s, 14, 220, e.At, towerGold)
	s.Camera.Shake(2)
	s.Audio.Play("coins", e.At)
}

// drawGossamer draws her where she has come down. In the air she is among the fliers.
func drawGossamer(f *render.Frame, t render.Thing) {
	if rules.Plight.Of(t.Entity).Aloft() {
		drawFlierShadow(f, t)
		return
	}
	drawBoss(f, t)
	drawPlight(f, t)
}

// drawWingedBoss keeps her wings beating, though she hangs still.
func drawWingedBoss(f *render.Frame, t render.Thing) {
	t.At.Y -= 10
	t.Vel = geom.Polar(t.Angle, 1)
	drawBoss(f, t)
}

func swoop(s *stage.Stage, e sim.Event) {
	s.Particles.Spray(16, 300, e.Angle+math.Pi, 0.7, render.Particle{Shape: render.Chip, At: e.At, Drag: 0.05, Size: 7, Color: broodPink, Life: 40})
	s.Audio.Play("swoop", e.At)
}

func needle(s *stage.Stage, e sim.Event) {
	shock(s, e.At, float64(e.Value), broodPink)
	chips(s, 8, 180, e.At, ui.White)
	s.Audio.Play("needle", e.At)
}

// drawComing draws what an attack brings, as its warning runs out.
func drawComing(s *stage.Stage, mark *c.TelegraphData) {
	const flight = 26 // ticks
	flown, attacker := 1-(float64(mark.Lands)-s.Time())/flight, s.World.Find(mark.Attacker)
	if attacker == nil {
		return
	}
	from, falling := s.See(attacker).At, ui.Pose{At: mark.At.Sub(geom.V(0, 300*(1-flown*flown))), Color: ui.White.Fade(4 * flown)}
	switch {
	case mark.Attack == rules.AttackTithe:
		drawGrasp(s, from, s.Due(*mark))
	case flown <= 0:
	case mark.Attack == rules.AttackLargesse:
		s.Sprite(sheet, "coins", ui.Pose{At: from.Lerp(mark.At, flown).Sub(geom.V(0, 80*arch(flown))), Angle: 5 * flown})
	case mark.Attack == rules.AttackRain:
		s.Sprite(sheet, "needles", falling)
	case mark.Attack == rules.AttackRock:
		drawShadow(s.Frame, mark.At, 24*flown)
		s.Sprite(sheet, "crag", falling)
	case mark.Attack == rules.AttackCobweb:
		s.Sprite(sheet, "web", falling)
	case harmless(mark):
		drawThrown(s, mark)
	}
}

// drawGrasp runs a thread from the Miser toward each reel, which reaches it as the tithe falls due.
func drawGrasp(s *stage.Stage, from geom.Vec, due float64) {
	drawChevrons(s.Frame, from, geom.Ramp(130, 70, stage.Wrap(3*due, 1)), -8, towerGold)
	for reel := range c.Pickup.Each(s.World) {
		at := s.See(reel).At
		s.Line(from, from.Lerp(at, due), 4, woodShadow.Fade(0.4))
		s.Line(from, from.Lerp(at, due), 2, towerGold)
		s.Ring(at, 14, 2, towerGold)
	}
}
