package session

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// Picture is what a seat is shown of a [Rollback]: the guessed run, [InputDelay] behind the
// seat's buttons, and each of its events once, however often its tick is played again.
type Picture struct {
	// Run is a copy that is written afresh by each update, so its caller may touch it up for drawing.
	Run *sim.Run
	// Corrected, if set, is called when the tick that was last shown turns out to have
	// been otherwise. Run is then that tick as it should have been.
	Corrected func()

	rollback *Rollback
	waits    func(sim.Event) bool
	tick     int // that was last shown
	sure     int // the last tick whose waiting events have been given
	given    []givenEvent
	events   []sim.Event
}

// givenEvent is one that has been given before its tick was confirmed.
type givenEvent struct {
	sim.Event
	tick int
	// undone says that its tick has been taken back. If it happens again, it is not given again.
	undone bool
}

// Caution says what a player is never shown on a guess.
type Caution struct {
	// Weighty reports a state, such as game over, before which the picture waits to be sure.
	Weighty func(*sim.World) bool
	// Waits reports an event that is given only once its tick is confirmed.
	Waits func(sim.Event) bool
}

// NewPicture returns the picture of a rollback that [Rollback.Predicts], before its first tick.
func NewPicture(r *Rollback, caution Caution) *Picture {
	r.weighty = caution.Weighty
	return &Picture{Run: sim.Start(r.ahead.Game, r.ahead.Options), rollback: r, waits: caution.Waits}
}

// Update moves on by a tick, by two if it has fallen behind, or by none if it must wait. It
// returns what has newly happened, and whether it moved. With last, no more buttons will be
// pressed for now, and it goes on to the end of them.
func (p *Picture) Update(last bool) (events []sim.Event, moved bool) {
	r, was := p.rollback, p.tick
	if r.Backlog() > 0 {
		return nil, false
	}
	if p.sure < r.oldest { // what was missed is not worth showing
		p.tick, p.given, r.wrong = r.checked, p.given[:0], 0
		p.sure = p.tick
	}
	from := p.tick + 1
	if r.wrong != 0 && r.wrong <= p.tick {
		from = r.wrong
		p.undo(from)
	}
	r.wrong, p.tick, p.events = 0, min(p.limit(last), p.tick+2), p.events[:0]
	for tick := from; tick <= p.tick; tick++ {
		p.give(tick)
	}
	for ; p.sure < min(r.checked, p.tick); p.sure++ {
		for _, e := range r.guessOf(p.sure + 1).events {
			if p.waits(e) {
				p.events = append(p.events, e)
			}
		}
	}
	p.forget()
	p.Run.Restore(&r.guessOf(p.tick).state)
	return p.events, p.tick != was
}

// limit returns the last tick that may be shown.
func (p *Picture) limit(last bool) int {
	r := p.rollback
	if r.Confirmed.Run.Over {
		return r.checked
	}
	limit := max(r.ahead.Tick-InputDelay, p.tick)
	if last {
		limit = max(limit, r.checked)
	}
	for tick := r.checked + 1; tick <= limit; tick++ {
		if r.guessOf(tick).weighty {
			return tick - 1
		}
	}
	return limit
}

func (p *Picture) undo(from int) {
	for i := range p.given {
		p.given[i].undone = p.given[i].undone || p.given[i].tick >= from
	}
	if p.Corrected != nil {
		p.Run.Restore(&p.rollback.guessOf(p.tick).state)
		p.Corrected()
	}
}

func (p *Picture) give(tick int) {
	for _, e := range p.rollback.guessOf(tick).events {
		if p.waits(e) {
			continue
		}
		if i := p.echoOf(e); i >= 0 {
			p.given[i].tick, p.given[i].undone = tick, false
		} else {
			p.given, p.events = append(p.given, givenEvent{Event: e, tick: tick}), append(p.events, e)
		}
	}
}

// echoOf returns the nearest undone event that a player would take for the same one, or -1.
func (p *Picture) echoOf(e sim.Event) int {
	// In pixels. Something that the other player did is the same only if it happened to the same thing.
	const near, touching = 128, 32
	best, least := -1, float64(near)
	for i, g := range p.given {
		if !g.undone || g.Name != e.Name || g.Kind != e.Kind {
			continue
		}
		if apart := p.Run.Field.Delta(g.At, e.At).Len(); apart < least && (g.Player == e.Player || apart < touching) {
			best, least = i, apart
		}
	}
	return best
}

// forget drops the events that can no longer be undone, and the undone ones that have faded.
func (p *Picture) forget() {
	const lingers = sim.Second / 2
	p.given = slices.DeleteFunc(p.given, func(g givenEvent) bool {
		if g.undone {
			return g.tick < p.tick-lingers
		}
		return g.tick <= p.sure
	})
}
