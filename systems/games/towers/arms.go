package towers

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Branch is which of its two forms a design has taken, at [BranchLevel].
type Branch int

// The branches.
const (
	Trunk Branch = iota // neither yet
	FirstBranch
	SecondBranch
)

// BranchLevel is the level at which a tower branches.
const BranchLevel = 3

// Form returns the id of a design's branch, such as "ballista", or of the design itself.
func Form(d Design, b Branch) string { return strings.TrimPrefix(arms[d][b].sprite, "tower-") }

// Works marks a tower that was bought with silk. Its [Growth] has its design, level and reach.
var Works = sim.NewComponent[WorksData]()

// WorksData is the data of [Works].
type WorksData struct {
	Branch  Branch
	Spent   int
	Cracked int  // the tick until which it is out of action, unless a hero mends it; or 0
	Stirred bool // by a piper or a banner
	Carried bool
}

// arm is a row of the table of towers.
type arm struct {
	sprite string
	price  int // of a trunk
	reload int
	reach  float64
	damage int
	count  int     // shots or shells in a volley, or leaps of lightning
	gap    float64 // the angle between shots
	shot   c.ShotSpec
	hunts  bool // it aims at the toughest, not the nearest
}

// The pictures of the towers' shots, which are their names in the results too.
const (
	shotBolt   = "bolt"
	shotSpear  = "spear"
	shotDart   = "dart"
	shotPellet = "pellet"
	shotFlame  = "flame"
	shotStone  = "stone-shot"
)

// The sprites of the branches that do more than their numbers say.
const (
	armGlacier = "tower-glacier"
	armRime    = "tower-rime"
	armSmiter  = "tower-smiter"
	armPitch   = "tower-pitch"
)

func missile(sprite string, speed, radius float64, pierce int) c.ShotSpec {
	return c.ShotSpec{Sprite: sprite, Speed: speed, Radius: radius, Edges: c.EdgesData{Rule: c.EdgeRemove, Margin: 12}, Traits: c.TraitsData{Pierce: pierce}}
}

func shell(sprite string, radius float64) c.ShotSpec {
	return c.ShotSpec{Sprite: sprite, Radius: radius, Lifetime: 50}
}

var arms = [Designs][3]arm{
	Gun: {
		{sprite: "tower-gun", price: 20, reload: 28, reach: 200, damage: 10, count: 1, gap: 0.09, shot: missile(shotBolt, 520, 5, 0)},
		{sprite: "tower-ballista", reload: 70, reach: 290, damage: 72, count: 1, gap: 0.09, shot: missile(shotSpear, 760, 6, 1), hunts: true},
		{sprite: "tower-repeater", reload: 8, reach: 190, damage: 11, count: 1, gap: 0.07, shot: missile(shotDart, 640, 4, 0)},
	},
	Scatter: {
		{sprite: "tower-scatter", price: 20, reload: 44, reach: 135, damage: 7, count: 5, gap: 0.2, shot: missile(shotPellet, 420, 5, 0)},
		{sprite: "tower-dragon", reload: 12, reach: 125, damage: 9, count: 2, gap: 0.3, shot: missile(shotFlame, 300, 11, 2)},
		{sprite: "tower-thumper", reload: 48, reach: 150, damage: 28, count: 7, gap: 0.17, shot: missile(shotStone, 460, 7, 0)},
	},
	Frost: {
		{sprite: "tower-frost", price: 25, reload: 60, reach: 120, damage: 4},
		{sprite: armGlacier, reload: 90, reach: 135, damage: 22},
		{sprite: armRime, reload: 50, reach: 150, damage: 11},
	},
	Lightning: {
		{sprite: "tower-lightning", price: 30, reload: 58, reach: 150, damage: 10, count: 3},
		{sprite: "tower-tempest", reload: 56, reach: 165, damage: 22, count: 8},
		{sprite: armSmiter, reload: 80, reach: 230, damage: 230, count: 1, hunts: true},
	},
	Mortar: {
		{sprite: "tower-mortar", price: 30, reload: 120, reach: 300, damage: 18, count: 1, shot: shell("shell", 44)},
		{sprite: "tower-bombard", reload: 160, reach: 380, damage: 85, count: 1, shot: shell("bomb", 68)},
		{sprite: armPitch, reload: 130, reach: 300, damage: 30, count: 1, shot: shell(shotPot, 46)},
	},
}

