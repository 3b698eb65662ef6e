package systems

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// SpawnTable says how to make one of each thing that a spawner can order.
type SpawnTable map[string]func(w *sim.World, order c.SpawnerData)

// Spawning carries out the spawners' orders as they fall due, and removes each
// spawner when it is done.
func Spawning(table SpawnTable) sim.System {
	return sim.System{Name: "spawning", Start: table.deliver, Run: table.deliver}
}

func (table SpawnTable) deliver(w *sim.World) {
	for e, order := range c.Spawner.Each(w) {
		for order.Next <= float64(w.Tick) && !e.Removed() {
			table[order.What](w, *order)
			order.Next += order.Every
			if order.Made++; order.Made == order.Count {
				w.Remove(e)
			}
		}
	}
}

// Order spawns a spawner whose first delivery is due after wait ticks.
func Order(w *sim.World, wait int, order c.SpawnerData) {
	if order.Count == 0 && order.Every <= 0 {
		panic("systems: an endless order needs a gap between deliveries")
	}
	order.Next = float64(w.Tick + wait)
	w.Spawn(c.Spawner.With(order))
}

// Pending returns the oldest unfinished order for a thing, or nil.
func Pending(w *sim.World, what string) *c.SpawnerData {
	_, order := c.Spawner.Find(w, func(_ *sim.Entity, order *c.SpawnerData) bool { return order.What == what })
	return order
}

// ClearSpot returns a random point on a line that is at least clearance from
// every avatar. along maps a fraction from 0 to 1 to a point on the line. If
// the avatars block all of the line, it returns the point farthest from them.
func ClearSpot(w *sim.World, clearance float64, along func(t float64) geom.Vec) geom.Vec {
	// Stepping by the golden ratio spreads the tries evenly, whatever the start.
	const tries, golden = 64, 0.6180339887498949
	var best geom.Vec
	room, t := -1.0, w.Rand.Float()
	for range tries {
		at := along(t)
		avatar, way := NearestAvatar(w, at)
		if avatar == nil || way.Len() >= clearance {
			return at
		}
		if way.Len() > room {
			best, room = at, way.Len()
		}
		t = math.Mod(t+golden, 1)
	}
	return best
}
