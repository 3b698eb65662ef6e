package frame

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Card is a row of a game's table of upgrades and evolutions. Its Offered, if it has
// one, may depend on what has been chosen, and never on the fighting.
type Card struct {
	systems.Upgrade
	Rarity  campaign.Rarity
	Bargain bool
	Needs   [2]string // the upgrades that open an evolution
	// Figure returns the number that the card shows, for a player who has a build.
	Figure func(w *sim.World, player int, build Build) float64
	// Worth is how much an expert bot likes it.
	Worth int
}

// Build gives the level of each upgrade.
type Build func(name string) int

// Held returns the build that the players have.
func Held(w *sim.World) Build { return func(name string) int { return systems.Level(w, name) } }

// Grant gives the players one more level of a card. It panics if there is no such card.
func (p *Plan) Grant(w *sim.World, name string) {
	systems.Upgrades{p.card(name).Upgrade}.Grant(w, name)
}

func (p *Plan) card(name string) *Card {
	return &p.Cards[slices.IndexFunc(p.Cards, func(card Card) bool { return card.Name == name })]
}

// evolved reports whether the players have their evolution: a weapon turns into only one thing.
func (p *Plan) evolved(w *sim.World) bool {
	return slices.ContainsFunc(p.Cards, func(card Card) bool {
		return card.Rarity == campaign.Evolution && systems.Level(w, card.Name) > 0
	})
}

// leadsTo returns the evolution that an upgrade is half of, and the other half.
func (p *Plan) leadsTo(w *sim.World, name string) (evolution, with string) {
	for _, card := range p.Cards {
		if i := slices.Index(card.Needs[:], name); i >= 0 && !p.evolved(w) {
			return card.Name, card.Needs[1-i]
		}
	}
	return "", ""
}

// weight returns a card's share of a deal. Half of an evolution comes more often
// once the other half is held, so that a build can be aimed at.
func (p *Plan) weight(w *sim.World, card *Card) int {
	weight := 2
	switch card.Rarity {
	case campaign.Evolution:
		return 0
	case campaign.Common:
		weight = 8
	case campaign.Rare:
		weight = 5
	case campaign.Epic:
	}
	if _, with := p.leadsTo(w, card.Name); systems.Level(w, with) > 0 && systems.Level(w, card.Name) == 0 {
		weight *= 2
	}
	return weight
}

// deal draws up to three different cards. An evolution that is open is the middle one.
// The cards that a reroll has put away come again only if there are too few others.
func (p *Plan) deal(w *sim.World, putAway []string) (hand []*Card) {
	course := campaign.Course.First(w)
	luck := Stream(w, "cards", w.Wave, course.Deals)
	var fresh, stale, open []*Card
	for i := range p.Cards {
		switch card := &p.Cards[i]; {
		case systems.Level(w, card.Name) >= card.Max || card.Offered != nil && !card.Offered(w):
		case card.Rarity == campaign.Evolution:
			if !p.evolved(w) && systems.Level(w, card.Needs[0]) > 0 && systems.Level(w, card.Needs[1]) > 0 {
				open = append(open, card)
			}
		case slices.Contains(putAway, card.Name) || course.Rich && card.Rarity == campaign.Common:
			stale = append(stale, card)
		default:
			fresh = append(fresh, card)
		}
	}
	room := 3 - min(len(open), 1)
	for _, deck := range [][]*Card{fresh, stale} {
		for len(hand) < room && len(deck) > 0 {
			i := p.draw(w, &luck, deck)
			hand = append(hand, deck[i])
			deck = slices.Delete(deck, i, i+1)
		}
	}
	if len(open) > 0 {
		hand = slices.Insert(hand, (len(hand)+1)/2, open[luck.IntN(len(open))])
	}
	return hand
}

func (p *Plan) draw(w *sim.World, luck *sim.Rand, deck []*Card) (i int) {
	total := 0
	for _, card := range deck {
		total += p.weight(w, card)
	}
	for roll := luck.IntN(total); ; i++ {
		if roll -= p.weight(w, deck[i]); roll < 0 {
			return i
		}
	}
}

// show lays a hand out in a pick. A lone card is laid twice, since a pick has two or three.
func (p *Plan) show(w *sim.World, hand []*Card, pick *c.PickData, choice *campaign.ChoiceData) {
	campaign.Course.First(w).Deals++
	choice.Count, choice.Dealt = max(len(hand), 2), w.Tick
	held := Held(w)
	for i := range choice.Count {
		card := hand[i%len(hand)]
		with := func(name string) int {
			if name == card.Name {
				return held(name) + 1
			}
			return held(name)
		}
		pick.Offers[i] = c.UpgradeData{Name: card.Name, Icon: card.Icon, Level: with(card.Name), Max: card.Max}
		choice.Cards[i] = campaign.Card{
			Rarity: card.Rarity, Bargain: card.Bargain,
			Before: card.Figure(w, choice.Chooser, held), After: card.Figure(w, choice.Chooser, with),
		}
		choice.Cards[i].LeadsTo, choice.Cards[i].With = p.leadsTo(w, card.Name)
	}
}
