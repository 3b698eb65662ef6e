// Package kit is what every screen is made with: the canvas, the controls, the
// words, and the layouts and widgets that they share. It holds no records and
// opens no screens; a screen that needs those is handed them.
package kit

import (
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// Kit is the screens' eyes, ears and hands. Its owner keeps the fields up to date.
type Kit struct {
	Canvas  *ui.Canvas
	Screen  ui.Screen
	Input   *controls.Controls
	Audio   Audio
	Notices Notices
	Words   *words.Catalogue
	Looks   *looks.Set

	Graphics   render.Options
	Inspecting bool // the F3 overlay is on
	Ticks      int
	Lag        float64 // of the picture behind the last tick, from 0 to 1
	// Settled is the tick from which the window has stopped moving under the mouse.
	Settled int

	// Focus is what has it on this tick, for a screen reader. Its Total is 0 if nothing has.
	Focus Focus

	clock       sim.World // by which pictures move
	lastHeading ui.Rect
}

// Focus is one of so many things to choose from. With no label or value, it is named by the text in its rectangle.
type Focus struct {
	ui.Rect
	Label, Value string
	Index, Total int
}

// Audio is the speaker.
type Audio interface {
	Play(name string, pan float64)
	// Loop keeps sounds going for this tick.
	Loop(...synth.Loop)
	// SetMusic chooses the tune, or with "" none.
	SetMusic(name string)
}

// Notices shows messages at the top of any screen. Any goroutine may use it.
type Notices interface {
	Notify(message string)
	// Tell is for a message about files, which the host gets too.
	Tell(message string)
}

// Say is [words.Catalogue.Say].
func (k *Kit) Say(id string, pairs ...string) string { return k.Words.Say(id, pairs...) }

// Number is [words.Catalogue.Number].
func (k *Kit) Number(n int) string { return k.Words.Number(n) }

// Sound plays one from the middle.
func (k *Kit) Sound(name string) { k.Audio.Play(name, 0) }

// Touching reports whether the touch screen is the device in use.
func (k *Kit) Touching() bool { return k.Input.Device == controls.Touchscreen }

// Operate works a menu. back is what going back does.
func (k *Kit) Operate(m *ui.Menu, back func()) {
	item := m.Items[m.Focus]
	k.Focus = Focus{Rect: m.Place(m.Focus), Label: item.Label, Value: item.Value}
	for i, other := range m.Items {
		if !other.Pointed {
			if k.Focus.Total++; i < m.Focus {
				k.Focus.Index++
			}
		}
	}
	nav := k.Input.Nav()
	nav.Moved = nav.Moved && k.Ticks >= k.Settled
	switch m.Update(nav) {
	case ui.Moved:
		k.Sound("ui-move")
	case ui.Chose:
		k.Sound("ui-choose")
	case ui.Idle:
		if k.Input.Back() {
			k.Sound("ui-back")
			back()
		}
	}
}

// Cycle returns the index that is by away from i, among n that go round.
func Cycle(i, by, n int) int { return (i + by + n) % n }
