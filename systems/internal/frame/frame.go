// Package frame is what campaigns with pilots share: the course, routes, cards,
// elites, the ending and endless play. A game fills in a [Plan] of tables, and lists
// its systems. The state is in internal/campaign.
//
// The course and the cards never draw on the world's random source. Each draw is a
// function of the seed and of what it is for, so no fighting can change it.
package frame

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/truce"
)

// Plan is a game's account of its campaign.
type Plan struct {
	Pilots  []string
	Designs [campaign.Acts][]string  // the ids of each act's waves
	Bosses  [campaign.Acts][2]string // and of its bosses
	Harsh   []string                 // designs that never open a run, since they punish a player who is still finding the keys
	Hazards []string
	Cards   []Card
	Twists  []c.TwistData // only a daily has any

	Rerolls    int
	Multiplier c.MultiplierData // its Max, Step and Window
	LifeBonus  int              // points for each life left at the win
	Rest       int              // ticks from a cleared wave to its pick
	Overtime   int              // as in [systems.CampaignPlan]

	// Begin sets up the wave of a design or a boss, under a hazard, which may be "".
	Begin   func(w *sim.World, design, hazard string)
	Cleared func(*sim.World) bool // as in [systems.WavePlan]
	End     func(*sim.World)      // likewise, but it must be set
}

// Offers returns what a game on this plan lets its players choose.
func (p *Plan) Offers() sim.Offers {
	o := sim.Offers{Pilots: p.Pilots, Tiers: []int{sim.DefaultTier}, DayPilot: p.dayPilot}
	if !p.daily() {
		o.Tiers, o.DayPilot, o.Endless = nil, nil, true
		for tier := range campaign.TopTier + 1 {
			o.Tiers = append(o.Tiers, tier)
		}
	}
	for _, card := range p.Cards {
		if card.Rarity == campaign.Evolution {
			o.Evolutions = append(o.Evolutions, card.Name)
		} else {
			o.Upgrades = append(o.Upgrades, card.Name)
		}
	}
	for _, pair := range p.Bosses {
		o.Bosses = append(o.Bosses, pair[:]...)
	}
	return o
}

func (p *Plan) daily() bool { return len(p.Twists) > 0 }

// Waves takes the place of [systems.Campaign]. List [Plan.Picking] and
// [systems.Multiplying] too. A run that starts on a later wave is given a card for
// each wave that it skips, and a route for each act.
func (p *Plan) Waves() sim.System {
	d := director{p, systems.Waves(systems.WavePlan{Begin: p.begin, Cleared: p.Cleared, End: p.end, Rest: p.Rest, Wait: p.interlude})}
	return sim.System{Name: "waves", Start: d.start, Run: d.run}
}

// director is the system of [Plan.Waves]: the plain waves, with the course round them.
type director struct {
	*Plan
	waves sim.System
}

func (d director) start(w *sim.World) {
	last := campaign.LastEndless
	if d.daily() {
		last = campaign.LastWave
		w.Spawn(c.Twist.With(d.Twists[dayOf(w.Options.Seed)%len(d.Twists)]))
	}
	first, multiplier := min(w.Wave, last), d.Multiplier
	w.Endless, multiplier.Level = first > campaign.LastWave, 1
	course := campaign.CourseData{Rerolls: d.Rerolls}
	for act := range campaign.ActOf(first) + 1 {
		course.Routes[act] = d.routes(w, act)[0]
	}
	w.Spawn(c.Campaign.With(campaign.LastWave), c.Multiplier.With(multiplier), campaign.Course.With(course), campaign.Ledger.With(campaign.LedgerData{}))
	w.Commit()
	for w.Wave = 1; w.Wave < first; w.Wave++ {
		if hand := d.deal(w, nil); len(hand) > 0 {
			d.Grant(w, hand[len(hand)/2].Name)
			w.Commit()
		}
	}
	d.waves.Start(w)
}

func (d director) run(w *sim.World) {
	d.waves.Run(w)
	switch wave := c.Wave.First(w); {
	case wave.Cleared > 0:
		truce.Keep(w)
		if !w.Over {
			campaign.Ledger.First(w).Waves[w.Wave-1] = campaign.WaveEnd{Ticks: wave.Cleared - wave.Began, Score: w.Score}
		}
	case d.Overtime > 0 && w.Tick == wave.Began+d.Overtime && !w.Over:
		wave.Overtime = true
		w.Emit(sim.Event{Name: c.EventOvertime, At: w.Field.Centre()})
	}
}

func (p *Plan) begin(w *sim.World) {
	course := campaign.Course.First(w)
	design, hazard := p.waveOf(w, course)
	course.Design, course.Deals = design, 0
	p.Begin(w, design, hazard)
}

func (p *Plan) end(w *sim.World) {
	campaign.Course.First(w).Owed++
	p.End(w)
}

// interlude follows a wave's rest, and reports whether the next must still wait.
func (p *Plan) interlude(w *sim.World) bool {
	switch course, next := campaign.Course.First(w), campaign.ActOf(w.Wave+1); {
	case c.Pick.Count(w) > 0:
	case w.Wave == campaign.LastWave && !w.Won:
		p.win(w)
	case w.Wave == campaign.LastEndless:
		finish(w)
	case course.Owed > 0:
		course.Owed--
		p.offerCards(w)
	case course.Routes[next].Boss == "":
		p.offerRoutes(w, next)
	default:
		return false
	}
	return true
}

func (p *Plan) win(w *sim.World) {
	systems.Bonus(w, p.LifeBonus*w.Lives, w.Field.Centre())
	c.Pickup.RemoveHolders(w) // so that the score stands while the players choose
	if w.Won, w.WinScore = true, w.Score; p.daily() {
		finish(w)
	} else {
		offerEndings(w)
	}
}

func finish(w *sim.World) {
	w.Over = true
	w.Emit(sim.Event{Name: c.EventVictory, At: w.Field.Centre()})
}

// Facts adds an entity to the state hash, with what the players have chosen.
func Facts(h *sim.Hash, e *sim.Entity) {
	c.Facts(h, e)
	if course := campaign.Course.Of(e); course != nil {
		h.Int(course.Rerolls)
	}
	if upgrade := c.Upgrade.Of(e); upgrade != nil {
		h.Int(upgrade.Level)
		h.Int(int(key(upgrade.Name) >> 33))
	}
	if pick := c.Pick.Of(e); pick != nil {
		h.Int(pick.Cursor)
	}
}
