package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var straw = ui.RGB(0xffec94)

var altEffects = map[string]stage.Effect{
	rules.EventShove: func(s *stage.Stage, e sim.Event) {
		s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: "crater", At: e.At.Add(geom.V(0, 12)), Ground: true, Life: 90})
		thump(s, e)
		s.Audio.Play("shove", e.At)
	},
	rules.EventSetDown: func(s *stage.Stage, e sim.Event) {
		thump(s, e)
		s.Audio.Play("set-down", e.At)
	},
	rules.EventHoist: func(s *stage.Stage, e sim.Event) {
		stain(s, "tower-rubble", e.At.Add(geom.V(0, 2)), 2)
		smoke(s, 6, 30, e.At, groundOf(s).dust)
		s.Audio.Play("hoist", e.At)
	},
	rules.EventDecoy: func(s *stage.Stage, e sim.Event) {
		chips(s, 14, 170, e.At, straw)
		s.Particles.Add(render.Particle{Shape: lure, At: e.At, Size: rules.DecoyLure, Color: straw, Life: 36})
		s.Audio.Play("decoy", e.At)
	},
	rules.EventRoll: func(s *stage.Stage, e sim.Event) {
		smoke(s, 5, 26, e.At.Add(geom.V(0, 10)), groundOf(s).dust)
		s.Audio.Play("roll", e.At)
	},
}

// thump throws dust and stones out as far as the spiders are thrown.
func thump(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	s.Particles.Add(render.Particle{Shape: blow, At: e.At, Size: radius, Color: ui.White, Life: 18})
	smoke(s, e.Value/6, radius, e.At, groundOf(s).dust)
	chips(s, e.Value/8, 3*radius, e.At, stoneGrey)
	s.Camera.Shake(radius / 26)
}

// blow is a ring of chevrons that flies out to Size.
func blow(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	left := 1 - spent
	drawChevrons(f, at, p.Size*(1-left*left*left), 9, p.Color.Fade(2.5*left))
}

// lure is one that closes in from Size.
func lure(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	drawChevrons(f, at, geom.Ramp(p.Size, 30, spent), -9, p.Color.Fade(2*arch(spent)))
}

// drawChevrons draws a ring of them. They point out, or with a negative size in.
func drawChevrons(f *render.Frame, at geom.Vec, radius, size float64, colour ui.Color) {
	const count = 12
	for i := range count {
		out := geom.Polar(geom.Turn*float64(i)/count, 1)
		drawArrowhead(f, at.Add(out.Scale(radius)), out.Scale(size), colour)
	}
}

func drawArrowhead(f *render.Frame, tip, ahead geom.Vec, colour ui.Color) {
	back := tip.Sub(ahead)
	points := [...]geom.Vec{back.Add(ahead.Perp()), tip, back.Sub(ahead.Perp())}
	f.Stroke(points[:], false, 7, woodShadow.Fade(0.7*float64(colour.A)))
	f.Stroke(points[:], false, 3, colour)
}

// drawDecoy draws a scarecrow, in a ring that runs down with its time.
func drawDecoy(f *render.Frame, t render.Thing) {
	left := 1 - t.Age/float64(*c.Lifetime.Of(t.Entity))
	f.Ring(t.At, 30, 7, woodShadow.Fade(0.6))
	f.Arc(t.At, 30, geom.Up, left*geom.Turn, 3, straw)
	f.Sprite(sheet, "decoy", ui.Pose{At: t.At.Sub(geom.V(0, 14)), Frame: t.Player - 1, Angle: 0.12 * math.Sin(t.Age/5), Sunk: 1 - geom.Ease(t.Age/8)})
}

func isPiper(w *sim.World, hero *sim.Entity) bool { return heroID(w, *c.Player.Of(hero)) == "piper" }

// drawEarshots draws how far a piper or a banner stirs the towers, as a line of music.
func drawEarshots(s *stage.Stage) {
	const notes = 6
	for hero := range rules.Builder.Each(s.World) {
		if !isPiper(s.World, hero) && systems.Level(s.World, rules.UpgradeBanner) == 0 {
			continue
		}
		at := s.See(hero).At
		s.Ring(at, rules.Earshot, 5, woodShadow.Fade(0.16))
		s.Ring(at, rules.Earshot, 2, straw.Fade(0.7))
		for i := range notes {
			on := at.Add(geom.Polar(s.Time()*0.006+geom.Turn*float64(i)/notes, rules.Earshot))
			s.Sprite(sheet, "note", ui.Pose{At: on, Frame: i, Color: straw.Fade(0.75)})
		}
	}
}

// inHoistReach returns the tower that a hero's alt would pick up, or nil.
func inHoistReach(w *sim.World, hero *sim.Entity) (nearest *sim.Entity) {
	if heroID(w, *c.Player.Of(hero)) != "porter" || rules.Special.Of(hero).Carrying != 0 {
		return nil
	}
	reach := float64(rules.HoistReach)
	for tower, works := range rules.Works.Each(w) {
		if d := c.Position.Of(tower).Sub(*c.Position.Of(hero)).Len(); d < reach && !works.Carried {
			nearest, reach = tower, d
		}
	}
	return nearest
}

// tickHeroes leaves ghosts behind a roll, and straw where a scarecrow falls.
func tickHeroes(s *stage.Stage) {
	w := s.World
	for hero, special := range rules.Special.Each(w) {
		if w.Tick < special.Rolling && w.Tick%3 == 0 {
			s.Particles.Add(render.Particle{
				Shape: render.Decal, Sheet: sheet, Name: heroSprite(w, *c.Player.Of(hero), ""), At: *c.Position.Of(hero),
				Angle: float64(w.Tick) * 0.4, Color: ui.White.Times(2).Fade(0.3), Life: 14,
			})
		}
	}
	for e, kind := range c.Kind.Each(w) {
		if *kind == rules.KindDecoy && w.Age(e) == *c.Lifetime.Of(e)-1 {
			chips(s, 20, 200, *c.Position.Of(e), straw)
			s.Audio.Play("thorns", *c.Position.Of(e))
		}
	}
}
