package asteroids

import (
	"cmp"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// hostileShot is how an enemy's shot looks and sounds. All are a white heart in gold spikes, which
// no player's shot has; their number differs by who fires, and is never a starburst's five.
type hostileShot struct {
	spikes int
	tail   float64 // in ticks of its flight
	sound  string
}

var hostileShots = map[string]hostileShot{
	"saucer-shot":  {4, 0, "saucer-shot"},
	"bolt":         {4, 9, "bolt"},
	"sentry-shot":  {3, 6, "sentry-shot"},
	"pylon-shot":   {3, 6, "sentry-shot"},
	"shrapnel":     {2, 4, "splinter"},
	"parting-shot": {8, 8, "parting-shot"},

	"boss-colossus-shot":   {3, 0, "boss-shot"},
	"boss-wyrm-shot":       {3, 5, "boss-shot"},
	"boss-mothership-shot": {4, 0, "boss-shot"},
	"boss-magnetar-shot":   {6, 0, "boss-shot"},
	"boss-maw-shot":        {7, 0, "boss-shot"},
	"boss-citadel-shot":    {4, 5, "boss-shot"},
}

func hostileShotOf(sprite string) hostileShot {
	return cmp.Or(hostileShots[sprite], hostileShots["saucer-shot"])
}

// drawHostileShot sets a shot on a dark spot, so that it stands out from a blast.
func drawHostileShot(f *render.Frame, t render.Thing) {
	shot := hostileShotOf(t.Sprite.Name)
	f.Blot(t.At, t.Radius+20, t.Radius+20, ui.Black)
	f.Disc(t.At, t.Radius+10, ui.Black.Fade(0.45))
	if shot.tail > 0 {
		streak(f, t.At, wake(t, shot.tail), 4.5, hostileGold)
	}
	f.Glow(t.At, 18+2*t.Radius, hostileGold)
	for i := range shot.spikes {
		arm := geom.Polar(t.Age*0.2+float64(i)*geom.Turn/float64(shot.spikes), t.Radius+8)
		root, tip := arm.Perp().WithLen(t.Radius*0.5+1.5), t.At.Add(arm)
		f.Quad(t.At.Add(root), t.At.Sub(root), tip, tip, ui.White, hostileGold)
	}
	f.Disc(t.At, t.Radius+1, ui.White)
}

func fireHostileShot(s *stage.Stage, e sim.Event) {
	muzzleFlash(s, e, hostileGold, hostileShotOf(e.Sprite).sound)
}
