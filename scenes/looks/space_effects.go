package looks

import (
	"cmp"
	"fmt"
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

var spaceEffects = map[string]effect{
	c.EventWave: func(s *Stage, e sim.Event) {
		if spaceattack.NextBonus(e.Value) != e.Value { // a bonus stage has its own event
			sharedEffects[c.EventWave](s, e)
		}
	},
	c.EventBonus: func(s *Stage, e sim.Event) {
		if s.banner.age > 0 {
			sharedEffects[c.EventBonus](s, e)
			return
		}
		s.banner.line = ui.Thousands(e.Value) + " POINTS" // under a bonus stage's tally
		s.chime("bonus")
	},
	c.EventShot: func(s *Stage, e sim.Event) {
		name := cmp.Or(e.Sprite, e.Kind)
		s.fx.Add(render.Particle{Shape: render.Flare, At: e.At, Size: 24, Color: shotColours[name], Life: 7})
		if sound := shotSounds[name]; sound != "" {
			s.play(sound, e.At)
		}
	},
	c.EventHit: func(s *Stage, e sim.Event) {
		k, enemy := insects[e.Kind]
		if !enemy || e.Value == 0 { // a death, a kill or a barrier shows it
			return
		}
		at := e.At.Add(geom.V(s.fx.Between(-k.size, k.size)/2, k.size))
		s.fx.Spray(5, 220, geom.Down, 1.3, render.Particle{Shape: render.Spark, At: at, Size: 2, Color: ui.White, Drag: 0.08, Life: 12})
		s.fx.Spray(3, 120, geom.Down, 1.3, render.Particle{Shape: render.Chip, At: at, Size: 4, Color: k.colour, Fall: 200, Life: 22})
		if k.size > 16 {
			s.play("boss-hit", e.At)
		} else {
			s.play("warden-hit", e.At)
		}
	},
	c.EventKill: func(s *Stage, e sim.Event) {
		k := insects[e.Kind]
		s.pixelBlast(e.At, e.Vel.Scale(0.25), k.colour, k.size)
		s.jolt((k.size - 13) * 1.2)
		s.play(k.sound, e.At)
		s.points(e)
	},
	c.EventDeath: func(s *Stage, e sim.Event) {
		if e.Cause == "beam" {
			s.announce("CAPTURED", "Shoot its warden in a dive", ui.Red)
			s.chime("captured")
			return
		}
		fighterBlast(s, e)
	},
	spaceattack.EventHalfLost: fighterBlast,
	spaceattack.EventDive:     func(s *Stage, e sim.Event) { s.play("dive", e.At) },
	spaceattack.EventSplit:    ripple("split", spaceBlue),
	spaceattack.EventRescued:  ripple("rescued", spaceCyan),
	spaceattack.EventDocked: func(s *Stage, e sim.Event) {
		ripple("docked", ui.Gold)(s, e)
		s.label("TWIN SHIP", e.At.Sub(geom.V(0, 44)), ui.Normal, ui.Gold)
	},
	spaceattack.EventLost: func(s *Stage, e sim.Event) {
		s.label("SHIP LOST", e.At, ui.Normal, ui.Red)
		s.play("captured", e.At)
	},
	spaceattack.EventBonusStage: func(s *Stage, _ sim.Event) {
		s.announce("BONUS STAGE", "They cannot hurt you", ui.Gold)
		s.chime("bonus-stage")
	},
	spaceattack.EventTally: func(s *Stage, e sim.Event) {
		if s.announce(fmt.Sprintf("%d OF 40", e.Value), "", ui.Gold); e.Value == 40 {
			s.announce("PERFECT!", "", ui.Gold)
			s.chime("perfect")
		}
	},
}

// shotSounds is by sprite. What only ever leaves beside something louder has none.
var shotSounds = map[string]string{
	"rocket": "rocket", "rocket-heavy": "rocket", "rocket-pierce": "rocket", "rocket-arc": "rocket",
	"lance": "rocket-lance", "laser": "rocket-laser",
	c.KindEnemyShot: "enemy-shot", "needle": "snipe", "boss-orb": "spew",
}

// insects says how each kind of enemy breaks: the colour of its shell, how large
// it is, and the sound of its end.
var insects = map[string]struct {
	colour ui.Color
	size   float64
	sound  string
}{
	"drone":    {spaceGreen, 13, "drone-death"},
	"guard":    {spacePink, 13, "guard-death"},
	"warden":   {spaceAmber, 15, "warden-death"},
	"splitter": {spaceBlue, 11, "drone-death"},
	"captive":  {ui.Red, 16, "fighter-death"},

	"shielded":   {spaceBlue, 13, "guard-death"},
	"sniper":     {ui.Red, 13, "guard-death"},
	"mine-layer": {ui.Gold, 14, "warden-death"},
	"space-mine": {ui.Red, 10, "explosion"},
	"carrier":    {spaceTeal, 20, "warden-death"},
	"larva":      {spaceAmber, 7, "drone-death"},

	"mantis":         {spaceGreen, 34, "explosion"},
	"mantis-claw":    {spaceGreen, 18, "explosion"},
	"hive":           {spaceAmber, 46, "explosion"},
	"hive-pod":       {spaceViolet, 17, "explosion"},
	"empress":        {spaceViolet, 40, "explosion"},
	"empress-wing":   {spacePink, 30, "explosion"},
	"empress-cannon": {spaceCyan, 17, "explosion"},
}

func ripple(sound string, colour ui.Color) effect {
	return func(s *Stage, e sim.Event) {
		s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 56, Color: colour, Life: 24})
		s.play(sound, e.At)
	}
}

