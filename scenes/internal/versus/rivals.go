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
	k       *kit.Kit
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
	s := &Rivals{k: k, nav: nav, records: records, inlets: inlets, table: table, lines: records.Scores().In(table)}
	s.menu.Focus = max(slices.IndexFunc(s.lines, func(line profile.Score) bool { return !line.Foreign }), 0)
	return s
}

func (s *Rivals) Title() string { return s.k.Say("title.race") }

func (s *Rivals) box() ui.Rect { return s.k.Room(960, 1000) }

func (s *Rivals) LayOut() {
	room := s.box()
	room.CutTop(kit.HeadingHeight+28, 4)
	buttons := []ui.Item{s.k.Button("rivals.paste", s.inlets.Paste)}
	if s.inlets.ChooseFile != nil {
		buttons = append(buttons, s.k.Button("rivals.open", s.inlets.ChooseFile))
	}
	board := s.k.Button("online.heading", func() { s.nav.Go(route.Board{Table: s.table}) })
	buttons = s.k.Footer(&room, kit.ByShape(s.k, 4, 2), append(buttons, board, s.k.Button("button.back", s.nav.Pop))...)
	s.caption = room.CutBottom(kit.ByShape(s.k, 28.0, 66), kit.Gap)
	rows := make([]ui.Item, len(s.lines))
	for i, line := range s.lines {
		rows[i] = ui.Item{Bare: true, Do: func() { s.race(line) }}
	}
	s.menu.Set(s.k.List(&s.menu, room, 1, rows), buttons)
}

func (s *Rivals) Update() {
	s.k.Audio.SetMusic("menu")
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Rivals) race(line profile.Score) {
	if r, err := s.records.Replay(line); err != nil {
		s.k.RefuseReplay(err)
	} else {
		s.nav.Go(route.Race{Replay: r})
	}
}

func (s *Rivals) Draw() {
	c, box, look := s.k.Canvas, s.box(), s.k.Looks.Under(s.table.Game, s.table.Mode, s.table.Rules)
	s.k.Page(s.k.Say("rivals.heading"), box, look.Accent)
	title := s.k.ModeTitle(s.table.Game, s.table.Mode)
	c.Text(title, geom.V(box.Centre().X, box.Y+kit.HeadingHeight+12), ui.Fit(title, ui.Normal, box.W), ui.Middle, look.Accent)
	if window := s.menu.Window; len(s.lines) == 0 {
		c.Panel(window, ui.Slate.Fade(0.8), ui.Edge)
		c.Passage(s.k.Say("rivals.none"), window.Inset(32), ui.Middle, ui.Muted)
	}
	for rank := len(s.lines); 0 < rank && rank < profile.TableSize; rank++ {
		row := s.menu.Items[0].Rect
		if row.Y += float64(rank) * (row.H + kit.Gap); row.Bottom() <= s.menu.Window.Bottom() {
			c.Fill(row, ui.Slate.Fade(0.6))
			s.k.ScoreLine(row, look, s.lines, rank)
		}
	}
	s.menu.DrawEach(c, func(item ui.Item, i int, focused bool) {
		if i < len(s.lines) {
			item.Draw(c, look.Accent, focused)
			if s.k.ScoreLine(item.Rect, look, s.lines, i); !s.k.Screen.Upright {
				c.Text(s.k.Say("briefing.race"), geom.V(item.Right()-14, item.Centre().Y), ui.Normal, ui.Right, look.Accent.Times(0.8))
			}
		}
	})
	note := s.k.Say("rivals.drop")
	if s.k.Touching() {
		note = s.k.Say("rivals.touch")
	}
	drawCaption(c, note, s.caption)
	s.menu.Draw(c, look.Accent)
}
