package spaceattack

import (
	"cmp"
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/bots"
)

// bots returns the bot of a skill. All dodge alike. An expert hunts leaders and flies
// high, a regular half does, and a novice shoots what is nearest from the floor.
func (t *campaign2) bots(skill sim.Skill, endless bool) func(*sim.World, int) sim.Buttons {
	b := aviator{campaign2: t, limits: bots.LimitsOf(skill), craft: slices.Index(sim.Skills, skill), dodger: skill == sim.Dodger}
	if b.dodger {
		b.craft = 1
	}
	return t.plan.Picker(skill, endless, b.limits.Human(b.fly))
}

type aviator struct {
	*campaign2
	limits  bots.Limits
	craft   int  // from 0 for a novice
	dodger  bool // it does not aim, nor use its special
	sweeper bool // a dodger that goes from side to side
}

// cockpit is what the bot knows on one tick.
type cockpit struct {
	w     *sim.World
	ship  *sim.Entity
	at    geom.Vec
	speed float64 // px a tick
	seen  []bots.Sighting
}

func (b aviator) fly(w *sim.World, player int) sim.Buttons {
	const cornered = 0.9
	ship := systems.Avatar(w, player)
	if ship == nil {
		return 0
	}
	var buffer [160]bots.Sighting
	k := cockpit{w, ship, *c.Position.Of(ship), geom.Mul(c.Pilot.Of(ship).Speed, sim.Dt), b.limits.Look(buffer[:0], w, ship)}
	goal := k.at
	if b.sweeper {
		goal = geom.V(float64(w.Tick/100%2)*field.W, floor-40)
	} else if !b.dodger {
		goal = b.goal(&k)
	}
	buttons, peril := b.dodge(&k, goal)
	// It reaches alt in time in as many seconds of three as it has craft, and one more.
	bay, alert := BayOf(w, player), w.Tick/sim.Second%3 <= b.craft
	if !b.dodger && bay.Bombs > 0 && w.Tick > c.Shield.Of(ship).Until && (peril > cornered && alert || bay.Bombs == MostBombs && k.crowded()) {
		buttons |= sim.Alt &^ systems.Seat(w, player).Held
	}
	return buttons | sim.Fire
}

// crowded reports whether a special would not be wasted.
func (k *cockpit) crowded() bool {
	near := 0
	for _, s := range k.seen {
		if s.Hurts() && inCone(s.Way, s.Radius, -TractorReach, TractorWidth) {
			near++
		}
	}
	return near >= 3
}

// foresee returns the way to something some ticks from now. Like a player, the bot can see where a course leads.
func (k *cockpit) foresee(s *bots.Sighting, ticks int) geom.Vec {
	if at, ok := Ahead(s.Entity, ticks); ok {
		return s.Way.Add(at.Sub(*c.Position.Of(s.Entity)))
	}
	lunger := s.Entity
	if l := Limb.Of(lunger); l != nil && !lunge.Has(lunger) {
		lunger = cmp.Or(k.w.Find(l.Body), lunger)
	}
	if l := lunge.Of(lunger); l != nil {
		return s.Way.Add(l.offset(k.w.Tick + ticks).Sub(l.offset(k.w.Tick)))
	}
	return s.After(ticks)
}

// goal returns where the ship would be if nothing were in the way.
func (b aviator) goal(k *cockpit) geom.Vec {
	shot := c.Weapon.Of(k.ship).Shot
	reach := geom.Mul(shot.Speed, float64(shot.Lifetime)*sim.Dt)
	goal, least := geom.V(field.Centre().X, [...]float64{floor - 10, floor - 40, Ceiling + 16}[b.craft]), math.MaxFloat64
	height := goal.Y
	for e, beam := range Beam.Each(k.w) {
		if b.wantsCapture(k) && !beam.caught {
			return geom.V(c.Position.Of(e).X+1, height)
		}
	}
	for i := range k.seen {
		s := &k.seen[i]
		if s.Layer == c.LayerPickup && s.Way.Y > -130 && s.Way.Y < 20 {
			return k.at.Add(geom.V(s.Way.X, max(s.Way.Y, 0)))
		}
		if !s.Prey() || cc.Guarded.Has(s.Entity) {
			continue
		}
		way, ticks := s.Way, 0.0
		for range 2 {
			ticks = math.Abs(way.X)/k.speed + geom.Mul(math.Abs(way.Y)/shot.Speed, sim.Second)
			way = k.foresee(s, int(min(ticks, sim.Second)))
		}
		if k.w.Options.Players > 1 && (k.at.X+way.X > field.Centre().X) != (*c.Player.Of(k.ship) == 2) {
			ticks += sim.Second // that side is its friend's
		}
		if cost := ticks - b.liking(s.Entity); inReach(k.at, way) && cost < least {
			goal, least = geom.V(k.at.X+way.X, min(height, k.at.Y+way.Y+reach-40)), cost
		}
	}
	return goal
}

// liking returns how many ticks out of its way the bot would go for a target.
func (b aviator) liking(e *sim.Entity) (ticks float64) {
	f := flier.Value(e)
	switch {
	case Leader.Has(e):
		ticks = [...]float64{0, 45, 120}[b.craft]
	case c.Boss.Has(e), cc.Elite.Has(e), f.breed == cocoon, f.breed == blister, b.holdsBack(&f):
		ticks = [...]float64{0, 25, 50}[b.craft]
	case !flier.Has(e) && !Limb.Has(e):
		ticks = -40
	}
	return ticks + float64(20*b.craft*Temper.Value(e).Level)
}

