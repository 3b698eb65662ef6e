package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Plight is what the second rules add to a [Spider].
var Plight = sim.NewComponent[PlightData]()

// PlightData is the data of [Plight].
type PlightData struct {
	Brittle int // the last tick on which it takes half as much again

	sphere sphere
	mired  int      // the last tick on which a pool slows it
	shoved geom.Vec // px/s, dying away
}

// Aloft reports whether the spider is flying.
func (p *PlightData) Aloft() bool { return p.sphere == aloft }

// Below reports whether it is under the ground.
func (p *PlightData) Below() bool { return p.sphere == below }

func (p *PlightData) taken(w *sim.World, damage int) int {
	if w.Tick <= p.Brittle {
		return percent(damage, 150)
	}
	return damage
}

// pursue takes the place of [systems.Chasing]: a spider goes round walls, and may want
// something other than a hero.
func pursue(w *sim.World) {
	const turnRate, slide = 0.15, 0.88
	var guides [1 + sim.MaxPlayers]guide
	ways, pace, crowdPull := paths.First(w), haste(w), 0.95
	if w.Options.Invincible || decoy.Count(w) > 0 { // or they would heap up on what they cannot kill
		crowdPull = 2
	}
	for _, p := range prey.Rows(w) {
		chase, vel, rotation := c.Chase.Of(p.e), c.Velocity.Of(p.e), c.Rotation.Of(p.e)
		if chase.Speed *= pace * frame.Haste(p.e); w.Tick <= p.plight.mired {
			chase.Speed *= mirePace
		}
		*vel, rotation.Spin = geom.Vec{}, 0
		if to, whose, ok := quarry(w, &p); ok && chase.Speed > 0 {
			way := to.Sub(*p.at).WithLen(1)
			if p.plight.sphere&walking != 0 {
				way = guides[whose].heading(ways, *p.at, to, p.body.Radius)
			}
			*vel = way.Add(chase.Crowd.Limit(crowdPull)).WithLen(chase.Speed)
			rotation.Spin = geom.TurnToward(rotation.Angle, vel.Angle(), turnRate)
		}
		if chase.Crowd = (geom.Vec{}); p.plight.shoved.Len2() > 1 {
			*vel, p.plight.shoved = vel.Add(p.plight.shoved), p.plight.shoved.Scale(slide)
		}
	}
}

// quarry returns what a spider wants: a decoy, a reel if it is a thief, or else the
// nearest hero, whose player it returns too.
func quarry(w *sim.World, p *target) (at geom.Vec, player int, ok bool) {
	for _, e := range decoy.Rows(w) {
		if !p.boss && distance(e, *p.at) < DecoyLure {
			return *c.Position.Of(e), 0, true
		}
	}
	if !p.boss && Hoard.Has(p.e) {
		for reel := range c.Pickup.Each(w) {
			if !ok || distance(reel, *p.at) < at.Sub(*p.at).Len() {
				at, ok = *c.Position.Of(reel), true
			}
		}
	}
	if hero, _ := systems.NearestAvatar(w, *p.at); !ok && hero != nil {
		return *c.Position.Of(hero), *c.Player.Of(hero), true
	}
	return at, 0, ok
}
