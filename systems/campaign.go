package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/truce"
)

// CampaignPlan is a game's account of its campaign.
type CampaignPlan struct {
	// WavePlan's Rest is the time from a cleared wave to the pick or the ending.
	// Its Wait is not used.
	WavePlan
	Last       int // the wave after which the run is won
	Upgrades   Upgrades
	Twists     []c.TwistData    // a daily run has one of these; none for the plain campaign
	Multiplier c.MultiplierData // its Max, Step and Window
	LifeBonus  int              // points for each life left at the ending

	// Overtime is how long a wave's lesser enemies are worth points, or 0 for no
	// limit. Without it, a boss that calls for help could be milked for ever.
	Overtime int
}

// Campaign takes the place of [Waves]. After each wave it clears the enemy's
// shots, keeps the players from harm and opens a pick; after the last it ends the
// run as won. A run that starts on a later wave is given a random upgrade for
// each wave that it skips.
//
// The twist is there by the first wave's Begin, but not during the game's Setup.
// List [Picking] and [Multiplying] too.
func Campaign(plan CampaignPlan) sim.System {
	plan.Wait = plan.interlude
	return sim.System{Name: "waves", Start: plan.start, Run: plan.run}
}

func (p CampaignPlan) run(w *sim.World) {
	p.WavePlan.run(w)
	switch wave := c.Wave.First(w); {
	case wave.Cleared > 0:
		truce.Keep(w)
	case p.Overtime > 0 && w.Tick == wave.Began+p.Overtime && !w.Over:
		wave.Overtime = true
		w.Emit(sim.Event{Name: c.EventOvertime, At: w.Field.Centre()})
	}
}

func (p CampaignPlan) start(w *sim.World) {
	w.Wave = min(w.Wave, p.Last)
	p.Multiplier.Level = 1
	w.Spawn(c.Campaign.With(p.Last), c.Multiplier.With(p.Multiplier))
	if n := uint64(len(p.Twists)); n > 0 {
		// The seed is a date, so the remainder gives each day another twist than the last.
		w.Spawn(c.Twist.With(p.Twists[w.Options.Seed%n]))
	}
	w.Commit()
	for range w.Wave - 1 {
		if offers, ok := p.Upgrades.deal(w); ok {
			p.Upgrades.Grant(w, offers[0].Name)
			w.Commit()
		}
	}
	p.WavePlan.start(w)
}

// interlude follows a wave's rest, and reports whether the next must still wait.
func (p CampaignPlan) interlude(w *sim.World) bool {
	switch {
	case w.Wave == p.Last:
		Bonus(w, p.LifeBonus*w.Lives, w.Field.Centre())
		w.Won, w.Over = true, true
		w.Emit(sim.Event{Name: c.EventVictory, At: w.Field.Centre()})
		return true
	case w.Tick == c.Wave.First(w).Cleared+p.Rest:
		p.Upgrades.openPick(w)
		return true
	}
	return c.Pick.Count(w) > 0
}

// Twisted reports whether the run has the twist with a name.
func Twisted(w *sim.World, name string) bool {
	twist := c.Twist.First(w)
	return twist != nil && twist.Name == name
}
