//go:build e2e

package desktop

import "testing"

func TestSoundReachesPulseAudioUntilItIsMuted(t *testing.T) {
	a := newArcade(t)
	a.StartSound()
	a.Open("play", "towers", "--invincible")
	a.Await("TOWERS")
	a.Until("a sound", func() bool { return a.Loudest() > 0.05 })
	a.Press("Escape")
	a.Await("Paused")
	a.Press("Up", "Up", "Return")
	a.Await("Settings")
	a.Press("Down", "Down", "Down", "Return")
	a.Shoot("muted")
	a.Press("Escape", "Escape")
	a.Await("TOWERS")
	a.Run("xdotool", "keydown", "space", "keydown", "a", "sleep", "1")
	for range 3 {
		if peak := a.Loudest(); peak != 0 {
			t.Errorf("a muted run has a peak of %v", peak)
		}
	}
	if a.Kill(); a.Said.Len() > 0 {
		t.Errorf("the program said:\n%s", &a.Said)
	}
}
