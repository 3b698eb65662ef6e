package towers

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/rig"
)

// camp is rules 2 with no walls, nests or weather, into which no spider comes by itself.
type camp struct {
	yard
	second *campaign2
}

func newCamp(t *testing.T, game sim.Game, o sim.Options, owned ...string) camp {
	rules := campaignV2()
	y := camp{yard{rig.Start(t, rig.Without(game, "spawning"), o), rules.campaign}, rules}
	y.DropUpgrades()
	for _, clear := range []func(*sim.World){obstacleGround.RemoveHolders, wall.RemoveHolders, paths.RemoveHolders, cc.Marker.RemoveHolders, Weather.RemoveHolders, Pool.RemoveHolders} {
		y.Apply(clear)
	}
	for _, name := range owned {
		y.Apply(func(w *sim.World) { rules.plan.Grant(w, name) })
	}
	y.Wait(1)
	return y
}

func camping(t *testing.T, hero string, owned ...string) camp {
	return newCamp(t, Campaign2(), sim.Options{Tier: 1, Pilots: sim.Pilots{hero}}, owned...)
}

func (y camp) silk() int { return Purse.First(y.World).Silk }

func (y camp) fund(silk int) { Purse.First(y.World).Silk = silk }

func (y camp) hand() *HandData { return Hand.Of(y.hero()) }

func (y camp) chosen() Option { return y.hand().Options[y.hand().Chosen] }

func (y camp) count(event string) int { return len(y.Seen(event)) }

// pace returns something's speed on the next tick, to the nearest px/s.
func (y camp) pace(e *sim.Entity, held sim.Buttons) float64 {
	y.Hold(held, 1)
	return math.Round(c.Velocity.Of(e).Len())
}

// press holds fire, and lets it go.
func (y camp) press(ticks int) {
	y.Hold(sim.Fire, ticks)
	y.Wait(1)
}

// buy taps to an option, and holds.
func (y camp) buy(option int) {
	for y.Wait(1); y.hand().Chosen != option%y.hand().Count; {
		y.press(1)
	}
	y.press(y.chosen().Deed.HoldTime())
}

// raise buys a tower on the row, up to a level, and takes the hero far off.
func (y camp) raise(d Design, b Branch, level int, x float64) *sim.Entity {
	silk := y.silk()
	y.fund(plenty)
	y.stand(x, row)
	y.buy(int(d))
	tower := nearestTower(y.World, geom.V(x, row))
	for Growth.Of(tower).Level < level {
		if Growth.Of(tower).Level+1 == BranchLevel {
			y.buy(int(b - FirstBranch))
		} else {
			y.buy(0)
		}
	}
	y.fund(silk)
	y.stand(1000, 500)
	return tower
}

func TestATapChoosesAndAHoldBuildsWhereItBegan(t *testing.T) {
	t.Parallel()
	y := camping(t, "mason")
	for range 2 {
		y.press(Build.HoldTime() - 1)
	}
	rig.Equal(t, "towers, and the design", fmt.Sprint(Works.Count(y.World), y.chosen().Design), "0 frost")
	shown, spot, silk := y.chosen(), *c.Position.Of(y.hero()), y.silk()
	y.Hold(sim.Fire, 1)
	y.Hold(sim.Fire|sim.Right, 2*sim.Second)
	tower := y.First("tower")
	rig.Equal(t, "towers, after a long hold", Works.Count(y.World), 1)
	rig.Equal(t, "its place", *c.Position.Of(tower), spot)
	rig.Equal(t, "the tower", *Growth.Of(tower), GrowthData{Design: Frost, Level: 1, Reach: shown.Reach})
	rig.Equal(t, "silk spent, and shown", [2]int{silk - y.silk(), shown.Price}, [2]int{25, 25})
}

