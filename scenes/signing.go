package scenes

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/ui"
)

// signing is the dialog in which a ranked run gets its initials.
type signing struct {
	*play
	menu    ui.Menu
	letters [replay.NameLength]rune
	cursor  int
}

// wheel is the letters that a pad or pointer can reach; a keyboard can type any.
var wheel = []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. ")

func newSigning(p *play) *signing {
	s := &signing{play: p}
	copy(s.letters[:], []rune(p.settings.Name+"   "))
	return s
}

func (s *signing) title() string { return "High score" }

func (s *signing) box() ui.Rect { return s.room(440, 212+s.gridHeight(3, 1)) }

// slot returns where a letter is. Its arrows are above and below it.
func (s *signing) slot(i int) ui.Rect {
	box := s.box()
	return ui.R(box.Centre().X-150, box.Y+112+s.rowHeight()+gap, 300, 64).Column(i, len(s.letters), 16)
}

func (s *signing) update() {
	s.coast()
	s.in.Typing = true
	nav := s.in.Nav()
	if !s.outcome.guard.admits(s.in) {
		s.menu.Update(s.items(), ui.Nav{})
		return
	}
	for _, r := range s.in.Typed() {
		if typed := []rune(replay.CleanName(string(r))); len(typed) > 0 {
			s.letters[s.cursor], s.cursor = typed[0], min(s.cursor+1, len(s.letters)-1)
			s.sound("ui-type")
		}
	}
	switch {
	case s.in.Pressed(ebiten.KeyBackspace):
		if s.letters[s.cursor] == ' ' {
			s.cursor = max(s.cursor-1, 0)
		}
		s.letters[s.cursor] = ' '
	case nav.Move.Y != 0:
		s.turn(s.cursor, -nav.Move.Y)
	case nav.Move.X != 0:
		s.cursor = cycle(s.cursor, nav.Move.X, len(s.letters))
		s.sound("ui-move")
	case nav.Choose && !s.in.Enter() && s.cursor < len(s.letters)-1: // a pad's button takes a letter at a time
		s.cursor++
		s.sound("ui-type")
	default:
		s.operate(&s.menu, s.items(), s.sign)
	}
}

func (s *signing) items() []ui.Item {
	room := s.box()
	items := s.footer(&room, 1, button("DONE", s.sign))
	for i := range s.letters {
		r, h := s.slot(i), s.rowHeight()
		items = append(items,
			ui.Item{Rect: ui.R(r.X, r.Y-h-gap, r.W, h), Label: "↑", Pointed: true, Do: func() { s.turn(i, 1) }},
			ui.Item{Rect: ui.R(r.X, r.Bottom()+gap, r.W, h), Label: "↓", Pointed: true, Do: func() { s.turn(i, -1) }})
	}
	return items
}

func (s *signing) turn(i, by int) {
	s.cursor, s.letters[i] = i, wheel[cycle(max(slices.Index(wheel, s.letters[i]), 0), by, len(wheel))]
	s.sound("ui-type")
}

func (s *signing) sign() {
	r := s.tape.Replay
	if name := replay.CleanName(string(s.letters[:])); name != "" && name != r.Name {
		r.Name, s.settings.Name = name, name
		s.saveSettings()
		scores, err := s.profile.Sign(r)
		if s.report(err); err == nil {
			s.scores = scores
		}
	}
	s.open(&results{play: s.play})
}

func (s *signing) draw() {
	c, box, accent := s.canvas, s.box(), s.stage.Look.Accent
	s.veil(s.drawRun)
	s.dialog(fmt.Sprintf("NUMBER %d!", s.outcome.rank), box, accent)
	c.Text(ui.Thousands(s.tape.Replay.Result.Score), geom.V(box.Centre().X, box.Y+64), ui.Large, ui.Middle, ui.Gold)
	prompt := "ENTER YOUR INITIALS"
	if s.in.Device == controls.Keyboard {
		prompt = "TYPE YOUR INITIALS"
	}
	c.Text(prompt, geom.V(box.Centre().X, box.Y+94), ui.Normal, ui.Middle, ui.Muted)
	for i, letter := range s.letters {
		ui.Item{Rect: s.slot(i)}.Draw(c, ui.Gold, i == s.cursor)
		c.Text(string(letter), s.slot(i).Centre(), ui.Huge, ui.Middle, ui.White)
	}
	s.menu.Draw(c, accent)
}
