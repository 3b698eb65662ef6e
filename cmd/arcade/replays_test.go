//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

// record makes a replay file, and returns what sim printed.
func record(t *testing.T, file, run string) string {
	t.Helper()
	return arcadeReading(strings.Repeat("left fire\n", 600), "sim "+run+" --record "+file).ends(t, 0)
}

// tamper writes a changed copy of a.replay, with its checksum mended.
func tamper(t *testing.T, file string, change func(*replay.Replay)) {
	r, _, err := readReplay("a.replay")
	check(t, err)
	change(r)
	writeFile(t, file, string(r.Encode()))
}

// listed is a score as scripts know it.
type listed struct {
	Game, Mode, Name, Replay string
	Score, Wave              int
	Assisted                 bool
}

func listScores(t *testing.T, line string, messages ...string) (scores []listed) {
	t.Helper()
	check(t, json.Unmarshal([]byte(arcade(line+" --json").ends(t, 0, messages...)), &scores))
	return scores
}

func TestVerifyPrintsWhatSimDidAndNeitherWritesToTheDataFolder(t *testing.T) {
	home, printed := newHome(t), ""
	var files []string
	for i, game := range games.All() {
		files = append(files, fmt.Sprint(i, ".replay"))
		printed += record(t, files[i], fmt.Sprintf("%s --mode %s --rules %d --players %d --wave %d --ticks %d", game.ID, game.Mode, game.Rules, 1+i%2, 1+i, 40*i))
	}
	equal(t, "verify", arcade("verify "+strings.Join(files, " ")).ends(t, 0), printed)
	equal(t, "no scores", arcade("scores").ends(t, 0, "there are no scores yet"), "")
	equal(t, "none as JSON", arcade("scores --json").ends(t, 0), "[]\n")
	_, err := os.Stat(home)
	equal(t, "the data folder is unmade", errors.Is(err, fs.ErrNotExist), true)
}

func TestEachBadReplayIsNamedWithItsCauseAndTheOthersGoOn(t *testing.T) {
	newHome(t)
	printed, sound := record(t, "a.replay", "asteroids --input -"), readFile(t, "a.replay")
	writeFile(t, "empty", "")
	writeFile(t, "cut", sound[:len(sound)/2])
	writeFile(t, "foreign", "up left\n")
	writeFile(t, "newer", sound[:8]+"\x02"+sound[9:])
	writeFile(t, "huge", sound)
	check(t, os.Truncate("huge", replay.MaxSize+1))
	tamper(t, "rules", func(r *replay.Replay) { r.Rules = 99 })
	tamper(t, "long", func(r *replay.Replay) { r.Result.Tick = replay.MaxTicks + 1 })
	tamper(t, "game", func(r *replay.Replay) { r.Game = "../\x1b[2J" })
	unreadable := map[string]string{
		"empty": "the file is empty", "cut": "cut off", "foreign": "not an Arcade replay", "newer": "newer version", "huge": "16 MiB",
		"rules": "newer version", "long": "24 hours", "game": `no "../\x1b[2J" in mode`, "absent": "absent: ", ".": ".: ",
	}
	for file, want := range unreadable {
		arcade("watch "+file).ends(t, 1, want)
	}
	tamper(t, "seed", func(r *replay.Replay) { r.Seed++ })
	tamper(t, "buttons", func(r *replay.Replay) { r.Inputs[130][0] = sim.Up })
	tamper(t, "score", func(r *replay.Replay) { r.Result.Score = 99999 })
	bad := map[string]string{"seed": "seed: the checkpoint at tick 0 ", "buttons": "checkpoint at tick 180 ", "score": "result at tick 600 "}
	maps.Copy(bad, unreadable)
	for file, want := range bad {
		equal(t, "verify "+file, arcade("verify "+file+" a.replay").ends(t, 1, want), printed)
		holds(t, arcade("import "+file+" a.replay").ends(t, 1, want), "a.replay: ")
	}
	equal(t, "scores", len(listScores(t, "scores")), 1)
}

