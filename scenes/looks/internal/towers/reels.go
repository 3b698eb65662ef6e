package towers

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// drawReel draws silk, which is larger the more it is worth.
func drawReel(f *render.Frame, t render.Thing) {
	const large, huge = 8, 15
	name := "silk"
	if worth := *c.Pickup.Of(t.Entity); worth >= huge {
		name = "silk-huge"
	} else if worth >= large {
		name = "silk-large"
	}
	drawHopping(f, t, name)
}

// drawHopping draws a pickup that leaps as it is dropped, and then bobs.
func drawHopping(f *render.Frame, t render.Thing, name string) {
	hop := 16*arch(min(t.Age/20, 1)) + 2*math.Round(1+math.Sin(t.Age/9))
	drawShadow(f, t.At.Add(geom.V(0, 8)), 7)
	f.Sprite(sheet, name, ui.Pose{At: t.At.Sub(geom.V(0, hop)), Age: t.Age, Color: expiryBlink(f, t)})
}

// tossReels throws up some that cannot be fetched, and so soon fade.
func tossReels(s *stage.Stage, at geom.Vec, n int) {
	s.Particles.Burst(n, 130, render.Particle{Shape: render.Decal, Sheet: sheet, Name: "silk", At: at, Vel: geom.V(0, -190), Fall: 600, Spin: 0.2, Life: 34})
}

var reelEffects = map[string]stage.Effect{
	c.EventPickup: func(s *stage.Stage, e sim.Event) {
		glints(s, 3, e.At, iceWhite)
		s.Audio.Play("silk", e.At)
	},
	rules.EventSteal: func(s *stage.Stage, e sim.Event) {
		if e.Kind == rules.KindSilk { // the Miser's own event counts it
			smoke(s, 2, 14, e.At, iceWhite)
		} else if e.Value > 0 {
			tossReels(s, e.At, 1)
			stage.FloatText(s, "-"+strconv.Itoa(e.Value), e.At.Sub(geom.V(0, 24)), ui.Normal, heroRed)
			s.Audio.Play("steal", e.At)
		}
	},
}
