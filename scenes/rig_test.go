package scenes

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// rig is an arcade with no window, and a player at its devices.
type rig struct {
	*App
	t       testing.TB
	store   storage.Store
	devices controls.Devices // as they stay between presses
	told    []string
	today   time.Time
	// seen, if set, is called on each tick.
	seen func()
}

func newRig(t testing.TB) *rig { return rigOn(t, new(storage.Memory), nil) }

func rigOn(t testing.TB, store storage.Store, page Page) *rig {
	r, seeds := &rig{t: t, store: store, today: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}, uint64(0)
	var telling sync.Mutex
	r.App = New(Host{
		Store: store, Page: page, Now: func() time.Time { return r.today },
		Seed: func() uint64 { seeds++; return seeds },
		Tell: func(message string) {
			telling.Lock()
			defer telling.Unlock()
			r.told = append(r.told, message)
		},
	})
	r.in.KeyName = func(ebiten.Key) string { return "" }
	t.Cleanup(r.profile.Flush)
	r.wait(1)
	return r
}

// restarted returns a new arcade on the same data, as after a kill.
func (r *rig) restarted() *rig {
	r.profile.Flush()
	return rigOn(r.t, r.store, nil)
}

func (r *rig) tick(d controls.Devices) {
	if r.Update(d); r.seen != nil {
		r.seen()
	}
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(r.devices)
	}
}

func (r *rig) hold(ticks int, keys ...ebiten.Key) {
	d := r.devices
	d.Keys = keys
	for range ticks {
		r.tick(d)
	}
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hold(1, key)
		r.wait(1)
	}
}

func (r *rig) write(text string) {
	for _, letter := range text {
		d := r.devices
		d.Typed = []rune{letter}
		r.tick(d)
	}
}

// pushPad taps a button of the first pad, which it plugs in if there is none.
func (r *rig) pushPad(b ebiten.StandardGamepadButton) {
	if len(r.devices.Pads) == 0 {
		r.devices.Pads = []controls.Pad{{ID: 1, Model: "first"}}
	}
	d := r.devices
	d.Pads = slices.Clone(d.Pads)
	d.Pads[0].Held = 1 << b
	r.tick(d)
	r.wait(1)
}

func (r *rig) click(at geom.Vec) {
	r.devices.Cursor = at
	r.wait(1)
	d := r.devices
	d.Mouse = true
	r.tick(d)
	r.wait(1)
}

func (r *rig) touch(at geom.Vec) {
	d := r.devices
	d.Touches = []controls.Touch{{ID: 1, At: at}}
	r.tick(d)
	r.wait(1)
}

// until waits for a screen, by its title.
func (r *rig) until(title string) {
	r.t.Helper()
	for patience := 20 * 60 * sim.Second; r.scene.title() != title; patience-- {
		if patience == 0 {
			r.t.Fatalf("still at %q, waiting for %q", r.scene.title(), title)
		}
		r.wait(1)
	}
}

func (r *rig) expect(title string) {
	r.t.Helper()
	if got := r.scene.title(); got != title {
		r.t.Fatalf("at %q, want %q", got, title)
	}
}

var keysOfButtons = [...]ebiten.Key{ebiten.KeyA, ebiten.KeyD, ebiten.KeyW, ebiten.KeyS, ebiten.KeySpace, ebiten.KeyX}

func keysFor(held sim.Buttons) (keys []ebiten.Key) {
	for b, key := range keysOfButtons {
		if held.Has(1 << b) {
			keys = append(keys, key)
		}
	}
	return keys
}

// playWell presses the keys that the bot would.
func (r *rig) playWell(ticks int) {
	for range ticks {
		r.hold(1, keysFor(r.Running().BotInput()[0])...)
	}
}

// fullest returns a game's campaign, or its classic mode if it has none.
func fullest(id string) string {
	if slices.Contains(games.Modes(id), "campaign") {
		return "campaign"
	}
	return "classic"
}

// start begins a run on seed 1.
func (r *rig) start(id, mode string) {
	r.Play(gameOf(id, mode), sim.Options{Seed: 1, Players: 1, Wave: 1}, true)
}

// scoreAndDie plays the run in hand until it has some points, then stands still until it is over.
func (r *rig) scoreAndDie() {
	for run := r.Running(); run.Score == 0 && !run.Over; {
		r.playWell(1)
	}
	for !r.Running().Over {
		r.wait(1)
	}
}

// menu returns that of the screen that is shown, or nil.
func (r *rig) menu() *ui.Menu {
	switch s := r.scene.(type) {
	case *lobby:
		return &s.menu
	case *practice:
		return &s.dialogMenu
	case *replacing:
		return &s.dialogMenu
	case *paused:
		return &s.menu
	case *help:
		return &s.menu
	case *options:
		return &s.menu
	case *rebinding:
		return &s.menu
	case *scoreboard:
		return &s.menu
	case *signing:
		return &s.menu
	case *results:
		return &s.menu
	case *viewer:
		return &s.menu
	}
	return nil
}

func (r *rig) find(label string) int {
	r.t.Helper()
	i := slices.IndexFunc(r.menu().Items, func(item ui.Item) bool { return item.Label == label })
	if i < 0 {
		r.t.Fatalf("%q has no %s", r.scene.title(), label)
	}
	return i
}

// choose picks an item with the keyboard.
func (r *rig) choose(label string) {
	r.t.Helper()
	keyboard.choose(r, r.find(label))
}
