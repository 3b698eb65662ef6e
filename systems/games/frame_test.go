package games

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// The rules that hold in every campaign with pilots. A game inherits them by having [sim.Offers].

func everyFrame(t *testing.T, mode string, test func(*testing.T, sim.Game)) {
	t.Parallel()
	tested := 0
	for _, game := range All() {
		if game.Mode == mode && len(game.Offers.Pilots) > 0 {
			tested++
			t.Run(folderOf(game), func(t *testing.T) {
				t.Parallel()
				test(t, game)
			})
		}
	}
	rig.Within(t, "campaigns with pilots", tested, 1, len(IDs()))
}

// smite kills every enemy and meets the goal, as no player could.
func smite(r *rig.Rig) {
	if goal := cc.Goal.First(r.World); goal != nil {
		goal.Done = goal.Need
		r.Apply(cc.Marker.RemoveHolders)
	}
	for e := range c.Bounty.Each(r.World) {
		*c.Health.Of(e) = c.HealthData{Last: c.Blow{Player: 1}}
	}
}

// nextPick smites until a pick is open and has not been taken.
func nextPick(r *rig.Rig) (*c.PickData, *cc.ChoiceData) {
	r.Until(func() bool {
		smite(r)
		pick := c.Pick.First(r.World)
		return pick != nil && pick.Taken == 0
	})
	return c.Pick.First(r.World), cc.Choice.First(r.World)
}

// press waits until a pick listens, and taps a button for the player whose turn it is.
func press(r *rig.Rig, button sim.Buttons) {
	r.Wait(cc.QuietTime + 1)
	var input sim.Input
	input[cc.Choice.First(r.World).Chooser-1] = button
	r.Play(input)
}

func takeOffer(r *rig.Rig, offer int) {
	for pick := c.Pick.First(r.World); pick.Cursor != offer; {
		press(r, [...]sim.Buttons{sim.Left, sim.Right}[max(cmp.Compare(offer, pick.Cursor), 0)])
	}
	press(r, sim.Fire)
}

func offered(pick *c.PickData, choice *cc.ChoiceData) (names []string) {
	for _, offer := range pick.Offers[:choice.Count] {
		names = append(names, offer.Name)
	}
	return names
}

func safeRun(t *testing.T, game sim.Game, o sim.Options) *rig.Rig {
	o.Tier, o.Invincible = sim.DefaultTier, true
	return rig.Start(t, game, o)
}

// story plays to the win, fighting in one way and choosing by the seed alone. It
// returns each wave with its orders, goal and elites, and each hand of offers.
func story(t *testing.T, game sim.Game, seed uint64, fight func(*rig.Rig)) (lines []string, score int) {
	r, dice := safeRun(t, game, sim.Options{Seed: seed}), sim.NewRand(seed)
	for wave, elites, hasGoal := 0, 0, false; !r.Won; {
		if wave != r.Wave {
			wave, hasGoal = r.Wave, cc.Goal.Count(r.World) > 0
			line := fmt.Sprint(wave, cc.Course.First(r.World).Design, cc.Course.First(r.World).Routes)
			for _, order := range c.Spawner.Each(r.World) {
				line += fmt.Sprint(" ", order.What, order.Group, "x", order.Count)
			}
			for e := range cc.Marker.Each(r.World) {
				line += fmt.Sprint(" ", *c.Kind.Of(e), *c.Position.Of(e))
			}
			lines = append(lines, line)
		}
		pick, choice := c.Pick.First(r.World), cc.Choice.First(r.World)
		if pick == nil || pick.Taken > 0 {
			if fight(r); r.Tick > 60*minute {
				t.Fatalf("seed %d is stuck on wave %d", seed, wave)
			}
			continue
		}
		// A goal that is met calls off what has not yet come, so only other waves must bring the same elites.
		var met []string
		for _, e := range r.Seen(cc.EventElite)[elites:] {
			met, elites = append(met, e.Kind+" "+e.Cause), elites+1
		}
		if !hasGoal {
			lines = append(lines, fmt.Sprint(slices.Sorted(slices.Values(met))))
		}
		if lines = append(lines, fmt.Sprint(offered(pick, choice))); dice.Chance(0.3) {
			press(r, sim.Alt)
			lines = append(lines, fmt.Sprint(offered(pick, choice)))
		}
		takeOffer(r, dice.IntN(choice.Count))
	}
	return lines, r.Score
}

