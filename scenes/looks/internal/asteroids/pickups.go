package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

func addPickups(l *stage.Look) {
	l.AddEntry(rules.KindCrystal, stage.ArtIcon(rules.KindCrystal, drawCrystal, 0), 50)
	l.AddEntry(rules.KindOverdrive, stage.ArtIcon(rules.KindOverdrive, drawCapsule, 0))
	l.AddEntry(rules.KindBomb, stage.ArtIcon(rules.KindBomb, drawCapsule, 0))
}

// expiryBlink is 1 until a pickup is about to go, and then it blinks.
func expiryBlink(f *render.Frame, t render.Thing) float64 {
	if t.Entity == nil {
		return 1
	}
	if life := c.Lifetime.Value(t.Entity); life > 0 && float64(life)-t.Age < 2*sim.Second {
		return 0.25 + 0.6*f.Pulse(20)
	}
	return 1
}

func drawCrystal(f *render.Frame, t render.Thing) {
	colour := lootGreen.Fade(expiryBlink(f, t))
	f.Glow(t.At, 20, colour.Fade(0.55))
	f.Vector(render.Outline("crystal", 0), t.At, 0.3*math.Sin(t.Age*0.08), 6.5, colour)
}

func drawCapsule(f *render.Frame, t render.Thing) {
	colour, call := lootGreen.Fade(expiryBlink(f, t)), stage.Wrap(t.Age/60, 1)
	f.Glow(t.At, 40, colour.Fade(0.45))
	f.Ring(t.At, 16+12*call, 1.2, colour.Fade(0.7*(1-call)))
	f.Vector(render.Outline("capsule", 0), t.At, t.Age*0.02, 16, colour)
	f.Vector(render.Outline(t.Kind, 0), t.At, 0, 15, ui.White.Fade(expiryBlink(f, t)))
}

// drawPrize draws a capsule less brightly than a hostile shot, since elites leave so many.
func drawPrize(f *render.Frame, t render.Thing) {
	f.Push()
	f.Tint(ui.RGB(0x90e0b0).Fade(0.85))
	drawCapsule(f, t)
	f.Pop()
}
