//go:build e2e

package desktop

import (
	"path/filepath"
	"testing"
)

func TestACardIsRacedAndAnsweredWithAnother(t *testing.T) {
	a, downloads := newArcade(t), t.TempDir()
	a.env = append(a.env, "ARCADE_DOWNLOADS="+downloads)
	run, picture := filepath.Join(a.home, "idle.replay"), filepath.Join(a.home, "idle.png")
	a.run(a.program, "sim", "towers", "--seed", "7", "--input", "none", "--record", run)
	a.run(a.program, "card", run, "-o", picture)
	a.open("race", picture)
	a.await("Challenge")
	a.press("Shift_L", "Return")
	a.await("A tie")
	a.press("Shift_L", "Return")
	a.await("TOWERS")
	a.fight("towers", "TOWERS", []string{"space", "a"}, nil)
	a.await("High score")
	a.press("Return")
	a.await("You won")
	a.shoot("won")
	a.press("Right", "Return")
	a.await("Share")
	a.press("Right", "Return")
	var cards []string
	a.until("the card", func() bool {
		cards, _ = filepath.Glob(filepath.Join(downloads, "*.png"))
		return len(cards) > 0
	})
	a.shoot("share")
	a.kill()

	a.open("race", cards[0])
	a.await("Challenge")
	a.press("Shift_L", "Return")
	a.await("You lost")
}