func TestTheSameSeedAndChoicesGiveTheSameWavesAndCardsWhateverTheFighting(t *testing.T) {
	slow.Only(t)
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		by := func(skill sim.Skill) func(*rig.Rig) {
			bot := game.Bots(skill, false)
			return func(r *rig.Rig) { r.Play(sim.Input{bot(r.World, 1)}) }
		}
		var last []string
		for seed := range uint64(4) {
			want, score := story(t, game, seed+1, func(r *rig.Rig) { smite(r); r.Wait(1) })
			rig.Within(t, "lines", len(want), 2*cc.LastWave, 99)
			rig.Equal(t, "the same as the last seed's", slices.Equal(want, last), false)
			last = want
			got, other := story(t, game, seed+1, by(sim.Skills[seed%3]))
			rig.Equal(t, "the same score", score == other, false)
			if !slices.Equal(got, want) {
				t.Errorf("seed %d:\n%s\nand\n%s", seed+1, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
	})
}

func TestTwoRunsShareUnderHalfOfTheirWavesAndAllDesignsAndBossesCome(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		var runs [][]string
		for seed := range uint64(30) {
			var designs []string
			for wave := range cc.LastWave {
				designs = append(designs, cc.Course.First(safeRun(t, game, sim.Options{Seed: seed + 1, Wave: wave + 1}).World).Design)
			}
			rig.Equal(t, "different waves in a run", len(slices.Compact(slices.Sorted(slices.Values(designs)))), cc.LastWave)
			runs = append(runs, designs)
		}
		var shared []int
		for i, a := range runs {
			for _, b := range runs[:i] {
				shared = append(shared, len(slices.DeleteFunc(slices.Clone(a), func(d string) bool { return !slices.Contains(b, d) })))
			}
		}
		slices.Sort(shared)
		rig.Within(t, "waves that the median pair shares", shared[len(shared)/2], 0, cc.LastWave/2-1)
		rig.Within(t, "designs and bosses", len(slices.Compact(slices.Sorted(slices.Values(slices.Concat(runs...))))), 24+6, 99)
		o := game.Offers
		rig.Equal(t, "pilots, tiers, upgrades, evolutions and bosses", [5]int{len(o.Pilots), len(o.Tiers), len(o.Upgrades), len(o.Evolutions), len(o.Bosses)}, [5]int{4, 6, 24, 6, 6})
	})
}

func TestHeldOrTappedFireNeverTakesACard(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		for _, gap := range []int{0, 3, 12, cc.QuietTime - 1} {
			r := safeRun(t, game, sim.Options{})
			pick, _ := nextPick(r)
			for r.Tick < pick.Opened+10*sim.Second {
				r.Hold(sim.Fire|sim.Alt, 2)
				r.Wait(gap)
			}
			rig.Equal(t, "cards taken and rerolls", len(r.Seen(c.EventPickTake))+len(r.Seen(cc.EventReroll)), 0)
			press(r, sim.Fire)
			rig.Equal(t, "cards taken after a pause", len(r.Seen(c.EventPickTake)), 1)
		}
	})
}

func TestARerollDealsOtherCardsUntilNoneAreLeft(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		r := safeRun(t, game, sim.Options{})
		pick, choice := nextPick(r)
		for left := cc.Course.First(r.World).Rerolls; left >= 0; left-- {
			before := offered(pick, choice)
			press(r, sim.Alt)
			again := slices.ContainsFunc(offered(pick, choice), func(name string) bool { return slices.Contains(before, name) })
			rig.Equal(t, "a card is dealt again", again, left == 0)
		}
		rig.Within(t, "rerolls", len(r.Seen(cc.EventReroll)), 2, 5)
	})
}

func TestTwoPlayersTakeTurnsToChoose(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		r := safeRun(t, game, sim.Options{Players: 2, Pilots: sim.Pilots{game.Offers.Pilots[1], game.Offers.Pilots[2]}})
		for turn := range 3 {
			pick, choice := nextPick(r)
			rig.Equal(t, "chooser", choice.Chooser, turn%2+1)
			r.Wait(sim.Second)
			var other sim.Input
			other[1-turn%2] = sim.Fire | sim.Left
			r.Play(other)
			rig.Equal(t, "what the other player did", [2]int{pick.Taken, pick.Cursor}, [2]int{0, 1})
			takeOffer(r, 0)
			rig.Equal(t, "cards taken", len(r.Seen(c.EventPickTake)), turn+1)
		}
	})
}

