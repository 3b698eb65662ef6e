package scenes

import (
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

const slots, bindTime = len(controls.Slots{}), 5 * sim.Second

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
			items = append(items, button(s.in.Name(s.device, code), func() { s.waiting = bindTime }))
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
	items[s.menu.Focus].Label = "..."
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
	nameOf := func(slot int) string { return strings.ToUpper(strings.ReplaceAll(actions[slot/slots], "-", " ")) }
	s.menu.DrawEach(c, func(item ui.Item, i int, _ bool) {
		if i%slots == 0 && i/slots < len(actions) {
			c.Text(nameOf(i), geom.V(s.menu.Window.X+4, item.Centre().Y), ui.Normal, ui.Left, ui.Ink)
		}
	})
	s.menu.Draw(c, ui.Gold)
	note, input, ink := "Playing alone, both players' keys work.", "key", ui.Ink
	if s.device == controls.Gamepad {
		note, input = "The left stick always steers.", "button"
	}
	if s.waiting > 0 {
		note, ink = "Press a "+input+" for "+nameOf(s.menu.Focus)+".", ui.Gold
		slot := s.menu.Place(s.menu.Focus).Inset(4)
		c.Fill(ui.R(slot.X, slot.Bottom()-3, slot.W*float64(s.waiting)/bindTime, 3), ui.Gold)
	}
	c.Paragraph(note, s.caption, ui.Normal, ui.Middle, ink)
}
