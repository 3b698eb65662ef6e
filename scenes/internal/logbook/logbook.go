// Package logbook is the screen of a player's past in a game: the last runs, the
// lifetime figures, and all that has been met. Their files leave and arrive here.
package logbook

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// Records has the logbook, and the replays that are still kept.
type Records interface {
	Logbook() profile.Logbook
	KeptReplays() []string
	Replay(profile.Score) (*replay.Replay, error)
	Record(game, mode string) profile.Record
	TableFor(game sim.Game, players int) profile.Table
}

// Files are the ways out and in. Choose opens the system's file picker, and may be nil.
type Files struct{ Export, Choose func() }

// page is what one tab shows.
type page interface {
	// layOut returns the page's own items.
	layOut(room ui.Rect) []ui.Item
	draw()
}

// Screen is the logbook. It and its pages name the kit rather than embed it, since the
// promoted methods would add to what a browser has to load.
type Screen struct {
	k       *kit.Kit
	nav     route.Navigator
	records Records
	files   Files

	book    profile.Logbook
	game    sim.Game // its fullest mode
	look    *looks.Look
	tabs    []tab
	open    int
	menu    ui.Menu
	heading ui.Rect
	first   int // the menu's first item of the page
}

type tab struct {
	label string
	page  page
}

// New returns the logbook at a game's runs.
func New(k *kit.Kit, nav route.Navigator, records Records, files Files, game string) *Screen {
	s := &Screen{k: k, nav: nav, records: records, files: files, book: records.Logbook()}
	s.show(game)
	s.menu.Focus = 1 // the open tab
	return s
}

func (s *Screen) show(id string) {
	modes := games.Modes(id)
	s.game = kit.GameOf(id, modes[max(slices.Index(modes, "campaign"), 0)])
	s.look = s.k.Look(s.game)
	s.tabs = []tab{
		{s.k.Say("logbook.runs"), newRuns(s)},
		{s.k.Say("logbook.figures"), &figures{k: s.k, in: s}},
		{s.k.Say("logbook.enemies"), &album{k: s.k, in: s, finds: s.enemies()}},
	}
	if cards := s.cards(); len(cards) > 0 {
		s.tabs = append(s.tabs, tab{s.k.Say("logbook.upgrades"), &album{k: s.k, in: s, finds: cards}})
	}
	s.turnTo(min(s.open, len(s.tabs)-1))
}

// turnTo opens a tab at its top.
func (s *Screen) turnTo(tab int) {
	s.open, s.menu = tab, ui.Menu{Items: s.menu.Items, Focus: s.menu.Focus}
}

func (s *Screen) Title() string { return s.k.Say("title.logbook") }

func (s *Screen) box() ui.Rect { return s.k.Room(960, 1000) }

func (s *Screen) LayOut() {
	room := s.box()
	heading, row := s.k.TopRow(&room)
	s.heading = heading
	turner := ui.Item{Rect: row, Value: s.look.Title, Step: func(by int) {
		ids := games.IDs()
		s.show(ids[kit.Cycle(slices.Index(ids, s.game.ID), by, len(ids))])
	}}
	tabs := s.layOutTabs(room.CutTop(s.k.RowHeight(), kit.Gap+4))
	var buttons []ui.Item
	if slices.Contains(games.Modes(s.game.ID), games.Daily) {
		buttons = append(buttons, s.k.Button("daily.calendar", s.openCalendar))
	}
	buttons = s.k.Flow(&room, append(buttons,
		s.k.Button("logbook.export", s.files.Export), s.k.Button("logbook.import", s.chooseFile), s.k.Button("button.back", s.nav.Pop))...)
	s.first = 1 + len(tabs) + len(buttons)
	s.menu.Set([]ui.Item{turner}, tabs, buttons, s.tabs[s.open].page.layOut(room))
}

// layOutTabs shares a strip out by the lengths of the labels.
func (s *Screen) layOutTabs(strip ui.Rect) (tabs []ui.Item) {
	const gap = kit.Gap / 2
	share := func(t tab) float64 { return ui.Width(t.label, 1) + 2 }
	width, shares := strip.W-gap*float64(len(s.tabs)-1), 0.0
	for _, t := range s.tabs {
		shares += share(t)
	}
	for i, t := range s.tabs {
		strip.W = width * share(t) / shares
		tabs = append(tabs, ui.Item{Rect: strip, Label: t.label, Lit: i == s.open, Do: func() { s.turnTo(i) }})
		strip.X = strip.Right() + gap
	}
	return tabs
}

func (s *Screen) openCalendar() {
	s.nav.Go(route.Calendar{
		Table:  s.records.TableFor(kit.GameOf(s.game.ID, games.Daily), 1),
		Chosen: func(table profile.Table) { s.nav.Go(route.Scores{Table: table}) },
	})
}

func (s *Screen) chooseFile() {
	if s.files.Choose != nil {
		s.files.Choose()
	} else {
		s.k.Notices.Notify(s.k.Say("logbook.drop"))
	}
}

func (s *Screen) Update() {
	s.k.Audio.SetMusic("menu")
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Screen) Draw() {
	s.k.Page(s.k.Say("logbook.heading"), s.heading, s.look.Accent)
	s.tabs[s.open].page.draw()
	s.menu.Draw(s.k.Canvas, s.look.Accent)
	open := s.menu.Place(1 + s.open)
	s.k.Canvas.Fill(ui.R(open.X, open.Bottom()-3, open.W, 3), s.look.Accent)
}