func TestATowerIsRaisedBranchedAndSold(t *testing.T) {
	t.Parallel()
	y := camping(t, "piper")
	y.fund(1000)
	var story []string
	for _, option := range []int{int(Mortar), 0, 1, 0, 0} {
		y.buy(option)
		tower := y.First("tower")
		story = append(story, fmt.Sprint(Form(Mortar, Works.Of(tower).Branch), Growth.Of(tower).Level, " ", y.silk()))
	}
	rig.Equal(t, "story", strings.Join(story, ", "), "mortar1 970, mortar2 925, pitch3 820, pitch4 640, pitch4 640")
	rig.Equal(t, "refusal", y.chosen().Refusal, Topmost)
	y.press(1)
	y.press(Sell.HoldTime() - 1)
	rig.Equal(t, "towers, after too short a hold", Works.Count(y.World), 1)
	y.press(Sell.HoldTime())
	rig.Equal(t, "towers and silk", [2]int{Works.Count(y.World), y.silk()}, [2]int{0, 640 + 252})
}

// Whatever two players press, silk is neither made nor lost, and a hold does what the hand showed.
func TestRandomButtonsKeepThePurseTrueAndTheHandHonest(t *testing.T) {
	t.Parallel()
	deeds := map[string]int{}
	for seed := range uint64(8) {
		y := newCamp(t, Campaign2(), sim.Options{Seed: seed + 1, Players: 2, Tier: 1, Pilots: sim.Pilots{heroes[seed%4].id, "porter"}})
		masher, lost, input := rig.Masher{Rand: sim.NewRand(seed)}, 0, sim.Input{}
		y.fund(900)
		for range 90 * sim.Second {
			if y.Tick%4 == 0 {
				input = masher.Next()
			}
			var shown []Option
			for _, hand := range Hand.Each(y.World) {
				shown = append(shown, hand.Options[hand.Chosen])
			}
			spent := map[geom.Vec]int{}
			for tower, works := range Works.Each(y.World) {
				spent[*c.Position.Of(tower)] = works.Spent
			}
			for _, e := range y.Step(input) {
				if deeds[e.Name]++; e.Name == EventSell {
					lost += spent[e.At] - e.Value
				} else if (e.Name == EventBuild || e.Name == EventGrow) && !slices.ContainsFunc(shown, func(o Option) bool {
					return o.Level == e.Value && arms[o.Design][o.Branch].sprite == e.Sprite
				}) {
					t.Fatalf("seed %d: %+v, when the hands showed %+v", seed, e, shown)
				}
			}
			total := y.silk() + lost
			for tower, works := range Works.Each(y.World) {
				if total += works.Spent; !works.Carried && standingNear(y.World, *c.Position.Of(tower), Spacing) != tower {
					t.Fatalf("seed %d: two towers on one spot", seed)
				}
			}
			if total != 900 || y.silk() < 0 {
				t.Fatalf("seed %d, tick %d: %d in all, and %d in the purse", seed, y.Tick, total, y.silk())
			}
		}
	}
	for _, deed := range []string{EventBuild, EventGrow, EventSell, EventBlocked, EventSetDown} {
		rig.Within(t, deed, deeds[deed], 1, plenty)
	}
}

func TestEachHeroHasTheirOwnWayToBuild(t *testing.T) {
	t.Parallel()
	for id, want := range map[string]string{ // towers, the first two prices, the top level and the second's price
		"mason": "8 20 26 4 24", "tinker": "11 16 20 3 35", "porter": "4 20 26 5 27", "piper": "7 20 26 4 30",
	} {
		y := camping(t, id)
		y.fund(plenty)
		var prices []int
		for x := 40.0; x < field.W; x += 60 {
			y.stand(x, row)
			y.Wait(1)
			prices = append(prices, y.chosen().Price)
			y.buy(0)
		}
		y.stand(40, row)
		y.Wait(1)
		second := y.chosen().Price
		for range ranks {
			y.buy(0)
		}
		rig.Equal(t, id, fmt.Sprint(Works.Count(y.World), prices[0], prices[1], Growth.First(y.World).Level, second), want)
	}
}

