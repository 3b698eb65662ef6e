package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The names of the upgrades.
const (
	RapidFire = "Rapid fire"
	SideGuns  = "Side guns"
	Piercing  = "Piercing"
	Guidance  = "Guidance"
	ArcCoil   = "Arc coil"
	Flak      = "Flak"
	Rebound   = "Rebound"
	Capacitor = "Capacitor"
	Wingman   = "Wingman"
	Thrusters = "Thrusters"
	Riposte   = "Riposte"
	Nova      = "Nova"
	Barrier   = "Barrier"
	Magnet    = "Magnet"
)

var upgrades = systems.Upgrades{
	{Name: RapidFire, Icon: "icon-rapid", Max: 3, Line: "The cannon cools faster"},
	{Name: SideGuns, Icon: "icon-spread", Max: 2, Line: "Bolts fan out beside your rockets"},
	{Name: Piercing, Icon: "icon-pierce", Max: 2, Line: "Rockets pass through an enemy, plate and all"},
	{Name: Guidance, Icon: "icon-homing", Max: 2, Line: "Rockets curve toward the enemy"},
	{Name: ArcCoil, Icon: "icon-chain", Max: 2, Line: "Every third rocket throws lightning"},
	{Name: Flak, Icon: "icon-blast", Max: 2, Line: "Every fourth rocket bursts"},
	{Name: Rebound, Icon: "icon-ricochet", Max: 1, Line: "Shots that miss come back from behind"},
	{Name: Capacitor, Icon: "icon-capacitor", Max: 2, Line: "Let go of fire to charge a piercing lance"},
	{Name: Wingman, Icon: "icon-drone", Max: 2, Line: "An escort flies and fires beside you"},
	{Name: Thrusters, Icon: "icon-thrusters", Max: 2, Line: "Slide faster, with a smaller hull"},
	{Name: Riposte, Icon: "icon-graze", Max: 2, Line: "Near misses reach wider and fire a missile back"},
	{Name: Nova, Icon: "icon-nova", Max: 1, Line: "Bombs sweep the whole sky. Take a full load", Taken: fillBays},
	{Name: Barrier, Icon: "icon-barrier", Max: 1, Line: "Stops a hit. Near misses slowly rebuild it", Taken: raiseBarriers},
	{Name: Magnet, Icon: "icon-magnet", Max: 1, Line: "Capsules fly to you and last longer"},
}

// Bay is what a player carries. It outlasts the player's ships.
var Bay = sim.NewComponent[BayData]()

// BayData is the data of [Bay].
type BayData struct {
	Player int
	Bombs  int
	// Toward is how much of the next bomb is earned, and Charge how much of a lance,
	// both from 0 to 1.
	Toward, Charge float64
	GrazeReach     float64 // from a ship's centre
	Barrier        bool    // it is up
	Mending        float64 // or how far it is rebuilt, from 0 to 1

	Weapon     string // the kind of capsule in use, if any
	Left, Full int    // the ticks that it has left, and came with

	grazes, mended, idle, volleys int
}

// BayOf returns a player's bay, or nil outside the campaign.
func BayOf(w *sim.World, player int) *BayData {
	for _, bay := range Bay.Each(w) {
		if bay.Player == player {
			return bay
		}
	}
	return nil
}

// perk returns the entry of a list for the players' level of an upgrade.
func perk[T any](w *sim.World, name string, byLevel []T) T { return byLevel[systems.Level(w, name)] }

func raiseBarriers(w *sim.World) {
	for _, bay := range Bay.Each(w) {
		bay.Barrier = true
	}
}

// absorb undoes a hit on a ship whose barrier is up. The hit's moment of shield stays.
func absorb(w *sim.World) {
	for ship := range c.Pilot.Each(w) {
		if bay, health := BayOf(w, *c.Player.Of(ship)), c.Health.Of(ship); bay.Barrier && health.Last.Tick == w.Tick {
			bay.Barrier = false
			health.HP++
			w.Emit(c.EventAt(EventAbsorbed, ship))
		}
	}
}

// wing marks a wingman, and is its side of the ship: -1 or 1.
var wing = sim.NewComponent[float64]()

// escort keeps each ship's wingmen beside it, firing when it does.
func (t *campaign) escort(w *sim.World) {
	const apart, behind, eagerness = 34, 8, 9
	var have [1 + sim.MaxPlayers]int
	for e, side := range wing.Each(w) {
		player := *c.Player.Of(e)
		ship := systems.Avatar(w, player)
		if ship == nil {
			w.Remove(e)
			continue
		}
		have[player]++
		post := field.Clamp(c.Position.Of(ship).Add(geom.V(geom.Mul(*side, apart+c.Collider.Of(ship).Twin), behind)), 10)
		*c.Velocity.Of(e) = post.Sub(*c.Position.Of(e)).Scale(eagerness)
		*c.Weapon.Of(e) = c.WeaponData{
			Trigger: c.Weapon.Of(ship).Trigger, Reload: t.perks.wingReload, Muzzle: 10, Shot: t.guided(w, t.bolt),
		}
	}
	for ship := range c.Pilot.Each(w) {
		if player := *c.Player.Of(ship); have[player] < systems.Level(w, Wingman) {
			archetypes.Thing(w, archetypes.ThingSpec{Kind: "wingman", At: *c.Position.Of(ship), Rotation: *c.Rotation.Of(ship)},
				wing.With(float64(2*have[player]-1)), c.Player.With(player), c.Weapon.With(c.WeaponData{}), c.Cooldown.With(0))
		}
	}
}
