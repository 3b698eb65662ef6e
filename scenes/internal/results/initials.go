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
	box      ui.Rect
	slots    [replay.NameLength]ui.Rect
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

func (s *highScoreEntry) Update() {
	s.k.Input.Typing = true
	nav := s.k.Input.Nav()
	for _, r := range s.k.Input.Typed() {
		if typed := []rune(replay.CleanName(string(r))); len(typed) > 0 {
			s.write(typed[0])
		}
	}
	switch {
	case s.k.Input.Pressed(ebiten.KeyBackspace):
		s.erase()
	case nav.Move.Y != 0:
		s.turn(-nav.Move.Y)
	case nav.Move.X != 0:
		s.moveTo(kit.Cycle(s.cursor, nav.Move.X, len(s.letters)))
		s.k.Sound("ui-move")
	case nav.Choose && !s.k.Input.Enter() && s.cursor < len(s.letters)-1: // a pad's button takes a letter at a time
		s.moveTo(s.cursor + 1)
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

func (s *highScoreEntry) moveTo(slot int) { s.cursor, s.edited = slot, true }

func (s *highScoreEntry) write(letter rune) {
	s.clearUnedited()
	s.letters[s.cursor], s.cursor = letter, min(s.cursor+1, len(s.letters)-1)
	s.k.Sound("ui-type")
}

func (s *highScoreEntry) erase() {
	if s.clearUnedited(); s.letters[s.cursor] == ' ' {
		s.cursor = max(s.cursor-1, 0)
	}
	s.letters[s.cursor] = ' '
}

func (s *highScoreEntry) turn(by int) {
	letter := &s.letters[s.cursor]
	s.edited, *letter = true, s.alphabet[kit.Cycle(max(slices.Index(s.alphabet, *letter), 0), by, len(s.alphabet))]
	s.k.Sound("ui-type")
}

// LayOut shows a pointer the whole alphabet. A pad turns each letter instead, and is shown no keys.
func (s *highScoreEntry) LayOut() {
	const wordsHeight, arrowHeight, slotWidth = 68, 26, 84
	board, padded := newKeyboard(s.k, s.alphabet), s.k.Input.Device == controls.Gamepad
	width, foot := board.size()
	if padded {
		width, foot = 440, s.k.RowHeight()
	}
	slotHeight, margin := max(s.k.RowHeight(), 64), float64(arrowHeight)
	if s.k.Touching() {
		margin = kit.Gap
	}
	s.box = s.k.Room(width, kit.HeadingHeight+wordsHeight+slotHeight+2*margin+kit.Gap+foot)
	room := s.box
	room.CutTop(kit.HeadingHeight+wordsHeight, margin)
	row := ui.Around(room.CutTop(slotHeight, margin+kit.Gap).Centre(), 3*slotWidth+2*kit.Gap, slotHeight)
	items := []ui.Item{s.k.Button("initials.done", s.accept)}
	for i := range s.slots {
		s.slots[i] = row.Column(i, len(s.slots), kit.Gap)
		items = append(items, ui.Item{Rect: s.slots[i], Bare: true, Pointed: true, Do: func() { s.moveTo(i) }})
	}
	if items[0].Rect = room; !padded {
		eraser := ui.Around(geom.V(row.Right()+2*kit.Gap+board.side/2, row.Centre().Y), board.side, board.side)
		items = append(items, ui.Item{Rect: eraser, Label: "←", Pointed: true, Do: s.erase})
		items = append(items, board.keys(room, s.write)...)
		items[0].Rect = board.rest(room)
	}
	s.menu.Set(items)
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
	c, box, accent := s.k.Canvas, s.box, s.next.Stage.Look.Accent
	s.k.Dialog(s.k.Say("initials.heading", "rank", s.k.Number(s.next.rank())), box, accent)
	c.Text(s.k.Number(s.next.Replay.Result.Score), geom.V(box.Centre().X, box.Y+64), ui.Large, ui.Middle, ui.Gold)
	prompt := s.k.Say("initials.enter")
	if s.k.Input.Device == controls.Keyboard {
		prompt = s.k.Say("initials.type")
	}
	c.Text(prompt, geom.V(box.Centre().X, box.Y+96), ui.Fit(prompt, ui.Normal, box.W), ui.Middle, ui.Muted)
	for i, letter := range s.letters {
		ui.Item{Rect: s.slots[i]}.Draw(c, ui.Gold, i == s.cursor)
		c.Text(string(letter), s.slots[i].Centre(), ui.Huge, ui.Middle, ui.White)
	}
	if slot := s.slots[s.cursor]; !s.k.Touching() {
		c.Text("↑", geom.V(slot.Centre().X, slot.Y-14), ui.Normal, ui.Middle, ui.Gold)
		c.Text("↓", geom.V(slot.Centre().X, slot.Bottom()+14), ui.Normal, ui.Middle, ui.Gold)
	}
	s.menu.DrawEach(c, s.drawItem)
}

// drawItem lights a key under the mouse or a finger, since the focus stays on DONE.
func (s *highScoreEntry) drawItem(item ui.Item, _ int, focused bool) {
	c, accent, pointer := s.k.Canvas, s.next.Stage.Look.Accent, s.k.Input.Nav().Pointer
	switch {
	case !item.Pointed:
		item.Draw(c, accent, focused)
	case !item.Bare:
		ui.Item{Rect: item.Rect}.Draw(c, accent, item.Holds(pointer.At) && (pointer.Down || !s.k.Touching()))
		c.Text(item.Label, item.Centre(), ui.Large, ui.Middle, ui.Ink)
	}
}
