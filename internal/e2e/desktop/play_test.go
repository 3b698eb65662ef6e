//go:build e2e

package desktop

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/e2e/window"
)

type arcade struct{ *window.Arcade }

func newArcade(t *testing.T) arcade { return arcade{window.New(t)} }

type score struct {
	Game, Name, Replay string
	Score              int
	Assisted           bool
}

func (a arcade) scores(game string) (scores []score) {
	a.Must(json.Unmarshal([]byte(a.Run(a.Program, "scores", game, "--json")), &scores))
	return scores
}

// fight holds some keys until the run in hand has scored, and then others until it is over.
func (a arcade) fight(game, title string, scoring, dying []string) {
	hold := func(keys []string, what string, done func() bool) {
		if len(keys) > 0 {
			a.Run("xdotool", append([]string{"keydown"}, keys...)...)
			defer a.Run("xdotool", append([]string{"keyup"}, keys...)...)
		}
		a.Until(what, done)
	}
	hold(scoring, "points", func() bool { return a.Saved(game).Result.Score > 0 || a.Title() != title })
	a.Shoot(game)
	hold(dying, "the end", func() bool { return a.Title() != title })
}

func TestFromTheMenuEachGameIsPlayedLostAndPlayedAgain(t *testing.T) {
	a := newArcade(t)
	a.Open()
	a.Await("Arcade")
	for _, game := range []struct {
		id, title      string
		scoring, dying []string
	}{
		{"asteroids", "ASTEROIDS", []string{"space", "Left"}, []string{"Up"}},
		{"towers", "TOWERS", []string{"space", "a"}, nil},
		{"space-attack", "SPACE ATTACK", []string{"space"}, nil},
	} {
		a.Shoot("menu-" + game.id)
		a.Press("Return")
		a.Await(game.title)
		for a.fight(game.id, game.title, game.scoring, game.dying); a.Title() == "Results"; { // the seed is random, and may give no points
			a.Press("Return")
			a.Await(game.title)
			a.fight(game.id, game.title, game.scoring, game.dying)
		}
		a.Await("High score")
		a.Press("Return")
		a.Await("Results")
		a.Shoot(game.id + "-results")
		a.Press("Return")
		a.Await(game.title)
		a.Press("Escape")
		a.Await("Paused")
		a.Press("Up", "Return")
		a.Await("Arcade")
		a.Press("Right")

		scores := a.scores(game.id)
		if len(scores) != 1 || scores[0].Score == 0 || scores[0].Assisted {
			t.Fatalf("%s has the scores %+v", game.id, scores)
		}
		a.Run(a.Program, "verify", scores[0].Replay)
	}
	a.Press("Down", "Down", "Left", "Return") // round the edge, to QUIT
	a.Must(a.Process.Wait())
	if said := a.Said.String(); strings.Count(said, "\n") != 1 || !strings.Contains(said, "no sound device") {
		t.Errorf("the program said:\n%s", said)
	}
}

func TestADeathIsRewoundAKilledRunContinuesAndItsReplayIsScrubbed(t *testing.T) {
	a := newArcade(t)
	a.Open("play", "towers", "--seed", "1")
	a.Await("Results")
	a.Run("xdotool", "keydown", "r")
	a.Await("TOWERS")
	a.Run("xdotool", "sleep", "2.5")
	a.Shoot("rewinding")
	a.Run("xdotool", "keyup", "r", "keydown", "space", "keydown", "a")
	a.Until("a save", func() bool { return a.Saved("towers").Rewound })
	a.Kill()
	a.Run("xdotool", "keyup", "space", "a")
	before := a.Saved("towers")

	a.Open()
	a.Await("Arcade")
	a.Press("Right")
	a.Shoot("continue")
	a.Press("Return")
	a.Await("TOWERS")
	a.Until("a later save", func() bool { return len(a.Saved("towers").Inputs) != len(before.Inputs) })
	a.Press("Escape")
	after := a.Saved("towers")
	if len(after.Inputs) < len(before.Inputs) || !slices.Equal(after.Inputs[:len(before.Inputs)], before.Inputs) || after.Seed != 1 {
		t.Fatalf("the run of %d ticks went on as another, of %d", len(before.Inputs), len(after.Inputs))
	}
	a.Kill()

	long := filepath.Join(a.Home, "saves", "space-attack.replay")
	a.Run(a.Program, "sim", "space-attack", "--ticks", "3700", "--record", long)
	a.Open("play", "space-attack")
	a.Await("New run")
	a.Shoot("question")
	a.Kill()

	file := filepath.Join(t.TempDir(), "bot.replay")
	a.Run(a.Program, "sim", "asteroids", "--ticks", "7200", "--record", file)
	a.Open("watch", file)
	a.Await("Replay")
	a.Press("Return")
	a.Run("xdotool", "mousemove", "900", "499", "mousedown", "1", "sleep", "0.5", "mousemove", "512", "499", "sleep", "0.5", "mouseup", "1", "sleep", "0.5")
	a.Shoot("viewer")
	a.Run("xdotool", "mousemove", "830", "545", "sleep", "0.5", "mousedown", "1", "sleep", "0.5", "mouseup", "1") // TAKE OVER
	a.Await("ASTEROIDS")
	a.Run("xdotool", "windowfocus", "0") // nowhere
	a.Await("Paused")
	a.Until("a save", func() bool { return a.Saved("asteroids").Rewound })
	if tick := a.Saved("asteroids").Result.Tick; tick < 3590 || tick > 3900 {
		t.Errorf("the middle of the timeline is tick %d of 7200", tick)
	}
}
