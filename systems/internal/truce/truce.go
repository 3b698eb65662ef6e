// Package truce is the quiet between two waves of a campaign.
package truce

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Keep keeps the players safe for one more tick.
func Keep(w *sim.World) {
	for shot := range c.Damage.Each(w) {
		if c.Player.Value(shot) == 0 {
			w.Remove(shot)
		}
	}
	c.Telegraph.RemoveHolders(w)
	for e := range c.Pilot.Each(w) {
		shield := c.Shield.Of(e)
		shield.Until = max(shield.Until, w.Tick+1)
	}
}
