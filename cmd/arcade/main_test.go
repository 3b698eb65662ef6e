//go:build !js

package main

import (
	"io"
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
	_ = os.Unsetenv("ARCADE_SERVER") // which may be the developer's own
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
// Both are the whole process's, so such a test cannot run in parallel.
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
	status := console{in: strings.NewReader(input), out: &out, err: &messages}.run(strings.Fields(line))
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
		"dance":                          "choose from play, sim, watch, race, card, verify, import, export, submit, host, join, spectate, scores, games, bench, serve, help, version",
		"help dance":                     "choose from play, sim",
		"sim":                            ids,
		"sim pong":                       ids,
		"sim towers asteroids":           ids,
		"play":                           ids,
		"play pong":                      ids,
		"scores pong":                    ids,
		"play towers --mode forces":      "choose from classic, campaign, daily",
		"sim asteroids --mode easy":      "choose from classic, forces, campaign, daily",
		"sim towers --fast":              "--seed, --skill, --ticks, --tier, --trace, --wave",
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
		"sim towers --trace=2":           "true or false",
		"sim towers --invincible=":       "true or false",
		"--help dance":                   "choose from play, sim",
		"--seed 1 sim towers":            "choose from play, sim",
		"sim towers --\x1b[2J":           "not defined: -\ufffd[2J; sim takes",
		"completion":                     "bash, zsh, fish, pwsh",
		"completion dos":                 "bash, zsh, fish, pwsh",
		"completion --\x1b":              "-\ufffd; completion takes no flags",
		"completion bash --\x1b":         "-\ufffd; bash takes no flags",
		"completion bash zsh":            "usage: arcade completion bash",
		"submit a":                       "--server URL or $ARCADE_SERVER",
		"--server":                       "needs an argument",
		"--server a.example play towers": "a command comes before its flags",
		"scores --server a.example":      ids,
		"scores towers --mode daily":     "need --server",
		"scores towers --class best":     "unassisted, assisted",
		"scores towers --day 2026-02-30": "want a date",
		"verify --quick a":               "takes no flags",
	} {
		equal(t, line+" printed", arcade(line).ends(t, 2, want), "")
	}
}

func TestHelpListsEachCommandAndItsFlags(t *testing.T) {
	t.Parallel()
	all := arcade("help").ends(t, 0)
	equal(t, "--help", arcade("--help").ends(t, 0), all)
	for name := range strings.FieldsSeq("play sim watch race card verify import export submit host join spectate scores games bench serve help version completion") {
		one := arcade("help "+name).ends(t, 0)
		holds(t, all, "arcade "+name+" ")
		holds(t, one, "arcade "+name+" ")
		equal(t, name+" --help", arcade(name+" --help").ends(t, 0), one)
	}
	holds(t, arcade("sim towers -h").ends(t, 0), "--mode", "--seed", "--players", "--wave", "--invincible", "--ticks", "216000", "--input", "--trace", "--record", "--name")
}

func TestEachSpellingOfACommandLineMeansTheSame(t *testing.T) {
	t.Parallel()
	for plain, others := range map[string][]string{
		"sim towers --seed 10 --ticks 2 --trace": {
			"SIM -seed 10 towers -ticks=2 -trace", "Sim --trace=true --ticks=02 --seed=010 -- towers",
			"sim --seed 3 --trace towers --ticks 2 --seed 10 --invincible --invincible=false --",
		},
		"help":     {"-h", "-help", "HELP"},
		"help sim": {"help SIM", "--help sim", "sim -help", "sim towers -h", "sim --seed 1 --h pong pong"},
	} {
		for _, line := range others {
			equal(t, line, arcade(line).ends(t, 0), arcade(plain).ends(t, 0))
		}
	}
}

func TestAFileMayBeNamedLikeACommandOrAFlag(t *testing.T) {
	newHome(t)
	for name, line := range map[string]string{"help": "help", "h": "h", "-": "-", "--help": "-- --help", "-x": "h -- -x"} {
		for _, file := range []string{"h", name} {
			record(t, file, "towers --ticks 7")
		}
		holds(t, arcade("verify "+line).ends(t, 0), `"tick":7,`)
	}
}

func TestHelpThatCannotBeWrittenFails(t *testing.T) {
	t.Parallel()
	_, closed := io.Pipe()
	check(t, closed.Close())
	equal(t, "status", console{out: closed, err: io.Discard}.run([]string{"help"}), 1)
}

func TestAShellIsOfferedWhatMayComeNext(t *testing.T) {
	t.Parallel()
	const ask = " --generate-shell-completion"
	for line, want := range map[string]string{
		"":                    "play sim watch race card verify import export submit host join spectate scores games bench serve help version completion",
		"help":                "play sim watch race card verify import export submit host join spectate scores games bench serve help version completion",
		"sim --seed 7":        "asteroids towers space-attack",
		"scores":              "asteroids towers space-attack",
		"bench":               "swarm",
		"completion":          "bash zsh fish pwsh",
		"sim towers --in":     "--input --invincible",
		"sim towers":          "",
		"sim towers --record": "",
		"verify":              "",
	} {
		out, err := process(t, line+ask).Output() // cli reads os.Args to complete a command
		check(t, err)
		var offered []string
		for offer := range strings.Lines(string(out)) {
			word, _, _ := strings.Cut(strings.TrimSpace(offer), ":")
			offered = append(offered, word)
		}
		equal(t, "after "+line, strings.Join(offered, " "), want)
	}
	for shell := range strings.FieldsSeq("bash ZSH fish pwsh") {
		holds(t, arcade("completion "+shell).ends(t, 0), ask)
	}
}

func TestVersionTellsTheBuild(t *testing.T) {
	t.Parallel()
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
