//go:build !js

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// TestMain is also the program itself, for the tests that need real processes.
func TestMain(m *testing.M) {
	if os.Getenv("ARCADE_TEST_MAIN") != "" {
		main()
	}
	m.Run()
}

// process returns a command line that is yet to be started.
func process(t *testing.T, line string) *exec.Cmd {
	self, err := os.Executable()
	check(t, err)
	cmd := exec.CommandContext(t.Context(), self, strings.Fields(line)...)
	cmd.Env = append(os.Environ(), "ARCADE_TEST_MAIN=1", "DISPLAY=", "WAYLAND_DISPLAY=")
	return cmd
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newHome moves a test to an empty folder, and returns a data folder that is not yet made.
func newHome(t *testing.T) string {
	t.Chdir(t.TempDir())
	home := filepath.Join(t.TempDir(), "my data")
	t.Setenv("ARCADE_HOME", home)
	return home
}

func writeFile(t *testing.T, name, text string) { check(t, os.WriteFile(name, []byte(text), 0o600)) }

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	check(t, err)
	return string(data)
}

// result is how a command line ended.
type result struct {
	line, out, messages string
	status              int
}

func arcade(line string) result { return arcadeReading("", line) }

func arcadeReading(input, line string) result {
	var out, messages strings.Builder
	status := console{strings.NewReader(input), &out, &messages}.run(strings.Fields(line))
	return result{line, out.String(), messages.String(), status}
}

// ends fails unless the command had a status, and messages that hold these texts,
// a line each. It returns the output.
func (r result) ends(t *testing.T, status int, messages ...string) string {
	t.Helper()
	if r.status != status || !slices.EqualFunc(slices.Collect(strings.Lines(r.messages)), messages, strings.Contains) {
		t.Errorf("arcade %s: status %d and messages %q, want %d and %q", r.line, r.status, r.messages, status, messages)
	}
	return r.out
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %.2000q", part, text)
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestWrongUsageNamesTheChoices(t *testing.T) {
	newHome(t)
	const ids = "asteroids, towers, space-attack"
	for line, want := range map[string]string{
		"dance":                          "choose from play, sim, watch, verify, import, scores, bench, serve, help, version",
		"help dance":                     "choose from play, sim",
		"sim":                            ids,
		"sim pong":                       ids,
		"sim towers asteroids":           ids,
		"play":                           ids,
		"play pong":                      ids,
		"scores pong":                    ids,
		"play towers --mode forces":      "choose from classic, campaign, daily",
		"sim asteroids --mode easy":      "choose from classic, forces, campaign, daily",
		"sim towers --fast":              "--seed, --ticks, --trace, --wave",
		"sim towers --seed":              "needs an argument",
		"sim towers --seed -1":           "from 0 to 18446744073709551615",
		"sim towers --players 3":         "from 1 to 2",
		"sim towers --wave 0":            "from 1 to 999",
		"play towers --wave 1000":        "from 1 to 999",
		"sim towers --ticks -1":          "from 0 to 5184000",
		"sim towers --ticks 5184001":     "from 0 to 5184000",
		"sim towers --name ABCD":         "one to three letters",
		"sim towers --name \x1b[H":       "one to three letters",
		"sim towers --invincible=sortof": "invalid boolean",
		"verify":                         "arcade verify FILE...",
		"import":                         "arcade import FILE...",
		"watch a b":                      "arcade watch FILE",
		"version 2":                      "usage: arcade version",
		"verify --quick a":               "takes no flags",
	} {
		equal(t, line+" printed", arcade(line).ends(t, 2, want), "")
	}
}

func TestHelpListsEachCommandAndItsFlags(t *testing.T) {
	all := arcade("help").ends(t, 0)
	equal(t, "--help", arcade("--help").ends(t, 0), all)
	for name := range strings.FieldsSeq("play sim watch verify import scores bench serve help version") {
		one := arcade("help "+name).ends(t, 0)
		holds(t, all, "arcade "+name+" ")
		holds(t, one, "arcade "+name+" ")
		equal(t, name+" --help", arcade(name+" --help").ends(t, 0), one)
	}
	holds(t, arcade("sim towers -h").ends(t, 0), "--mode", "--seed", "--players", "--wave", "--invincible", "--ticks", "216000", "--input", "--trace", "--record", "--name")
}

func TestVersionTellsTheBuild(t *testing.T) {
	holds(t, arcade("version").ends(t, 0), "arcade ", runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
	equal(t, "--version", arcade("--version").out, arcade("version").out)
}

func TestWithNoDisplayTheWindowSaysSoAndTheRestWorks(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil || runtime.GOOS != "linux" {
		t.Skip("this machine's display cannot be taken away")
	}
	newHome(t)
	check(t, process(t, "sim towers --ticks 9 --record a.replay").Run())
	for _, line := range []string{"", "play towers", "watch a.replay"} {
		cmd := process(t, line)
		var messages strings.Builder
		cmd.Stderr = &messages
		out, _ := cmd.Output()
		ended := result{line, string(out), messages.String(), cmd.ProcessState.ExitCode()}
		equal(t, "printed", ended.ends(t, 1, "cannot open a window", "needs a display"), "")
		holds(t, ended.messages, "task serve", "arcade sim")
	}
}
