package towers

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// Design is a type of tower.
type Design int

// The designs, in the order that alt goes through them.
const (
	Gun Design = iota
	Scatter
	Frost
	Lightning
	Mortar

	Designs // how many there are
)

var designSprites = [Designs]string{"tower-gun", "tower-scatter", "tower-frost", "tower-lightning", "tower-mortar"}

func (d Design) String() string { return strings.TrimPrefix(designSprites[d], "tower-") }

// Growth marks a tower of the campaign.
var Growth = sim.NewComponent[GrowthData]()

// GrowthData is the data of [Growth].
type GrowthData struct {
	Design Design
	Ticks  int // of growth, from standing and from silk
	Level  int // from 1
	Reach  float64
	Webbed bool // it neither fires nor grows
	Mined  bool // it will explode when it falls
}

// Surge is the power that silk has given to all the towers.
var Surge = sim.NewComponent[SurgeData]()

// SurgeData is the data of [Surge].
type SurgeData struct {
	Left, Most int // ticks of faster fire
}

// growTowers ages the towers. It stops between waves, so that waiting gains nothing.
func (t *campaign) growTowers(w *sim.World) {
	if c.Wave.First(w).Cleared > 0 {
		return
	}
	surge := Surge.First(w)
	surge.Left = max(surge.Left-1, 0)
	for tower, g := range Growth.Each(w) {
		g.Webbed = webAt(w, *c.Position.Of(tower), t.web.radius) != nil
		if !g.Webbed && !systems.Twisted(w, twistSilkRoad) {
			t.grow(w, tower, 1)
		}
		if systems.Twisted(w, twistQuicksand) && w.Age(tower) >= t.twist.sinkTime {
			t.demolish(w, tower, EventCrumble)
		}
	}
}

func (t *campaign) grow(w *sim.World, tower *sim.Entity, ticks int) {
	g := Growth.Of(tower)
	g.Ticks = min(g.Ticks+ticks*(1+systems.Level(w, UpgradeRoots)), t.levels[t.topLevel(w)-1].from)
	if level := t.levelAt(w, g.Ticks); level > g.Level {
		g.Level = level
		emit(w, EventGrow, tower, level)
	}
}

func (t *campaign) topLevel(w *sim.World) int { return t.topRank + systems.Level(w, UpgradeRoots) }

func (t *campaign) levelAt(w *sim.World, growth int) int {
	level := t.topLevel(w)
	for t.levels[level-1].from > growth {
		level--
	}
	return level
}

func (t *campaign) silkReach(w *sim.World) float64 {
	return t.silk.reach + geom.Mul(t.perks.magnet, float64(systems.Level(w, upgradeMagnet)))
}

func (t *campaign) takeSilk(w *sim.World, _ *sim.Entity, points int) {
	w.AddScore(points)
	surge, growth := Surge.First(w), t.silk.growth
	surge.Left = min(surge.Left+t.silk.surge, surge.Most)
	if systems.Twisted(w, twistSilkRoad) {
		growth *= t.twist.silkRoadGrowth
	}
	for tower := range Growth.Each(w) {
		t.grow(w, tower, growth)
	}
}
