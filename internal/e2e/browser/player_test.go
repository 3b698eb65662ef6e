//go:build e2e

package browser

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// key is a key's place on the keyboard, what it types, and its number in Windows,
// by which a browser scrolls.
type key struct {
	code, text string
	number     int64
}

var (
	enter  = key{"Enter", "Enter", 13}
	escape = key{"Escape", "Escape", 27}
	space  = key{"Space", " ", 32}
	left   = key{"ArrowLeft", "ArrowLeft", 37}
	up     = key{"ArrowUp", "ArrowUp", 38}
	right  = key{"ArrowRight", "ArrowRight", 39}
	down   = key{"ArrowDown", "ArrowDown", 40}
)

func (b *tab) move(how input.DispatchKeyEventType, keys []key) {
	for _, k := range keys {
		event := input.DispatchKeyEventParams{Type: how, Code: k.code, Key: k.text, WindowsVirtualKeyCode: k.number}
		if len([]rune(k.text)) == 1 && how == input.DispatchKeyEventTypeKeyDown {
			event.Text = k.text
		}
		call(b, input.DispatchKeyEvent, event)
	}
}

func (b *tab) hold(keys ...key)    { b.move(input.DispatchKeyEventTypeKeyDown, keys) }
func (b *tab) release(keys ...key) { b.move(input.DispatchKeyEventTypeKeyUp, keys) }

// press taps keys in turn, with a tick between them on which none is down.
func (b *tab) press(keys ...key) {
	for _, k := range keys {
		b.hold(k)
		b.release(k)
		if b.frames(4); k == enter || k == escape {
			b.frames(14) // or the next would be half of a double press
		}
	}
}

// fingers sends a touch event. The fingers are numbered in order, and one at 0, 0 is left out.
func (b *tab) fingers(how input.DispatchTouchEventType, places ...geom.Vec) {
	points := []*input.TouchPoint{}
	for id, at := range places {
		if at != (geom.Vec{}) {
			points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(id))})
		}
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: how, TouchPoints: points})
}

// point taps or clicks a place, as the device does.
func (b *tab) point(at geom.Vec) {
	b.Helper()
	action := chromedp.MouseClickXY(at.X, at.Y)
	if b.touch {
		action = chromedp.TapXY(at.X, at.Y)
	}
	b.must(chromedp.Do(b.ctx, action))
	b.frames(4)
}

// calm waits until no press can be taken for a part of an earlier one.
func (b *tab) calm() { b.frames(36) }

// hurry makes the page's clock run fast, so that each frame plays as many ticks as it may.
func (b *tab) hurry() {
	b.run(`const now = performance.now.bind(performance), from = now(); performance.now = () => from + 6 * (now() - from)`)
}

// stored returns a file from the page's storage, empty if there is none.
func (b *tab) stored(name string) []byte {
	b.Helper()
	file, err := base64.StdEncoding.DecodeString(eval[string](b, fmt.Sprintf(`localStorage.getItem(%q) ?? ""`, "arcade/"+name)))
	b.must(err)
	return file
}

// savedRun returns the run that a game would continue, or nil.
func (b *tab) savedRun(game string) *replay.Replay {
	b.Helper()
	file := b.stored("saves/" + game + replay.Extension)
	if len(file) == 0 {
		return nil
	}
	r, err := replay.Decode(bytes.NewReader(file))
	b.must(err)
	return r
}

// awaitButtons waits until a run has saved itself with just some buttons held, after a tick.
func (b *tab) awaitButtons(game string, after int, want sim.Buttons) (tick int) {
	b.Helper()
	b.until(fmt.Sprintf("the buttons %06b", want), func() bool {
		r := b.savedRun(game)
		if r == nil || r.Result.Tick <= after {
			return false
		}
		tick = r.Result.Tick
		return r.Inputs[tick-1][0] == want
	})
	return tick
}

func (b *tab) scores() profile.Scores {
	b.Helper()
	var file struct{ Scores profile.Scores }
	if data := b.stored("scores.json"); len(data) > 0 {
		b.must(json.Unmarshal(data, &file))
	}
	return file.Scores
}

func playing(game string) string { return looks.Of(game, "classic").Title + " - Arcade" }

// twin is the same arcade in the test's own process, on a tab's device. It knows
// where the buttons are.
type twin struct {
	*scenes.App
	b *tab
}

type twinPage struct {
	scenes.Page
	touch bool
}

func (p twinPage) Touchy() bool { return p.touch }

func (b *tab) twin() twin { return b.twinOn("") }

// twinOn returns the twin of a page that has a server.
func (b *tab) twinOn(server string) twin {
	app := scenes.New(scenes.Host{
		Store: new(storage.Memory), Tell: func(string) {}, Now: time.Now, Seed: func() uint64 { return 1 }, Page: twinPage{touch: b.touch},
		Server: server,
	})
	app.Resize(b.Window)
	app.Update(controls.Devices{})
	return twin{app, b}
}

// reach plays a game to its end with no buttons, and goes on to a screen.
func (w twin) reach(title string) twin {
	game, err := games.Find("asteroids", "classic")
	w.b.must(err)
	w.Play(game, sim.Options{Players: 1, Wave: 1}, false)
	for range replay.MaxTicks {
		if w.Title() == title {
			return w
		}
		if w.Update(controls.Devices{}); w.Title() == signing && title != signing {
			w.Update(controls.Devices{Keys: []ebiten.Key{ebiten.KeyEnter}})
			if w.b.touch { // a key has made it a keyboard's screen
				w.Update(controls.Devices{Touches: []controls.Touch{{}}})
			}
			w.Update(controls.Devices{})
		}
	}
	w.b.Fatalf("a run did not lead to %q", title)
	return w
}

// find returns where a label is, in the page's pixels.
func (w twin) find(label string) geom.Vec {
	w.b.Helper()
	var at geom.Vec
	var seen []string
	canvas := w.Draw()
	canvas.Written = func(text string, box image.Rectangle, _ bool) {
		if seen = append(seen, text); text == label {
			at = geom.V(float64(box.Min.X+box.Max.X), float64(box.Min.Y+box.Max.Y)).Scale(0.5 / w.b.Density)
		}
	}
	w.Draw()
	if canvas.Written = nil; at == (geom.Vec{}) {
		w.b.Fatalf("%q is not among: %s", label, strings.Join(seen, ", "))
	}
	return at
}

// choose points at a label, both in the tab and in its twin.
func (w twin) choose(label string) {
	w.b.Helper()
	w.touch(w.find(label))
}

// touch points at a place, both in the tab and in its twin.
func (w twin) touch(at geom.Vec) {
	w.b.Helper()
	w.b.calm()
	w.b.point(at)
	logical := ui.NewScreen(w.b.Window).Logical(at.Scale(w.b.Density))
	if w.b.touch {
		w.Update(controls.Devices{Touches: []controls.Touch{{At: logical}}})
	} else {
		w.Update(controls.Devices{Cursor: logical, Mouse: true})
	}
	for range sim.Second {
		w.Update(controls.Devices{Cursor: logical})
	}
}
