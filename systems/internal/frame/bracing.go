package frame

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
)

// stamina is how a boss stood after the last tick.
var stamina = sim.NewComponent[staminaData]()

type staminaData struct {
	health    int
	allowance float64 // damage that it will still take in full
	spared    float64 // the part of a point that it is owed
}

// Bracing softens the blows that come faster than would kill a boss in half a minute,
// so that no build skips its phases. List it just before [systems.Bosses].
func Bracing() sim.System { return sim.System{Name: "bracing", Run: braceBosses} }

func braceBosses(w *sim.World) {
	const fight, burst, spared = 30 * sim.Second, 2 * sim.Second, 0.8
	for e, boss := range c.Boss.Each(w) {
		health, s, rate := c.Health.Of(e), stamina.Of(e), float64(boss.Full)/fight
		if s == nil {
			stamina.Add(w, e, staminaData{health: health.HP, allowance: rate * burst})
			continue
		}
		s.allowance = min(s.allowance+rate, rate*burst) - float64(max(s.health-health.HP, 0))
		if s.allowance < 0 && health.HP > 0 {
			back := s.spared - geom.Mul(spared, s.allowance)
			health.HP, s.allowance, s.spared = health.HP+int(back), 0, back-math.Floor(back)
		}
		s.health = health.HP
	}
}
