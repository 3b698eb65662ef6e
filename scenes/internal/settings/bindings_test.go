package settings

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/screentest"
)

func TestAKeyWhoseLetterTheTypefaceLacksIsNamedInLatin(t *testing.T) {
	t.Parallel()
	for _, layout := range []struct{ name, printed, want string }{
		{"Hebrew", "ש", "A"}, {"Arabic", "ش", "A"}, {"Thai", "ฟ", "A"},
		{"Russian", "ф", "Ф"}, {"French", "q", "Q"}, {"unknown", "", "A"},
	} {
		rig := screentest.New(screentest.Setups[0].Window, controls.Keyboard)
		rig.Input.KeyName = func(key ebiten.Key) string { return map[ebiten.Key]string{ebiten.KeyA: layout.printed}[key] }
		screen := &bindings{k: rig.Kit, nav: rig, device: controls.Keyboard}
		screen.LayOut()
		if !slices.ContainsFunc(screen.menu.Items, func(item ui.Item) bool { return item.Label == layout.want }) {
			t.Errorf("%s: no key is named %q", layout.name, layout.want)
		}
		for _, item := range screen.menu.Items {
			if !ui.CanWrite(item.Label) {
				t.Errorf("%s: a key is named %q", layout.name, item.Label)
			}
		}
	}
}
