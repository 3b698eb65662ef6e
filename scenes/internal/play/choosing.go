package play

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/spread"
)

// choice returns what a campaign with pilots says of its pick, or nil.
func (p *Screen) choice() *campaign.ChoiceData { return campaign.Choice.First(p.world()) }

// pointAtChoice is [Screen.point] in a campaign with pilots. The pointer and Enter act
// for the player whose turn it is. What comes before the guard has opened is dropped
// and not kept for later, so that nothing is chosen unread.
func (p *Screen) pointAtChoice(pick *c.PickData, choice *campaign.ChoiceData) {
	const fingerSlack = 8
	if !p.ownsSeat(choice.Chooser - 1) {
		return
	}
	nav, state, l := p.k.Input.Nav(), &p.picking, spread.Lay(p.area(), choice)
	if p.pointsToSteer() && !p.k.Touching() && choice.Chooser != p.seat+1 { // the mouse is the first player's gun
		nav.Pointer = ui.Pointer{}
	}
	p.stage.Hasty = !state.touch.over()
	state.hush = max(state.hush-1, 0)
	ready := choice.Armed() && state.hush == 0
	pressed := nav.Pressed && state.touch.over() && state.hush == 0
	switch under := slices.IndexFunc(l.Cards, func(card ui.Rect) bool { return card.Holds(nav.At) }); {
	case state.goal.press != 0:
	case under >= 0 && (pressed || nav.Moved):
		state.goal = pointing{card: under, moving: true}
		if pressed && ready && (under == pick.Cursor || !p.k.Touching()) {
			state.goal.press = sim.Fire
		}
	case pressed && ready && l.Reroll.W > 0 && l.Reroll.Inset(-fingerSlack).Holds(nav.At):
		if campaign.Course.First(p.world()).Rerolls == 0 {
			p.k.Sound("ui-refuse")
			return
		}
		state.goal, state.hush = pointing{pick.Cursor, true, sim.Alt}, restTime
	case p.k.Input.Enter() && ready:
		state.goal = pointing{pick.Cursor, true, sim.Fire}
	case nav.Move.Y != 0 && l.Stacked:
		state.goal = pointing{card: min(max(pick.Cursor+nav.Move.Y, 0), choice.Count-1), moving: true}
	}
}
