package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// obstacleGround marks a boulder, pillar or pine, and is the index of its ground.
var obstacleGround = sim.NewComponent[int]()

// ground is where four waves are fought. Its obstacles stand far enough from each
// other and from the edges for a boss to pass.
type ground struct {
	obstacle string
	places   []geom.Vec
}

const (
	wavesPerGround = 4
	obstacleRadius = 26
)

func groundsV1() []ground {
	v := geom.V
	return []ground{
		{"boulder", []geom.Vec{v(230, 150), v(800, 372), v(720, 128), v(300, 396)}},
		{"pillar", []geom.Vec{v(192, 260), v(352, 128), v(672, 128), v(832, 260), v(672, 396), v(352, 396)}},
		{"pine", []geom.Vec{v(140, 136), v(290, 286), v(420, 122), v(700, 170), v(880, 128), v(850, 330), v(610, 402), v(150, 400)}},
	}
}

// GroundOf returns the ground on which a wave of the campaign is fought: 0 for the
// meadow, 1 for the ruins and 2 for the snow.
func GroundOf(wave int) int { return (wave - 1) / wavesPerGround }

// layGround moves on to this wave's ground, if it is a new one. Towers stay behind.
func (t *campaign) layGround(w *sim.World) {
	index := GroundOf(w.Wave)
	if laid := obstacleGround.First(w); laid != nil && *laid == index {
		return
	}
	obstacleGround.RemoveHolders(w)
	Tower.RemoveHolders(w)
	g := t.grounds[index]
	for i, at := range g.places {
		archetypes.Thing(w, archetypes.ThingSpec{Kind: KindObstacle, Sprite: c.SpriteData{Name: g.obstacle, Variant: i}, At: at},
			obstacleGround.With(index), c.Collider.With(c.ColliderData{Layer: c.LayerTerrain, Radius: obstacleRadius}))
	}
}

// block is the contact of a walker with an obstacle. It puts the walker back on
// the obstacle's edge, and sends a spider round by the shorter way.
func block(_ *sim.World, walker, obstacle *sim.Entity) {
	at, vel := c.Position.Of(walker), c.Velocity.Of(walker)
	out := at.Sub(*c.Position.Of(obstacle))
	depth := c.Collider.Of(walker).Radius + c.Collider.Of(obstacle).Radius - out.Len()
	if out = out.WithLen(1); out == (geom.Vec{}) {
		out.Y = 1
	}
	if chase := c.Chase.Of(walker); chase != nil {
		round := out.Perp()
		if round.Dot(*vel) < 0 {
			round = round.Scale(-1)
		}
		chase.Crowd = chase.Crowd.Add(round.Scale(2))
	}
	*at = at.Add(out.Scale(depth))
	*vel = vel.Sub(out.Scale(min(vel.Dot(out), 0)))
}

// absorb is the contact of an enemy's shot with an obstacle. Towers fire from
// above, so their shots have no such rule.
func absorb(w *sim.World, shot, _ *sim.Entity) {
	w.Emit(c.EventAt(EventAbsorb, shot))
	w.Remove(shot)
}