// pixelBlast blows up something of a radius. What is large goes in several blasts.
func (s *Stage) pixelBlast(at, vel geom.Vec, colour ui.Color, size float64) {
	s.fx.Add(render.Particle{Shape: render.Flare, At: at, Size: 4 * size, Color: colour, Life: 14})
	for i := range max(int(size*size/110), 1) {
		where := at.Add(geom.Polar(float64(i)*2.4, 11*math.Sqrt(float64(i))))
		s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: space, Name: "blast", At: where, Vel: vel, Life: 22, Delay: 3 * i})
	}
	s.fx.Burst(int(size), 15*size, render.Particle{Shape: render.Chip, At: at, Vel: vel, Drag: 0.05, Fall: 90, Size: 5, Color: colour, Life: 36})
}

func fighterBlast(s *Stage, e sim.Event) {
	s.pixelBlast(e.At, geom.Vec{}, spaceCyan, 16)
	s.fx.Add(render.Particle{Shape: render.Ripple, At: e.At, Size: 130, Color: ui.White, Life: 30})
	s.fx.Burst(26, 320, render.Particle{Shape: render.Spark, At: e.At, Size: 2, Color: spaceAmber, Drag: 0.03, Life: 56})
	s.jolt(9)
	s.play("fighter-death", e.At)
}

// spaceTick sets the stars' speed, and leaves trails behind rockets and whatever flies fast.
func spaceTick(s *Stage) {
	w, speed := s.World, 1.0
	switch {
	case w.Won:
		speed = 0.5
	case c.Wave.First(w).Cleared > 0:
		speed = 12
	case c.Pilot.Count(w) == 0:
		speed = 0.2
	case c.Boss.Count(w) > 0:
		speed = 2.5
	}
	s.flow.Y += (speed - s.flow.Y) * 0.05
	for e := range spaceattack.Beam.Each(w) {
		s.loop("beam", *c.Position.Of(e))
	}
	if s.Low && w.Tick%2 == 1 {
		return
	}
	for shot := range c.Damage.Each(w) {
		if t := s.See(shot); t.Player > 0 && t.Vel.Y < 0 {
			s.trail(shot, 10, min(t.Radius+0.5, 5), shotColours[t.Sprite.Name].Fade(0.55))
		}
	}
	for e := range c.Bounty.Each(w) {
		if c.Velocity.Of(e).Len() > 150 && (w.Tick/2+int(e.ID))%2 == 0 {
			s.trail(e, 14, 3.5, insects[c.Kind.Value(e)].colour.Fade(0.45))
		}
		if c.Health.Of(e).Last.Tick > 0 && (w.Tick/2+int(e.ID))%7 == 0 { // the wounded shed sparks
			s.fx.Burst(1, 50, render.Particle{Shape: render.Chip, At: *c.Position.Of(e), Size: 2, Color: ui.Gold, Fall: 160, Life: 34})
		}
	}
}

// trail leaves a speck so far behind something that is moving.
func (s *Stage) trail(e *sim.Entity, behind, size float64, colour ui.Color) {
	at := c.Position.Of(e).Sub(c.Velocity.Of(e).WithLen(behind))
	s.fx.Burst(1, 26, render.Particle{Shape: render.Chip, At: at, Size: size, Color: colour, Ground: true, Life: 16})
}
