package scenes

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// rebinding is the screen that says which keys, or which of a pad's buttons, do what.
type rebinding struct {
	*App
	device  controls.Device
	back    func()
	menu    ui.Menu
	caption ui.Rect

	// waiting counts down while the slot with the focus waits for a press. It runs
	// out, so that a player with only the other device is not stuck.
	waiting int
}

const slots = len(controls.Slots{})

func (s *rebinding) title() string {
	if s.device == controls.Gamepad {
		return "Gamepad"
	}
	return "Keyboard"
}

func (s *rebinding) bindings() *controls.Bindings {
	if s.device == controls.Gamepad {
		return &s.in.Pad
	}
	return &s.in.Keys
}

func (s *rebinding) box() ui.Rect { return s.room(720, 1100) }

func (s *rebinding) update() {
	room, b := s.box(), s.bindings()
	room.CutTop(headingHeight, 0)
	buttons := s.footer(&room, 2, button("DEFAULTS", func() {
		b.Restore()
		s.saveSettings()
	}), button("BACK", s.back))
	s.caption = room.CutBottom(choose(s.App, 22.0, 44), gap)

	var items []ui.Item
	for action := range b.Actions {
		for _, code := range b.Of(action) {
			items = append(items, button(s.in.Name(s.device, code), func() { s.waiting = 5 * sim.Second }))
		}
	}
	const labels = 150
	s.list(&s.menu, ui.R(room.X+labels, room.Y, room.W-labels, room.H), slots, items)
	s.menu.Window = room
	if items = append(items, buttons...); s.waiting == 0 {
		s.operate(&s.menu, items, s.back)
		return
	}
	s.waiting--
	items[s.menu.Focus].Label = "PRESS " + strconv.Itoa(s.waiting/sim.Second+1)
	s.menu.Update(items, ui.Nav{})
	s.capture()
}

func (s *rebinding) capture() {
	code, pressed := s.in.AnyKey()
	if s.device == controls.Gamepad {
		code, pressed = s.in.AnyPadButton()
	}
	if s.in.Pressed(ebiten.KeyEscape) || s.in.Nav().Pressed {
		s.waiting = 0
	} else if pressed {
		s.waiting = 0
		swapped, err := s.bindings().Bind(s.menu.Focus/slots, s.menu.Focus%slots, code)
		if err != nil {
			s.notices.add(sentence(err.Error()))
			s.sound("ui-refuse")
			return
		}
		if swapped != "" {
			s.notices.add("Swapped with " + swapped + ".")
		}
		s.sound("ui-choose")
		s.saveSettings()
	}
}

func (s *rebinding) draw() {
	c, actions := s.canvas, s.bindings().Actions
	s.page(strings.ToUpper(s.title()), s.box(), ui.Gold)
	s.menu.DrawEach(c, func(item ui.Item, i int, _ bool) {
		if i%slots == 0 && i/slots < len(actions) {
			name := strings.ToUpper(strings.ReplaceAll(actions[i/slots], "-", " "))
			c.Text(name, geom.V(s.menu.Window.X+4, item.Centre().Y), ui.Normal, ui.Left, ui.Ink)
		}
	})
	s.menu.Draw(c, ui.Gold)
	note := "Playing alone, both players' keys work."
	if s.device == controls.Gamepad {
		note = "The left stick always steers."
	}
	c.Paragraph(note, s.caption, ui.Normal, ui.Middle, ui.Ink)
}