func TestARouteGivesItsRewardHazardAndBoss(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		seen := map[string]bool{}
		for seed := range uint64(8) {
			r := safeRun(t, game, sim.Options{Seed: seed + 1, Wave: cc.ActWaves})
			nextPick(r)
			takeOffer(r, 0)
			_, choice := nextPick(r)
			routes, course := choice.Routes, cc.Course.First(r.World)
			if a, b := routes[0], routes[1]; choice.Kind != cc.PickRoute || a.Boss == b.Boss || a.Hazard == b.Hazard || a.Reward == b.Reward {
				t.Fatalf("after the first boss: %+v", choice)
			}
			route, lives, rerolls := routes[seed%2], r.Lives, course.Rerolls
			takeOffer(r, int(seed%2))
			got := map[string]bool{cc.RewardLife: r.Lives > lives, cc.RewardRerolls: course.Rerolls > rerolls}
			if _, choice = nextPick(r); r.Wave == cc.ActWaves {
				got[cc.RewardCard] = !slices.ContainsFunc(choice.Cards[:], func(card cc.Card) bool { return card.Rarity == cc.Common })
			}
			for _, reward := range []string{cc.RewardLife, cc.RewardRerolls, cc.RewardCard} {
				rig.Equal(t, reward+" for "+route.Reward, got[reward], reward == route.Reward)
			}
			for seen[route.Reward] = true; r.Wave < 2*cc.ActWaves; nextPick(r) {
				takeOffer(r, 0)
			}
			rig.Equal(t, "route", course.Routes[1], route)
			rig.Equal(t, "boss", course.Design, route.Boss)
		}
		rig.Equal(t, "rewards tried", len(seen), 3)
	})
}

func TestACardLeadsToTheEvolutionThatItNamesAndARunHasOne(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		evolved := map[string]bool{}
		for seed := uint64(1); len(evolved) < len(game.Offers.Evolutions) && seed < 100; seed++ {
			r, open := safeRun(t, game, sim.Options{Seed: seed, Wave: 7}), ""
			for pick, choice := nextPick(r); !r.Won; pick, choice = nextPick(r) {
				want := slices.IndexFunc(choice.Cards[:], func(card cc.Card) bool { return card.Rarity == cc.Evolution })
				if open != "" && choice.Kind == cc.PickUpgrade && want < 0 {
					t.Fatalf("seed %d: %s is not among %v", seed, open, offered(pick, choice))
				} else if want >= 0 {
					evolved[pick.Offers[want].Name], open = true, ""
				} else if want = slices.IndexFunc(choice.Cards[:], func(card cc.Card) bool { return systems.Level(r.World, card.With) > 0 }); want >= 0 {
					open = choice.Cards[want].LeadsTo
				}
				takeOffer(r, max(want, 0))
			}
			held := slices.DeleteFunc(slices.Clone(game.Offers.Evolutions), func(name string) bool { return systems.Level(r.World, name) == 0 })
			rig.Within(t, "evolutions held", len(held), 0, 1)
		}
		rig.Equal(t, "evolutions reached", len(evolved), len(game.Offers.Evolutions))
	})
}

func TestTheEndingFinishesUnlessThePlayerGoesOn(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		for _, goOn := range []bool{false, true} {
			r := safeRun(t, game, sim.Options{Wave: cc.LastWave})
			pick, choice := nextPick(r)
			rig.Equal(t, "offers", fmt.Sprint(choice.Kind, offered(pick, choice)), "ending[finish endless]")
			score := r.Score
			rig.Equal(t, "at the win", r.Status, sim.Status{Tick: r.Tick, Score: score, Lives: r.Lives, Wave: cc.LastWave, Won: true, WinScore: score})
			if !goOn {
				r.Await(c.EventVictory) // with nothing pressed
				rig.Equal(t, "over, endless and the score", fmt.Sprint(r.Over, r.Endless, r.Score), fmt.Sprint(true, false, score))
				continue
			}
			for takeOffer(r, 1); r.Wave < cc.LastEndless; r.Wait(1) {
				if smite(r); c.Pick.Count(r.World) > 0 && c.Pick.First(r.World).Taken == 0 {
					takeOffer(r, 0)
				}
			}
			r.Until(func() bool { smite(r); return r.Over })
			rig.Equal(t, "wave, endless, won and the win's score", fmt.Sprint(r.Wave, r.Endless, r.Won, r.WinScore), fmt.Sprint(cc.LastEndless, true, true, score))
			rig.Within(t, "score", r.Score, score+1, math.MaxInt)
		}
	})
}

