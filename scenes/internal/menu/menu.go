// Package menu is the first screen: a cabinet for each game, the practice dialog,
// and the demos that play when it is left alone.
package menu

import (
	"image"
	"slices"
	"time"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Records are what the cabinets show.
type Records interface {
	Scores() profile.Scores
	Best(*sim.Run) int
	BestIn(profile.Table) int
	Record(game, mode string) profile.Record
	Waiting(game string) []*replay.Replay
	Now() time.Time
	SeedFor(sim.Game) uint64
	Chosen(sim.Game) profile.Choice
	TableFor(game sim.Game, players int) profile.Table
}

// services are those of every scene of the package.
type services struct {
	k       *kit.Kit
	nav     route.Navigator
	records Records
}

// Screen is the menu.
type Screen struct {
	services
	quit func()

	menu     ui.Menu
	cabinets []*cabinet
	chosen   int
	players  int
	idle     int // ticks
	// pointed is set while the focus is where the mouse or a finger put it.
	pointed bool

	row, caption ui.Rect // of the cabinets, and of the words under them
	// The items for the modes come last, after CONTINUE, since their number differs from game to game.
	firstMode int
}

const idleTime = 30 * sim.Second

// onlineWidth is that of the button beside the logo.
const onlineWidth = 232

// hintsPitch is the distance between two players' lines of keys.
const hintsPitch = 22

// New returns the menu. quit is nil where the program cannot.
func New(k *kit.Kit, nav route.Navigator, records Records, quit func()) *Screen {
	s := &Screen{services: services{k, nav, records}, quit: quit, players: 1}
	for _, id := range games.IDs() {
		modes := games.Modes(id)
		s.cabinets = append(s.cabinets, &cabinet{services: s.services, game: kit.GameOf(id, modes[0]), modes: modes, mode: modes[0]})
	}
	s.Reset()
	return s
}

// Reset gives the cabinets the focus, and turns each to the mode of its saved run.
func (s *Screen) Reset() {
	s.idle, s.menu.Focus = 0, 0
	for _, cab := range s.cabinets {
		if saved := cab.saved(); len(saved) > 0 && slices.Contains(cab.modes, saved[0].Mode) {
			cab.mode = saved[0].Mode
		}
	}
}

// TurnTo chooses the cabinet of a game, its mode and the players.
func (s *Screen) TurnTo(game sim.Game, players int) {
	s.chosen, s.players = slices.Index(games.IDs(), game.ID), players
	s.cabinets[s.chosen].mode = game.Mode
}

func (s *Screen) Title() string { return "" }

func (s *Screen) Update() {
	s.k.Audio.SetMusic("menu")
	if s.idle++; s.k.Input.Stirred() {
		s.idle = 0
	}
	if s.idle > idleTime {
		s.nav.Push(newAttract(s.services, s.shownGames(), s.chosen))
		return
	}
	nav := s.k.Input.Nav()
	s.pointed = nav.Moved || nav.Pressed || s.pointed && nav.Move == image.Point{}
	s.k.Operate(&s.menu, func() { s.menu.Focus = 0 })
	if mode, focused := s.focusedMode(); focused && nav.Move != (image.Point{}) {
		s.cabinets[s.chosen].mode = mode
	} else if focused && s.pointed && !s.menu.Place(s.menu.Focus).Holds(nav.At) {
		s.menu.Focus = 0
	}
	s.showModes()
	for i, cab := range s.cabinets {
		cab.update(i == s.chosen)
	}
}

func (s *Screen) focusedMode() (mode string, focused bool) {
	modes := s.cabinets[s.chosen].modes
	if i := s.menu.Focus - s.firstMode; i >= 0 && i < len(modes) {
		return modes[i], true
	}
	return "", false
}

// showModes puts each cabinet's mode on its screen. One under the mouse is shown, but not chosen.
func (s *Screen) showModes() {
	for i, cab := range s.cabinets {
		if mode, focused := s.focusedMode(); focused && s.pointed && i == s.chosen {
			cab.show(mode)
		} else {
			cab.show(cab.mode)
		}
	}
}

func (s *Screen) shownGames() (shown []sim.Game) {
	for _, cab := range s.cabinets {
		shown = append(shown, cab.game)
	}
	return shown
}

// LayOut works from the bottom up.
func (s *Screen) LayOut() {
	cab, room := s.cabinets[s.chosen], s.k.Room(976, 1200)
	tools, online := s.tools(cab), s.k.Button("menu.online", func() { s.nav.Go(route.PlayOnline{Game: cab.game}) })
	online.Lit, online.Rect = true, ui.R(room.Right()-onlineWidth, room.Y, onlineWidth, s.k.RowHeight())
	besideLogo := !s.k.Screen.Upright && !s.k.Low()
	if !besideLogo {
		tools = slices.Insert(tools, 1, online)
	}
	s.k.Flow(&room, tools...)
	room.H += 4
	modes := s.modes(cab)
	upper := kit.ByShape(s.k, 0, len(modes)/2) // always two rows upright, so the cabinets stay put
	if s.k.Footer(&room, len(modes), modes[upper:]...); upper > 0 {
		room.H += 4
		s.k.Footer(&room, upper, modes[:upper]...)
	}
	captionHeight := kit.ByShape(s.k, 44.0, 48)
	if s.k.Touching() && !s.k.Screen.Upright {
		captionHeight = 20
	} else if s.players > 1 && !s.k.Screen.Upright {
		captionHeight += hintsPitch
	}
	s.caption = room.CutBottom(captionHeight, 4)
	_, logoHeight := s.logo()
	room.CutTop(logoHeight, 0)
	s.row = room

	turn := func(by int) { s.chosen = kit.Cycle(s.chosen, by, len(s.cabinets)) }
	row := []ui.Item{{Rect: s.row, Value: s.k.ModeTitle(cab.game.ID, cab.mode), Bare: true, Step: turn, Do: s.startChosen}}
	for i := range s.cabinets {
		if i != s.chosen {
			row = append(row, ui.Item{Rect: s.placeOf(i), Bare: true, Pointed: true, Do: func() { s.chosen, s.menu.Focus = i, 0 }})
		}
	}
	if besideLogo {
		tools = append(tools, online)
	}
	s.menu.Set(row, tools, modes)
	s.firstMode = len(s.menu.Items) - len(cab.modes)
	s.showModes()
}

func (s *Screen) modes(cab *cabinet) (modes []ui.Item) {
	continuing := cab.continues(s.players) && s.menu.Focus == 0
	if len(cab.saved()) > 0 {
		modes = append(modes, ui.Item{Label: s.k.Say("menu.continue"), Lit: continuing, Do: func() { s.nav.Go(route.Continue{Game: cab.game}) }})
	}
	for _, mode := range cab.modes {
		modes = append(modes, ui.Item{
			Label: s.k.ModeLabel(mode), Lit: mode == cab.mode && !continuing, Do: func() { s.start(kit.GameOf(cab.game.ID, mode), 1) },
		})
	}
	return modes
}

func (s *Screen) tools(cab *cabinet) []ui.Item {
	tools := []ui.Item{
		{Label: s.k.Words.Count("button.players", s.players), Do: func() { s.players = s.players%sim.MaxPlayers + 1 }},
		s.k.Button("menu.practice", func() { s.nav.Push(&practice{services: s.services, start: s.start, game: cab.game, wave: sim.MaxWave}) }),
		s.k.Button("menu.help", func() { s.nav.Go(route.Help{Game: cab.game}) }),
		s.k.Button("menu.scores", func() { s.nav.Go(route.Scores{Table: s.records.TableFor(cab.game, s.players)}) }),
		s.k.Button("menu.race", func() { s.nav.Go(route.Races{Table: s.records.TableFor(cab.game, s.players)}) }),
		s.k.Button("menu.logbook", func() { s.nav.Go(route.Logbook{Game: cab.game.ID}) }),
		s.k.Button("button.settings", func() { s.nav.Go(route.Settings{}) }),
	}
	if s.quit != nil {
		tools = append(tools, s.k.Button("menu.quit", s.quit))
	}
	return tools
}

func (s *Screen) startChosen() {
	if cab := s.cabinets[s.chosen]; cab.continues(s.players) {
		s.nav.Go(route.Continue{Game: cab.game})
	} else {
		s.start(cab.game, 1)
	}
}

func (s *Screen) start(game sim.Game, wave int) {
	if s.TurnTo(game, s.players); kit.HasPilots(game) {
		s.nav.Go(route.Hangar{Game: game, Players: s.players, Wave: wave})
		return
	}
	s.nav.Go(route.NewRun{Game: game, Options: sim.Options{Players: s.players, Wave: wave}})
}
