package spaceattack

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

var field = geom.Field{W: 448, H: 576}

// shipRow is the height at which ships slide.
const shipRow = 536

// tuning is every number of one version of the rules. Speeds are px/s and
// durations are ticks.
type tuning struct {
	ship   archetypes.AvatarSpec
	cannon c.WeaponData
	lives  systems.LifeRules
	twin   float64 // from a twin's centre to each of its ships

	breeds   []breed
	divers   []breedID // the breeds that sorties are drawn from, as often as each is listed
	enemyGun c.WeaponData

	// The stages go from easy to hard over rampStages.
	easy, hard  pace
	rampStages  float64
	mostSorties int
	eager       bool // sorties do not wait for the whole formation
	lastFew     int  // so many survivors attack without rest
	rest        int  // between stages

	firstFlight, flightGap, fileGap int // before the first flight, between flights, and within one
	entrySpeed                      float64

	splitFrom     int // stage
	splitterSpeed float64
	squadBonus    int // for a whole parade flight, or all three splitters

	paradeSpeed               float64
	paradeGap, paradeFileGap  int
	paradeEach, paradePerfect int // points at the end

	beamTime, beamOpening int
	beamRadius            float64
	captureTime           int // from being caught to the next life
}

// pace is how hard a stage presses.
type pace struct {
	diveSpeed, shotSpeed float64
	reload, sortieGap    float64
	armedEntrants        float64 // the share that fire as they fly in
}

var offField = c.EdgesData{Rule: c.EdgeRemove, Margin: 8}

func classicV1() *tuning {
	return &tuning{
		ship: archetypes.AvatarSpec{
			Kind: "ship", Angle: geom.Up, Radius: 9, Grace: sim.Second,
			Edges: c.EdgesData{Rule: c.EdgeClamp, Margin: 16},
			Pilot: c.PilotData{Style: c.Slide, Speed: 200},
		},
		cannon: c.WeaponData{
			Reload: 18, Muzzle: 14,
			Shot: c.ShotSpec{Sprite: "rocket", Speed: 500, Radius: 3, Damage: 1, Edges: offField},
		},
		lives: systems.LifeRules{
			Lives: 3, FirstExtra: 20_000, ExtraEvery: 70_000, Home: geom.V(field.W/2, shipRow),
			Respawn: 2 * sim.Second, Patience: 2 * sim.Second, Clearance: 110,
		},
		twin: 15,

		breeds: classicBreedsV1(),
		divers: rowBreeds[:],
		enemyGun: c.WeaponData{
			Limit: 8, Aim: c.AimAtPlayer, Spread: 0.1, Arc: 0.45, Muzzle: 10,
			Shot: c.ShotSpec{Radius: 4, Damage: 1, Edges: offField},
		},

		easy:        pace{diveSpeed: 175, shotSpeed: 210, reload: 50, sortieGap: 90},
		hard:        pace{diveSpeed: 300, shotSpeed: 350, reload: 16, sortieGap: 18, armedEntrants: 0.8},
		rampStages:  15,
		mostSorties: 7,
		lastFew:     5,
		rest:        2 * sim.Second,

		firstFlight: 70, flightGap: 130, fileGap: 7,
		entrySpeed: 290,

		splitFrom:     4,
		splitterSpeed: 1.3, // times the dive speed
		squadBonus:    1000,

		paradeSpeed: 160, paradeGap: 6 * sim.Second, paradeFileGap: 20,
		paradeEach: 100, paradePerfect: 10_000,

		beamTime: 4 * sim.Second, beamOpening: 50, beamRadius: 26,
		captureTime: 200,
	}
}

// paceOf returns a stage's pace.
func (t *tuning) paceOf(stage int) pace {
	k := float64(stage-1) / t.rampStages
	return pace{
		diveSpeed:     geom.Ramp(t.easy.diveSpeed, t.hard.diveSpeed, k),
		shotSpeed:     geom.Ramp(t.easy.shotSpeed, t.hard.shotSpeed, k),
		reload:        geom.Ramp(t.easy.reload, t.hard.reload, k),
		sortieGap:     geom.Ramp(t.easy.sortieGap, t.hard.sortieGap, k),
		armedEntrants: geom.Ramp(t.easy.armedEntrants, t.hard.armedEntrants, k),
	}
}
