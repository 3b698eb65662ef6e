package scenes

import (
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/asteroids"
)

func TestGarbageIsCollectedOnlyAsARunOrALullBegins(t *testing.T) {
	var gc collector
	expect := func(when string, run *sim.Run, resting, want bool) {
		t.Helper()
		if gc.due(run, resting) != want {
			t.Fatalf("%s: want %t", when, want)
		}
	}
	run := sim.Start(asteroids.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true})
	expect("in the menu", nil, false, false)
	expect("as a run begins", run, false, true)
	expect("in play", run, false, false)
	expect("as a pause comes to rest", run, true, true)
	expect("at rest", run, true, false)
	for ; c.Pick.Count(run.World) == 0; run.Step(run.BotInput()) {
		expect("in play", run, false, false)
	}
	expect("as a pick opens", run, false, true)
	expect("in a pick", run, false, false)
}
