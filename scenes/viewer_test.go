package scenes

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

func TestAReplayEndsTheSameHoweverItIsWatched(t *testing.T) {
	r := newRig(t)
	r.start("towers", "classic")
	r.playWell(40 * sim.Second)
	r.scoreAndDie()
	ending, file := r.Running().Hash(), r.playing.tape.Replay.Encode()

	r = newRig(t)
	r.Drop(bytes.NewReader(file))
	r.until("Replay")
	v, dice := r.scene.(*viewer), sim.NewRand(1)
	for range 3 {
		for range 20 {
			r.write(string("+-,."[dice.IntN(4)]))
			share := dice.Float()
			r.click(geom.V(v.bar.X+share*v.bar.W, v.bar.Y))
			if off := float64(v.tape.Run.Tick) - share*float64(v.tape.Len()); math.Abs(off) > 17 {
				t.Fatalf("a click on the timeline missed by %.0f ticks", off)
			}
			r.wait(dice.IntN(30))
		}
		r.write("++++++")
		if v.stopped {
			r.tap(ebiten.KeyEnter)
		}
		if r.wait(v.tape.Len()/16 + 1); !v.stopped || v.tape.Run.Hash() != ending {
			t.Fatalf("at tick %d of %d, the ending differs", v.tape.Run.Tick, v.tape.Len())
		}
	}
}

func TestADroppedFileThatIsNoReplayLosesNothing(t *testing.T) {
	r := newRig(t)
	r.start("asteroids", "classic")
	r.wait(30)
	r.Drop(strings.NewReader("a shopping list"))
	r.wait(1)
	r.expect("Paused")
	if len(r.told) != 1 || !strings.Contains(r.told[0], "cannot be shown") {
		t.Errorf("the player was told %q", r.told)
	}
}

func TestTheResultsOfferAChallengeAndAFileInABrowser(t *testing.T) {
	var p page
	r := rigOn(t, new(storage.Memory), &p)
	r.Play(gameOf("towers", "classic"), sim.Options{Seed: 7, Players: 2, Wave: 1}, true)
	r.until("Results")
	r.wait(calmTime + 1)
	r.choose("COPY CHALLENGE")
	r.choose("SAVE REPLAY")
	if p.link != "?game=towers&mode=classic&seed=7&players=2" || p.file != "towers-classic-0.replay" {
		t.Errorf("the page got %+v", p)
	}
}
