package settings

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// bindings is the screen that says which keys, or which of a pad's buttons, do what.
type bindings struct {
	k     *kit.Kit
	nav   route.Navigator
	prefs Preferences

	device  controls.Device
	menu    ui.Menu
	caption ui.Rect

	// waiting counts down while the slot with the focus waits for a press. It runs
	// out, so that a player with only the other device is not stuck.
	waiting int
}

const slots, bindTime = len(controls.Slots{}), 5 * sim.Second

// namesWidth is that of the column of actions.
const namesWidth = 176

func (s *bindings) Title() string {
	if s.device == controls.Gamepad {
		return s.k.Say("title.gamepad")
	}
	return s.k.Say("title.keyboard")
}

// AwaitsKey reports that any key is about to be bound.
func (s *bindings) AwaitsKey() bool { return s.waiting > 0 }

func (s *bindings) current() *controls.Bindings {
	if s.device == controls.Gamepad {
		return &s.k.Input.Pad
	}
	return &s.k.Input.Keys
}

func (s *bindings) box() ui.Rect { return s.k.Room(720, 1100) }

func (s *bindings) LayOut() {
	room, b := s.box(), s.current()
	room.CutTop(kit.HeadingHeight, 0)
	buttons := s.k.Footer(&room, 2, s.k.Button("bindings.defaults", func() { s.rebind((*controls.Bindings).Restore) }), s.k.Button("button.back", s.nav.Pop))
	s.caption = room.CutBottom(kit.ByShape(s.k, 22.0, 44), kit.Gap)

	var items []ui.Item
	for action := range b.Actions {
		for _, code := range b.Of(action) {
			items = append(items, ui.Item{Label: s.k.Input.Name(s.device, code), Do: func() {
				s.waiting = bindTime
				s.k.Input.Guard()
			}})
		}
	}
	s.k.List(&s.menu, ui.R(room.X+namesWidth, room.Y, room.W-namesWidth, room.H), slots, items)
	s.menu.Window = room
	if s.menu.Set(items, buttons); s.waiting > 0 {
		s.menu.Items[s.menu.Focus].Label = "..."
	}
}

func (s *bindings) Update() {
	if s.waiting == 0 {
		s.k.Operate(&s.menu, s.nav.Pop)
		if actions := s.current().Actions; s.k.Focus.Index/slots < len(actions) {
			s.k.Focus.Label, s.k.Focus.Value = s.actionName(actions[s.k.Focus.Index/slots]), s.k.Focus.Label
		}
	} else {
		s.waiting--
		s.capture()
	}
}

func (s *bindings) capture() {
	code, pressed := s.k.Input.AnyKey()
	if s.device == controls.Gamepad {
		code, pressed = s.k.Input.AnyPadButton()
	}
	if s.k.Input.Pressed(ebiten.KeyEscape) || s.k.Input.Nav().Pressed {
		s.waiting = 0
		s.k.Input.Guard()
	} else if pressed {
		s.waiting = 0
		s.k.Input.Guard()
		var swapped string
		var err error
		focus, shared := s.menu.Focus, s.prefs.SharesKeys()
		s.rebind(func(b *controls.Bindings) { swapped, err = b.Bind(focus/slots, focus%slots, code) })
		if err != nil {
			s.k.Notices.Notify(s.k.Words.Explain(err))
			s.k.Sound("ui-refuse")
			return
		}
		if swapped != "" {
			s.k.Notices.Notify(s.k.Say("bindings.swapped", "action", s.actionName(swapped)))
		}
		if s.prefs.SharesKeys() && !shared {
			s.k.Notices.Notify(s.k.Say("bindings.shared-key"))
		}
		s.k.Sound("ui-choose")
	}
}

// rebind changes the bindings as they are stored, which another window may have changed.
func (s *bindings) rebind(change func(*controls.Bindings)) {
	b := *s.current()
	s.prefs.Change(func(set *profile.Settings) {
		stored := &set.Keys
		if s.device == controls.Gamepad {
			stored = &set.Pad
		}
		b.Load(*stored)
		change(&b)
		*stored = b.Stored()
	})
}

func (s *bindings) actionName(action string) string { return s.k.Say("action." + action) }

func (s *bindings) Draw() {
	c, actions := s.k.Canvas, s.current().Actions
	s.k.Page(strings.ToUpper(s.Title()), s.box(), ui.Gold)
	nameOf := func(slot int) string { return s.actionName(actions[slot/slots]) }
	s.menu.DrawEach(c, func(item ui.Item, i int, _ bool) {
		if i%slots == 0 && i/slots < len(actions) {
			c.Text(nameOf(i), geom.V(s.menu.Window.X+4, item.Centre().Y), ui.Fit(nameOf(i), ui.Normal, namesWidth-kit.Gap), ui.Left, ui.Ink)
		}
	})
	s.menu.Draw(c, ui.Gold)
	note, prompt, ink := s.k.Say("bindings.keys-note"), "bindings.press-key", ui.Ink
	if s.device == controls.Gamepad {
		note, prompt = s.k.Say("bindings.pad-note"), "bindings.press-button"
	}
	if s.waiting > 0 {
		note, ink = s.k.Say(prompt, "action", nameOf(s.menu.Focus)), ui.Gold
		slot := s.menu.Place(s.menu.Focus).Inset(4)
		c.Fill(ui.R(slot.X, slot.Bottom()-3, slot.W*float64(s.waiting)/bindTime, 3), ui.Gold)
	}
	c.Passage(note, s.caption, ui.Middle, ink)
}
