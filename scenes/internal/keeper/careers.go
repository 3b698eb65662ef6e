package keeper

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// Feats returns the best that has been done in a game's campaigns, which opens its pilots and tiers.
func (k *Keeper) Feats(game string) campaign.Feats { return k.careers[game].Feats }

// Chosen returns the pilots and the tier that a mode's menu starts on: the last ones
// chosen, or the default in place of any that is not open. It is zero in a mode with
// nothing to choose, and has only the tier in a daily.
func (k *Keeper) Chosen(game sim.Game) profile.Choice {
	offers, career := game.Offers, k.careers[game.ID]
	switch {
	case len(offers.Pilots) == 0:
		return profile.Choice{}
	case offers.DayPilot != nil:
		return profile.Choice{Tier: offers.Tiers[0]}
	}
	chosen := career.Chosen
	if chosen == (profile.Choice{}) || !slices.Contains(offers.Tiers, chosen.Tier) || !career.Feats.Meets(campaign.TierNeeds(chosen.Tier)) {
		chosen.Tier = sim.DefaultTier
	}
	for seat, id := range chosen.Pilots {
		if place := slices.Index(offers.Pilots, id); place < 0 || !career.Feats.Meets(campaign.PilotNeeds(place)) {
			chosen.Pilots[seat] = offers.Pilots[0]
		}
	}
	return chosen
}

// Choose remembers a game's pilots and tier. A seat with no pilot keeps its last.
func (k *Keeper) Choose(game string, choice profile.Choice) {
	k.careers = k.profile.Advance(game, func(career *profile.Career) {
		career.Chosen.Tier = choice.Tier
		for seat, id := range choice.Pilots {
			if id != "" {
				career.Chosen.Pilots[seat] = id
			}
		}
	})
}

// Offers returns all that a game's menu can open: the offers of its newest campaign.
func Offers(game string) sim.Offers {
	newest, _ := games.Find(game, "campaign") // a game with none has nothing to open
	return newest.Offers
}

// feats returns what the run has done that counts toward a career.
func (r *Run) feats() campaign.Feats {
	if h := r.Replay.Header; h.Foreign || !WinsMedals(h) || c.Campaign.Count(r.Run.World) == 0 {
		return campaign.Feats{}
	}
	return campaign.FeatsOf(r.Run)
}

// keepFeats stores the run's feats, and notes what they open.
func (r *Run) keepFeats() {
	k, game, feats := r.keeper, r.Replay.Game, r.feats()
	if feats == (campaign.Feats{}) {
		return
	}
	r.Outcome.Opened = append(r.Outcome.Opened, k.profile.Careers()[game].Feats.Opens(r.offers, feats)...)
	k.careers = k.profile.Advance(game, func(career *profile.Career) { career.Feats = career.Feats.Join(feats) })
}
