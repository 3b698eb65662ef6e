package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// weapon is how a player's shot looks and sounds. None is gold, or has a solid white
// heart: those belong to hostile shots.
type weapon struct {
	art    render.Art
	sound  string
	muzzle stage.Effect // optional: seen once for a volley
	marked bool         // its shots show their traits
}

// weapons are by the sprite of their shots.
var weapons = map[string]weapon{
	"blaster": {drawSlug, "laser", flash, true},
	"orb":     {drawOrb, "orb", smokeRing, true},
	"rail":    {drawRail, "rail", crack, false},
	"pellet":  {drawPellet, "pellet", buckshot, false},

	"drone-shot":  {drawShot, "drone-shot", nil, true},
	"plasma":      {drawPlasma, "", nil, false},
	"slung-rock":  {drawSlungRock, "", nil, false},
	"caught-rock": {drawCaughtRock, "", nil, false},

	"star":           {drawStar, "star", corona, false},
	"sunlance":       {drawSunlance, "sunlance", flash, false},
	"ball-lightning": {drawBallLightning, "ball-lightning", smokeRing, false},
	"starshell":      {drawStarshell, "starshell", buckshot, false},
	"hornet":         {drawHornet, "hornet", nil, false},
	"boulder":        {drawBoulder, "boulder", smokeRing, false},
}

func weaponOf(sprite string) weapon {
	if w, ok := weapons[sprite]; ok {
		return w
	}
	return weapons["blaster"]
}

func drawFriendlyShot(f *render.Frame, t render.Thing) {
	w := weaponOf(t.Sprite.Name)
	// Dozens may be in flight: they must hide neither their ship nor a hostile shot.
	f.Push()
	f.Tint(ui.White.Fade(geom.Ramp(0.3, 0.8, t.Age/4)))
	if w.art(f, t); w.marked {
		drawTraits(f, t)
	}
	f.Pop()
}

func fireShot(s *stage.Stage, e sim.Event) {
	if e.Kind == c.KindEnemyShot {
		fireHostileShot(s, e)
		return
	}
	w := weaponOf(e.Sprite)
	if w.muzzle != nil && !s.Audio.Playing(w.sound) {
		w.muzzle(s, e)
	}
	s.Audio.Play(w.sound, e.At)
}

func flash(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 20, Color: shipColour(e.Player).Fade(0.8), Life: 6})
}

func smokeRing(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 22, Color: shipColour(e.Player).Fade(0.7), Life: 12})
}

func crack(s *stage.Stage, e sim.Event) {
	flash(s, e)
	for _, side := range [...]float64{-1.7, 1.7} {
		s.Particles.Spray(3, 260, e.Vel.Angle()+side, 0.2, render.Particle{Shape: render.Spark, At: e.At, Size: 1.3, Color: shipColour(e.Player), Drag: 0.1, Life: 12})
	}
	s.Camera.Shake(1.2)
}

func buckshot(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 34, Color: shipColour(e.Player).Fade(0.8), Life: 8})
	s.Camera.Shake(1)
}

func corona(s *stage.Stage, e sim.Event) {
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 80, Color: charged(e.Player).Fade(0.6), Life: 18})
}

// charged returns a player's colour, made paler: never so far that it is taken for a rock's.
func charged(player int) ui.Color { return shipColour(player).Mix(ui.White, 0.15) }

// wake returns the way that a shot has come in its last ticks.
func wake(t render.Thing, ticks float64) geom.Vec { return t.Vel.Scale(-min(t.Age, ticks) * sim.Dt) }

// lance is a [streak] with a point.
func lance(f *render.Frame, tip, tail geom.Vec, width float64, colour ui.Color) {
	neck, side := tip.Add(tail.Limit(6*width)), tail.Perp().WithLen(width)
	f.Quad(tip, tip, neck.Add(side), neck.Sub(side), colour.Light(), colour.Light())
	streak(f, neck, tip.Add(tail).Sub(neck), width, colour)
}

func drawOrb(f *render.Frame, t render.Thing) {
	colour := shipColour(t.Player)
	streak(f, t.At, wake(t, 9), t.Radius*0.8, colour.Fade(0.35))
	f.Glow(t.At, t.Radius*2.8, colour.Fade(0.55))
	f.Ring(t.At, t.Radius, 2, colour.Mix(ui.White, 0.4))
	f.Arc(t.At, t.Radius*0.5, t.Age*0.25, 3.4, 1.5, colour)
}