func (b aviator) wantsCapture(k *cockpit) bool {
	return !isTwin(k.ship) && systems.Level(k.w, upgradeDecoy) > 0 && !b.dodger
}

// manoeuvre is some buttons, held for some ticks.
type manoeuvre struct {
	buttons sim.Buttons
	way     geom.Vec
	ticks   int
}

var manoeuvres = func() (all [25]manoeuvre) {
	for i, buttons := range [...]sim.Buttons{
		sim.Left, sim.Right, sim.Up, sim.Down, sim.Left | sim.Up, sim.Right | sim.Up, sim.Left | sim.Down, sim.Right | sim.Down,
	} {
		for j, ticks := range [...]int{4, 13, 36} {
			all[1+3*i+j] = manoeuvre{buttons, systems.Direction(buttons).WithLen(1), ticks}
		}
	}
	return all
}()

const foresight, glance = 42, 3 // ticks: how far the bot looks ahead, and in what steps

// dodge returns the buttons that begin the safest manoeuvre, or of the safe ones the
// one that ends nearest to a goal; and the peril that is left on it.
func (b aviator) dodge(k *cockpit, goal geom.Vec) (sim.Buttons, float64) {
	const elbowRoom, worry = 7, 900
	var paths [len(manoeuvres)][foresight / glance]geom.Vec
	hull, margin := c.Collider.Of(k.ship), c.Edges.Of(k.ship).Margin
	for i, m := range manoeuvres {
		for step := range paths[i] {
			to := k.at.Add(m.way.Scale(geom.Mul(k.speed, float64(min(m.ticks, step*glance+2)))))
			paths[i][step] = geom.V(geom.Clamp(to.X, margin, field.W-margin), geom.Clamp(to.Y, Ceiling, floor)).Sub(k.at)
		}
	}
	var peril [len(manoeuvres)]float64
	for i := range k.seen {
		s := &k.seen[i]
		if s.Layer != c.LayerEnemy && s.Layer != c.LayerEnemyShot || s.Radius < 15 && s.Way.Len() > 200+geom.Mul(s.Vel.Len(), foresight*sim.Dt) {
			continue
		}
		reach := s.Radius + hull.Radius + hull.Twin + elbowRoom
		for step := range foresight / glance {
			tick := step*glance + 2
			way, within := k.foresee(s, tick), reach+geom.Mul(k.speed, float64(tick))
			if way.Len2() > within*within || k.at.Y+way.Y+reach < Ceiling {
				continue
			}
			for j := range paths {
				if gap := way.Sub(paths[j][step]).Len2(); gap < reach*reach {
					peril[j] += (reach - math.Sqrt(gap)) / float64(tick+2)
				}
			}
		}
	}
	best, least := 0, math.MaxFloat64
	for i, m := range manoeuvres {
		end := k.at.Add(paths[i][len(paths[i])-1])
		peril[i] += b.forewarned(k, k.at.Add(paths[i][1]), end, hull.Radius+hull.Twin+elbowRoom)
		if cost := geom.Mul(worry, peril[i]) + math.Abs(goal.X-end.X) + math.Abs(goal.Y-end.Y)/3 + float64(m.ticks/4); cost < least {
			best, least = i, cost
		}
	}
	return manoeuvres[best].buttons, peril[best]
}

// forewarned returns the peril of marks and beams, on a manoeuvre that passes one place and ends at another.
func (b aviator) forewarned(k *cockpit, soon, end geom.Vec, radius float64) (peril float64) {
	if ticks, marked := b.limits.Marked(k.w, end, radius); marked && ticks < sim.Second {
		peril += 14 / float64(ticks+6)
	}
	if ticks, marked := b.limits.Marked(k.w, soon, radius); marked && ticks < 10 {
		peril++
	}
	for _, beam := range Beam.Each(k.w) {
		warden := k.w.Find(beam.Warden)
		if warden == nil || b.wantsCapture(k) || beam.Reach < 0.3 || isTwin(k.ship) {
			continue
		}
		from, to, half := k.at.X-c.Position.Of(warden).X, end.X-c.Position.Of(warden).X, b.beamRadius+radius
		if math.Abs(to) < half || math.Abs(from) > half/2 && (from < 0) != (to < 0) {
			peril += 0.5
		}
	}
	return peril
}

// lazyScripts hold fire, and dodge well without aiming, or hide in a corner.
func (t *campaign2) lazyScripts() []sim.Script {
	b := aviator{campaign2: t, limits: bots.LimitsOf(sim.Regular), dodger: true, sweeper: true}
	scripts := []sim.Script{{Name: "dodging and sweeping", Play: t.plan.Picker(sim.Regular, false, b.limits.Human(b.fly))}}
	for _, corner := range []struct {
		name    string
		buttons sim.Buttons
	}{{"low left", sim.Left | sim.Down}, {"high right", sim.Right | sim.Up}} {
		scripts = append(scripts, sim.Script{
			Name: "hiding " + corner.name, NeverClears: 2,
			Play: func(*sim.World, int) sim.Buttons { return corner.buttons | sim.Fire },
		})
	}
	return scripts
}
