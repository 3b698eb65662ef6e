package scenes_test

import (
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
)

func TestADroppedFileThatIsNoReplayLosesNothing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.wait(30)
	p.Drop(strings.NewReader("a shopping list"))
	p.wait(1)
	p.expect("Paused")
	if told := p.messages(); len(told) != 1 || !strings.Contains(told[0], "cannot be shown") {
		t.Errorf("the player was told %q", told)
	}
}

func TestTheResultsOfferAChallengeAndAFileInABrowser(t *testing.T) {
	t.Parallel()
	var got page
	p := playerAt(t, folder(t), &got)
	p.Play(gameOf("towers", "classic"), sim.Options{Seed: 7, Players: 2, Wave: 1}, true)
	p.until("Results")
	p.wait(moment)
	p.choose("COPY CHALLENGE")
	p.choose("SAVE REPLAY")
	if got.link != "?game=towers&mode=classic&seed=7&players=2&rules=1" || got.file != "towers-classic-0.replay" {
		t.Errorf("the page got %+v", got)
	}
}
