package frame

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Picker makes a bot choose, slowly enough to be watched. A novice takes any card. A
// regular does too, so that the balance report compares cards and not tastes, but
// never passes an evolution. An expert builds toward one, and rerolls a poor hand.
func (p *Plan) Picker(skill sim.Skill, endless bool, bot func(*sim.World, int) sim.Buttons) func(*sim.World, int) sim.Buttons {
	const pause = 40 // ticks between presses
	return func(w *sim.World, player int) sim.Buttons {
		pick, choice := c.Pick.First(w), campaign.Choice.First(w)
		if pick == nil {
			return bot(w, player)
		}
		if age := w.Tick - choice.Dealt; player != choice.Chooser || pick.Taken > 0 || age < 2*pause || age%pause != 0 {
			return 0
		}
		switch want, poor := p.preference(w, skill, endless); {
		case poor && campaign.Course.First(w).Rerolls > 0:
			return sim.Alt
		case want < pick.Cursor:
			return sim.Left
		case want > pick.Cursor:
			return sim.Right
		}
		return sim.Fire
	}
}

// preference returns the offer that a bot wants, and whether it would rather reroll.
func (p *Plan) preference(w *sim.World, skill sim.Skill, endless bool) (want int, poor bool) {
	const fair = 5 // of [Card.Worth]
	pick, choice := c.Pick.First(w), campaign.Choice.First(w)
	luck := Stream(w, "bot", campaign.Course.First(w).Picks)
	want = luck.IntN(choice.Count)
	switch {
	case choice.Kind == campaign.PickEnding && endless:
		return 1, false
	case choice.Kind == campaign.PickEnding:
		return 0, false
	case choice.Kind == campaign.PickRoute || skill == sim.Novice:
		return want, false
	}
	best := -1
	for i, card := range choice.Cards[:choice.Count] {
		worth := p.card(pick.Offers[i].Name).Worth
		if pick.Offers[i].Level == 1 && systems.Level(w, card.With) > 0 {
			worth += fair
		}
		if card.Rarity == campaign.Evolution {
			return i, false
		} else if skill == sim.Expert && worth > best {
			want, best = i, worth
		}
	}
	return want, skill == sim.Expert && best < fair
}