// ranks are what each level costs and does, in percent of the trunk's price and of the arm's damage.
var ranks = [...]struct{ price, damage int }{1: {100, 100}, 2: {150, 190}, 3: {350, 100}, 4: {600, 185}, 5: {1100, 250}}

// sphere is where a spider is, which decides what can reach it.
type sphere uint8

const (
	onFoot sphere = 1 << iota
	sealed        // on foot, and proof against lightning
	aloft
	below

	walking   = onFoot | sealed
	shootable = walking | aloft
	grounded  = walking | below
)

// answers is what each design can hurt.
var answers = [Designs]sphere{Gun: shootable, Scatter: shootable, Frost: grounded, Lightning: onFoot | aloft, Mortar: grounded}

// crack puts a tower that a boss has struck out of action.
func crack(w *sim.World, tower *sim.Entity) {
	const lasts = 12 * sim.Second
	if works := Works.Of(tower); works.Cracked == 0 && !works.Carried {
		works.Cracked = w.Tick + lasts
		w.Emit(c.EventAt(EventSmash, tower))
	}
}

// armTowers works out each tower's weapon from its arm, its level, the heroes near it and the upgrades.
func (t *campaign2) armTowers(w *sim.World) {
	const conducted, unheard, jolted = 76, 130, 140 // percent of a reload
	o := outfitOf(w, heroOf(w, 1), frame.Held(w))   // what it says of towers is the same for all heroes
	for tower, works := range Works.Each(w) {
		g, at := Growth.Of(tower), *c.Position.Of(tower)
		near, piped, touched := attendance(w, at)
		if works.Cracked > 0 && (w.Tick >= works.Cracked || touched) {
			works.Cracked = 0
			w.Emit(c.EventAt(EventMend, tower))
		}
		a := &arms[g.Design][works.Branch]
		g.Reach, g.Webbed, works.Stirred = o.reachOf(w, a, g.Level), webAt(w, at, t.web.radius) != nil, piped || near && o.banner > 0
		weapon := c.WeaponData{Reload: percent(a.reload, o.reload), Range: g.Reach, Fan: a.count - 1, FanGap: a.gap, Shot: a.shot}
		weapon.Shot.Damage = percent(percent(a.damage, ranks[g.Level].damage), o.damage)
		if near {
			weapon.Shot.Damage += percent(weapon.Shot.Damage, o.banner)
		}
		if piped {
			weapon.Reload = percent(weapon.Reload, conducted)
		} else if heroOf(w, *c.Player.Of(tower)).conducts {
			weapon.Reload = percent(weapon.Reload, unheard)
		}
		if works.Carried {
			weapon.Reload = percent(weapon.Reload, jolted)
		}
		weapon.Reload = max(weapon.Reload, 4)
		if g.Design == Lightning {
			weapon.Fan += o.leaps * (1 + a.count/2) / 2
		} else {
			weapon.Fan += o.volley * ((a.count + 2) / 3)
		}
		if a.shot.Speed > 0 {
			o.gift(&weapon)
		}
		*c.Weapon.Of(tower) = weapon
	}
}

// attendance reports whether a place has a hero in earshot, a piper in earshot, and a hero beside it.
func attendance(w *sim.World, at geom.Vec) (near, piped, touched bool) {
	for hero := range Builder.Each(w) {
		d := distance(hero, at)
		near, piped, touched = near || d < Earshot, piped || d < Earshot && heroOf(w, *c.Player.Of(hero)).conducts, touched || d < Spacing
	}
	return near, piped, touched
}

// working reports whether a tower can fire.
func working(tower *sim.Entity) bool { return !Growth.Of(tower).Webbed && Works.Of(tower).Cracked == 0 }
