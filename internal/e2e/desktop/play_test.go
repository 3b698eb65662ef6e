//go:build e2e

package desktop

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type score struct {
	Game, Name, Replay string
	Score              int
	Assisted           bool
}

func (a *arcade) scores(game string) (scores []score) {
	a.must(json.Unmarshal([]byte(a.run(a.program, "scores", game, "--json")), &scores))
	return scores
}

// fight holds some keys until the run in hand has scored, and then others until it is over.
func (a *arcade) fight(game, title string, scoring, dying []string) {
	hold := func(keys []string, what string, done func() bool) {
		if len(keys) > 0 {
			a.run("xdotool", append([]string{"keydown"}, keys...)...)
			defer a.run("xdotool", append([]string{"keyup"}, keys...)...)
		}
		a.until(what, done)
	}
	hold(scoring, "points", func() bool { return a.saved(game).Result.Score > 0 || a.title() != title })
	a.shoot(game)
	hold(dying, "the end", func() bool { return a.title() != title })
}

func TestFromTheMenuEachGameIsPlayedLostAndPlayedAgain(t *testing.T) {
	a := newArcade(t)
	a.open()
	a.await("Arcade")
	for _, game := range []struct {
		id, title      string
		scoring, dying []string
	}{
		{"asteroids", "ASTEROIDS", []string{"space", "Left"}, []string{"Up"}},
		{"towers", "TOWERS", []string{"space", "a"}, nil},
		{"space-attack", "SPACE ATTACK", []string{"space"}, nil},
	} {
		a.shoot("menu-" + game.id)
		a.press("Return")
		a.await(game.title)
		for a.fight(game.id, game.title, game.scoring, game.dying); a.title() == "Results"; { // the seed is random, and may give no points
			a.press("Return")
			a.await(game.title)
			a.fight(game.id, game.title, game.scoring, game.dying)
		}
		a.await("High score")
		a.press("Return")
		a.await("Results")
		a.shoot(game.id + "-results")
		a.press("Return")
		a.await(game.title)
		a.press("Escape")
		a.await("Paused")
		a.press("Up", "Return")
		a.await("Arcade")
		a.press("Right")

		scores := a.scores(game.id)
		if len(scores) != 1 || scores[0].Score == 0 || scores[0].Assisted {
			t.Fatalf("%s has the scores %+v", game.id, scores)
		}
		a.run(a.program, "verify", scores[0].Replay)
	}
	a.press("Up", "Left", "Return") // round the edges, to QUIT
	a.must(a.process.Wait())
	if said := a.said.String(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "no sound device") {
		t.Errorf("the program said:\n%s", said)
	}
}

func TestADeathIsRewoundAKilledRunContinuesAndItsReplayIsScrubbed(t *testing.T) {
	a := newArcade(t)
	a.open("play", "towers", "--seed", "1")
	a.await("Results")
	a.run("xdotool", "keydown", "r")
	a.await("TOWERS")
	a.run("xdotool", "sleep", "2.5")
	a.shoot("rewinding")
	a.run("xdotool", "keyup", "r", "keydown", "space", "keydown", "a")
	a.until("a save", func() bool { return a.saved("towers").Rewound })
	a.kill()
	a.run("xdotool", "keyup", "space", "a")
	before := a.saved("towers")

	a.open()
	a.await("Arcade")
	a.press("Right")
	a.shoot("continue")
	a.press("Return")
	a.await("TOWERS")
	a.until("a later save", func() bool { return len(a.saved("towers").Inputs) != len(before.Inputs) })
	a.press("Escape")
	after := a.saved("towers")
	if len(after.Inputs) < len(before.Inputs) || !slices.Equal(after.Inputs[:len(before.Inputs)], before.Inputs) || after.Seed != 1 {
		t.Fatalf("the run of %d ticks went on as another, of %d", len(before.Inputs), len(after.Inputs))
	}
	a.kill()

	long := filepath.Join(a.home, "saves", "space-attack.replay")
	a.run(a.program, "sim", "space-attack", "--ticks", "3700", "--record", long)
	a.open("play", "space-attack")
	a.await("New run")
	a.shoot("question")
	a.kill()

	file := filepath.Join(t.TempDir(), "bot.replay")
	a.run(a.program, "sim", "asteroids", "--ticks", "7200", "--record", file)
	a.open("watch", file)
	a.await("Replay")
	a.press("Return")
	a.run("xdotool", "mousemove", "900", "499", "mousedown", "1", "sleep", "0.5", "mousemove", "512", "499", "sleep", "0.5", "mouseup", "1", "sleep", "0.5")
	a.shoot("viewer")
	a.run("xdotool", "mousemove", "830", "545", "sleep", "0.5", "mousedown", "1", "sleep", "0.5", "mouseup", "1") // TAKE OVER
	a.await("ASTEROIDS")
	a.run("xdotool", "windowfocus", "0") // nowhere
	a.await("Paused")
	a.until("a save", func() bool { return a.saved("asteroids").Rewound })
	if tick := a.saved("asteroids").Result.Tick; tick < 3590 || tick > 3900 {
		t.Errorf("the middle of the timeline is tick %d of 7200", tick)
	}
}
