package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

type mover struct {
	entity   *sim.Entity
	pos, vel *geom.Vec
	edges    *c.EdgesData // nil if the edges do nothing to it
}

var movers = sim.NewView(func(e *sim.Entity) mover {
	return mover{e, c.Position.Of(e), c.Velocity.Of(e), c.Edges.Of(e)}
}, c.Position, c.Velocity)

// Movement moves and turns everything by one tick, then applies the edges.
func Movement() sim.System {
	return sim.System{Name: "movement", Run: func(w *sim.World) {
		for _, m := range movers.Rows(w) {
			*m.pos = m.pos.Add(m.vel.Scale(sim.Dt))
			if m.edges != nil {
				m.meetEdges(w)
			}
		}
		for _, rotation := range c.Rotation.Each(w) {
			rotation.Angle = geom.WrapAngle(rotation.Angle + rotation.Spin)
		}
	}}
}

func (m mover) meetEdges(w *sim.World) {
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
