package systems

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// BossSpec is a row of a game's table of bosses.
type BossSpec struct {
	Name   string
	Phases []Phase // at most four
}

// Phase is one stage of a boss fight.
type Phase struct {
	From    int      // the percentage of health at which it begins; unused for the first
	Attacks []string // rows of the game's [Attacks], made in turn, over and over
	// Begin, if set, is called as it begins.
	Begin func(w *sim.World, boss *sim.Entity)
}

// bossBreath is the ticks from the start of a phase to its first announcement.
const bossBreath = 3 * sim.Second / 2

// Part returns the component that makes an enemy with hp health this boss.
func (s BossSpec) Part(hp int) sim.Part {
	boss := c.BossData{Name: s.Name, Full: hp}
	for i, phase := range s.Phases[1:] {
		boss.Thresholds[i] = max(hp*phase.From/100, 1)
	}
	return c.Boss.With(boss)
}

// Bosses takes each boss through its phases as its health falls, and announces
// its attacks in turn. How a boss moves is its game's business. List it after
// [Collision] and before [Kills], and list [Attacking] too.
func Bosses(attacks Attacks, specs ...BossSpec) sim.System {
	return sim.System{Name: "bosses", Run: bossFights{attacks, specs}.run}
}

type bossFights struct {
	attacks Attacks
	specs   []BossSpec
}

func (f bossFights) run(w *sim.World) {
	for e, boss := range c.Boss.Each(w) {
		if Dead(e) {
			w.Emit(bossEvent(c.EventBossDeath, e))
			continue
		}
		phases := f.specs[slices.IndexFunc(f.specs, func(s BossSpec) bool { return s.Name == boss.Name })].Phases
		if boss.Phase == 0 || boss.Phase < len(phases) && c.Health.Of(e).HP <= boss.Thresholds[boss.Phase-1] {
			beginPhase(w, e, phases[boss.Phase])
		}
		if names := phases[boss.Phase-1].Attacks; w.Tick >= boss.Next && len(names) > 0 {
			name := names[boss.Turn%len(names)]
			boss.Turn, boss.Next = boss.Turn+1, w.Tick+f.attacks[name].Warn+f.attacks[name].Rest
			f.attacks.Announce(w, e, name)
		}
	}
}

func beginPhase(w *sim.World, e *sim.Entity, phase Phase) {
	boss, name := c.Boss.Of(e), c.EventBossPhase
	if boss.Phase == 0 {
		name = c.EventBoss
	}
	boss.Phase, boss.Turn, boss.Next = boss.Phase+1, 0, max(boss.Next, w.Tick+bossBreath)
	w.Emit(bossEvent(name, e))
	if phase.Begin != nil {
		phase.Begin(w, e)
	}
}

func bossEvent(name string, e *sim.Entity) sim.Event {
	boss, event := c.Boss.Of(e), c.EventAt(name, e)
	event.Cause, event.Value = boss.Name, boss.Phase
	return event
}
