package scenes_test

import (
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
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

func TestTheViewerFitsWithAFightOrAPickInIt(t *testing.T) {
	t.Parallel()
	var runs []*replay.Replay
	for _, game := range []sim.Game{gameOf("asteroids", "campaign"), gameOf("towers", "campaign"), firstRules("space-attack", "campaign")} {
		s := session.Start(game, game.Complete(sim.Options{Seed: 1, Players: 2, Wave: 1, Invincible: true}), session.Keep{Replay: true})
		for c.Pick.Count(s.Run.World) == 0 {
			s.Step(s.Run.BotInput())
		}
		must(t, s.Play(t.Context(), session.Idle, sim.Second))
		runs = append(runs, s.Replay)
	}
	eachSetup(t, func(p *player, h hand) {
		for _, run := range runs {
			p.Watch(run.Clone())
			p.until("Replay")
			p.wait(moment)
			p.auditor()()
			line := p.Menu().Place(0)
			p.pointAt(geom.V(line.Right()-1, line.Centre().Y))
			p.auditor()()
		}
		p.visitor(h, p.expect, p.auditor())("CLIP", "Clip")
	})
}

func TestAMiniatureIsEnlargedByATap(t *testing.T) {
	t.Parallel()
	p := onPhone(t, phoneOnItsSide)
	p.Watch(finished(gameOf("towers", "classic"), solo(7), sim.Second))
	p.until("Replay")
	for _, enlarged := range []bool{true, false} {
		p.wait(moment)
		p.touch(p.screen.Centre())
		p.expect("Replay")
		p.expectWords("FASTER", !enlarged)
		p.expectWords("BEST", enlarged)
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
