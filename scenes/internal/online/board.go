package online

import (
	"context"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Board shows a stretch of one of the server's boards.
type Board struct {
	services
	copyLink func(link string)
	today    profile.Day

	board     api.Board
	witnessed bool // it shows only such runs
	around    bool // it shows the lines round the player's, and not the top

	task    task
	asked   request
	page    api.Page
	failure error
	arrived bool // a new line of the player's has, and is still to be scrolled to

	menu    ui.Menu
	heading ui.Rect
	first   int // the menu's first line
}

// request is all that decides what a board shows.
type request struct {
	api.Query
	server, player string
	verdicts       int // on the player's runs, each of which may have changed it
}

// NewBoard returns the screen, at the board that matches one of the player's own tables. There must be a server.
func NewBoard(k *kit.Kit, nav route.Navigator, connection Connection, copyLink func(string), today profile.Day, to route.Board) *Board {
	t := to.Table
	s := &Board{services: services{k, nav, connection}, copyLink: copyLink, today: today, around: to.Around}
	s.board = t.Board()
	if t.Mode == games.Daily && (t.Day == 0 || t.Day > today) {
		s.board.Day = int(today)
	}
	return s
}

func (s *Board) Title() string { return s.k.Say("title.board") }

func (s *Board) game() sim.Game {
	game, _ := games.Under(s.board.Game, s.board.Mode, s.board.Rules) // each board is made from one
	return game
}

func (s *Board) box() ui.Rect { return s.k.Room(960, 1000) }

func (s *Board) Update() {
	s.k.Audio.SetMusic("menu")
	if s.connection.Account() == nil { // the player has just done without one
		s.task.cancel()
		s.nav.Pop()
		return
	}
	s.follow()
	if then := s.task.outcome(); then != nil {
		then()
	}
	s.k.Operate(&s.menu, func() {
		s.task.cancel()
		s.nav.Pop()
	})
}

// follow asks for the board when another has been chosen, and again after one of the player's runs has been judged.
func (s *Board) follow() {
	const topLines, aroundLines = 50, 21
	account := s.connection.Account()
	want := request{api.Query{Board: s.board, Witnessed: s.witnessed, Limit: topLines}, account.Server, account.Player().ID, account.Verdicts()}
	if s.around && account.Joined() {
		want.Around, want.Limit = want.player, aroundLines
	}
	if want == s.asked {
		return
	}
	if want.Query != s.asked.Query || want.server != s.asked.server {
		s.page = api.Page{}
	}
	s.asked = want
	s.fetch(want.Query)
}

// fetch asks for a page. One that follows another is added to it.
func (s *Board) fetch(q api.Query) {
	visitor := s.connection.Account().Visitor()
	s.failure = nil
	s.task.start(func(ctx context.Context) func() {
		page, err := visitor.Board(ctx, q)
		return func() {
			if s.failure = err; err != nil {
				return
			}
			if q.After != "" {
				page.Entries = append(s.page.Entries, page.Entries...)
			}
			s.page, s.arrived = page, s.ownRun(page) != s.ownRun(s.page)
		}
	})
}

func (s *Board) more() {
	if q := s.asked.Query; !s.task.busy() {
		q.Around, q.After = "", s.page.Next
		s.fetch(q)
	}
}

func (s *Board) LayOut() {
	k, room := s.k, s.box()
	heading, row := k.TopRow(&room)
	turners := k.Grid(row, kit.ByShape(k, 2, 1), s.turners()...)
	if s.heading = heading; k.Screen.Upright && len(turners) > 1 {
		room.CutTop(k.RowHeight(), kit.Gap)
	}
	buttons := k.Flow(&room, s.buttons()...)
	lines := make([]ui.Item, len(s.page.Entries))
	for i, entry := range s.page.Entries {
		lines[i] = ui.Item{Bare: true, Do: func() { s.choose(entry) }}
	}
	if s.page.Next != "" {
		lines = append(lines, k.Button("board.more", s.more))
	}
	s.first = len(turners) + len(buttons)
	s.menu.Set(turners, buttons, k.List(&s.menu, room, 1, lines))
	if own := slices.IndexFunc(s.page.Entries, s.isOwn); s.arrived && s.around && own >= 0 {
		focus := s.menu.Focus
		for _, near := range []int{own + 3, own - 3} { // so that it comes to the middle
			s.menu.Focus = s.first + min(max(near, 0), len(lines)-1)
			s.menu.Reveal()
		}
		s.menu.Focus = s.first + own
		s.menu.Reveal()
		s.menu.Focus = focus
	}
	s.arrived = false
}

func (s *Board) isOwn(entry api.Entry) bool { return entry.Player == s.asked.player }

// ownRun returns the id of the player's line on a page, or "".
func (s *Board) ownRun(page api.Page) string {
	if i := slices.IndexFunc(page.Entries, s.isOwn); i >= 0 {
		return page.Entries[i].Run
	}
	return ""
}

func (s *Board) turners() []ui.Item {
	k, b, tiers := s.k, &s.board, s.game().Offers.Tiers
	mode := ui.Item{Value: k.ModeTitle(b.Game, b.Mode), Step: s.turnMode}
	if b.Endless {
		mode.Value = k.Say("title.mode", "game", k.Look(s.game()).Title, "mode", k.Say("scores.endless"))
	}
	if b.Rules != kit.GameOf(b.Game, b.Mode).Rules {
		mode.Value = k.Say("title.mode", "game", mode.Value, "mode", k.Say("scores.rules", "n", k.Number(b.Rules)))
	}
	switch day := profile.Day(b.Day); {
	case b.Mode == games.Daily:
		name := strings.ToUpper(k.Date(day))
		if day == s.today {
			name = k.Say("daily.today")
		}
		return []ui.Item{mode, {Value: name, Step: func(by int) { b.Day = int(min(day.Add(by), s.today)) }}}
	case len(tiers) > 1:
		return []ui.Item{mode, {Value: k.Say("scores.tier", "n", k.Number(b.Tier)), Step: func(by int) {
			b.Tier = tiers[kit.Cycle(slices.Index(tiers, b.Tier), by, len(tiers))]
		}}}
	}
	return []ui.Item{mode}
}

// turnMode goes to the next mode or the one before, through all the games. Endless play counts as one.
func (s *Board) turnMode(by int) {
	tables := kit.Tables(s.board.Players, s.today)
	t := tables[kit.Cycle(slices.IndexFunc(tables, func(t profile.Table) bool {
		return t.Game == s.board.Game && t.Mode == s.board.Mode && t.Endless == s.board.Endless
	}), by, len(tables))]
	s.board.Game, s.board.Mode, s.board.Rules, s.board.Tier, s.board.Day, s.board.Endless = t.Game, t.Mode, t.Rules, t.Tier, int(t.Day), t.Endless
}

func (s *Board) buttons() []ui.Item {
	k, b, account := s.k, &s.board, s.connection.Account()
	view := k.Button("account.join", s.join)
	switch {
	case s.failure != nil:
		view = k.Button("board.retry", func() { s.asked = request{} })
	case account == nil || !account.Joined():
		view.Lit = true
	case s.around:
		view = k.Button("board.top", func() { s.around = false })
	default:
		view = k.Button("board.around", func() { s.around = true })
	}
	class := k.Button("scores.unassisted", func() { b.Assisted = !b.Assisted })
	if b.Assisted {
		class.Label = k.Say("scores.assisted")
	}
	marked := k.Button("board.all", func() { s.witnessed = !s.witnessed })
	if s.witnessed {
		marked.Label = k.Say("board.witnessed")
	}
	return []ui.Item{
		view, {Label: k.Words.Count("button.players", b.Players), Do: func() { b.Players = b.Players%sim.MaxPlayers + 1 }}, class, marked,
		k.Button("board.account", func() { s.nav.Go(route.Account{}) }), k.Button("button.back", s.nav.Pop),
	}
}

func (s *Board) choose(entry api.Entry) {
	k, server := s.k, s.asked.server
	s.nav.Push(NewQuestion(k, s.nav, entry.Name, k.Say("board.line", "rank", k.Number(entry.Rank), "score", k.Number(entry.Score)),
		k.Button("briefing.race", func() { s.nav.Go(route.Fetch{Server: server, Run: entry.Run, Race: true}) }),
		k.Button("scores.watch", func() { s.nav.Go(route.Fetch{Server: server, Run: entry.Run}) }),
		k.Button("share.copy", func() { s.copyLink(api.ShortLink(server, entry.Run)) }),
		k.Button("button.back", nil)))
}
