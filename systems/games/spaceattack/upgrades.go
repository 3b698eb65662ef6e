package spaceattack

import (
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The names of the upgrades that a picture has to ask about.
const (
	UpgradeRapidFire = "Rapid fire"
	UpgradeSideGuns  = "Side guns"
	UpgradeThrusters = "Thrusters"
	UpgradeRiposte   = "Riposte"
	UpgradeCapacitor = "Capacitor"
	UpgradeMagnet    = "Magnet"
)

// The others.
const (
	upgradePiercing = "Piercing"
	upgradeGuidance = "Guidance"
	upgradeArcCoil  = "Arc coil"
	upgradeFlak     = "Flak"
	upgradeRebound  = "Rebound"
	upgradeWingman  = "Wingman"
	upgradeNova     = "Nova"
	upgradeBarrier  = "Barrier"
)

var upgrades = systems.Upgrades{
	{Name: UpgradeRapidFire, Icon: "icon-rapid", Max: 3, Line: "The cannon cools faster"},
	{Name: UpgradeSideGuns, Icon: "icon-spread", Max: 2, Line: "Bolts fan out beside your rockets"},
	{Name: upgradePiercing, Icon: "icon-pierce", Max: 2, Line: "Rockets pass through an enemy, plate and all"},
	{Name: upgradeGuidance, Icon: "icon-homing", Max: 2, Line: "Rockets curve toward the enemy"},
	{Name: upgradeArcCoil, Icon: "icon-chain", Max: 2, Line: "Every third rocket throws lightning"},
	{Name: upgradeFlak, Icon: "icon-blast", Max: 2, Line: "Every fourth rocket bursts"},
	{Name: upgradeRebound, Icon: "icon-ricochet", Max: 1, Line: "Shots that miss come back from behind"},
	{Name: UpgradeCapacitor, Icon: "icon-capacitor", Max: 2, Line: "Let go of fire to charge a piercing lance"},
	{Name: upgradeWingman, Icon: "icon-drone", Max: 2, Line: "An escort flies and fires beside you"},
	{Name: UpgradeThrusters, Icon: "icon-thrusters", Max: 2, Line: "Slide faster, with a smaller hull"},
	{Name: UpgradeRiposte, Icon: "icon-graze", Max: 2, Line: "Near misses reach wider and fire a missile back"},
	{Name: upgradeNova, Icon: "icon-nova", Max: 1, Line: "Bombs sweep the whole sky. Take a full load", Taken: fillBays},
	{Name: upgradeBarrier, Icon: "icon-barrier", Max: 1, Line: "Stops a hit. Near misses slowly rebuild it", Taken: raiseBarriers},
	{Name: UpgradeMagnet, Icon: "icon-magnet", Max: 1, Line: "Capsules fly to you and last longer"},
}

// perk returns the entry of a list for the players' level of an upgrade.
func perk[T any](w *sim.World, name string, byLevel []T) T { return byLevel[systems.Level(w, name)] }
