package viewer

import (
	"errors"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/screentest"
)

func TestAReplayEndsTheSameHoweverItIsWatched(t *testing.T) {
	t.Parallel()
	s := session.Start(kit.GameOf("towers", "classic"), sim.Options{Seed: 1, Players: 1, Wave: 1}, keeper.History)
	if err := errors.Join(s.Play(t.Context(), session.Bot, 40*sim.Second), s.Play(t.Context(), session.Idle, replay.MaxTicks)); err != nil {
		t.Fatal(err)
	}
	ending, dice, rig := s.Run.Hash(), sim.NewRand(1), screentest.New(screentest.Setups[0].Window, controls.Keyboard)
	v := New(rig.Kit, rig, nil, s, 0)
	rig.Push(v)
	rig.Wait(1)
	for range 3 {
		for range 20 {
			rig.Tick(controls.Devices{Typed: []rune{rune("+-,."[dice.IntN(4)])}})
			share := dice.Float()
			rig.Tick(controls.Devices{Cursor: geom.V(v.bar.X+share*v.bar.W, v.bar.Y), Mouse: true})
			if off := float64(s.Run.Tick) - share*float64(s.Len()); math.Abs(off) > 1 {
				t.Fatalf("a click on the timeline missed by %.0f ticks", off)
			}
			rig.Wait(1 + dice.IntN(30))
		}
		if rig.Tick(controls.Devices{Typed: []rune("++++++")}); v.stopped {
			rig.Press(ebiten.KeyEnter)
		}
		if rig.Wait(s.Len()/16 + 1); !v.stopped || s.Run.Hash() != ending {
			t.Fatalf("at tick %d of %d, the ending differs", s.Run.Tick, s.Len())
		}
	}
	if rig.Press(ebiten.KeyEscape); !rig.Closed() {
		t.Error("Escape did not go back")
	}
}
