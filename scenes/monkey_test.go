package scenes

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
)

var monkeyTicks = flag.Int("monkey", 40_000, "how many ticks of random input to give the arcade")

// Random keys, pads, pointers and window sizes go through every scene with no
// panic, and each score that they make has a replay that verifies.
func TestRandomInputThroughAllScenes(t *testing.T) {
	const stint = 10_000
	seen := map[string]bool{}
	for seed := range max(*monkeyTicks/stint, 1) {
		var onPage Page
		if seed%2 == 1 {
			onPage = new(page)
		}
		r, dice := rigOn(t, new(storage.Memory), onPage), sim.NewRand(uint64(seed))
		for r.ticks < stint {
			r.fidget(&dice)
			r.Draw()
			seen[r.scene.title()] = true
		}
		for _, score := range r.scores {
			kept, err := r.profile.Replay(score.Replay)
			if err == nil {
				_, err = kept.Verify(gameOf(kept.Game, kept.Mode))
			}
			if err != nil {
				t.Errorf("seed %d, %+v: %v", seed, score, err)
			}
		}
		if r.profile.Flush(); len(r.told) > 0 {
			t.Errorf("seed %d: the player was told %q", seed, r.told)
		}
	}
	if t.Log(slices.Sorted(maps.Keys(seen))); len(seen) < 12 {
		t.Error("too few scenes were reached")
	}
}

// fidget does one random thing.
func (r *rig) fidget(dice *sim.Rand) {
	keys := []ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyX, ebiten.KeyR, ebiten.KeyF3, ebiten.KeyM,
		ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.Key(dice.IntN(int(ebiten.KeyMax))),
	}
	point := func() geom.Vec { return geom.V(dice.Float()*r.screen.W, dice.Float()*r.screen.H) }
	var d controls.Devices
	switch roll := dice.IntN(100); {
	case roll < 35:
		d.Keys, d.Typed = []ebiten.Key{keys[dice.IntN(len(keys))], keys[dice.IntN(len(keys))]}[dice.IntN(2):], []rune{rune(dice.IntN(0x500))}
	case roll < 45:
		d.Pads = []controls.Pad{{ID: ebiten.GamepadID(dice.IntN(3)), Held: 1 << dice.IntN(16), Stick: geom.Polar(dice.Float()*7, dice.Float())}}
	case roll < 55:
		d.Cursor, d.Mouse, d.Wheel = point(), true, float64(dice.IntN(3)-1)
	case roll < 62:
		d.Touches = []controls.Touch{{ID: 1, At: point()}, {ID: 2, At: point()}}[dice.IntN(2):]
	case roll < 64:
		r.Resize(ui.Window{W: float64(dice.IntN(2000)), H: float64(dice.IntN(1200)), Density: 1 + float64(dice.IntN(9))/4})
		d.Unfocused = roll == 63
	case roll < 90 && r.menu() != nil && r.menu().Items != nil:
		r.click(r.menu().Place(dice.IntN(len(r.menu().Items))).Centre())
		return
	case roll < 75 && r.scene == scene(r.playing): // a run that ends soon
		r.Play(r.Running().Game, sim.Options{Players: r.Running().Options.Players, Wave: 1 + dice.IntN(12)}, false)
		for r.ticks%4000 != 0 && r.scene == scene(r.playing) {
			r.hold(1, ebiten.KeySpace)
		}
	default:
		r.wait(dice.IntN(50))
	}
	for range 1 + dice.IntN(12) {
		r.tick(d)
	}
	r.wait(1)
}
