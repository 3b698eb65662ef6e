// Package scores is the screen of the score tables. Each line opens its replay.
package scores

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Records has the tables.
type Records interface {
	Scores() profile.Scores
	Lines(profile.Table) profile.Scores
	KeptReplays() []string
	Replay(profile.Score) (*replay.Replay, error)
	Today() profile.Day
}

// Screen shows one table at a time.
type Screen struct {
	k          *kit.Kit
	nav        route.Navigator
	records    Records
	chooseFile func()

	table   profile.Table
	kept    []string // the ids of the replays
	tabs    []tab
	menu    ui.Menu
	heading ui.Rect
	first   int // the menu's first line of the table
}

// New returns the screen at a table. chooseFile opens the system's file picker, and may be nil.
func New(k *kit.Kit, nav route.Navigator, records Records, chooseFile func(), table profile.Table) *Screen {
	return &Screen{k: k, nav: nav, records: records, chooseFile: chooseFile, table: table, kept: records.KeptReplays()}
}

func (s *Screen) Title() string { return s.k.Say("title.scores") }

// game returns the mode of the table, under its rules.
func (s *Screen) game() sim.Game {
	game, _ := games.Under(s.table.Game, s.table.Mode, s.table.Rules) // each table is made from one
	return game
}

func (s *Screen) box() ui.Rect { return s.k.Room(960, 1000) }

func (s *Screen) LayOut() {
	room := s.box()
	heading, row := s.k.TopRow(&room)
	s.heading = heading
	turner := s.k.Grid(row, 1, ui.Item{Value: s.modeTitle(), Step: s.turn})
	day := s.layOutDay(&room, &turner[0])
	tabs := s.layOutTabs(&room)
	buttons := []ui.Item{
		{Label: s.k.Words.Count("button.players", s.table.Players), Do: func() { s.table.Players = s.table.Players%sim.MaxPlayers + 1 }},
		s.k.Button("scores.unassisted", func() { s.table.Assisted = !s.table.Assisted }),
	}
	if s.table.Assisted {
		buttons[1].Label = s.k.Say("scores.assisted")
	}
	if buttons = append(buttons, s.dayButtons()...); s.chooseFile != nil {
		buttons = append(buttons, s.k.Button("scores.open-replay", s.chooseFile))
	}
	board := s.k.Button("online.heading", func() { s.nav.Go(route.Board{Table: s.table}) })
	buttons = s.k.Flow(&room, append(buttons, board, s.k.Button("button.back", s.nav.Pop))...)

	s.menu.Window, s.first = room, len(turner)+len(tabs)+len(day)+len(buttons)
	var lines []ui.Item
	for rank, line := range s.lines(s.table) {
		lines = append(lines, ui.Item{Rect: s.lineAt(rank), Bare: true, Scrolls: true, Do: func() { s.watch(line) }})
	}
	s.menu.Set(turner, tabs, day, buttons, lines)
}

func (s *Screen) Update() {
	s.k.Audio.SetMusic("menu")
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Screen) modeTitle() string {
	if s.table.Endless {
		return s.k.Say("title.mode", "game", s.k.Look(s.game()).Title, "mode", s.k.Say("scores.endless"))
	}
	return s.k.ModeTitle(s.table.Game, s.table.Mode)
}

// turn goes to the next mode or the one before, through all the games. Endless play
// counts as one. It shows the highest tier that has a score, and older rules only if
// the newest have none.
func (s *Screen) turn(by int) {
	modes := kit.Tables(s.table.Players, s.records.Today())
	at := slices.IndexFunc(modes, func(t profile.Table) bool {
		return t.Game == s.table.Game && t.Mode == s.table.Mode && t.Endless == s.table.Endless
	})
	assisted := s.table.Assisted
	s.table = modes[kit.Cycle(at, by, len(modes))]
	s.table.Assisted = assisted
	s.settle()
}

// settle goes to the table's sibling that is most worth showing, and reports whether it has a score.
func (s *Screen) settle() (scored bool) {
	for _, table := range s.siblings() {
		if len(s.lines(table)) > 0 && (!scored || table.Rules == s.table.Rules) {
			s.table, scored = table, true
		}
	}
	return scored
}

func (s *Screen) lines(table profile.Table) profile.Scores { return s.records.Lines(table).In(table) }

// resultOnly reports whether a line is of a past day, and has given up its replay.
func (s *Screen) resultOnly(line profile.Score) bool {
	return line.Day != 0 && !slices.Contains(s.kept, line.Replay)
}

func (s *Screen) watch(line profile.Score) {
	if s.resultOnly(line) {
		s.k.Notices.Notify(s.k.Say("daily.result-only"))
	} else if r, err := s.records.Replay(line); err != nil {
		s.k.RefuseReplay(err)
	} else {
		s.nav.Go(route.Watch{Replay: r})
	}
}

func (s *Screen) lineAt(rank int) ui.Rect {
	room := s.menu.Window.Inset(2)
	height := room.H / profile.TableSize
	if s.k.Touching() {
		height = max(height, s.k.RowHeight()+2)
	}
	return ui.R(room.X, room.Y+float64(rank)*height, room.W, height-2)
}

func (s *Screen) Draw() {
	c, look, lines := s.k.Canvas, s.k.Look(s.game()), s.lines(s.table)
	s.k.Page(s.k.Say("scores.heading"), s.heading, look.Accent)
	s.menu.DrawEach(c, func(item ui.Item, i int, focused bool) {
		if i >= s.first {
			item.Draw(c, look.Accent, focused)
			s.k.ScoreLine(item.Rect, look, lines, i-s.first)
			if rank := i - s.first; !s.k.Screen.Upright && rank < len(lines) && !s.resultOnly(lines[rank]) {
				c.Text(s.k.Say("scores.watch"), geom.V(item.Right()-14, item.Centre().Y), ui.Normal, ui.Right, look.Accent.Times(0.8))
			}
		}
	})
	for rank := len(lines); rank < profile.TableSize && s.lineAt(rank).Bottom() <= s.menu.Window.Bottom(); rank++ {
		c.Fill(s.lineAt(rank), ui.Slate.Fade(0.6))
		s.k.ScoreLine(s.lineAt(rank), look, lines, rank)
	}
	s.menu.Draw(c, look.Accent)
	s.drawTabs(look.Accent)
}
