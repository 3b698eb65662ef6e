package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/words"
)

// MaxWave is the latest wave that a run can start on.
const MaxWave = 999

// Options are the choices made before a run.
type Options struct {
	Seed       uint64
	Players    int
	Wave       int // the first wave, from 1
	Invincible bool
	// Only a game that has [Offers] takes these.
	Tier   int
	Pilots Pilots
}

// Check says what is wrong with the players or the wave, in any game. See [Game.Check] for the rest.
func (o Options) Check() error {
	if o.Players < 1 || o.Players > MaxPlayers {
		return fmt.Errorf("players must be 1 or 2, not %d", o.Players)
	}
	if o.Wave < 1 || o.Wave > MaxWave {
		return fmt.Errorf("wave must be from 1 to %d, not %d", MaxWave, o.Wave)
	}
	return nil
}

// DefaultTier is the tier of a player who has chosen none.
const DefaultTier = 1

// Pilots holds each player's, by id. In JSON it is a list of those that are set.
type Pilots [MaxPlayers]string

// List returns the ids that are set.
func (p Pilots) List() []string {
	return slices.DeleteFunc(p[:], func(id string) bool { return id == "" })
}

// MarshalJSON writes the [Pilots.List].
func (p Pilots) MarshalJSON() ([]byte, error) { return json.Marshal(p.List()) }

// Offers is what a campaign with pilots has to choose from, by id. It is zero in any other mode.
type Offers struct {
	Pilots []string // the first is the default
	Tiers  []int
	// DayPilot, if set, chooses everyone's pilot from the seed.
	DayPilot func(seed uint64) string
	Endless  bool // play can go on after the win

	Upgrades, Evolutions, Bosses []string
}

// Complete returns options as a run holds them: each player has a pilot, if the
// game has any, and a daily is at its one tier. They must pass [Options.Check].
func (g Game) Complete(o Options) Options {
	if len(g.Offers.Pilots) == 0 {
		return o
	}
	first := g.Offers.Pilots[0]
	if g.Offers.DayPilot != nil {
		first, o.Tier = g.Offers.DayPilot(o.Seed), cmp.Or(o.Tier, g.Offers.Tiers[0])
	}
	for i := range o.Pilots[:o.Players] {
		o.Pilots[i] = cmp.Or(o.Pilots[i], first)
	}
	return o
}

// Check says what is wrong with options that came from outside, and names the valid choices.
func (g Game) Check(o Options) error {
	if err := o.Check(); err != nil {
		return err
	}
	pilots, tiers := g.Offers.Pilots, g.Offers.Tiers
	if len(pilots) == 0 {
		if o.Tier != 0 || o.Pilots != (Pilots{}) {
			return words.New("options.no-pilots", "game", g.ID, "mode", g.Mode, "rules", strconv.Itoa(g.Rules))
		}
		return nil
	}
	if o = g.Complete(o); g.Offers.DayPilot != nil {
		pilots = []string{g.Offers.DayPilot(o.Seed)}
	}
	for i, id := range o.Pilots {
		if i >= o.Players && id != "" {
			return words.New("options.spare-pilot")
		} else if i < o.Players && !slices.Contains(pilots, id) {
			return words.New("options.bad-pilot", "pilot", fmt.Sprintf("%.32q", id), "pilots", strings.Join(pilots, ", "))
		}
	}
	if !slices.Contains(tiers, o.Tier) {
		return words.New("options.bad-tier", "tier", strconv.Itoa(o.Tier), "tiers", strings.Join(strings.Fields(strings.Trim(fmt.Sprint(tiers), "[]")), ", "))
	}
	return nil
}
