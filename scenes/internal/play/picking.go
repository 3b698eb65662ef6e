package play

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// picking works a campaign's pick as a menu is worked: with a finger, the mouse
// or Enter. The run knows only the six buttons, so it presses those.
type picking struct {
	opened int // the pick's tick, since one can follow another at once
	goal   pointing
	hush   int // ticks for which the second half of a double click may still come
	// A pick opens in mid-fight, so each player's fire, and the touch screen, must
	// rest before it can take a card.
	fire  [sim.MaxPlayers]rest
	touch rest
}

// pointing is the card that the cursor is to go to.
type pointing struct {
	card   int
	moving bool        // to the card
	press  sim.Buttons // once there, if any
}

// rest counts the ticks for which a button has been left alone, until that is enough.
type rest int

const restTime = c.PickDeaf

func (r *rest) update(used bool) {
	if r.over() {
		return
	}
	if *r++; used {
		*r = 0
	}
}

func (r rest) over() bool { return r >= restTime }

// choosing reports whether cards are on the screen.
func (p *Screen) choosing() bool { return c.Pick.Count(p.world()) > 0 }

// openPick returns the pick, if one is waiting for the players.
func (p *Screen) openPick() *c.PickData {
	if pick := c.Pick.First(p.world()); pick != nil && pick.Taken == 0 && p.world().Tick > pick.Opened+c.PickDeaf {
		return pick
	}
	return nil
}

// point takes in the devices. A finger cannot hover, so its first tap only chooses.
func (p *Screen) point() {
	pick, nav := p.openPick(), p.k.Input.Nav()
	if p.stage.Hasty = false; !p.choosing() {
		p.picking = picking{}
		return
	}
	if opened := c.Pick.First(p.world()).Opened; opened != p.picking.opened {
		p.picking = picking{opened: opened}
	}
	if p.picking.touch.update(nav.Pressed && p.k.Touching()); pick == nil {
		return
	}
	if choice := p.choice(); choice != nil {
		p.pointAtChoice(pick, choice)
		return
	}
	p.stage.Hasty = !slices.ContainsFunc(p.picking.fire[p.seat:][:p.hands()], rest.over) || !p.picking.touch.over()
	cards := looks.Cards(p.area())
	switch under := slices.IndexFunc(cards, func(card ui.Rect) bool { return card.Holds(nav.At) }); {
	case p.picking.goal.press != 0:
	case under >= 0 && (nav.Pressed && p.picking.touch.over() || nav.Moved):
		p.picking.goal = pointing{card: under, moving: true}
		if nav.Pressed && (under == pick.Cursor || !p.k.Touching()) {
			p.picking.goal.press = sim.Fire
		}
	case p.k.Input.Enter():
		p.picking.goal = pointing{pick.Cursor, true, sim.Fire}
	case nav.Move.Y != 0 && p.k.Screen.Upright:
		p.picking.goal = pointing{card: min(max(pick.Cursor+nav.Move.Y, 0), len(cards)-1), moving: true}
	}
}

// pickWith holds back a fire that has not rested, unless the rules see to that, and
// adds the next press toward the goal.
func (p *Screen) pickWith(input sim.Input) sim.Input {
	seat, choice := p.seat, p.choice()
	if choice != nil {
		seat = choice.Chooser - 1
	}
	for i := range input {
		if fire := &p.picking.fire[i]; p.choosing() && choice == nil && !fire.over() {
			fire.update(input[i].Has(sim.Fire))
			input[i] &^= sim.Fire
		}
	}
	pick, goal := c.Pick.First(p.ahead()), &p.picking.goal
	switch {
	case p.openPick() == nil || !goal.moving:
	case pick == nil || pick.Opened != p.picking.opened || pick.Taken != 0: // in a room, an earlier press is still on its way
		*goal = pointing{}
	case p.ahead().Input[seat] != 0: // only a fresh press counts
		input[seat] = 0
	case goal.card < pick.Cursor:
		input[seat] = sim.Left
	case goal.card > pick.Cursor:
		input[seat] = sim.Right
	case goal.press != 0:
		input[seat] = goal.press
		*goal = pointing{}
	default:
		goal.moving = false
	}
	return input
}
