package frame

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// rerollsReward is how many a route can give.
const rerollsReward = 4

// nextChoice returns one for the player whose turn it is.
func nextChoice(w *sim.World, kind campaign.Kind) campaign.ChoiceData {
	return campaign.ChoiceData{Kind: kind, Count: 2, Chooser: campaign.Course.First(w).Picks%w.Options.Players + 1, Dealt: w.Tick}
}

func open(w *sim.World, pick c.PickData, choice campaign.ChoiceData) {
	pick.Opened = w.Tick
	w.Spawn(c.Pick.With(pick), campaign.Choice.With(choice))
	w.Emit(sim.Event{Name: c.EventPickOpen, Kind: string(choice.Kind), At: w.Field.Centre()})
}

func (p *Plan) offerCards(w *sim.World) {
	if hand := p.deal(w, nil); len(hand) > 0 {
		pick, choice := c.PickData{Cursor: 1}, nextChoice(w, campaign.PickUpgrade)
		p.show(w, hand, &pick, &choice)
		open(w, pick, choice)
	}
}

func (p *Plan) offerRoutes(w *sim.World, act int) {
	choice := nextChoice(w, campaign.PickRoute)
	choice.Routes = p.routes(w, act)
	open(w, c.PickData{Offers: [3]c.UpgradeData{{Name: choice.Routes[0].Boss}, {Name: choice.Routes[1].Boss}}}, choice)
}

func offerEndings(w *sim.World) {
	open(w, c.PickData{Offers: [3]c.UpgradeData{{Name: campaign.Finish}, {Name: campaign.GoOn}}}, nextChoice(w, campaign.PickEnding))
}

// Picking takes the place of [systems.Picking]. The player whose turn it is moves
// the cursor with left and right, rerolls cards with alt, and takes an offer with
// fire. Those two count only once both have been let go for a while.
func (p *Plan) Picking() sim.System { return sim.System{Name: "picking", Run: p.runPick} }

func (p *Plan) runPick(w *sim.World) {
	for e, choice := range campaign.Choice.Each(w) {
		for avatar := range c.Pilot.Each(w) {
			*c.Velocity.Of(avatar) = geom.Vec{}
		}
		if pick := c.Pick.Of(e); pick.Taken == 0 {
			p.choose(w, pick, choice)
		} else if w.Tick >= pick.Taken+c.PickLinger {
			w.Remove(e)
		}
	}
}

func (p *Plan) choose(w *sim.World, pick *c.PickData, choice *campaign.ChoiceData) {
	seat := systems.Seat(w, choice.Chooser)
	to := pick.Cursor + int(systems.Direction(seat.Tapped).X)
	if w.Tick > pick.Opened+c.PickDeaf && to != pick.Cursor && to >= 0 && to < choice.Count {
		pick.Cursor = to
		w.Emit(sim.Event{Name: c.EventPickMove, At: w.Field.Centre(), Value: to})
	}
	switch {
	case choice.Armed() && seat.Tapped.Has(sim.Fire), w.Tick >= choice.Dealt+c.PickPatience:
		p.take(w, pick, choice)
	case choice.Armed() && seat.Tapped.Has(sim.Alt):
		p.reroll(w, pick, choice)
	case choice.Armed():
	case seat.Raw.Has(sim.Fire | sim.Alt):
		choice.Quiet = 0
	default:
		choice.Quiet++
	}
}

func (p *Plan) reroll(w *sim.World, pick *c.PickData, choice *campaign.ChoiceData) {
	course := campaign.Course.First(w)
	if choice.Kind != campaign.PickUpgrade || course.Rerolls == 0 {
		return
	}
	course.Rerolls--
	p.show(w, p.deal(w, []string{pick.Offers[0].Name, pick.Offers[1].Name, pick.Offers[2].Name}), pick, choice)
	choice.Quiet = campaign.QuietTime / 2 // so that a double press spends one
	w.Emit(sim.Event{Name: campaign.EventReroll, At: w.Field.Centre(), Value: course.Rerolls})
}

func (p *Plan) take(w *sim.World, pick *c.PickData, choice *campaign.ChoiceData) {
	course, offer, centre := campaign.Course.First(w), pick.Offers[pick.Cursor], w.Field.Centre()
	pick.Taken = w.Tick
	course.Picks++
	switch {
	case choice.Kind == campaign.PickUpgrade:
		course.Rich = false
		p.Grant(w, offer.Name)
		w.Emit(sim.Event{Name: c.EventPickTake, Kind: offer.Name, Sprite: offer.Icon, At: centre, Value: offer.Level})
		if choice.Cards[pick.Cursor].Rarity == campaign.Evolution {
			w.Emit(sim.Event{Name: campaign.EventEvolve, Kind: offer.Name, At: centre})
		}
	case choice.Kind == campaign.PickRoute:
		route := choice.Routes[pick.Cursor]
		course.Routes[campaign.ActOf(w.Wave+1)] = route
		reward(w, course, route.Reward)
		w.Emit(sim.Event{Name: campaign.EventRoute, Kind: route.Boss, Cause: route.Reward, At: centre})
	case offer.Name == campaign.Finish:
		finish(w)
	default:
		w.Endless = true
		w.Emit(sim.Event{Name: campaign.EventEndless, At: centre})
	}
}

func reward(w *sim.World, course *campaign.CourseData, reward string) {
	switch reward {
	case campaign.RewardLife:
		systems.GainLife(w)
	case campaign.RewardRerolls:
		course.Rerolls += rerollsReward
	case campaign.RewardCard:
		course.Owed, course.Rich = course.Owed+1, true
	}
}
