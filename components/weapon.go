package components

import "github.com/arcade/arcade/internal/sim"

// Cooldown is the ticks left until an entity can act again.
var Cooldown = sim.NewComponent[int]()

// Weapon fires whenever its trigger is held and its entity's [Cooldown] is over.
var Weapon = sim.NewComponent[WeaponData]()

// WeaponData is the data of [Weapon].
type WeaponData struct {
	Trigger bool // held by a player's button, by a game's system, or for good
	Reload  int  // the cooldown after firing
	Limit   int  // most shots in flight for its player, or for all enemies; 0 for any number

	Aim    Aim
	Spread float64 // the aim is off by up to this angle, either way
	Arc    float64 // if set, the aim stays within this angle of straight down
	Range  float64 // for AimAtEnemy

	Muzzle  float64 // shots start this far ahead of the centre
	Twin    float64 // if set, two shots leave together, this far to each side
	Fan     int     // how many more shots leave with each, fanned out about the aim
	FanGap  float64 // the angle between one of those and the next
	Inherit bool    // shots get the shooter's velocity too
	Shot    ShotSpec
}

// Aim is how a weapon picks its direction.
type Aim uint8

// The ways to aim.
const (
	AimForward Aim = iota
	AimRandom
	AimAtPlayer // the nearest; it holds its fire if there is none
	AimAtEnemy  // the nearest in Range, allowing for its speed; likewise
)

// ShotSpec describes what a weapon fires.
type ShotSpec struct {
	Sprite   string
	Speed    float64
	Radius   float64
	Damage   int
	Lifetime int // 0 for no limit
	Edges    EdgesData
	Ignores  ForceType
	Traits   TraitsData
}
