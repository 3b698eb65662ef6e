package towers

import (
	"fmt"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

// assault returns what a tower does in ten seconds to spiders that stand on its row, so far from it.
func (y camp) assault(d Design, b Branch, id breedID, places ...float64) (harm []int, targets []*sim.Entity) {
	level := 1
	if b != Trunk {
		level = BranchLevel
	}
	y.raise(d, b, level, 100)
	for _, x := range places {
		targets = append(targets, y.dummy(id, 100+x))
	}
	y.Wait(10 * sim.Second)
	for _, e := range targets {
		harm = append(harm, wounds(e))
	}
	return harm, targets
}

func TestEachBranchHurtsALineOfSpidersInItsOwnWay(t *testing.T) {
	t.Parallel()
	want := map[string]string{
		"gun": "[210 0 0 0 0]", "ballista": "[648 648 0 0 0]", "repeater": "[825 0 0 0 0]",
		"scatter": "[294 0 0 0 0]", "dragon": "[900 882 864 0 0]", "thumper": "[224 112 28 0 0]",
		"frost": "[40 40 0 0 0]", "glacier": "[154 154 154 0 0]", "rime": "[198 198 198 0 0]",
		"lightning": "[110 110 110 0 0]", "tempest": "[242 242 242 242 242]", "smiter": "[690 690 460 0 0]",
		"mortar": "[0 36 36 54 0]", "bombard": "[170 170 170 85 85]", "pitch": "[0 150 150 305 0]",
	}
	for d := range Designs {
		for b := range SecondBranch + 1 {
			harm, _ := camping(t, "mason").assault(d, b, common, 70, 110, 150, 260, 380)
			rig.Equal(t, Form(d, b), fmt.Sprint(harm), want[Form(d, b)])
		}
	}
}

func TestEachBranchHasItsKnack(t *testing.T) {
	t.Parallel()
	// Each is measured for one branch of a design, and for the other.
	toughest := func(y camp, d Design, b Branch) bool {
		y.raise(d, b, BranchLevel, 100)
		near, far := y.spider(common, geom.V(100, row+60)), y.dummy(common, 260)
		Spider.Of(near).Frozen = plenty
		y.Await(c.EventHit)
		return wounds(far) > 0
	}
	after := func(test func(camp, *sim.Entity) bool) func(camp, Design, Branch) bool {
		return func(y camp, d Design, b Branch) bool {
			y.raise(d, b, BranchLevel, 100)
			e := y.spider(common, geom.V(170, row))
			c.Health.Of(e).HP = plenty
			y.Await(c.EventHit)
			return test(y, e)
		}
	}
	for _, knack := range []struct {
		d     Design
		b     Branch
		shows func(camp, Design, Branch) bool
	}{
		{Gun, FirstBranch, toughest},
		{Lightning, SecondBranch, toughest},
		{Lightning, SecondBranch, after(func(y camp, e *sim.Entity) bool { return y.pace(e, 0) == 0 })},
		{Frost, FirstBranch, after(func(y camp, e *sim.Entity) bool { return y.pace(e, 0) == 0 })},
		{Frost, SecondBranch, after(func(y camp, e *sim.Entity) bool {
			before := wounds(e)
			y.Apply(func(w *sim.World) { harmAround(w, y.hero(), field.W, walking, 10) })
			return wounds(e)-before == 15
		})},
		{Scatter, SecondBranch, after(func(y camp, e *sim.Entity) bool { return y.pace(e, 0) > 150 })},
		{Scatter, FirstBranch, func(y camp, d Design, b Branch) bool {
			harm, _ := y.facing(100).assault(d, b, shieldback, 70)
			return harm[0] > 0
		}},
		{Mortar, SecondBranch, after(func(y camp, e *sim.Entity) bool { y.Wait(2); return y.pace(e, 0) < 50 })},
	} {
		other := FirstBranch + SecondBranch - knack.b
		rig.Equal(t, Form(knack.d, knack.b)+", and "+Form(knack.d, other),
			[2]bool{knack.shows(camping(t, "mason"), knack.d, knack.b), knack.shows(camping(t, "mason"), knack.d, other)}, [2]bool{true, false})
	}
}

// facing turns every spider on the row toward a place on it, on each tick.
func (y camp) facing(x float64) camp {
	all := y.Game.Systems
	y.Game.Systems = func() []sim.System {
		return append(all(), sim.System{Name: "facing", Run: func(w *sim.World) {
			for e := range Spider.Each(w) {
				c.Rotation.Of(e).Angle = geom.V(x, row).Sub(*c.Position.Of(e)).Angle()
			}
		}})
	}
	turned := sim.Start(y.Game, y.Options)
	turned.Restore(y.Snapshot())
	y.Run = turned
	return y
}

func TestNoDesignAnswersEveryEnemy(t *testing.T) {
	t.Parallel()
	for id, want := range map[breedID]string{
		common:     "gun scatter frost lightning mortar",
		drifter:    "gun scatter lightning",
		burrower:   "frost mortar",
		shieldback: "frost lightning mortar",
		amber:      "gun scatter frost mortar",
	} {
		var hurt []string
		for d := range Designs {
			if harm, _ := camping(t, "mason").facing(100).assault(d, Trunk, id, 90); harm[0] > 0 {
				hurt = append(hurt, d.String())
			}
		}
		rig.Equal(t, campaignV2().breeds[id].Kind, strings.Join(hurt, " "), want)
	}
	plain, _ := camping(t, "mason").assault(Gun, Trunk, common, 90)
	behind, _ := camping(t, "mason").facing(900).assault(Gun, Trunk, shieldback, 90)
	blunted, _ := camping(t, "mason").assault(Gun, Trunk, armoured, 90)
	rig.Equal(t, "harm to a shieldback's back, and to armour", [2]int{behind[0], blunted[0]}, [2]int{plain[0], plain[0] / 5})
}

func TestACrackedOrWebbedTowerIsSilentUntilAHeroComes(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(camp, *sim.Entity){
		"cracked": func(y camp, tower *sim.Entity) {
			y.Apply(func(w *sim.World) { y.rules.smash(w, *c.Position.Of(tower), 1) })
		},
		"webbed": func(y camp, tower *sim.Entity) { y.dropWeb(*c.Position.Of(tower)) },
	} {
		y := camping(t, "mason")
		spoil(y, y.raise(Gun, Trunk, 1, 100))
		target := y.dummy(common, 250)
		y.Wait(3 * sim.Second)
		rig.Equal(t, "harm, "+name, wounds(target), 0)
		y.stand(110, row)
		y.Wait(2 * sim.Second)
		rig.Within(t, "harm, no longer "+name, wounds(target), 20, 50)
	}
}
