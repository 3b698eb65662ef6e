//go:build e2e

package desktop

import (
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/e2e/window"
	"github.com/arcade/arcade/internal/sim"
)

// Go's runtime needs one function of a library that Wine 8 lacks. Another library has its equal.
const missingLibrary = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// underWine builds the program for Windows, and makes a Windows for it, whose %AppData% holds its Home.
func underWine(t *testing.T) arcade {
	dir := t.TempDir()
	a, prefix := arcade{window.Display(t)}, filepath.Join(dir, "wine")
	a.Env = append(a.Env, "WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "ARCADE_HOME=", "GOOS=windows")
	t.Cleanup(func() {
		for _, flag := range []string{"--kill", "--wait"} {
			stop := exec.Command("wineserver", flag)
			stop.Env = a.Env
			_ = stop.Run() // it fails if Wine has stopped by itself
		}
	})
	a.Program = filepath.Join(dir, "arcade.exe")
	a.Run("go", "build", "-o", a.Program, "github.com/arcade/arcade/cmd/arcade")
	a.Must(a.Command("wineboot", "--init").Run())
	exports := filepath.Join(dir, "exports.def")
	a.Must(os.WriteFile(exports, []byte(missingLibrary), 0o600))
	a.Run("x86_64-w64-mingw32-ld", "--shared", "-e", "0", "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"), exports)
	player, err := user.Current()
	a.Must(err)
	a.Home = filepath.Join(prefix, "drive_c/users", player.Username, "AppData/Roaming/arcade")
	return a
}

func TestTheWindowsBuildPlaysContinuesShowsItsErrorsAndVerifiesTheGoldens(t *testing.T) {
	a := underWine(t)

	a.Launch("Arcade$", "wine", a.Program, "play", "towers", "--seed", "7", "--invincible")
	a.Until("the run", func() bool { return a.Title() != "Arcade" })
	if a.Run("xdotool", "sleep", "2"); a.Title() == "Paused" { // with no window manager, the focus may come after the first tick
		a.Press("Escape")
	}
	a.Await("TOWERS")
	a.Run("xdotool", "keydown", "space", "keydown", "a")
	a.Until("a save with the keys held", func() bool {
		return slices.ContainsFunc(a.Saved("towers").Inputs, func(held sim.Input) bool { return held[0] == sim.Fire|sim.Left })
	})
	a.Shoot("wine")
	a.Kill()
	a.Run("xdotool", "keyup", "space", "a")
	before := a.Saved("towers")
	placed := filepath.Join(a.Home, "window.json") // which is written after a second
	a.Must(os.Remove(placed))

	a.Launch("Arcade$", "wine", a.Program)
	a.Until("the menu's first ticks", func() bool { return os.Remove(placed) == nil })
	a.Press("Right", "Return")
	a.Await("TOWERS")
	a.Until("a later save", func() bool { return len(a.Saved("towers").Inputs) > len(before.Inputs) })
	a.Kill()
	if after := a.Saved("towers"); after.Seed != 7 || !slices.Equal(after.Inputs[:len(before.Inputs)], before.Inputs) {
		t.Errorf("the run of %d ticks went on as another: %+v", len(before.Inputs), after.Header)
	}

	// start gives it a console of its own, as a double click does. Windows has no Metal.
	a.Launch("^Arcade cannot go on$", "env", "EBITENGINE_GRAPHICS_LIBRARY=metal", "wine", "start", "/wait", "/unix", a.Program)
	a.Run("xdotool", "sleep", "1")
	a.Shoot("wine-error")
	a.Kill()

	goldens := a.Run("go", "test", "-count=1", "-v", "-exec", "wine", "-run", "Golden", "github.com/arcade/arcade/systems/games")
	if !strings.Contains(goldens, "--- PASS: TestGoldenReplays/") {
		t.Errorf("no golden replay was played:\n%s", goldens)
	}
}
