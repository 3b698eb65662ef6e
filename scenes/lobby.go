package scenes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// lobby is the menu: a cabinet for each game.
type lobby struct {
	*App
	menu     ui.Menu
	cabinets []*cabinet
	chosen   int
	players  int
	idle     int // ticks

	row, caption ui.Rect // of the cabinets, and of the words under them
}

const idleTime = 30 * sim.Second

func newLobby(a *App) *lobby {
	l := &lobby{App: a, players: 1}
	for _, id := range games.IDs() {
		l.cabinets = append(l.cabinets, &cabinet{App: a, game: gameOf(id, games.Modes(id)[0])})
	}
	return l
}

// refresh looks for runs to continue.
func (l *lobby) refresh() {
	l.idle, l.menu.Focus = 0, 0
	for _, cab := range l.cabinets {
		cab.findSavedRun()
	}
}

// turnTo chooses the cabinet of a game, and its mode.
func (l *lobby) turnTo(game sim.Game, players int) {
	l.chosen, l.players = slices.Index(games.IDs(), game.ID), players
	l.cabinets[l.chosen].game = gameOf(game.ID, game.Mode)
}

func (l *lobby) title() string { return "" }

func (l *lobby) update() {
	l.mixer.SetMusic("menu")
	if l.idle++; l.in.Stirred() {
		l.idle = 0
	}
	if l.idle > idleTime {
		l.enter(newAttract(l.App, l.chosen))
		return
	}
	items, firstMode := l.items()
	cab := l.cabinets[l.chosen]
	l.operate(&l.menu, items, func() { l.menu.Focus = 0 })
	if i := l.menu.Focus - firstMode; i >= 0 && l.scene == scene(l) {
		cab.game = gameOf(cab.game.ID, games.Modes(cab.game.ID)[i])
	}
	for i, cab := range l.cabinets {
		cab.update(i == l.chosen)
	}
}

// items lays the screen out from the bottom up. The modes come last, since their
// number differs from game to game.
func (l *lobby) items() (items []ui.Item, firstMode int) {
	cab, room := l.cabinets[l.chosen], l.room(976, 1200)
	tools := l.footer(&room, choose(l.App, 6, 3), l.tools(cab)...)
	room.H += 4

	var modes []ui.Item
	if cab.saved != nil {
		modes = append(modes, ui.Item{Label: "CONTINUE", Do: cab.resume, Lit: l.menu.Focus == 0})
	}
	named := games.Modes(cab.game.ID)
	for _, mode := range named {
		item := button(strings.ToUpper(mode), func() { l.start(gameOf(cab.game.ID, mode), 1) })
		item.Lit = mode == cab.game.Mode && (cab.saved == nil || l.menu.Focus > 0)
		modes = append(modes, item)
	}
	modes = l.footer(&room, choose(l.App, 5, (len(modes)+1)/2), modes...) // two rows upright, so the cabinets stay put
	captionHeight := choose(l.App, 42.0, 48)
	if l.touching() && !l.screen.Upright {
		captionHeight = 18
	}
	l.caption = room.CutBottom(captionHeight, 4)
	room.CutTop(choose(l.App, 68.0, 104), 0)
	l.row = room

	turn := func(by int) { l.chosen = cycle(l.chosen, by, len(l.cabinets)) }
	items = append(items, ui.Item{Rect: l.row, Bare: true, Step: turn, Do: l.startChosen})
	for i := range l.cabinets {
		if i != l.chosen {
			items = append(items, ui.Item{Rect: l.placeOf(i), Bare: true, Pointed: true, Do: func() { l.chosen, l.menu.Focus = i, 0 }})
		}
	}
	items = slices.Concat(items, tools, modes)
	return items, len(items) - len(named)
}

func (l *lobby) tools(cab *cabinet) []ui.Item {
	back := func() { l.enter(l) }
	tools := []ui.Item{
		button(playersLabel(l.players), func() { l.players = l.players%sim.MaxPlayers + 1 }),
		button("PRACTICE", func() { l.open(&practice{lobby: l, game: cab.game, wave: sim.MaxWave}) }),
		button("HELP", func() { l.enter(&help{App: l.App, game: cab.game, back: back}) }),
		button("SCORES", func() {
			l.enter(&scoreboard{App: l.App, table: profile.Table{Game: cab.game.ID, Mode: cab.game.Mode, Players: l.players}, back: back})
		}),
		button("SETTINGS", func() { l.enter(&options{App: l.App, back: back}) }),
	}
	if l.host.Page == nil {
		tools = append(tools, button("QUIT", func() { l.quit = true }))
	}
	return tools
}

func (l *lobby) startChosen() {
	if cab := l.cabinets[l.chosen]; cab.saved != nil {
		cab.resume()
	} else {
		l.start(cab.game, 1)
	}
}

// placeOf returns where a cabinet stands. Upright, the chosen one is in the middle
// and its neighbours show at the edges.
func (l *lobby) placeOf(i int) ui.Rect {
	n := len(l.cabinets)
	zoom := min(l.row.H/cabinetH, l.row.W/(float64(n)*cabinetW))
	slot, spacing := float64(i)-float64(n-1)/2, l.row.W/float64(n)
	if l.screen.Upright {
		zoom = min(l.row.H/cabinetH, 1.25)
		slot, spacing = float64(cycle(i, n/2-l.chosen, n)-n/2), cabinetW*zoom+10
	}
	return ui.Around(l.row.Centre().Add(geom.V(slot*spacing, 0)), cabinetW*zoom, cabinetH*zoom)
}

func (l *lobby) draw() {
	c, cab := l.canvas, l.cabinets[l.chosen]
	look, place := lookOf(cab.game), l.placeOf(l.chosen)
	l.backdrop(place.Bottom()-place.H*0.16, look.Accent)
	scale := choose(l.App, 1, 1.5)
	c.Sprite("menu", "logo", ui.Pose{At: geom.V(l.screen.Centre().X, min(place.Y, l.row.Y+40)-choose(l.App, 38.0, 62)), Scale: geom.V(scale, scale)})
	written := c.Written
	for i, other := range l.cabinets {
		if l.screen.Upright && i != l.chosen {
			c.Written = nil // it is cut by the screen's edge on purpose
		}
		other.draw(l.placeOf(i), l.players, i == l.chosen && l.menu.Focus == 0)
		c.Written = written
	}
	blurb, caption := look.Blurb, l.caption
	if twist := cab.twist(); twist != nil {
		blurb = twist.Line
	}
	if cab.saved != nil && (l.menu.Focus == 0 || l.menu.Items[l.menu.Focus].Label == "CONTINUE") {
		blurb = fmt.Sprintf("Your %s run is waiting, at %s points.", cab.saved.Mode, ui.Thousands(cab.saved.Result.Score))
	}
	c.Paragraph(blurb, caption, ui.Normal, ui.Middle, ui.Ink)
	if !l.touching() && !l.screen.Upright {
		l.hints(geom.V(caption.Centre().X, caption.Bottom()-8), ui.Small, caption.W, l.controlHints(look, 0)...)
	}
	l.menu.Draw(c, look.Accent)
}
