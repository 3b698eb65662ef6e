package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

func (table Upgrades) openPick(w *sim.World) {
	if offers, ok := table.deal(w); ok {
		w.Spawn(c.Pick.With(c.PickData{Offers: offers, Cursor: 1, Opened: w.Tick}))
		w.Emit(sim.Event{Name: c.EventPickOpen, At: w.Field.Centre()})
	}
}

// Picking runs an open pick: either player moves the cursor with left and right,
// and takes its card with a fresh press of fire. List it straight after [Input],
// which meanwhile gives the seats no Held or Pressed buttons to play with.
func Picking(table Upgrades) sim.System { return sim.System{Name: "picking", Run: table.runPick} }

func (table Upgrades) runPick(w *sim.World) {
	for e, pick := range c.Pick.Each(w) {
		for avatar := range c.Pilot.Each(w) {
			*c.Velocity.Of(avatar) = geom.Vec{}
		}
		switch {
		case pick.Taken > 0:
			if w.Tick >= pick.Taken+c.PickLinger {
				w.Remove(e)
			}
		case w.Tick > pick.Opened+c.PickDeaf:
			table.choose(w, pick)
		}
	}
}

func (table Upgrades) choose(w *sim.World, pick *c.PickData) {
	var tapped sim.Buttons
	for _, seat := range c.Seat.Each(w) {
		tapped |= seat.Tapped
	}
	if to := pick.Cursor + int(Direction(tapped).X); to != pick.Cursor && to >= 0 && to < len(pick.Offers) {
		pick.Cursor = to
		w.Emit(sim.Event{Name: c.EventPickMove, At: w.Field.Centre(), Value: to})
	}
	if tapped.Has(sim.Fire) || w.Tick >= pick.Opened+c.PickPatience {
		card := pick.Offers[pick.Cursor]
		pick.Taken = w.Tick
		table.Grant(w, card.Name)
		w.Emit(sim.Event{Name: c.EventPickTake, Kind: card.Name, Sprite: card.Icon, At: w.Field.Centre(), Value: card.Level})
	}
}