func TestTheMasonShovesSpidersAndSpitAway(t *testing.T) {
	t.Parallel()
	y := camping(t, "mason")
	near, far := y.spider(common, geom.V(560, 260)), y.dummy(common, 200)
	y.Hold(sim.Alt, 1)
	y.Wait(sim.Second)
	rig.Within(t, "the near one's distance", distance(near, field.Centre()), 120, 150)
	rig.Equal(t, "the far one's place", c.Position.Of(far).X, 200)
	y.Hold(sim.Alt, 1)
	rig.Equal(t, "shoves, with no time to recharge", y.count(EventShove), 1)
}

func TestTheTinkersDecoyDrawsSpidersUntilItFalls(t *testing.T) {
	t.Parallel()
	y := camping(t, "tinker")
	spider := y.spider(runner, geom.V(700, 260))
	y.Hold(sim.Alt, 1)
	y.stand(900, 260)
	y.Wait(3 * sim.Second)
	rig.Within(t, "its distance from the decoy", distance(spider, field.Centre()), 0, 10)
	y.Wait(2 * sim.Second)
	rig.Within(t, "and a second after it fell", distance(spider, field.Centre()), 90, 130)
}

func TestThePorterCarriesATowerThatFiresAndSetsItDown(t *testing.T) {
	t.Parallel()
	y := camping(t, "porter")
	tower, target := y.raise(Gun, Trunk, 1, 100), y.dummy(common, 600)
	y.stand(150, row)
	y.Hold(sim.Alt, 1)
	y.Hold(sim.Right, 150)
	rig.Equal(t, "its place", *c.Position.Of(tower), *c.Position.Of(y.hero()))
	rig.Equal(t, "a laden pace", y.pace(y.hero(), sim.Right), 134)
	y.Wait(sim.Second)
	rig.Within(t, "harm", wounds(target), 10, 50)
	y.Hold(sim.Alt, 1)
	spot := *c.Position.Of(y.hero())
	y.Hold(sim.Left, 30)
	rig.Equal(t, "where it was left", *c.Position.Of(tower), spot)
}

func TestThePiperRollsThroughSpidersAndQuickensTheTowersInEarshot(t *testing.T) {
	t.Parallel()
	for id, want := range map[string][2]int{"piper": {21, 36}, "mason": {28, 28}} {
		y := camping(t, id)
		tower := y.raise(Gun, Trunk, 1, 100)
		for i, away := range []float64{Earshot - 5, Earshot + 5} {
			y.stand(100+away, row)
			y.Wait(1)
			rig.Equal(t, id+"'s reload", c.Weapon.Of(tower).Reload, want[i])
		}
	}
	y := camping(t, "piper")
	y.dummy(common, 460)
	y.stand(400, row)
	y.Hold(sim.Right|sim.Alt, 1)
	y.Wait(sim.Second)
	rig.Near(t, "where she ends", c.Position.Of(y.hero()).X, 530)
	rig.Equal(t, "hearts", y.hearts(), 3)
}

func TestABiteThrowsTheSpidersOffAndASpareLifeLeavesNoBodyToRaise(t *testing.T) {
	t.Parallel()
	y := camping(t, "mason")
	spider := y.spider(common, geom.V(560, 260))
	y.Await(c.EventHit)
	y.Wait(30)
	rig.Within(t, "its distance", distance(spider, field.Centre()), 90, 130)
	y.Apply(systems.GainLife)
	y.Await(c.EventRespawn)
	y.Drop(spider)
	y.Wait(5 * sim.Second)
	rig.Equal(t, "heroes, bodies, lives and hearts", [4]int{Builder.Count(y.World), Revival.Count(y.World), y.Lives, y.hearts()}, [4]int{1, 0, 1, 2})
}
