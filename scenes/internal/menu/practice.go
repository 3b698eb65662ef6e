package menu

import (
	"strings"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// practice is the dialog that starts a run on any wave that has been reached.
type practice struct {
	services
	start func(game sim.Game, wave int)

	menu ui.Menu
	game sim.Game
	wave int // or the furthest that has been reached, if that is less
}

func (p *practice) Title() string { return p.Say("title.practice") }

func (p *practice) Dims() bool { return true }

func (p *practice) box() ui.Rect { return p.Room(560, 140+p.GridHeight(3, 1)) }

func (p *practice) LayOut() {
	reached := max(p.records.Record(p.game.ID, p.game.Mode).Reached, 1)
	p.wave = min(p.wave, reached)
	room, start := p.box(), func() {
		p.nav.Pop()
		p.start(p.game, p.wave)
	}
	buttons := p.Footer(&room, 2, p.Button("practice.start", start), p.Button("button.back", p.nav.Pop))
	p.menu.Set(p.Footer(&room, 1, ui.Item{
		Label: p.Look(p.game).Wave, Value: p.Say("practice.wave", "n", p.Number(p.wave), "reached", p.Number(reached)), Do: start,
		Step: func(by int) { p.wave = kit.Cycle(p.wave-1, by, reached) + 1 },
	}, ui.Item{
		Label: p.Say("practice.mode"), Value: p.ModeLabel(p.game.Mode),
		Step: func(by int) { p.game, p.wave = kit.NextMode(p.game, by), sim.MaxWave },
	}), buttons)
}

func (p *practice) Update() { p.Operate(&p.menu, p.nav.Pop) }

func (p *practice) Draw() {
	look := p.Look(p.game)
	p.Question(p.Say("practice.heading"), p.Say("practice.note", "wave", strings.ToLower(look.Wave)), p.box(), &p.menu, look.Accent)
}