// drawRail draws a needle, and the coil that it leaves.
func drawRail(f *render.Frame, t render.Thing) {
	colour, tail := shipColour(t.Player), wake(t, 8)
	lance(f, t.At, tail, 0.6*t.Radius+1, colour.Fade(0.7))
	f.Beam([]geom.Vec{t.At, t.At.Add(tail.Limit(46))}, false, colour)
	side := tail.Perp().WithLen(1)
	for d := 10.0; d < tail.Len(); d += 18 {
		at, arm := t.At.Add(tail.WithLen(d)), side.Scale(3+d/22)
		f.Line(at.Add(arm), at.Sub(arm), 1.2, colour.Fade(0.8*(1-d/tail.Len())))
	}
}

func drawPellet(f *render.Frame, t render.Thing) {
	colour, ahead := shipColour(t.Player), t.Vel.WithLen(t.Radius+2)
	streak(f, t.At, wake(t, 4), t.Radius, colour.Fade(0.6))
	f.Beam([]geom.Vec{t.At.Sub(ahead).Add(ahead.Perp()), t.At, t.At.Sub(ahead).Sub(ahead.Perp())}, false, colour)
}

// drawSlungRock draws a rock that has changed sides: a boulder in its player's colour, with a wake.
func drawSlungRock(f *render.Frame, t render.Thing) {
	colour := shipColour(t.Player)
	streak(f, t.At, wake(t, 9), t.Radius, colour.Fade(0.5))
	f.Vector(render.Outline("boulder", 0), t.At, t.Age*0.2, t.Radius, colour)
}

// drawCaughtRock draws one in a tractor's beam, until it is slung.
func drawCaughtRock(f *render.Frame, t render.Thing) {
	ship, colour := systems.Avatar(f.World, t.Player), shipColour(t.Player)
	if ship == nil || c.Lifetime.Value(t.Entity) > 0 {
		drawSlungRock(f, t)
		return
	}
	streak(f, t.At, f.World.Field.Delta(t.At, f.See(ship).At), t.Radius, colour.Fade(0.3))
	f.Vector(render.Outline("boulder", 0), t.At, t.Age*0.05, t.Radius, colour)
}

func drawStar(f *render.Frame, t render.Thing) {
	colour := charged(t.Player).Fade(t.Age / 9) // a whole ring of them starts on the ship
	streak(f, t.At, wake(t, 10), 4, colour.Fade(0.45))
	f.Glow(t.At, 18, colour.Fade(0.5))
	f.Wire(render.Outline("star", 0), t.At, t.Age*0.18, t.Radius+3, colour.Times(1.2))
}

// drawSunlance draws a length of beam, which meets the next, between two waves.
func drawSunlance(f *render.Frame, t render.Thing) {
	colour, tail := shipColour(t.Player), wake(t, 7)
	f.Halo([]geom.Vec{t.At, t.At.Add(tail)}, false, t.Radius*3, colour.Fade(0.22))
	lance(f, t.At, tail, t.Radius*1.2, colour.Fade(0.22))
	lance(f, t.At, tail, t.Radius*0.45, colour.Mix(ui.White, 0.5).Fade(0.45))
	f.Glow(t.At, t.Radius*3.5, colour.Fade(0.4))
	for _, side := range [...]float64{-1, 1} {
		var wave [13]geom.Vec
		for i := range wave {
			along := float64(i) / float64(len(wave)-1)
			wave[i] = t.At.Add(tail.Scale(along)).Add(tail.Perp().WithLen(side * (t.Radius + 5) * math.Sin(along*geom.Turn)))
		}
		f.Stroke(wave[:], false, 1.2, colour.Fade(0.4).Light())
	}
}