func TestNoTwoDaysInARowShareAPilotOrATwistAndADailyEnds(t *testing.T) {
	everyFrame(t, Daily, func(t *testing.T, game sim.Game) {
		var pilot, twist string
		pairs := map[[2]string]bool{}
		for day := range 800 {
			seed, _ := strconv.ParseUint(time.Date(2026, 12, 1+day, 0, 0, 0, 0, time.UTC).Format("20060102"), 10, 64)
			r := sim.Start(game, sim.Options{Seed: seed, Players: 1, Wave: 1})
			if r.Options.Pilots[0] == pilot || c.Twist.First(r.World).Name == twist || r.Options.Tier != sim.DefaultTier {
				t.Fatalf("%d has %+v and %s, after %s and %s", seed, r.Options, c.Twist.First(r.World).Name, pilot, twist)
			}
			pilot, twist = r.Options.Pilots[0], c.Twist.First(r.World).Name
			pairs[[2]string{pilot, twist}] = true
		}
		rig.Equal(t, "pairs of a pilot and a twist", len(pairs), 4*6)
		r := safeRun(t, game, sim.Options{Wave: cc.LastWave})
		r.Until(func() bool { smite(r); return r.Over })
		rig.Equal(t, "won, and picks", fmt.Sprint(r.Won, len(r.Seen(c.EventPickOpen))), "true 0")
	})
}

// Each pilot plays at the top tier, in a pair, deep in endless play, with the cards of the waves that it skips.
func TestEveryPilotKeepsToTheBudgetAndCanBeRestored(t *testing.T) {
	slow.Only(t)
	const budget = 600
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		for i, pilot := range game.Offers.Pilots {
			for _, wave := range []int{11, 21, 39} {
				o := sim.Options{Seed: uint64(i + wave), Players: 2, Wave: wave, Tier: cc.TopTier, Pilots: sim.Pilots{pilot, pilot}, Invincible: true}
				r, copied := sim.Start(game, o), sim.Start(game, o)
				for range 30 * sim.Second {
					input := r.BotInput()
					r.Step(input)
					copied.Step(input)
					if checkSane(t, r); len(r.Entities()) > budget || r.Hash() != copied.Hash() {
						t.Fatalf("%+v, tick %d: %d entities; hashes %v and %v", o, r.Tick, len(r.Entities()), r.Hash(), copied.Hash())
					}
					if r.Tick%97 == 0 {
						copied = sim.Start(game, o)
						copied.Restore(r.Snapshot())
					}
				}
			}
		}
	})
}

func TestABossBracesOnlyAgainstAHailOfBlows(t *testing.T) {
	everyFrame(t, "campaign", func(t *testing.T, game sim.Game) {
		// The seconds that a stream of blows would take, and those that it does.
		for unbraced, want := range map[int]int{40: 40, 15: 24, 5: 14} {
			r := safeRun(t, game, sim.Options{Wave: cc.ActWaves})
			r.DropUpgrades()
			r.Until(func() bool { return c.Boss.Count(r.World) > 0 })
			boss, data := c.Boss.Find(r.World, func(*sim.Entity, *c.BossData) bool { return true })
			began, full := r.Tick, data.Full
			for dealt := 0; c.Boss.Count(r.World) > 0; r.Wait(1) {
				due := full * (r.Tick - began) / (unbraced * sim.Second)
				c.Health.Of(boss).HP, dealt = max(c.Health.Of(boss).HP-(due-dealt), 0), due
			}
			rig.Within(t, fmt.Sprint("seconds, for ", unbraced), (r.Tick-began)/sim.Second, want-1, want+1)
		}
	})
}
