//go:build e2e

package desktop

import (
	"path/filepath"
	"testing"
)

func TestACardIsRacedAndAnsweredWithAnother(t *testing.T) {
	a, downloads := newArcade(t), t.TempDir()
	a.Env = append(a.Env, "ARCADE_DOWNLOADS="+downloads)
	run, picture := filepath.Join(a.Home, "idle.replay"), filepath.Join(a.Home, "idle.png")
	a.Run(a.Program, "sim", "towers", "--seed", "7", "--input", "none", "--record", run)
	a.Run(a.Program, "card", run, "-o", picture)
	a.Open("race", picture)
	a.Await("Challenge")
	a.Press("Shift_L", "Return")
	a.Await("A tie")
	a.Press("Shift_L", "Return")
	a.Await("TOWERS")
	a.fight("towers", "TOWERS", []string{"space", "a"}, nil)
	a.Await("High score")
	a.Press("Return")
	a.Await("You won")
	a.Shoot("won")
	a.Press("Right", "Return")
	a.Await("Share")
	a.Press("Right", "Return")
	var cards []string
	a.Until("the card", func() bool {
		cards, _ = filepath.Glob(filepath.Join(downloads, "*.png"))
		return len(cards) > 0
	})
	a.Shoot("share")
	a.Kill()

	a.Open("race", cards[0])
	a.Await("Challenge")
	a.Press("Shift_L", "Return")
	a.Await("You lost")
}
