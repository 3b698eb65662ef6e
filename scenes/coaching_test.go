package scenes_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

const (
	goalHint   = "to fly to the green"
	rerollHint = "Like none?"
)

// hinted waits, and returns how many seconds each of some hints was shown for. It fails if two are shown at once.
func (p *player) hinted(seconds int, hints ...string) map[string]int {
	p.t.Helper()
	shown := map[string]int{}
	for range seconds {
		together := 0
		p.wait(sim.Second)
		for _, hint := range hints {
			if p.says(hint) {
				shown[hint], together = shown[hint]+1, together+1
			}
		}
		if together > 1 {
			p.t.Fatalf("%d hints at once: %s", together, p.reads())
		}
	}
	return shown
}

func TestHintsComeOneAtATimeAndNotAgainOnceLearnt(t *testing.T) {
	t.Parallel()
	p, altHint := newPlayer(t), "X: "+book.Pilot(pilots[0]).Alt
	p.flyFrom(1, 1)
	if shown := p.hinted(40, goalHint, altHint); shown[goalHint] == 0 || shown[altHint] == 0 || shown[goalHint] > 8 || shown[altHint] > 8 {
		t.Fatalf("a player who does nothing is shown %v", shown)
	}
	p.flyFrom(1, 1)
	if shown := p.hinted(8, goalHint); shown[goalHint] == 0 {
		t.Fatal("a hint that was never followed is not given again")
	}
	p.tap(ebiten.KeyX)
	p.playToChoice(campaign.PickUpgrade)
	p.Close()

	p = p.another()
	p.flyFrom(1, 1)
	if shown := p.hinted(40, goalHint, altHint); len(shown) > 0 {
		t.Errorf("a player who has learnt them is shown %v", shown)
	}
	otherAlt := "X: " + book.Pilot(pilots[1]).Alt
	p.Play(piloted, sim.Options{Seed: 1, Players: 1, Wave: 1, Pilots: sim.Pilots{pilots[1]}, Invincible: true}, true)
	if shown := p.hinted(30, otherAlt); len(shown) == 0 {
		t.Error("a new pilot's alt is not explained")
	}
}

func TestRerollsAreExplainedAfterTheFirstPickUntilOneIsUsed(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(1, 1)
	for pick, want := range []bool{false, true, false} {
		p.playToChoice(campaign.PickUpgrade)
		if shown := p.hinted(3, rerollHint); (len(shown) > 0) != want {
			t.Fatalf("on pick %d the hint is shown for %v", pick+1, shown)
		}
		if want {
			p.press(ebiten.KeyX)
		}
		p.wait(moment)
		p.press(ebiten.KeySpace)
	}
}

func TestAHintThatIsPassedOverStopsNagging(t *testing.T) {
	t.Parallel()
	p, given := newPlayer(t), 0
	for p.flyFrom(1, 1); p.Running().Wave < 9; p.press(ebiten.KeySpace) {
		p.playToChoice(campaign.PickUpgrade)
		given += len(p.hinted(4, rerollHint))
	}
	if given != 4 {
		t.Errorf("it was given on %d picks", given)
	}
}

func TestAModeWithNoPilotsStoresNoHints(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Play(firstRules("space-attack", "campaign"), solo(1), true)
	p.tap(ebiten.KeyX)
	p.playToPick()
	p.press(ebiten.KeyEscape)
	if set := p.settings(); set.Learnt != nil || set.Campaign != "" {
		t.Errorf("the settings are %+v", set)
	}
}
