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

func (p *practice) Title() string { return p.k.Say("title.practice") }

func (p *practice) Dims() bool { return true }

func (p *practice) note() string {
	return p.k.Say("practice.note", "wave", strings.ToLower(p.k.Look(p.game).Wave))
}

func (p *practice) box() ui.Rect { return p.k.QuestionBox(640, p.note(), p.k.GridHeight(3, 1)) }

func (p *practice) LayOut() {
	reached := max(p.records.Record(p.game.ID, p.game.Mode).Reached, 1)
	p.wave = min(p.wave, reached)
	room, start := p.box(), func() {
		p.nav.Pop()
		p.start(p.game, p.wave)
	}
	buttons := p.k.Footer(&room, 2, p.k.Button("practice.start", start), p.k.Button("button.back", p.nav.Pop))
	p.menu.Set(p.k.Footer(&room, 1, ui.Item{
		Label: p.k.Look(p.game).Wave, Value: p.k.Say("practice.wave", "n", p.k.Number(p.wave), "reached", p.k.Number(reached)), Do: start,
		Step: func(by int) { p.wave = kit.Cycle(p.wave-1, by, reached) + 1 },
	}, ui.Item{
		Label: p.k.Say("practice.mode"), Value: p.k.ModeLabel(p.game.Mode),
		Step: func(by int) { p.game, p.wave = kit.NextMode(p.game, by), sim.MaxWave },
	}), buttons)
}

func (p *practice) Update() { p.k.Operate(&p.menu, p.nav.Pop) }

func (p *practice) Draw() {
	p.k.Question(p.k.Say("practice.heading"), p.note(), p.box(), &p.menu, p.k.Look(p.game).Accent)
}
