package stage

import "github.com/arcade/arcade/internal/geom"

// Backdrop is the motion of the scenery.
type Backdrop struct {
	Drift  geom.Vec // how far it has moved
	Flow   geom.Vec // and how fast, in px a tick
	Shocks []Shock
}

// Shock is a wave that runs out through the scenery from an explosion.
type Shock struct {
	At    geom.Vec
	Reach float64
	Tick  int
}

func (b *Backdrop) step() { b.Drift = b.Drift.Add(b.Flow) }
