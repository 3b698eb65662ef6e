//go:build e2e

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheWindowOpensAsItWasLeftAndOnTheScreen(t *testing.T) {
	a := newArcade(t)
	file := filepath.Join(a.Home, "window.json")
	a.Open()
	keeps := func(text string) func() bool {
		return func() bool {
			kept, _ := os.ReadFile(file)
			return strings.Contains(string(kept), text)
		}
	}
	a.Until("it to have placed itself", keeps(`"w":`))
	a.Place(100, 50, 640, 400)
	a.Until("its place to be kept", keeps(`"x":100,"y":50,"w":640,"h":400`))
	a.Kill()
	a.Open()
	a.Until("its old place", func() bool { return a.Placement() == [4]int{100, 50, 640, 400} })
	a.Kill()

	a.Must(os.WriteFile(file, []byte(`{"monitor":"a larger one","x":2000,"y":900,"w":800,"h":1000}`), 0o600))
	a.Open("--lang", "sv")
	a.Until("a place on this screen", func() bool { return a.Placement() == [4]int{1024 - 800, 0, 800, 576} })
}
