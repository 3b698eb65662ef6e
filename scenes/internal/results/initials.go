package results

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// highScoreEntry is the dialog in which a ranked run gets its initials.
type highScoreEntry struct {
	k    *kit.Kit
	next *summary

	menu     ui.Menu
	alphabet []rune // that a pad or pointer can reach; a keyboard can type any letter
	letters  [replay.NameLength]rune
	cursor   int
	edited   bool // else the letters are the last initials, which typing replaces
}

func newHighScoreEntry(next *summary) *highScoreEntry {
	s := &highScoreEntry{k: next.k, next: next, alphabet: []rune(next.k.Say("initials.alphabet"))}
	copy(s.letters[:], []rune(next.Replay.Name+"   "))
	return s
}

func (s *highScoreEntry) Title() string { return s.k.Say("title.high-score") }

func (s *highScoreEntry) Dims() bool { return true }

func (s *highScoreEntry) box() ui.Rect { return s.k.Room(440, 212+s.k.GridHeight(3, 1)) }

// slot returns where a letter is. Its arrows are above and below it.
func (s *highScoreEntry) slot(i int) ui.Rect {
	box := s.box()
	return ui.R(box.Centre().X-150, box.Y+112+s.k.RowHeight()+kit.Gap, 300, 64).Column(i, len(s.letters), 16)
}

func (s *highScoreEntry) Update() {
	s.k.Input.Typing = true
	nav := s.k.Input.Nav()
	for _, r := range s.k.Input.Typed() {
		if typed := []rune(replay.CleanName(string(r))); len(typed) > 0 {
			s.clearUnedited()
			s.letters[s.cursor], s.cursor = typed[0], min(s.cursor+1, len(s.letters)-1)
			s.k.Sound("ui-type")
		}
	}
	switch {
	case s.k.Input.Pressed(ebiten.KeyBackspace):
		if s.clearUnedited(); s.letters[s.cursor] == ' ' {
			s.cursor = max(s.cursor-1, 0)
		}
		s.letters[s.cursor] = ' '
	case nav.Move.Y != 0:
		s.turn(s.cursor, -nav.Move.Y)
	case nav.Move.X != 0:
		s.cursor, s.edited = kit.Cycle(s.cursor, nav.Move.X, len(s.letters)), true
		s.k.Sound("ui-move")
	case nav.Choose && !s.k.Input.Enter() && s.cursor < len(s.letters)-1: // a pad's button takes a letter at a time
		s.cursor, s.edited = s.cursor+1, true
		s.k.Sound("ui-type")
	default:
		s.k.Operate(&s.menu, s.accept)
	}
}

func (s *highScoreEntry) clearUnedited() {
	if !s.edited {
		s.edited = true
		copy(s.letters[:], []rune("   "))
	}
}

func (s *highScoreEntry) LayOut() {
	room := s.box()
	items := s.k.Footer(&room, 1, s.k.Button("initials.done", s.accept))
	for i := range s.letters {
		r, h := s.slot(i), s.k.RowHeight()
		items = append(items,
			ui.Item{Rect: ui.R(r.X, r.Y-h-kit.Gap, r.W, h), Label: "↑", Pointed: true, Do: func() { s.turn(i, 1) }},
			ui.Item{Rect: ui.R(r.X, r.Bottom()+kit.Gap, r.W, h), Label: "↓", Pointed: true, Do: func() { s.turn(i, -1) }})
	}
	s.menu.Set(items)
}

func (s *highScoreEntry) turn(i, by int) {
	s.edited = true
	s.cursor, s.letters[i] = i, s.alphabet[kit.Cycle(max(slices.Index(s.alphabet, s.letters[i]), 0), by, len(s.alphabet))]
	s.k.Sound("ui-type")
}

func (s *highScoreEntry) accept() {
	r := s.next.Replay
	if name := replay.CleanName(string(s.letters[:])); name != "" && name != r.Name {
		r.Name = name
		s.next.with.Prefs.Change(func(set *profile.Settings) { set.Name = name })
		s.next.with.Records.SetInitials(s.next.Outcome.Entry.Line, name)
	}
	s.next.with.Nav.Replace(s.next.first())
}

func (s *highScoreEntry) Draw() {
	c, box, accent := s.k.Canvas, s.box(), s.next.Stage.Look.Accent
	s.k.Dialog(s.k.Say("initials.heading", "rank", s.k.Number(s.next.rank())), box, accent)
	c.Text(s.k.Number(s.next.Replay.Result.Score), geom.V(box.Centre().X, box.Y+64), ui.Large, ui.Middle, ui.Gold)
	prompt := s.k.Say("initials.enter")
	if s.k.Input.Device == controls.Keyboard {
		prompt = s.k.Say("initials.type")
	}
	c.Text(prompt, geom.V(box.Centre().X, box.Y+94), ui.Normal, ui.Middle, ui.Muted)
	for i, letter := range s.letters {
		ui.Item{Rect: s.slot(i)}.Draw(c, ui.Gold, i == s.cursor)
		c.Text(string(letter), s.slot(i).Centre(), ui.Huge, ui.Middle, ui.White)
	}
	s.menu.Draw(c, accent)
}
