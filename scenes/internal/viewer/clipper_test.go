package viewer

import (
	"bytes"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/screentest"
)

func played(t testing.TB, game string, wave, ticks int) *session.Session {
	s := session.Start(kit.GameOf(game, "classic"), sim.Options{Seed: 1, Players: 2, Wave: wave, Invincible: true}, keeper.History)
	if err := s.Play(t.Context(), session.Bot, ticks); err != nil {
		t.Fatal(err)
	}
	return s
}

// watcher is a player at the viewer.
type watcher struct {
	*screentest.Rig
	t      *testing.T
	viewer *Screen
	saved  [][]byte
}

func watch(t *testing.T, setup screentest.Setup, s *session.Session) *watcher {
	w := &watcher{Rig: screentest.New(setup.Window, setup.Device), t: t}
	w.viewer = New(w.Kit, w.Rig, func(gif []byte) { w.saved = append(w.saved, gif) }, s, 0)
	w.Push(w.viewer)
	w.Wait(sim.Second / 2)
	return w
}

func (w *watcher) hold(at geom.Vec) {
	w.Tick(controls.Devices{Cursor: at, Mouse: true})
}

// click is for the first setup, whose logical pixels are the device's.
func (w *watcher) click(m *ui.Menu, label string) {
	w.t.Helper()
	i := slices.IndexFunc(m.Items, func(item ui.Item) bool { return item.Label == label })
	if i < 0 {
		w.t.Fatalf("there is no %s", label)
	}
	at := m.Place(i).Centre()
	w.hold(at)
	w.Tick(controls.Devices{Cursor: at})
}

func (w *watcher) openClipper() *clipper {
	w.click(&w.viewer.menu, "CLIP")
	w.Wait(sim.Second / 2)
	return w.Top().(*clipper)
}

func TestTheViewerOffersARaceAndSharing(t *testing.T) {
	t.Parallel()
	s := played(t, "asteroids", 1, sim.Second)
	w := watch(t, screentest.Setups[0], s)
	w.click(&w.viewer.menu, "RACE")
	w.click(&w.viewer.menu, "SHARE")
	if !slices.Equal(w.Routes, []route.Route{route.Race{Replay: s.Replay}, route.Share{Session: s}}) {
		t.Errorf("it asked for %v", w.Routes)
	}
}

func TestAStretchStaysInTheRunAndLoops(t *testing.T) {
	t.Parallel()
	s := played(t, "asteroids", 1, 40*sim.Second)
	w := watch(t, screentest.Setups[0], s)
	w.viewer.seek(20 * sim.Second)
	c, left := w.openClipper(), s.Run.Tick
	expect := func(after string, want stretch) {
		t.Helper()
		if c.chosen != want {
			t.Errorf("after %s it is %+v, want %+v", after, c.chosen, want)
		}
	}
	expect("opening", stretch{left - 8*sim.Second, 8 * sim.Second})
	for range 9 {
		w.click(&c.menu, "LONGER")
	}
	w.hold(c.bar.Centre())
	w.hold(geom.V(5000, 0))
	w.Wait(1)
	w.click(&c.menu, "LATER")
	expect("a drag off the end", stretch{25 * sim.Second, 15 * sim.Second})
	for range 20 {
		w.click(&c.menu, "SHORTER")
	}
	w.click(&c.menu, "EARLIER")
	expect("shortening", stretch{24 * sim.Second, sim.Second})
	var starts int
	for range 2 * (sim.Second + 1) {
		if w.Wait(1); c.session.Run.Tick == c.chosen.start {
			starts++
		}
	}
	if starts != 2 || s.Run.Tick != left {
		t.Errorf("it looped %d times, and the viewer went from tick %d to %d", starts, left, s.Run.Tick)
	}
}

func TestAClipIsSavedOnceAndIsAsLongAsItsStretch(t *testing.T) {
	t.Parallel()
	for ticks, frames := range map[int]int{0: 1, 90: 30} {
		w := watch(t, screentest.Setups[0], played(t, "space-attack", 1, ticks))
		c := w.openClipper()
		for w.click(&c.menu, "SAVE GIF"); c.film != nil && w.Top() == c; {
			w.Wait(1)
		}
		if len(w.saved) != 1 || w.Top() != w.viewer {
			t.Fatalf("%d files were saved", len(w.saved))
		}
		if film, err := gif.DecodeAll(bytes.NewReader(w.saved[0])); err != nil || len(film.Image) != frames || film.Config.Width != ui.WideW {
			t.Errorf("%d ticks are not %d frames: %v", ticks, frames, err)
		}
	}
}

func TestAClipCanBeCancelled(t *testing.T) {
	t.Parallel()
	w := watch(t, screentest.Setups[0], played(t, "asteroids", 1, 20*sim.Second))
	c := w.openClipper()
	c.choose(stretch{0, longestClip})
	w.click(&c.menu, "SAVE GIF")
	if w.Wait(sim.Second / 2); c.film == nil || c.film.progress() == 0 {
		t.Fatal("no clip is being made")
	}
	if w.click(&c.waiting, "CANCEL"); c.film != nil || w.saved != nil || w.Top() != c {
		t.Error("it was not cancelled")
	}
}

func TestTheViewerAndTheClipperFitEveryScreen(t *testing.T) {
	t.Parallel()
	s := played(t, "towers", 1, 20*sim.Second)
	for _, setup := range screentest.Setups {
		w := watch(t, setup, s)
		faults := screentest.Audit(w.Frame, setup.Window.Density)
		c := newClipper(w.viewer)
		w.Push(c)
		faults = append(faults, screentest.Audit(w.Frame, setup.Window.Density)...)
		c.startFilm()
		if faults = append(faults, screentest.Audit(w.Frame, setup.Window.Density)...); faults != nil || !strings.Contains(screentest.Reads(w.Frame), "GIF: 0% CANCEL") {
			t.Errorf("in %v: %q", setup.Window, faults)
		}
	}
}

func TestKeysAloneReachTheClipperAndLeaveIt(t *testing.T) {
	t.Parallel()
	w := watch(t, screentest.Setups[0], played(t, "towers", 1, 20*sim.Second))
	w.Press(ebiten.KeyArrowUp, ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyArrowRight)
	if c, ok := w.Top().(*clipper); !ok || c.chosen.start != skip {
		t.Fatalf("the screen is %s", w.Top().Title())
	}
	if w.Press(ebiten.KeyEscape); w.Top() != w.viewer {
		t.Error("Escape did not go back")
	}
}

// BenchmarkClip makes the longest clip of a late wave of each game.
func BenchmarkClip(b *testing.B) {
	for _, game := range []string{"asteroids", "towers", "space-attack"} {
		b.Run(game, func(b *testing.B) {
			s, rig := played(b, game, 20, 40*sim.Second), screentest.New(screentest.Setups[0].Window, controls.Keyboard)
			for b.Loop() {
				f := newFilm(rig.Kit, s, 0, stretch{s.Len() - longestClip, longestClip})
				for !f.done() {
					f.work()
				}
				b.ReportMetric(float64(len(f.encoder.File()))/1e6, "MB")
			}
		})
	}
}
