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

const onlineWidth = 232

// hintsPitch is the distance between two players' lines of keys.
const hintsPitch = 22

// New returns the menu. quit is nil where the program cannot.
func New(k *kit.Kit, nav route.Navigator, records Records, quit func()) *Screen {
	l := &Screen{services: services{k, nav, records}, quit: quit, players: 1}
	for _, id := range games.IDs() {
		modes := games.Modes(id)
		l.cabinets = append(l.cabinets, &cabinet{services: l.services, game: kit.GameOf(id, modes[0]), modes: modes, mode: modes[0]})
	}
	l.Reset()
	return l
}

// Reset gives the cabinets the focus, and turns each to the mode of its saved run.
func (l *Screen) Reset() {
	l.idle, l.menu.Focus = 0, 0
	for _, cab := range l.cabinets {
		if saved := cab.saved(); len(saved) > 0 && slices.Contains(cab.modes, saved[0].Mode) {
			cab.mode = saved[0].Mode
		}
	}
}

// TurnTo chooses the cabinet of a game, its mode and the players.
func (l *Screen) TurnTo(game sim.Game, players int) {
	l.chosen, l.players = slices.Index(games.IDs(), game.ID), players
	l.cabinets[l.chosen].mode = game.Mode
}

func (l *Screen) Title() string { return "" }

func (l *Screen) Update() {
	l.k.Audio.SetMusic("menu")
	if l.idle++; l.k.Input.Stirred() {
		l.idle = 0
	}
	if l.idle > idleTime {
		l.nav.Push(newAttract(l.services, l.shownGames(), l.chosen))
		return
	}
	nav := l.k.Input.Nav()
	l.pointed = nav.Moved || nav.Pressed || l.pointed && nav.Move == image.Point{}
	l.k.Operate(&l.menu, func() { l.menu.Focus = 0 })
	if mode, focused := l.focusedMode(); focused && nav.Move != (image.Point{}) {
		l.cabinets[l.chosen].mode = mode
	} else if focused && l.pointed && !l.menu.Place(l.menu.Focus).Holds(nav.At) {
		l.menu.Focus = 0
	}
	l.showModes()
	for i, cab := range l.cabinets {
		cab.update(i == l.chosen)
	}
}

func (l *Screen) focusedMode() (mode string, focused bool) {
	modes := l.cabinets[l.chosen].modes
	if i := l.menu.Focus - l.firstMode; i >= 0 && i < len(modes) {
		return modes[i], true
	}
	return "", false
}

// showModes puts each cabinet's mode on its screen. One under the mouse is shown, but not chosen.
func (l *Screen) showModes() {
	for i, cab := range l.cabinets {
		if mode, focused := l.focusedMode(); focused && l.pointed && i == l.chosen {
			cab.show(mode)
		} else {
			cab.show(cab.mode)
		}
	}
}

func (l *Screen) shownGames() (shown []sim.Game) {
	for _, cab := range l.cabinets {
		shown = append(shown, cab.game)
	}
	return shown
}

// LayOut works from the bottom up.
func (l *Screen) LayOut() {
	cab, room := l.cabinets[l.chosen], l.k.Room(976, 1200)
	tools, online := l.tools(cab), l.k.Button("menu.online", func() { l.nav.Go(route.PlayOnline{Game: cab.game}) })
	online.Lit, online.Rect = true, ui.R(room.Right()-onlineWidth, room.Y, onlineWidth, l.k.RowHeight())
	besideLogo := !l.k.Screen.Upright && !l.k.Low()
	if !besideLogo {
		tools = slices.Insert(tools, 1, online)
	}
	l.k.Flow(&room, tools...)
	room.H += 4
	modes := l.modes(cab)
	upper := kit.ByShape(l.k, 0, len(modes)/2) // always two rows upright, so the cabinets stay put
	if l.k.Footer(&room, len(modes), modes[upper:]...); upper > 0 {
		room.H += 4
		l.k.Footer(&room, upper, modes[:upper]...)
	}
	captionHeight := kit.ByShape(l.k, 44.0, 48)
	if l.k.Touching() && !l.k.Screen.Upright {
		captionHeight = 20
	} else if l.players > 1 && !l.k.Screen.Upright {
		captionHeight += hintsPitch
	}
	l.caption = room.CutBottom(captionHeight, 4)
	_, logoHeight := l.logo()
	room.CutTop(logoHeight, 0)
	l.row = room

	turn := func(by int) { l.chosen = kit.Cycle(l.chosen, by, len(l.cabinets)) }
	row := []ui.Item{{Rect: l.row, Value: l.k.ModeTitle(cab.game.ID, cab.mode), Bare: true, Step: turn, Do: l.startChosen}}
	for i := range l.cabinets {
		if i != l.chosen {
			row = append(row, ui.Item{Rect: l.placeOf(i), Bare: true, Pointed: true, Do: func() { l.chosen, l.menu.Focus = i, 0 }})
		}
	}
	if besideLogo {
		tools = append(tools, online)
	}
	l.menu.Set(row, tools, modes)
	l.firstMode = len(l.menu.Items) - len(cab.modes)
	l.showModes()
}

func (l *Screen) modes(cab *cabinet) (modes []ui.Item) {
	continuing := cab.continues(l.players) && l.menu.Focus == 0
	if len(cab.saved()) > 0 {
		modes = append(modes, ui.Item{Label: l.k.Say("menu.continue"), Lit: continuing, Do: func() { l.nav.Go(route.Continue{Game: cab.game}) }})
	}
	for _, mode := range cab.modes {
		modes = append(modes, ui.Item{
			Label: l.k.ModeLabel(mode), Lit: mode == cab.mode && !continuing, Do: func() { l.start(kit.GameOf(cab.game.ID, mode), 1) },
		})
	}
	return modes
}

func (l *Screen) tools(cab *cabinet) []ui.Item {
	tools := []ui.Item{
		{Label: l.k.Words.Count("button.players", l.players), Do: func() { l.players = l.players%sim.MaxPlayers + 1 }},
		l.k.Button("menu.practice", func() { l.nav.Push(&practice{services: l.services, start: l.start, game: cab.game, wave: sim.MaxWave}) }),
		l.k.Button("menu.help", func() { l.nav.Go(route.Help{Game: cab.game}) }),
		l.k.Button("menu.scores", func() { l.nav.Go(route.Scores{Table: l.records.TableFor(cab.game, l.players)}) }),
		l.k.Button("menu.race", func() { l.nav.Go(route.Races{Table: l.records.TableFor(cab.game, l.players)}) }),
		l.k.Button("menu.logbook", func() { l.nav.Go(route.Logbook{Game: cab.game.ID}) }),
		l.k.Button("button.settings", func() { l.nav.Go(route.Settings{}) }),
	}
	if l.quit != nil {
		tools = append(tools, l.k.Button("menu.quit", l.quit))
	}
	return tools
}

func (l *Screen) startChosen() {
	if cab := l.cabinets[l.chosen]; cab.continues(l.players) {
		l.nav.Go(route.Continue{Game: cab.game})
	} else {
		l.start(cab.game, 1)
	}
}

func (l *Screen) start(game sim.Game, wave int) {
	if l.TurnTo(game, l.players); kit.HasPilots(game) {
		l.nav.Go(route.Hangar{Game: game, Players: l.players, Wave: wave})
		return
	}
	l.nav.Go(route.NewRun{Game: game, Options: sim.Options{Players: l.players, Wave: wave}})
}