func TestImportAddsARunOnceAndScoresListsIt(t *testing.T) {
	home := newHome(t)
	record(t, "a.replay", "asteroids --input - --name åłж")
	record(t, "b.replay", "towers --ticks 600 --players 2")
	tamper(t, "renamed.replay", func(r *replay.Replay) { r.Name = "ZZZ" })
	a, b := stateOf(t, "", "verify a.replay"), stateOf(t, "", "verify b.replay")
	equal(t, "import", arcade("import a.replay b.replay renamed.replay").ends(t, 0), fmt.Sprintf(
		"a.replay: %d points is number 1 in asteroids classic\nb.replay: %d points is number 1 in towers classic, two players, assisted\n"+
			"renamed.replay: %[1]d points was already number 1 in asteroids classic\n", a.Score, b.Score))

	scores := listScores(t, "scores")
	if len(scores) != 2 {
		t.Fatalf("got %+v", scores)
	}
	equal(t, "the first", scores[0], listed{"asteroids", "classic", "ÅŁЖ", scores[0].Replay, a.Score, 1, false})
	equal(t, "the second", scores[1], listed{"towers", "classic", "BOT", scores[1].Replay, b.Score, 1, true})
	tamper(t, "marked.replay", func(r *replay.Replay) { r.Foreign = true })
	equal(t, "its replay", readFile(t, scores[0].Replay), readFile(t, "marked.replay"))
	holds(t, arcade("scores --json").out, `"game":`, `"mode":`, `"name":`, `"score":`, `"wave":`, `"assisted":false`, `"foreign":true`, `"replay":`)
	equal(t, "one game's", arcade("scores TOWERS").ends(t, 0),
		fmt.Sprintf("towers classic, two players, assisted\n  1  BOT %9d  wave 1    %s  (foreign)\n", b.Score, scores[1].Replay))

	file := filepath.Join(home, "scores.json")
	writeFile(t, file, readFile(t, file)[:50])
	equal(t, "rebuilt", slices.Equal(listScores(t, "scores", "kept as scores.json.set-aside-1", "rebuilt"), scores), true)
	check(t, os.Truncate(file, 4<<20+1))
	equal(t, "rebuilt again", slices.Equal(listScores(t, "scores", "larger than 4 MiB", "rebuilt"), scores), true)
}

func TestImportNamesTheLineThatStandsForARun(t *testing.T) {
	home := newHome(t)
	record(t, "a.replay", "space-attack --input -")
	own, _, err := readReplay("a.replay")
	check(t, err)
	profile.Open(storage.Folder(home), func(message error) { t.Error(message) }).AddScore(own)
	table := arcade("scores").ends(t, 0)
	equal(t, "marked as foreign", strings.Contains(table, "(foreign)"), false)
	tamper(t, "down.replay", func(r *replay.Replay) { r.Inputs[130][0] |= sim.Down })
	tamper(t, "slowed.replay", func(r *replay.Replay) { r.Slowed = true })
	for _, file := range []string{"a.replay", "down.replay", "slowed.replay"} {
		equal(t, file, arcade("import "+file).ends(t, 0), fmt.Sprintf("%s: %d points was already number 1 in space-attack classic\n", file, own.Result.Score))
	}
	equal(t, "the table", arcade("scores").ends(t, 0), table)

	for _, ending := range [][2]string{{"600", " is number 1 in towers classic, assisted\n"}, {"1", "0 points is verified, but another ending of that run is number 1 in towers classic, assisted, with "}} {
		record(t, "a.replay", "towers --ticks "+ending[0])
		tamper(t, "ending.replay", func(r *replay.Replay) { r.Origin = own.ID() })
		holds(t, arcade("import ending.replay").ends(t, 0), ending[1])
	}
}

