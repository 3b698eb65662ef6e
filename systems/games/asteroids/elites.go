package asteroids

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/attack"
)

// attackParting is the ring of shots that a vengeful elite leaves.
const attackParting = "parting"

func (t *campaign2) spawnEnemy(w *sim.World, order c.SpawnerData) {
	row := enemyID(order.Group)
	if e := t.enemies[row].spawn(w, row); e != nil && row != gnat {
		t.elites.Draw(w, e, order)
	}
}

// splitElite leaves two more of an elite's kind, which fly off across the line to the nearest ship.
func (t *campaign2) splitElite(w *sim.World, elite *sim.Entity) {
	const speed = 110
	row := enemyID(slices.IndexFunc(t.enemies, func(e enemy) bool { return e.Kind == *c.Kind.Of(elite) }))
	_, way := systems.NearestAvatar(w, *c.Position.Of(elite))
	for _, side := range [...]float64{-1, 1} {
		e := t.enemies[row].spawn(w, row)
		*c.Position.Of(e), *c.Velocity.Of(e) = *c.Position.Of(elite), geom.Polar(way.Angle()+geom.Mul(side, geom.Turn/4), speed)
	}
}

func (t *campaign2) avengeElite(w *sim.World, elite *sim.Entity) {
	fuse := archetypes.Thing(w, archetypes.ThingSpec{Kind: "fuse", At: *c.Position.Of(elite)}, c.Lifetime.With(t.roster.Attacks[attackParting].Warn))
	t.roster.Attacks.Announce(w, fuse, attackParting)
}

func partingShots() systems.Attack {
	gun := spray(8, geom.Turn/8, 140)
	gun.Muzzle, gun.Shot.Sprite = 10, "parting-shot"
	return systems.Attack{Warn: 50, Marks: attack.Aimed(c.TelegraphData{Shape: c.MarkCharge, Radius: 44}, 0, 0), Land: attack.Volley(gun)}
}

// dropPrize leaves crystals, and a power-up unless the field has its fill of pickups.
func (t *campaign2) dropPrize(w *sim.World, elite *sim.Entity) {
	const crystals, fill = 2, 6
	if c.Pickup.Count(w) < fill {
		drop(w, elite, [...]archetypes.PickupSpec{t.loot.overdrive, t.loot.bomb}[w.Rand.IntN(2)])
	}
	for range crystals {
		drop(w, elite, t.loot.crystal)
	}
}