// drawBallLightning draws a small, solid light with rays, since any outline of its size would pass for a rock.
func drawBallLightning(f *render.Frame, t render.Thing) {
	colour, flicker := shipColour(t.Player).Fade(t.Age/24), int(t.Age/3) // it is slow to leave the ship
	if f.Calm {
		flicker = int(t.Age / 24)
	}
	streak(f, t.At, wake(t, 22), t.Radius*0.5, colour.Fade(0.4))
	f.Glow(t.At, t.Radius*3.5, colour.Fade(0.7))
	f.Disc(t.At, t.Radius*0.45, colour)
	for i := range 8 {
		ray := geom.Polar(t.Age*0.06+float64(i)*geom.Turn/8, t.Radius*(0.9+0.9*render.Noise(int(t.ID)+flicker, i)))
		streak(f, t.At, ray, 2.2, colour)
	}
}

func drawStarshell(f *render.Frame, t render.Thing) {
	colour := charged(t.Player)
	f.Glow(t.At, t.Radius*3.4, colour.Fade(0.6))
	f.Vector(render.Outline("hornet", 0)[:1], t.At, t.Vel.Angle(), t.Radius+2, colour)
	for i := 1; i < min(int(t.Age), 14); i++ {
		born := int(t.Age) - i
		scatter := geom.Polar(render.Noise(int(t.ID), born)*geom.Turn, float64(i)*1.1)
		f.Disc(t.At.Add(wake(t, float64(i))).Add(scatter), 1.6, colour.Fade(1-float64(i)/14))
	}
}

// firework is a starshell's burst. It is sparks and a rim, so all that is inside can be seen.
func firework(s *stage.Stage, e sim.Event) {
	radius, colour := float64(e.Value), charged(e.Player)
	s.Particles.Add(render.Particle{Shape: render.Flare, At: e.At, Size: radius, Color: colour.Fade(0.7), Life: 20})
	s.Particles.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: radius, Color: colour, Life: 18})
	s.Particles.Add(render.Particle{Shape: petals, At: e.At, Size: radius, Angle: s.Particles.Between(0, 1), Color: colour, Life: 34})
	for i := range 7 { // it crackles, as its sound does
		at := e.At.Add(geom.Polar(float64(i)*2.4, radius*s.Particles.Between(0.5, 0.9)))
		s.Particles.Add(render.Particle{Shape: render.Flare, At: at, Size: 24, Color: colour, Life: 12, Delay: 8 + 3*i})
		s.Particles.Burst(7, 150, render.Particle{Shape: render.Spark, At: at, Size: 1.4, Color: colour, Drag: 0.06, Life: 24, Delay: 8 + 3*i})
	}
	ripple(s, e.At, 1.6*radius)
	s.Camera.Shake(2)
	s.Audio.Play("starshell-burst", e.At)
}

// petals are two rings of streaks that spread to Size.
func petals(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	left := 1 - spent
	for i := range 36 {
		out := geom.Polar(p.Angle+float64(i)*geom.Turn/36, p.Size*(1-left*left*left)*(1-0.35*float64(i%2)))
		head := f.World.Field.Wrap(at.Add(out))
		streak(f, head, out.Scale(-0.2-0.5*left), 2, p.Color.Fade(1.5*left))
		f.Glow(head, 8, p.Color.Mix(ui.White, 0.3).Fade(1.3*left))
	}
}

func drawHornet(f *render.Frame, t render.Thing) {
	colour := charged(t.Player)
	var flight [7]geom.Vec
	for i := range flight {
		back := float64(i) * 1.5
		flight[i] = t.At.Add(wake(t, back)).Add(t.Vel.Perp().WithLen(0.6 * back * math.Sin((t.Age-back)*0.7+float64(t.ID))))
	}
	f.Stroke(flight[:], false, 1.2, colour.Fade(0.6).Light())
	f.Vector(render.Outline("hornet", 0), t.At, t.Vel.Angle()+0.25*math.Sin(t.Age*0.7+float64(t.ID)), 8, colour)
}

func drawBoulder(f *render.Frame, t render.Thing) {
	colour := shipColour(t.Player)
	streak(f, t.At, wake(t, 14), t.Radius*1.1, colour.Fade(0.4))
	f.Glow(t.At, t.Radius*2.4, colour.Fade(0.35))
	f.Vector(render.Outline("boulder", 0), t.At, t.Age*0.14, t.Radius, colour)
	f.Arc(t.At, t.Radius+5, t.Vel.Angle()-1.1, 2.2, 1.5, colour.Fade(0.7))
}