func TestAssistedRunsAreRankedApartAndAnEleventhIsTold(t *testing.T) {
	newHome(t)
	for i, run := range []string{"--input -", "--input - --wave 2", "--input - --invincible", "--ticks 9"} {
		record(t, "a.replay", "space-attack "+run)
		equal(t, run, strings.Contains(arcade("import a.replay").ends(t, 0), "assisted"), i > 0)
	}
	for ticks := range 11 {
		record(t, "a.replay", fmt.Sprint("towers --ticks ", ticks))
		equal(t, "left out", strings.Contains(arcade("import a.replay").ends(t, 0), "not in the top ten"), ticks == 10)
	}
}

func TestNamesCannotControlTheTerminalOrSteerAPath(t *testing.T) {
	home := newHome(t)
	var shown string
	for i, name := range []string{"\x1b[2J\a", "../../x", "\u009b\u202e\r\n", `C:\x`} {
		record(t, "a.replay", fmt.Sprint("towers --ticks ", i))
		tamper(t, "\u202e.replay", func(r *replay.Replay) { r.Name = name })
		imported := arcade("import \u202e.replay \x1b]0;absent\a")
		shown += imported.ends(t, 1, "absent") + imported.messages + arcade("scores").ends(t, 0)
	}
	if strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }) {
		t.Errorf("showed %q", shown)
	}
	var names []string
	for _, line := range listScores(t, "scores") {
		names = append(names, line.Name)
		equal(t, "its folder", filepath.Dir(line.Replay), filepath.Join(home, "replays"))
	}
	equal(t, "the names", strings.Join(names, " "), "2J ... --- CX")
}

func TestEightProcessesImportAtOnceAndLoseNothing(t *testing.T) {
	newHome(t)
	var importers []*exec.Cmd
	record(t, "shared.replay", "towers --ticks 2 --input none")
	for i, game := range games.All()[:8] {
		line := "import shared.replay"
		for seed := range 5 {
			line += fmt.Sprintf(" %d-%d.replay", i, seed)
			record(t, fmt.Sprintf("%d-%d.replay", i, seed), fmt.Sprintf("%s --mode %s --rules %d --seed %d --ticks 1", game.ID, game.Mode, game.Rules, seed))
		}
		importers = append(importers, process(t, line))
	}
	printed := make([]strings.Builder, len(importers))
	for i, cmd := range importers {
		cmd.Stdout, cmd.Stderr = &printed[i], &printed[i]
		check(t, cmd.Start())
	}
	added := 0
	for i, cmd := range importers {
		if err := cmd.Wait(); err != nil {
			t.Errorf("%v: %s", err, &printed[i])
		}
		added += strings.Count(printed[i].String(), " is number ")
	}
	scores := listScores(t, "scores")
	equal(t, "acknowledged and listed", [2]int{added, len(scores)}, [2]int{41, 41})
	for _, line := range scores {
		_, _, err := readReplay(line.Replay)
		check(t, err)
	}
}

func TestADataFolderThatCannotBeChangedIsListedButTakesNoImport(t *testing.T) {
	home := newHome(t)
	record(t, "a.replay", "towers --ticks 1")
	record(t, "b.replay", "towers --ticks 2")
	arcade("import a.replay").ends(t, 0)
	table, lock, file := arcade("scores").out, filepath.Join(home, "lock"), filepath.Join(home, "scores.json")
	// A folder in the lock's place stops any user, even one who may write anywhere.
	check(t, cmp.Or(os.Remove(lock), os.Mkdir(lock, 0o700)))
	equal(t, "import", arcade("import b.replay a.replay").ends(t, 1, lock, "b.replay: it could not be stored"),
		"a.replay: 0 points was already number 1 in towers classic, assisted\n")
	equal(t, "scores", arcade("scores").ends(t, 0), table)
	writeFile(t, file, "{")
	equal(t, "damaged scores", arcade("scores").ends(t, 1, "kept as it is", "rebuilt", lock), table)
	equal(t, "the file", readFile(t, file), "{")
	check(t, cmp.Or(os.Remove(lock), os.Remove(file), os.Mkdir(file, 0o700)))
	equal(t, "unreadable scores", arcade("scores").ends(t, 1, file), "")
}
