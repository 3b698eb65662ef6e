package scenes_test

import (
	"slices"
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

func TestTheViewerHandsAPageItsClip(t *testing.T) {
	t.Parallel()
	var got page
	p := playerAt(t, folder(t), &got)
	p.Watch(finished(gameOf("towers", "classic"), solo(7), sim.Second))
	p.until("Replay")
	p.wait(moment)
	p.choose("CLIP")
	p.expect("Clip")
	p.choose(slices.Repeat([]string{"SHORTER"}, 7)...)
	p.choose("SAVE GIF")
	if p.until("Replay"); !strings.HasPrefix(got.file, "towers-classic-") || !strings.HasSuffix(got.file, ".gif") {
		t.Errorf("the page got %+v", got)
	}
}
