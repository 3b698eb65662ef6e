package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
)

// wish is what a bot is saving for, and where.
type wish struct {
	Option
	at    geom.Vec
	tower sim.ID
}

// seededTaste goes round four of the five designs, in an order that never begins with frost or a mortar.
func seededTaste(w *sim.World, n int) Design {
	luck, order := frame.Stream(w, "taste"), [...]Design{Gun, Scatter, Lightning, Frost, Mortar}
	for i := range order {
		j := luck.IntN(len(order) - i)
		if i == 0 {
			j = luck.IntN(3)
		}
		order[i], order[i+j] = order[i+j], order[i]
	}
	return order[n%(len(order)-1)]
}

// wish is a new tower while the bot has few for the wave, and else the cheapest level.
func (b walker) wish(w *sim.World, hero *sim.Entity) wish {
	var buffer [Designs]Option
	player, best := *c.Player.Of(hero), wish{Option: Option{Refusal: Topmost, Price: math.MaxInt}}
	for tower, g := range Growth.Each(w) {
		options, luck := raises(buffer[:0], w, player, tower), frame.Stream(w, "branch", int(g.Design))
		if option := options[luck.IntN(len(options))]; option.Refusal != Topmost && option.Price < best.Price {
			best = wish{option, *c.Position.Of(tower), tower.ID}
			if Works.Of(tower).Carried {
				best.at = freeSpot(w)
			}
		}
	}
	own, most := towersOf(w, player), heroOf(w, player).most
	if enough := max(4, 2+w.Wave*most/11); own < most && (own < enough || best.Refusal == Topmost) {
		options := builds(buffer[:0], w, player)
		return wish{Option: options[int(b.taste(w, own))%len(options)], at: freeSpot(w)}
	}
	return best
}

// lazyScripts are the ways of not playing that are particular to this game.
func (t *campaign2) lazyScripts() []sim.Script {
	return []sim.Script{
		{Name: "three towers", Play: threeTowers(1), NeverClears: 2},
		{Name: "three held towers", Play: threeTowers(Build.HoldTime()), NeverClears: 2},
		{Name: "only guns", Play: t.botOf(walker{campaign2: t, taste: func(*sim.World, int) Design { return Gun }}, sim.Regular, false)},
	}
}

// threeTowers presses fire for so long at the corners of a triangle, and then stands still in it.
func threeTowers(press int) func(*sim.World, int) sim.Buttons {
	steps := []struct {
		buttons sim.Buttons
		ticks   int
	}{{sim.Left, 22}, {sim.Fire, press}, {sim.Right, 44}, {sim.Fire, press}, {sim.Left, 22}, {sim.Down, 24}, {sim.Fire, press}, {sim.Up, 16}}
	return func(w *sim.World, _ int) sim.Buttons {
		left := w.Tick
		for _, step := range steps {
			if left -= step.ticks; left < 0 {
				return step.buttons
			}
		}
		return 0
	}
}
