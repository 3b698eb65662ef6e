//go:build e2e

// Package desktop plays the real program in a real window, under Xvfb, with keys
// from xdotool. It waits on the window's title and on stored files, never on seconds.
// With ARCADE_SHOTS set to a folder, and ImageMagick, it leaves screenshots there.
package desktop

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/replay"
)

// arcade is the program, running on a display of its own.
type arcade struct {
	t             *testing.T
	program, home string
	env           []string
	process       *exec.Cmd
	said          bytes.Buffer
	window        string
}

func newArcade(t *testing.T) *arcade {
	a := &arcade{t: t, program: filepath.Join(t.TempDir(), "arcade"), home: t.TempDir(), env: os.Environ()}
	a.run("go", "build", "-o", a.program, "github.com/arcade/arcade/cmd/arcade")
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x576x24", "-nolisten", "tcp", "-noreset")
	ready, err := server.StdoutPipe()
	a.must(cmp.Or(err, server.Start()))
	t.Cleanup(func() {
		a.kill()
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	var display int
	_, err = fmt.Fscanln(ready, &display)
	a.must(err)
	// There is no sound server and no sound card at these addresses.
	a.env = append(a.env, fmt.Sprint("DISPLAY=:", display), "ARCADE_HOME="+a.home, "PULSE_SERVER=unix:"+a.home+"/none", "ALSA_CONFIG_PATH="+os.DevNull)
	return a
}

func (a *arcade) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *arcade) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(a.t.Context(), name, args...)
	cmd.Env = a.env
	return cmd
}

func (a *arcade) run(name string, args ...string) string {
	a.t.Helper()
	cmd := a.command(name, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		a.t.Fatalf("%s %q: %v", name, args, err)
	}
	return strings.TrimSpace(string(out))
}

func (a *arcade) open(args ...string) {
	a.t.Helper()
	a.said.Reset()
	a.process = a.command(a.program, args...)
	a.process.Stderr = &a.said
	a.must(a.process.Start())
	a.until("a window", func() bool {
		found, _ := a.command("xdotool", "search", "--onlyvisible", "--name", "Arcade$").Output()
		a.window = strings.TrimSpace(string(found))
		return a.window != ""
	})
	a.run("xdotool", "windowfocus", "--sync", a.window)
}

func (a *arcade) kill() {
	if a.process != nil {
		_ = a.process.Process.Kill()
		_ = a.process.Wait()
	}
}

func (a *arcade) until(what string, done func() bool) {
	a.t.Helper()
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 5*time.Minute {
			a.kill()
			a.t.Fatalf("gave up waiting for %s; the program said:\n%s", what, &a.said)
		}
	}
}

func (a *arcade) title() string {
	return strings.TrimSuffix(a.run("xdotool", "getwindowname", a.window), " - Arcade")
}

func (a *arcade) await(title string) {
	a.t.Helper()
	a.until(title, func() bool { return a.title() == title })
}

// press taps keys, far enough apart to fall on different frames of a slow machine,
// and not to be a double press there.
func (a *arcade) press(keys ...string) {
	a.t.Helper()
	for _, key := range keys {
		a.run("xdotool", "key", key, "sleep", "0.8")
	}
}

// saved returns a game's saved run, or an empty one.
func (a *arcade) saved(game string) *replay.Replay {
	data, err := os.ReadFile(filepath.Join(a.home, "saves", game+replay.Extension))
	if errors.Is(err, fs.ErrNotExist) {
		return new(replay.Replay)
	}
	a.must(err)
	r, err := replay.Decode(bytes.NewReader(data))
	a.must(err)
	return r
}

func (a *arcade) shoot(name string) {
	if folder := os.Getenv("ARCADE_SHOTS"); folder != "" {
		a.run("import", "-window", "root", filepath.Join(folder, "desktop-"+name+".png"))
	}
}
