// Package screentest runs one screen alone, with fakes of what every screen is
// handed, and audits what any screen draws.
package screentest

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// Rig is a screen's surroundings. It is their navigator, speaker and notices, and
// notes what each is asked.
type Rig struct {
	*kit.Kit
	*manager.Manager
	Routes  []route.Route
	Sounds  []string
	Noticed []string
}

var atlas = sync.OnceValue(func() *ui.Atlas { return ui.NewAtlas(assets.Sprites()) })

// New returns a rig in a window. Push the screen onto it.
func New(window ui.Window, device controls.Device) *Rig {
	r, english := new(Rig), words.English()
	r.Kit = &kit.Kit{
		Canvas: ui.NewCanvas(atlas()), Screen: ui.NewScreen(window), Input: controls.New(english),
		Audio: r, Notices: r, Words: english, Looks: looks.In(english),
	}
	r.Input.Device = device
	r.Manager = manager.New(blank{}, r.Input.NewScreen)
	return r
}

func (r *Rig) Go(to route.Route)           { r.Routes = append(r.Routes, to) }
func (r *Rig) Play(name string, _ float64) { r.Sounds = append(r.Sounds, name) }
func (r *Rig) Loop(...synth.Loop)          {}
func (r *Rig) SetMusic(string)             {}
func (r *Rig) Notify(message string)       { r.Noticed = append(r.Noticed, message) }
func (r *Rig) Tell(message string)         { r.Notify(message) }

// Closed reports whether the screen has gone back.
func (r *Rig) Closed() bool { return r.Top() == blank{} }

// Tick plays one.
func (r *Rig) Tick(d controls.Devices) {
	r.Input.Update(d)
	r.Update()
}

// Wait plays ticks with nothing held.
func (r *Rig) Wait(ticks int) {
	for range ticks {
		r.Tick(controls.Devices{})
	}
}

// Press taps keys in turn, with half a second after each.
func (r *Rig) Press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.Tick(controls.Devices{Keys: []ebiten.Key{key}})
		r.Wait(sim.Second / 2)
	}
}

// Frame draws one.
func (r *Rig) Frame() *ui.Canvas {
	r.Canvas.Begin(r.Screen)
	r.Draw(r.Kit)
	return r.Canvas
}

// Reads returns all that a frame says, as one line.
func Reads(frame func() *ui.Canvas) string {
	var texts []string
	canvas := frame()
	canvas.Said = func(text string) { texts = append(texts, text) }
	frame()
	canvas.Said = nil
	return strings.Join(texts, " ")
}

// Audit returns each text of a frame that is cut or overlaps another.
func Audit(frame func() *ui.Canvas) (faults []string) {
	var texts []string
	var boxes []image.Rectangle
	canvas := frame()
	canvas.Written = func(text string, box image.Rectangle, cut bool) {
		if text == "" { // a cover
			for i := range boxes {
				if boxes[i].Overlaps(box) {
					boxes[i] = image.Rectangle{}
				}
			}
			return
		}
		if cut {
			faults = append(faults, fmt.Sprintf("%q is cut", text))
		}
		if i := slices.IndexFunc(boxes, box.Overlaps); i >= 0 {
			faults = append(faults, fmt.Sprintf("%q overlaps %q", text, texts[i]))
		}
		texts, boxes = append(texts, text), append(boxes, box)
	}
	if frame().Triangles() == 0 {
		faults = append(faults, "nothing is drawn")
	}
	canvas.Written = nil
	return faults
}

// Setup is a window, and the device in use there.
type Setup struct {
	Window ui.Window
	Device controls.Device
}

// Setups are those in which every screen must be laid out well.
var Setups = []Setup{
	{ui.Window{W: 1024, H: 576, Density: 1}, controls.Keyboard},
	{ui.Window{W: 1920, H: 1080, Density: 1}, controls.Gamepad},
	{ui.Window{W: 701, H: 933, Density: 1.25}, controls.Keyboard},
	{ui.Window{W: 390, H: 844, Density: 3}, controls.Touchscreen},
	{ui.Window{W: 844, H: 390, Density: 3}, controls.Touchscreen},
}

type blank struct{}

func (blank) Title() string { return "" }
func (blank) LayOut()       {}
func (blank) Update()       {}
func (blank) Draw()         {}
