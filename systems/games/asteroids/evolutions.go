package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// evolution is a gun that takes the place of a pilot's own. Upgrades add to it as they did to that.
type evolution struct {
	name  string
	needs [2]string
	gun   c.WeaponData
}

// The pictures of their shots.
const (
	shotStar      = "star"
	shotSunlance  = "sunlance"
	shotBall      = "ball-lightning"
	shotStarshell = "starshell"
	shotHornet    = "hornet"
	shotBoulder   = "boulder"
)

// everything is more targets than a shot can meet.
const everything = 99

var evolutions = []evolution{
	{"Starburst", [2]string{UpgradeSpread, UpgradeRear}, gifted(fanned(cannon(shotStar, 18, 3, 480, 330, 4), 9, 0), c.TraitsData{Homing: 0.02})},
	{"Sunlance", [2]string{upgradePierce, UpgradeHeavy}, gifted(cannon(shotSunlance, 4, 1, 2200, 620, 5), c.TraitsData{Pierce: everything})},
	{"Ball Lightning", [2]string{upgradeChain, upgradeHoming}, gifted(cannon(shotBall, 42, 4, 170, 400, 12), c.TraitsData{Pierce: everything})},
	{"Starshell", [2]string{upgradeBlast, UpgradeNova}, cannon(shotStarshell, 26, 10, 430, 330, 6)},
	{"Hornets", [2]string{upgradeDrone, UpgradeRapid}, gifted(fanned(cannon(shotHornet, 22, 2, 340, 480, 3), 3, 0.5), c.TraitsData{Homing: 0.12, Reach: 300})},
	{"Avalanche", [2]string{upgradeCue, upgradeTractor}, gifted(cannon(shotBoulder, 24, 7, 440, 640, 14), c.TraitsData{Ricochet: 4, Reach: 220})},
}

// evolutionIn returns the evolution that a build has, or nil.
func evolutionIn(level frame.Build) *evolution {
	for i := range evolutions {
		if level(evolutions[i].name) > 0 {
			return &evolutions[i]
		}
	}
	return nil
}

const zapEvery = 18 // ticks

func zapDamage(ball int) int { return max(ball/3, 1) }

// firepower returns a gun's damage a second, if all of it lands.
func firepower(gun c.WeaponData) float64 {
	damage := gun.Shot.Damage
	if gun.Shot.Sprite == shotBall {
		damage += gun.Shot.Lifetime / zapEvery * (1 + gun.Shot.Traits.Chain) * zapDamage(damage)
	}
	return math.Round(float64((gun.Fan+1)*damage*sim.Second) / float64(gun.Reload))
}

// workEvolvedShots makes ball lightning strike as it drifts, and bursts a starshell
// that has come to the end of its flight.
func workEvolvedShots(w *sim.World) {
	const reach = 130
	for shot, damage := range c.Damage.Each(w) {
		switch age := w.Age(shot); c.Sprite.Of(shot).Name {
		case shotBall:
			if age%zapEvery == zapEvery-1 {
				systems.Lightning(w, shot, *c.Position.Of(shot), reach, 1+c.Traits.Of(shot).Chain, zapDamage(*damage))
			}
		case shotStarshell:
			if age >= *c.Lifetime.Of(shot) {
				burstStarshell(w, shot)
			}
		}
	}
}

func burstStarshell(w *sim.World, shell *sim.Entity) {
	const radius = 40
	if shell.Removed() {
		return
	}
	if seat := systems.SeatOf(w, shell); w.Age(shell) < *c.Lifetime.Of(shell) && !w.Over {
		seat.Hits++
	}
	traits := c.Traits.Of(shell)
	nova(w, shell, radius+traits.Blast, *c.Damage.Of(shell))
	systems.Lightning(w, shell, *c.Position.Of(shell), traits.Reach, traits.Chain, 1)
	w.Remove(shell)
}
