package versus

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Records has the runs that can be raced.
type Records interface {
	Scores() profile.Scores
	Replay(profile.Score) (*replay.Replay, error)
}

// Inlets are the ways in for a friend's run. Each ends in a briefing or a notice.
type Inlets struct {
	Paste      func()
	ChooseFile func() // may be nil
}

// Rivals is the choice of something to race: a line of a table, a link or a file.
type Rivals struct {
	*kit.Kit
	nav     route.Navigator
	records Records
	inlets  Inlets
	table   profile.Table
	lines   profile.Scores

	menu    ui.Menu
	caption ui.Rect
}

// NewRivals returns the screen, with the focus on the player's own best.
func NewRivals(k *kit.Kit, nav route.Navigator, records Records, inlets Inlets, table profile.Table) *Rivals {
	s := &Rivals{Kit: k, nav: nav, records: records, inlets: inlets, table: table, lines: records.Scores().In(table)}
	s.menu.Focus = max(slices.IndexFunc(s.lines, func(line profile.Score) bool { return !line.Foreign }), 0)
	return s
}

func (s *Rivals) Title() string { return s.Say("title.race") }

func (s *Rivals) box() ui.Rect { return s.Room(960, 1000) }

func (s *Rivals) LayOut() {
	room := s.box()
	room.CutTop(kit.HeadingHeight+28, 4)
	buttons := []ui.Item{s.Button("rivals.paste", s.inlets.Paste)}
	if s.inlets.ChooseFile != nil {
		buttons = append(buttons, s.Button("rivals.open", s.inlets.ChooseFile))
	}
	buttons = s.Footer(&room, kit.ByShape(s.Kit, 3, 2), append(buttons, s.Button("button.back", s.nav.Pop))...)
	s.caption = room.CutBottom(kit.ByShape(s.Kit, 22.0, 66), kit.Gap)
	rows := make([]ui.Item, len(s.lines))
	for i, line := range s.lines {
		rows[i] = ui.Item{Bare: true, Do: func() { s.race(line) }}
	}
	s.menu.Set(s.List(&s.menu, room, 1, rows), buttons)
}

func (s *Rivals) Update() {
	s.Audio.SetMusic("menu")
	s.Operate(&s.menu, s.nav.Pop)
}

func (s *Rivals) race(line profile.Score) {
	if r, err := s.records.Replay(line); err != nil {
		s.Notices.Tell(s.Say("notice.bad-replay", "cause", s.Words.Explain(err)))
	} else {
		s.nav.Go(route.Race{Replay: r})
	}
}

func (s *Rivals) Draw() {
	c, box, look := s.Canvas, s.box(), s.Looks.Under(s.table.Game, s.table.Mode, s.table.Rules)
	s.Page(s.Say("rivals.heading"), box, look.Accent)
	title := s.ModeTitle(s.table.Game, s.table.Mode)
	c.Text(title, geom.V(box.Centre().X, box.Y+kit.HeadingHeight+12), ui.Fit(title, ui.Normal, box.W), ui.Middle, look.Accent)
	if window := s.menu.Window; len(s.lines) == 0 {
		c.Panel(window, ui.Slate.Fade(0.8), ui.Edge)
		c.Passage(s.Say("rivals.none"), window.Inset(32), ui.Middle, ui.Muted)
	}
	for rank := len(s.lines); 0 < rank && rank < profile.TableSize; rank++ {
		row := s.menu.Items[0].Rect
		if row.Y += float64(rank) * (row.H + kit.Gap); row.Bottom() <= s.menu.Window.Bottom() {
			c.Fill(row, ui.Slate.Fade(0.6))
			s.ScoreLine(row, look, s.lines, rank)
		}
	}
	s.menu.DrawEach(c, func(item ui.Item, i int, focused bool) {
		if i < len(s.lines) {
			item.Draw(c, look.Accent, focused)
			if s.ScoreLine(item.Rect, look, s.lines, i); !s.Screen.Upright {
				c.Text(s.Say("briefing.race"), geom.V(item.Right()-14, item.Centre().Y), ui.Normal, ui.Right, look.Accent.Times(0.8))
			}
		}
	})
	note := s.Say("rivals.drop")
	if s.Touching() {
		note = s.Say("rivals.touch")
	}
	c.Passage(note, s.caption, ui.Middle, ui.Ink)
	s.menu.Draw(c, look.Accent)
}
