//go:build e2e

package window

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/replay"
)

// Arcade is the program, running on a display of its own.
type Arcade struct {
	t             *testing.T
	Program, Home string
	Env           []string
	Process       *exec.Cmd
	Said          bytes.Buffer
	window        string
	printed       string // a file
}

// New builds the program, and starts its display.
func New(t *testing.T) *Arcade {
	a := Display(t)
	a.Program = filepath.Join(t.TempDir(), "arcade")
	a.Run("go", "build", "-o", a.Program, "github.com/arcade/arcade/cmd/arcade")
	return a
}

// Display starts a display, for [Arcade.Launch] to show any program on.
func Display(t *testing.T) *Arcade {
	a := &Arcade{t: t, Home: t.TempDir(), Env: os.Environ(), printed: filepath.Join(t.TempDir(), "printed")}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1024x576x24", "-nolisten", "tcp", "-noreset")
	ready, err := server.StdoutPipe()
	a.Must(cmp.Or(err, server.Start()))
	t.Cleanup(func() {
		a.Kill()
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	var display int
	_, err = fmt.Fscanln(ready, &display)
	a.Must(err)
	// There is no sound server and no sound card at these addresses.
	a.Env = append(a.Env, fmt.Sprint("DISPLAY=:", display), "ARCADE_HOME="+a.Home, "PULSE_SERVER=unix:"+a.Home+"/none", "ALSA_CONFIG_PATH="+os.DevNull, "LC_ALL=C")
	return a
}

func (a *Arcade) Must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *Arcade) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(a.t.Context(), name, args...)
	cmd.Env = a.Env
	return cmd
}

func (a *Arcade) Run(name string, args ...string) string {
	a.t.Helper()
	cmd := a.Command(name, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		a.t.Fatalf("%s %q: %v", name, args, err)
	}
	return strings.TrimSpace(string(out))
}

func (a *Arcade) Open(args ...string) {
	a.t.Helper()
	a.Launch("Arcade$", a.Program, args...)
}

// Launch starts a program, and gives the focus to its window, whose title matches a pattern.
func (a *Arcade) Launch(title, program string, args ...string) {
	a.t.Helper()
	a.Said.Reset()
	a.Process = a.Command(program, args...)
	a.Process.SysProcAttr, a.Process.WaitDelay = &syscall.SysProcAttr{Setpgid: true}, time.Second
	out, err := os.Create(a.printed)
	a.Must(err)
	defer func() { _ = out.Close() }()
	a.Process.Stdout, a.Process.Stderr = out, &a.Said
	a.Must(a.Process.Start())
	a.Focus(title)
}

// Focus waits for a window whose title matches a pattern, and gives it the focus.
func (a *Arcade) Focus(title string) {
	a.t.Helper()
	a.Until("the window "+title, func() bool {
		found, _ := a.Command("xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title).Output()
		a.window = strings.TrimSpace(string(found))
		return a.window != ""
	})
	a.Run("xdotool", "windowfocus", "--sync", a.window)
}

// Printed returns what the program has written to its standard output.
func (a *Arcade) Printed() []byte {
	data, err := os.ReadFile(a.printed)
	a.Must(err)
	return data
}

// Place moves and sizes the window.
func (a *Arcade) Place(x, y, w, h int) {
	a.Run("xdotool", "windowsize", a.window, strconv.Itoa(w), strconv.Itoa(h), "windowmove", a.window, strconv.Itoa(x), strconv.Itoa(y))
}

// Placement returns the window's x, y, width and height.
func (a *Arcade) Placement() (p [4]int) {
	_, err := fmt.Sscanf(a.Run("xdotool", "getwindowgeometry", "--shell", a.window), "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", new(int), &p[0], &p[1], &p[2], &p[3])
	a.Must(err)
	return p
}

// Kill ends the program, and any that it has started.
func (a *Arcade) Kill() {
	if a.Process != nil && a.Process.Process != nil && a.Process.ProcessState == nil {
		_ = syscall.Kill(-a.Process.Process.Pid, syscall.SIGKILL)
		_ = a.Process.Wait()
	}
}

func (a *Arcade) Until(what string, done func() bool) {
	a.t.Helper()
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > 3*time.Minute {
			a.Shoot("failed")
			a.Kill()
			a.t.Fatalf("gave up waiting for %s; the program said:\n%s", what, &a.Said)
		}
	}
}

func (a *Arcade) Title() string {
	return strings.TrimSuffix(a.Run("xdotool", "getwindowname", a.window), " - Arcade")
}

func (a *Arcade) Await(title string) {
	a.t.Helper()
	a.Until(title, func() bool { return a.Title() == title })
}

// Press taps keys, far enough apart to fall on different frames of a slow machine,
// and not to be a double press there.
func (a *Arcade) Press(keys ...string) {
	a.t.Helper()
	for _, key := range keys {
		a.Run("xdotool", "key", key, "sleep", "0.8")
	}
}

// Saved returns a game's saved run, or an empty one.
func (a *Arcade) Saved(game string) *replay.Replay {
	data, err := os.ReadFile(filepath.Join(a.Home, "saves", game+replay.Extension))
	if errors.Is(err, fs.ErrNotExist) {
		return new(replay.Replay)
	}
	a.Must(err)
	r, err := replay.Decode(bytes.NewReader(data))
	a.Must(err)
	return r
}

func (a *Arcade) Shoot(name string) {
	if folder := os.Getenv("ARCADE_SHOTS"); folder != "" {
		a.Run("import", "-window", "root", filepath.Join(folder, "desktop-"+name+".png"))
	}
}
