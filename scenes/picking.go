package scenes

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// pointing works a campaign's pick as a menu is worked: with a finger, the mouse
// or Enter. The run knows only the six buttons, so it presses those.
type pointing struct {
	card   int
	moving bool // to the card
	taking bool // it, once there
}

// openPick returns the pick, if one is waiting for the players.
func (p *play) openPick() *c.PickData {
	if pick := c.Pick.First(p.run().World); pick != nil && pick.Taken == 0 && p.run().Tick > pick.Opened+c.PickDeaf {
		return pick
	}
	return nil
}

// point takes in the devices. A finger cannot hover, so its first tap only chooses.
func (p *play) point() {
	pick, nav := p.openPick(), p.in.Nav()
	if pick == nil {
		p.pointing = pointing{}
		return
	}
	cards := looks.Cards(p.area())
	switch under := slices.IndexFunc(cards, func(card ui.Rect) bool { return card.Holds(nav.At) }); {
	case p.pointing.taking:
	case under >= 0 && (nav.Pressed || nav.Moved):
		p.pointing = pointing{under, true, nav.Pressed && (under == pick.Cursor || !p.touching())}
	case p.in.Enter():
		p.pointing = pointing{pick.Cursor, true, true}
	case nav.Move.Y != 0 && p.screen.Upright:
		p.pointing = pointing{card: min(max(pick.Cursor+nav.Move.Y, 0), len(cards)-1), moving: true}
	}
}

// pointed adds the next press to the players' input.
func (p *play) pointed(input sim.Input) sim.Input {
	pick, goal := p.openPick(), &p.pointing
	switch {
	case pick == nil || !goal.moving:
	case p.run().Input[0] != 0: // only a fresh press counts
		input[0] = 0
	case goal.card < pick.Cursor:
		input[0] = sim.Left
	case goal.card > pick.Cursor:
		input[0] = sim.Right
	case goal.taking:
		input[0] = sim.Fire
	default:
		goal.moving = false
	}
	return input
}
