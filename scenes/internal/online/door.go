package online

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Preferences has whether the player's runs are listed for anyone to watch.
type Preferences interface {
	Settings() profile.Settings
	Change(func(*profile.Settings))
}

// Door is the screen from which rooms are opened, joined and watched.
type Door struct {
	services
	prefs   Preferences
	records Records
	game    sim.Game

	menu    ui.Menu
	notes   []string // one for each row
	caption ui.Rect
}

// NewDoor returns the screen, at a mode.
func NewDoor(k *kit.Kit, nav route.Navigator, connection Connection, prefs Preferences, records Records, game sim.Game) *Door {
	return &Door{services: services{k, nav, connection}, prefs: prefs, records: records, game: game}
}

func (s *Door) Title() string { return s.k.Say("title.play-online") }

func (s *Door) box() ui.Rect {
	return s.k.Room(760, kit.ByShape(s.k, 140.0, 170)+s.k.GridHeight(kit.ByShape(s.k, 5, 8), 1))
}

func (s *Door) LayOut() {
	k, box, columns := s.k, s.box(), kit.ByShape(s.k, 2, 1)
	box.CutTop(kit.HeadingHeight, 0)
	back := k.Footer(&box, 1, k.Button("button.back", s.nav.Pop))
	s.caption, s.notes = box.CutBottom(kit.ByShape(k, 76.0, 106), 0), s.notes[:0]
	var rows []ui.Item
	add := func(row ui.Item, note string) { rows, s.notes = append(rows, row), append(s.notes, note) }
	if s.connection.Account() == nil {
		add(k.Button("account.server", func() { s.nav.Go(route.Account{}) }), k.Say("account.no-server"))
		add(k.Button("door.link", s.askCode), k.Say("door.link-note"))
		s.menu.Set(k.Grid(box, 1, rows...), back)
		return
	}
	add(k.Button("door.host", s.host), k.Say("door.host-note"))
	add(k.Button("door.join", s.askCode), k.Say("door.join-note"))
	add(k.Button("door.witnessed", s.playWitnessed), k.Say("door.witnessed-note"))
	add(k.Button("door.watch", func() { s.nav.Push(&live{services: s.services}) }), k.Say("door.watch-note"))
	add(listedButton(k, s.prefs), k.Say("door.listed-note"))
	add(k.Button("board.account", func() { s.nav.Go(route.Account{}) }), k.Say("door.account-note"))
	turner := k.Grid(box.CutTop(k.RowHeight(), kit.Gap), 1, ui.Item{Value: k.ModeTitle(s.game.ID, s.game.Mode), Step: func(by int) { s.game = nextGame(s.game, by) }})
	s.notes = append(s.notes, k.Look(s.game).Blurb)
	s.menu.Set(k.Grid(box, columns, rows...), turner, back)
}

// nextGame returns the mode that is by away, through all the games.
func nextGame(game sim.Game, by int) sim.Game {
	var all []sim.Game
	for _, id := range games.IDs() {
		for _, mode := range games.Modes(id) {
			all = append(all, kit.GameOf(id, mode))
		}
	}
	return all[kit.Cycle(slices.IndexFunc(all, func(g sim.Game) bool { return g.ID == game.ID && g.Mode == game.Mode }), by, len(all))]
}

func listedButton(k *kit.Kit, prefs Preferences) ui.Item {
	button := k.Button("room.unlisted", func() { prefs.Change(func(s *profile.Settings) { s.Listed = !s.Listed }) })
	if prefs.Settings().Listed {
		button.Label, button.Lit = k.Say("room.listed"), true
	}
	return button
}

func (s *Door) host() {
	s.nav.Go(route.Host{Game: s.game, Options: sim.Options{Players: sim.MaxPlayers, Wave: 1, Tier: s.records.Chosen(s.game).Tier}})
}

// playWitnessed needs a name, since the mark is on a board.
func (s *Door) playWitnessed() {
	switch {
	case s.game.Mode == games.Daily:
		s.refuse("door.no-daily")
	case s.prefs.Settings().Speed < 100:
		s.refuse("door.no-slow")
	case !s.connection.Account().Joined():
		s.join()
	case kit.HasPilots(s.game):
		s.nav.Go(route.Hangar{Game: s.game, Players: 1, Wave: 1, Witnessed: true})
	default:
		s.nav.Go(route.Host{Game: s.game, Options: sim.Options{Players: 1, Wave: 1}})
	}
}

func (s *Door) refuse(id string) {
	s.k.Sound("ui-refuse")
	s.k.Notices.Notify(s.k.Say(id))
}

func (s *Door) askCode() {
	if s.connection.Account() == nil {
		s.connection.Paste()
		return
	}
	s.askRoom(func(code string) room.Knock { return room.Knock{Code: code} })
}

// askRoom asks for a room's code, and goes there.
func (s services) askRoom(knock func(code string) room.Knock) {
	s.nav.Push(&typing{
		k: s.k, nav: s.nav, heading: s.k.Say("door.code"), keys: room.CodeLetters, most: room.CodeLength + 2, paste: s.connection.Paste,
		accept: func(typed string) {
			if code, ok := room.ParseCode(typed); ok {
				s.nav.Go(route.Enter{Knock: knock(code)})
			} else {
				Complain(s.k, room.ErrBadCode)
			}
		},
	})
}

func (s *Door) Update() {
	s.k.Audio.SetMusic("menu")
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Door) Draw() {
	s.k.Page(s.k.Say("menu.online"), s.box(), accent)
	if s.menu.Focus < len(s.notes) {
		s.k.Canvas.Passage(s.notes[s.menu.Focus], s.caption, ui.Middle, ui.Ink)
	}
	s.menu.Draw(s.k.Canvas, accent)
}
