package scenes_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/towers"
)

func TestBuildingIsTaughtUntilItHasBeenDone(t *testing.T) {
	t.Parallel()
	const buildHint, chooseHint = "Hold SPACE to build", "Tap SPACE to choose"
	p := newPlayer(t)
	begin := func() { p.Play(towers.Campaign2(), invincible(1), true) }
	begin()
	p.wait(1)
	p.expectWords("TAP: CHOOSE, HOLD: BUY", true)
	if shown := p.hinted(20, buildHint, chooseHint); shown[buildHint] == 0 || shown[chooseHint] == 0 {
		t.Fatalf("a player who does nothing is shown %v", shown)
	}
	p.hold(sim.Second/2, ebiten.KeySpace)
	if built := towers.Works.Count(p.Running().World); built != 1 {
		t.Fatalf("doing as the hint says builds %d towers", built)
	}
	p.press(ebiten.KeyEscape)
	p.Close()

	p = p.another()
	begin()
	if shown := p.hinted(10, buildHint, chooseHint); shown[buildHint] > 0 || shown[chooseHint] == 0 {
		t.Errorf("a player who has built, and never chosen, is shown %v", shown)
	}
}
