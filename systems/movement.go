package systems

import (
	"github.com/yohamta/donburi/filter"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

type mover struct{ pos, vel *geom.Vec }

var movers = sim.NewView(filter.Contains(c.Position, c.Velocity), func(e *sim.Entity) mover {
	return mover{c.Position.Of(e), c.Velocity.Of(e)}
})

type boundedMover struct {
	mover
	entity *sim.Entity
	edges  *c.EdgesData
}

var boundedMovers = sim.NewView(filter.Contains(c.Position, c.Velocity, c.Edges), func(e *sim.Entity) boundedMover {
	return boundedMover{mover{c.Position.Of(e), c.Velocity.Of(e)}, e, c.Edges.Of(e)}
})

// Movement moves and turns everything by one tick, then applies the edges.
func Movement() sim.System { return sim.System{Name: "movement", Run: move} }

func move(w *sim.World) {
	for _, m := range movers.Rows(w) {
		*m.pos = m.pos.Add(m.vel.Scale(sim.Dt))
	}
	for _, m := range boundedMovers.Rows(w) {
		m.meetEdges(w)
	}
	for _, rotation := range c.Rotation.Each(w) {
		rotation.Angle = geom.WrapAngle(rotation.Angle + rotation.Spin)
	}
}

func (m boundedMover) meetEdges(w *sim.World) {
	switch m.edges.Rule {
	case c.EdgeIgnore:
	case c.EdgeWrap:
		*m.pos = w.Field.Wrap(*m.pos)
	case c.EdgeClamp:
		inside := w.Field.Clamp(*m.pos, m.edges.Margin)
		if inside.X != m.pos.X {
			m.vel.X = 0
		}
		if inside.Y != m.pos.Y {
			m.vel.Y = 0
		}
		*m.pos = inside
	case c.EdgeRemove:
		if !w.Field.Holds(*m.pos, m.edges.Margin) {
			w.Remove(m.entity)
		}
	}
}
