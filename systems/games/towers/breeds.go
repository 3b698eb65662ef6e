package towers

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
)

// The rows that the second rules add to the table of enemies.
const (
	drifter breedID = queen + 1 + iota
	burrower
	shieldback
	amber
	thief
	trapdoor
	miser
	gossamer
)

var (
	// shieldBearer stops the shots that do not come at a spider's back.
	shieldBearer = sim.NewTag("shield-bearer")
	// digger marks a burrower, and is the tick from which it may go under again.
	digger = sim.NewComponent[int]()
)

// AttackErupt is a burrower coming up.
const AttackErupt = "erupt"

// breedsV2 returns the table. Its silk is how much a spider leaves.
func (t *campaign2) breedsV2() []breed {
	first := t.breedsV1()
	kept := func(id breedID, silk float64) breed {
		b := first[id]
		b.silk, b.parts = silk, append(slices.Clip(b.parts), Plight.With(PlightData{sphere: onFoot}))
		return b
	}
	row := func(kind string, radius float64, hp, points int, speed, silk float64, in sphere, parts ...sim.Part) breed {
		spec := archetypes.EnemySpec{Kind: kind, Layer: c.LayerEnemy, Radius: radius, HP: hp, Points: points}
		if in == below {
			spec.Layer = c.LayerNone
		}
		return breed{EnemySpec: spec, speed: speed, silk: silk, parts: append(parts, Plight.With(PlightData{sphere: in}))}
	}
	steered := func(b breed, name string, steer func(*sim.World)) breed {
		b.steer = sim.System{Name: name, Run: steer}
		return b
	}
	breeds := []breed{
		common: kept(common, 1), runner: kept(runner, 1), armoured: kept(armoured, 3), spitter: kept(spitter, 2.5), weaver: kept(weaver, 3),
		broodMother: kept(broodMother, 6), spiderling: kept(spiderling, 0),
		huntress: kept(huntress, 50), ironback: kept(ironback, 80), queen: kept(queen, 120),

		drifter:    row("drifter", 12, 10, 150, 68, 1.2, aloft),
		burrower:   steered(row("burrower", 14, 22, 300, 72, 3, below, digger.With(0)), "burrowers", t.steerBurrowers),
		shieldback: row("shieldback", 16, 27, 300, 56, 2.5, onFoot, shieldBearer),
		amber:      row("amber", 15, 30, 250, 52, 2, sealed),
		thief:      steered(row("thief", 11, 16, 200, 100, 3, onFoot, Hoard.With(0)), "thieves", stealReels),
		trapdoor:   steered(row("trapdoor", 36, 0, 5_000, 56, 50, onFoot), "tunnelling", tunnel),
		miser:      row("miser", 38, 0, 10_000, 46, 80, onFoot, Hoard.With(0)),
		gossamer:   steered(row("gossamer", 36, 0, 20_000, 60, 120, aloft), "swoops", steerSwoops),
	}
	for _, fight := range fights() {
		b := &breeds[fight.breed]
		b.HP, b.boss = fight.hp, &systems.BossSpec{Name: b.Kind, Phases: fight.phases}
	}
	return breeds
}

// steerBurrowers brings each up beside a hero, and sends it under again once it has been left behind.
func (t *campaign2) steerBurrowers(w *sim.World) {
	const near, far = 64, 150
	for e, next := range digger.Each(w) {
		hero, way := systems.NearestAvatar(w, *c.Position.Of(e))
		switch under := Plight.Of(e).Below(); {
		case hero == nil || w.Tick < *next:
		case under && way.Len() < near:
			*next = w.Tick + t.roster.Attacks[AttackErupt].Warn + 3*sim.Second
			t.roster.Attacks.Announce(w, e, AttackErupt)
		case !under && way.Len() > far:
			goUnder(w, e, c.TelegraphData{})
		}
	}
}

func goUnder(w *sim.World, e *sim.Entity, _ c.TelegraphData) {
	Plight.Of(e).sphere, c.Collider.Of(e).Layer = below, c.LayerNone
	w.Emit(c.EventAt(EventBurrow, e))
}

func comeUp(w *sim.World, e *sim.Entity, mark c.TelegraphData) {
	const daze = 30
	Plight.Of(e).sphere, c.Collider.Of(e).Layer, Spider.Of(e).Stunned = onFoot, c.LayerEnemy, w.Tick+daze
	systems.Scorch(w, e, mark)
}

// markUnderfoot marks a circle where the attacker is.
func markUnderfoot(radius float64) systems.Marker {
	return func(_ *sim.World, e *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{{At: *c.Position.Of(e), Radius: radius}}
	}
}
