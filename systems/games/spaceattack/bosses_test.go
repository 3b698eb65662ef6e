package spaceattack

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// facing starts a wave at its boss, with no upgrades, and waits until that is in place.
func facing(t *testing.T, wave, players int) (*rig.Rig, *sim.Entity) {
	r := rig.Start(t, Campaign(), sim.Options{Wave: wave, Players: players, Invincible: true})
	r.DropUpgrades()
	BayOf(r.World, 1).Barrier = false
	r.Until(func() bool {
		for e := range c.Boss.Each(r.World) {
			return r.Age(e) > arrival
		}
		r.Apply(killAll)
		return false
	})
	return r, r.First(strings.ToLower(wavesV1()[wave-1].boss))
}

// landed plays for a while, and returns the attacks that landed, in order of name.
func landed(r *rig.Rig) string {
	r.Wait(4 * sim.Second) // for what is already announced
	before := len(r.Seen(c.EventAttack))
	r.Wait(20 * sim.Second)
	var names []string
	for _, e := range r.Seen(c.EventAttack)[before:] {
		names = append(names, e.Cause)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

func TestEachBossGoesThroughItsPhasesAndTakesAllWithIt(t *testing.T) {
	t.Parallel()
	for wave, phases := range map[int][]string{
		4:  {"sickles slash spit", "pounce ring sickles slash spit"},
		8:  {"brood drip ring", "brood burst drip mines spiral", "brood curtain drip ring spiral"},
		12: {"darts feather lance", "curtain darts feather lance spiral", "crown curtain darts lance ring spit"},
	} {
		r, e := facing(t, wave, 1)
		boss := c.Boss.Of(e)
		for i, want := range phases {
			rig.Equal(t, fmt.Sprint(boss.Name, " in phase ", i+1), landed(r), want)
			c.Health.Of(e).HP = max(boss.Thresholds[i], 1)
		}
		rig.Equal(t, "changes of phase", len(r.Seen(c.EventBossPhase)), len(phases)-1)
		slay(r, e)
		r.Wait(1)
		rig.Equal(t, "enemies, shots and warnings left",
			c.Bounty.Count(r.World)+len(r.All(c.KindEnemyShot))+c.Telegraph.Count(r.World), 0)
		r.Wait(3 * sim.Second)
		rig.Equal(t, "won and picking", [2]bool{r.Won, c.Pick.Count(r.World) == 1}, [2]bool{wave == 12, wave < 12})
	}
}

func TestABrokenLimbHurtsItsBossAndTakesItsAttackAway(t *testing.T) {
	t.Parallel()
	r, e := facing(t, 12, 1)
	for _, cannon := range r.All("empress-cannon") {
		slay(r, cannon)
	}
	rig.Equal(t, "health", c.Health.Of(e).HP, c.Boss.Of(e).Full*9/10)
	rig.Equal(t, "attacks", landed(r), "darts drip feather")
}

func TestABossIsTougherAgainstTwo(t *testing.T) {
	t.Parallel()
	_, one := facing(t, 4, 1)
	_, two := facing(t, 4, 2)
	rig.Equal(t, "health", c.Health.Of(two).HP, c.Health.Of(one).HP*170/100)
}

func TestALungeKillsOnlyWithinItsWarning(t *testing.T) {
	t.Parallel()
	for _, attack := range []string{orderSlash, AttackPounce} {
		for dx := -150.0; dx <= 150; dx += 15 {
			r, e := facing(t, 4, 1)
			r.Apply(func(w *sim.World) {
				for mark := range c.Telegraph.Each(w) {
					w.Remove(mark)
				}
				c.Boss.Of(e).Next, w.Options.Invincible = math.MaxInt, false
				campaignV1().roster.Attacks.Announce(w, e, attack)
			})
			ship, warned := shipOf(r), false
			c.Position.Of(ship).X += dx
			for _, mark := range c.Telegraph.Each(r.World) {
				warned = warned || systems.Covers(field, *mark, *c.Position.Of(ship), c.Collider.Of(ship).Radius)
			}
			r.Wait(3 * sim.Second)
			if died := ship.Removed(); died && !warned || dx == 0 && !died {
				t.Errorf("%s, %v px aside: warned %v, died %v", attack, dx, warned, died)
			}
		}
	}
}
