package systems

import (
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

func TestABossAnnouncesItsAttacksInTurnThroughItsPhases(t *testing.T) {
	t.Parallel()
	mark := func(w *sim.World, _ *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{{At: w.Field.Centre(), Radius: 1}}
	}
	idle := Attack{Warn: 20, Rest: 10, Marks: mark, Land: func(*sim.World, *sim.Entity, c.TelegraphData) {}}
	attacks, begun := Attacks{"a": idle, "b": idle, "c": idle}, 0
	spec := BossSpec{Name: "Big", Phases: []Phase{
		{Attacks: []string{"a", "b"}},
		{From: 50, Attacks: []string{"c"}, Begin: func(*sim.World, *sim.Entity) { begun++ }},
	}}
	r := seated(t, Attacking(attacks), Collision(Contact{c.LayerShot, c.LayerEnemy, Strike}), Bosses(attacks, spec), Kills())
	boss := foe(r, geom.V(50, 50), 4, spec.Part(4))
	rig.Equal(t, "name", r.Await(c.EventBoss).Cause, "Big")
	for _, name := range []string{"a", "b", "a"} {
		warned, landed := r.Await(c.EventTelegraph), r.Await(c.EventAttack)
		rig.Equal(t, "announced and landed", [2]string{warned.Cause, landed.Cause}, [2]string{name, name})
		rig.Equal(t, "warning", landed.Tick-warned.Tick, 20)
	}
	r.Shoot(boss)
	rig.Equal(t, "phase above half", c.Boss.Of(boss).Phase, 1)
	r.Shoot(boss)
	rig.Equal(t, "phase at half, and its beginnings", [2]int{c.Boss.Of(boss).Phase, begun}, [2]int{2, 1})
	rig.Equal(t, "attack", r.Await(c.EventTelegraph).Cause, "c")
	r.Shoot(boss)
	r.Shoot(boss)
	r.Wait(30)
	rig.Equal(t, "deaths, attacks and marks left",
		[3]int{len(r.Seen(c.EventBossDeath)), len(r.Seen(c.EventAttack)), c.Telegraph.Count(r.World)}, [3]int{1, 3, 0})
}

func TestRammingABossHurtsOnlyThePlayer(t *testing.T) {
	t.Parallel()
	r := seated(t, Collision(Contact{c.LayerPlayer, c.LayerEnemy, Ram}))
	boss := foe(r, testLives.Home, 9, BossSpec{Phases: []Phase{{}}}.Part(9))
	r.Wait(1)
	rig.Equal(t, "health", [2]int{c.Health.Of(r.First("hero")).HP, c.Health.Of(boss).HP}, [2]int{0, 9})
}

func TestAMarkFollowsItsAttackerAndScorchesOnlyWhenItLands(t *testing.T) {
	t.Parallel()
	attacks := Attacks{"burn": {Warn: 50, Land: Scorch, Marks: func(_ *sim.World, e *sim.Entity) []c.TelegraphData {
		return []c.TelegraphData{{At: c.Position.Of(e).Add(geom.V(40, 0)), Radius: 5, Follows: true, Delay: 10}}
	}}}
	r := seated(t, Movement(), Attacking(attacks))
	attacker := foe(r, testLives.Home.Sub(geom.V(100, 0)), 1)
	*c.Velocity.Of(attacker) = geom.V(60, 0)
	r.Apply(func(w *sim.World) { attacks.Announce(w, attacker, "burn") })
	rig.Equal(t, "tick of the hit", r.Await(c.EventHit).Tick, 60)
}

func TestWhatAMarkCovers(t *testing.T) {
	t.Parallel()
	field := geom.Field{W: 400, H: 300, Wraps: true}
	line := c.TelegraphData{Shape: c.MarkLine, At: geom.V(300, 100), Length: 250, Radius: 5}
	cone := c.TelegraphData{Shape: c.MarkCone, At: geom.V(100, 100), Angle: geom.Down, Length: 80, Spread: geom.Turn / 8}
	for name, test := range map[string]struct {
		mark    c.TelegraphData
		in, out geom.Vec
	}{
		"a circle over the seam":  {c.TelegraphData{At: geom.V(5, 5), Radius: 10}, geom.V(394, 5), geom.V(392, 5)},
		"a line's side":           {line, geom.V(350, 106), geom.V(350, 108)},
		"a line's start":          {line, geom.V(294, 100), geom.V(292, 100)},
		"a line's end, over seam": {line, geom.V(156, 100), geom.V(158, 100)},
		"a cone's side":           {cone, geom.V(132, 130), geom.V(134, 130)},
		"a cone's rim":            {cone, geom.V(100, 181), geom.V(100, 183)},
	} {
		rig.Equal(t, name, [2]bool{Covers(field, test.mark, test.in, 2), Covers(field, test.mark, test.out, 2)}, [2]bool{true, false})
	}
	rig.Equal(t, "a charge", Covers(field, c.TelegraphData{Shape: c.MarkCharge, Radius: 50}, geom.Vec{}, 2), false)
}
