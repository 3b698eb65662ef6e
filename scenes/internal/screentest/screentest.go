// Package screentest runs one screen alone, with fakes of what every screen is
// handed, and audits what any screen draws.
package screentest

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/atlas"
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

// New returns a rig in a window, in English. Push the screen onto it.
func New(window ui.Window, device controls.Device) *Rig { return NewIn("en", window, device) }

// NewIn is [New] in a language.
func NewIn(language string, window ui.Window, device controls.Device) *Rig {
	r, catalogue := new(Rig), words.In(language)
	r.Kit = &kit.Kit{
		Canvas: atlas.NewCanvas(), Screen: ui.NewScreen(window), Input: controls.New(catalogue),
		Audio: r, Notices: r, Words: catalogue, Looks: looks.In(catalogue),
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

// Audit returns each text of a frame, at so many device pixels to a point, that is cut, overlaps another or is under 11 points high.
func Audit(frame func() *ui.Canvas, density float64) (faults []string) {
	const least = 11 * 7.0 / 8 // a line's box leaves out the row that is its spacing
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
		if !box.Empty() && float64(box.Dy()+1) < least*density {
			faults = append(faults, fmt.Sprintf("%q is too small", text))
		}
		box.Max.Y += box.Dy() / 7 // where its tails and its shadow go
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

// Photograph leaves a frame in the folder that $ARCADE_SHOTS names, if it names one.
func Photograph(t testing.TB, name string, frame *ui.Canvas, pixels image.Point) {
	folder := os.Getenv("ARCADE_SHOTS")
	if folder == "" {
		return
	}
	picture, file := image.NewRGBA(image.Rectangle{Max: pixels}), new(bytes.Buffer)
	frame.Paint(picture)
	name = strings.NewReplacer("/", "-", " ", "-").Replace(strings.TrimPrefix(t.Name(), "Test") + "-" + name + ".png")
	if err := cmp.Or((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o644)); err != nil {
		t.Error(err)
	}
}

// Languages returns those in which a setup's screens are checked. With $ARCADE_SLOW or
// $ARCADE_SHOTS that is all; otherwise English, and on a phone Russian, whose words are longest.
func Languages(setup Setup) []string {
	switch {
	case slow.Wanted(), os.Getenv("ARCADE_SHOTS") != "":
		return words.Languages()
	case setup.Device == controls.Touchscreen:
		return []string{"en", "ru"}
	}
	return []string{"en"}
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
	{ui.Window{W: 360, H: 640, Density: 2}, controls.Touchscreen},
	{ui.Window{W: 640, H: 360, Density: 2}, controls.Touchscreen},
}

type blank struct{}

func (blank) Title() string { return "" }
func (blank) LayOut()       {}
func (blank) Update()       {}
func (blank) Draw()         {}
