package menu

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

// newcomer is the records of someone who has never played.
type newcomer struct{}

func (newcomer) Scores() profile.Scores               { return nil }
func (newcomer) Best(*sim.Run) int                    { return 0 }
func (newcomer) Record(string, string) profile.Record { return profile.Record{} }
func (newcomer) Waiting(string) []*replay.Replay      { return nil }
func (newcomer) BestIn(profile.Table) int             { return 0 }
func (newcomer) Now() time.Time                       { return time.Time{} }
func (newcomer) SeedFor(sim.Game) uint64              { return 1 }
func (newcomer) Chosen(sim.Game) profile.Choice       { return profile.Choice{} }
func (newcomer) TableFor(sim.Game, int) profile.Table { return profile.Table{} }

func TestEachCabinetsBotPlaysAndAPressAsksForItsGame(t *testing.T) {
	t.Parallel()
	rig := screentest.New(screentest.Setups[0].Window, controls.Keyboard)
	l := New(rig.Kit, rig, newcomer{}, nil)
	rig.Push(l)
	rig.Wait(1)
	for i, id := range games.IDs() {
		demo := l.cabinets[i].demo.Run
		began := demo.Tick
		if rig.Wait(10); demo.Tick != began+10 {
			t.Errorf("%s: its demo went from tick %d to %d", id, began, demo.Tick)
		}
		rig.Press(ebiten.KeyEnter, ebiten.KeyArrowRight)
		if asked, ok := rig.Routes[i].(route.NewRun); !ok || asked.Game.ID != id {
			t.Errorf("%s: it asked for %+v", id, rig.Routes[i])
		}
	}
}

// leaver has a saved run for two, as a room leaves behind.
type leaver struct{ newcomer }

func (leaver) Waiting(game string) []*replay.Replay {
	return []*replay.Replay{{Header: replay.Header{Game: game, Mode: "classic", Players: 2}}}
}

func TestACabinetContinuesARunForTwoOnlyWhereTwoCanPlay(t *testing.T) {
	t.Parallel()
	for device, want := range map[controls.Device]bool{controls.Keyboard: true, controls.Touchscreen: false} {
		rig := screentest.New(screentest.Setups[0].Window, device)
		s := New(rig.Kit, rig, leaver{}, nil)
		s.LayOut()
		s.menu.Items[0].Do()
		if _, continues := rig.Routes[0].(route.Continue); continues != want {
			t.Errorf("on device %v, it asked for a %T", device, rig.Routes[0])
		}
	}
}
