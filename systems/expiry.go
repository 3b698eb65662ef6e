package systems

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Expiry removes whatever has reached its lifetime.
func Expiry() sim.System { return sim.System{Name: "expiry", Run: expire} }

func expire(w *sim.World) {
	for e, lifetime := range c.Lifetime.Each(w) {
		if *lifetime > 0 && w.Age(e) >= *lifetime {
			w.Remove(e)
		}
	}
}
