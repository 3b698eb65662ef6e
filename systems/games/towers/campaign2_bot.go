package towers

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bots returns the bot of a skill. It dodges as the first rules' does, but also fetches
// silk, spends it to a taste that is drawn from the seed, and burns nests.
func (t *campaign2) bots(skill sim.Skill, endless bool) func(*sim.World, int) sim.Buttons {
	return t.botOf(walker{campaign2: t, taste: seededTaste}, skill, endless)
}

func (t *campaign2) botOf(b walker, skill sim.Skill, endless bool) func(*sim.World, int) sim.Buttons {
	b.limits, b.alert = bots.LimitsOf(skill), 1+slices.Index(sim.Skills, skill)
	if skill == sim.Dodger {
		b.alert, b.dodger = 2, true
	}
	feet := b.limits.Human(b.walk)
	return t.plan.Picker(skill, endless, func(w *sim.World, player int) sim.Buttons {
		hero := systems.Avatar(w, player)
		if hero == nil {
			return 0
		}
		return feet(w, player)&^(sim.Fire|sim.Alt) | b.hands(w, hero)
	})
}

type walker struct {
	*campaign2
	limits bots.Limits
	alert  int // in how many seconds of four it reaches alt in time
	dodger bool
	// taste returns what it builds as its nth tower.
	taste func(w *sim.World, n int) Design
}

func (b walker) walk(w *sim.World, player int) sim.Buttons {
	const wary, rethink = 170, 3
	hero, held := systems.Avatar(w, player), systems.Seat(w, player).Held
	if w.Tick%rethink != 0 {
		return held
	}
	var buffer [448]bots.Sighting
	at, radius := *c.Position.Of(hero), b.base.hero.Radius
	seen := b.limits.Look(buffer[:0], w, hero)
	goal, urge := b.errand(w, hero, seen)
	goal = at.Add(new(guide).heading(paths.First(w), at, goal, 2*radius).Scale(goal.Sub(at).Len()))
	ahead := min(0.3, goal.Sub(at).Len()/c.Pilot.Of(hero).Speed)
	near := slices.DeleteFunc(seen, func(s bots.Sighting) bool {
		return !s.Hurts() || s.Layer == c.LayerTerrain || s.Way.Len()-s.Radius > wary
	})
	return bestWalk(held, func(way geom.Vec) (cost float64) {
		vel := way.WithLen(c.Pilot.Of(hero).Speed)
		soon := at
		for range 2 { // a longer step could land beyond a wall's middle
			soon = clearOfWalls(w, soon.Add(vel.Scale(0.1)), radius)
		}
		if vel = soon.Sub(at).Scale(1 / 0.2); way != (geom.Vec{}) && vel.Len() < c.Pilot.Of(hero).Speed/2 {
			cost += 4
		}
		for _, seconds := range [...]float64{0.15, 0.35, 0.6} {
			if _, marked := b.limits.Marked(w, field.Clamp(at.Add(vel.Scale(seconds)), b.base.hero.Edges.Margin), 2*radius); marked {
				cost += 5
			}
		}
		return cost + b.base.peril(at, vel, near) + geom.Mul(urge, at.Add(vel.Scale(ahead)).Sub(goal).Len())
	})
}

// errand returns where the bot would like to be, and how much.
func (b walker) errand(w *sim.World, hero *sim.Entity, seen []bots.Sighting) (goal geom.Vec, urge float64) {
	const usual, keen, wide, high, lure, alarm, thronged = 0.02, 0.035, 190, 125, 260, 130, 5
	at, pursuers, reel := *c.Position.Of(hero), 0, geom.V(lure, 0)
	for _, s := range seen {
		if d := s.Way.Len(); s.Layer == c.LayerEnemy && d < alarm {
			pursuers++
		} else if s.Layer == c.LayerPickup && d < reel.Len() {
			reel = s.Way
		}
	}
	for friend := range Revival.Each(w) {
		return *c.Position.Of(friend), usual
	}
	if b.dodger || pursuers > thronged || pursuers > 2 && at.Sub(field.Centre()).Len() > 1.5*wide {
		return lap(at, wide*1.3, high*1.3), usual
	}
	if wish := b.wish(w, hero); wish.Refusal == Allowed && Hand.Of(hero).Held == 0 {
		return wish.at, keen
	}
	for tower := range Works.Each(w) {
		if !working(tower) {
			return *c.Position.Of(tower), usual
		}
	}
	nest, gap := geom.Vec{}, math.Inf(1)
	for e := range cc.Marker.Each(w) {
		if d := distance(e, at); d < gap {
			nest, gap = *c.Position.Of(e), d
		}
	}
	switch {
	case reel.Len() < min(lure, gap):
		return at.Add(reel), usual
	case cc.Marker.Count(w) > 0 && !floodComing(w, nest):
		return nest, keen
	}
	return lap(at, wide, high), usual
}

// floodComing reports whether one has been announced near a place.
func floodComing(w *sim.World, near geom.Vec) bool {
	const berth = 380
	flood, _ := Flood.Find(w, func(e *sim.Entity, _ *FloodData) bool { return distance(e, near) < berth })
	return flood != nil
}

// hands taps fire until what the bot wants is chosen, and then holds it.
func (b walker) hands(w *sim.World, hero *sim.Entity) (buttons sim.Buttons) {
	const nearEnough, pace = 70, 9 // px; ticks between presses
	hand, seat := Hand.Of(hero), systems.SeatOf(w, hero)
	if b.dodger {
		return sim.Fire | b.alt(w, hero, wish{Option: Option{Refusal: TooDear}})&^seat.Held
	}
	wish, chosen := b.wish(w, hero), hand.Options[hand.Chosen]
	here := wish.Refusal == Allowed && wish.tower == hand.Tower && (wish.Deed == Raise || hand.At.Sub(wish.at).Len() < nearEnough)
	right := chosen.Deed == wish.Deed && chosen.Design == wish.Design && chosen.Branch == wish.Branch
	if here && (hand.Held > 0 && right || !seat.Held.Has(sim.Fire) && w.Tick%pace == 0) {
		buttons = sim.Fire
	}
	return buttons | b.alt(w, hero, wish)&^seat.Held
}

// alt uses a saving alt as a spider is about to bite. A porter carries their best tower, but while it is to be raised.
func (b walker) alt(w *sim.World, hero *sim.Entity, wish wish) sim.Buttons {
	const bite = 26
	at, special := *c.Position.Of(hero), Special.Of(hero)
	wanted := false
	switch near := standingNear(w, at, HoistReach); {
	case w.Tick < special.Ready:
	case heroOf(w, *c.Player.Of(hero)).id != "porter":
		wanted = w.Tick/sim.Second%4 < b.alert && !systems.Shielded(w, hero) && choose(w, at, bite, shootable, false, nil) != nil
	case special.Carrying != 0:
		wanted = standingNear(w, at, Spacing) == nil && wish.Refusal == Allowed && wish.tower == special.Carrying
	case near != nil:
		wanted = Growth.Of(near).Design != Mortar && (wish.Refusal != Allowed || wish.tower != near.ID)
	}
	if wanted {
		return sim.Alt
	}
	return 0
}
