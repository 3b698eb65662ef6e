package scenes

import (
	"fmt"
	"strings"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// worthKeeping is the length of a run that is not thrown away without asking.
const worthKeeping = 60 * sim.Second

// Offer is [App.Play], but asks first if that would replace a saved run that is
// worth keeping.
func (a *App) Offer(game sim.Game, options sim.Options, fixedSeed bool) {
	l, begin := a.lobby, func() { a.Play(game, options, fixedSeed) }
	l.turnTo(game, options.Players)
	if saved := l.cabinets[l.chosen].saved; saved != nil && saved.Result.Tick >= worthKeeping {
		l.open(&replacing{lobby: l, begin: begin})
	} else {
		begin()
	}
}

func (l *lobby) start(game sim.Game, wave int) {
	l.Offer(game, sim.Options{Players: l.players, Wave: wave}, false)
}

// replacing is the dialog before a new run takes a saved one's place.
type replacing struct {
	*lobby
	dialogMenu ui.Menu
	begin      func()
}

func (s *replacing) title() string { return "New run" }

func (s *replacing) box() ui.Rect { return s.room(460, 140+s.gridHeight(1, 1)) }

func (s *replacing) update() {
	room, back := s.box(), func() { s.open(s.lobby) }
	s.operate(&s.dialogMenu, s.footer(&room, 2, button("KEEP IT", back), button("REPLACE IT", s.begin)), back)
}

func (s *replacing) draw() {
	saved := s.cabinets[s.chosen].saved
	s.ask("NEW RUN?", fmt.Sprintf("It will replace your saved %s run, at %s points.", saved.Mode, ui.Thousands(saved.Result.Score)), s.box(), &s.dialogMenu)
}

// ask draws a dialog over the menu.
func (l *lobby) ask(heading, words string, room ui.Rect, menu *ui.Menu) {
	accent := lookOf(l.cabinets[l.chosen].game).Accent
	l.veil(l.draw)
	l.dialog(heading, room, accent)
	room.CutTop(headingHeight, 4)
	l.canvas.Paragraph(words, room, ui.Normal, ui.Middle, ui.Muted)
	menu.Draw(l.canvas, accent)
}

// practice is the dialog that starts a run on any wave that has been reached.
type practice struct {
	*lobby
	dialogMenu ui.Menu
	game       sim.Game
	wave       int // or the furthest that has been reached, if that is less
}

func (p *practice) title() string { return "Practice" }

func (p *practice) box() ui.Rect { return p.room(560, 140+p.gridHeight(3, 1)) }

func (p *practice) update() {
	reached := max(p.progress.Of(p.game.ID, p.game.Mode).Reached, 1)
	p.wave = min(p.wave, reached)
	room, back, start := p.box(), func() { p.open(p.lobby) }, func() { p.start(p.game, p.wave) }
	buttons := p.footer(&room, 2, button("START", start), button("BACK", back))
	rows := p.footer(&room, 1, ui.Item{
		Label: lookOf(p.game).Wave, Value: fmt.Sprintf("%d OF %d", p.wave, reached), Do: start,
		Step: func(by int) { p.wave = cycle(p.wave-1, by, reached) + 1 },
	}, ui.Item{Label: "MODE", Value: strings.ToUpper(p.game.Mode), Step: func(by int) { p.game, p.wave = nextMode(p.game, by), sim.MaxWave }})
	p.operate(&p.dialogMenu, append(rows, buttons...), back)
}

func (p *practice) draw() {
	p.ask("PRACTICE", "Start on any "+strings.ToLower(lookOf(p.game).Wave)+" you have reached. A late start is ranked apart.", p.box(), &p.dialogMenu)
}
