//go:build !js

package profile

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/storage"
)

// savedRun is the nth run of the saver. Each table gets fifteen, each better than
// the last, so that lines are pushed out and replays pruned.
func savedRun(n int) *replay.Replay {
	r := runOf(n)
	r.Mode = fmt.Sprint("mode-", n/15)
	return r
}

// TestMain is also the saver, which saves until it is killed. It prints the number
// of each score once that is acknowledged.
func TestMain(m *testing.M) {
	n, err := strconv.Atoi(os.Getenv("ARCADE_TEST_SAVE_FROM"))
	if err != nil {
		m.Run()
		return
	}
	p := Open(storage.Folder(os.Getenv("ARCADE_HOME")), func(message error) { log.Fatal(message) })
	slot := append(p.SavedRuns("towers"), p.NewSlot("towers"))[0]
	for fmt.Println(n - 1); ; n++ {
		saved := savedRun(n)
		slot.Save(saved)
		p.AddScore(saved)
		fmt.Println(n)
		p.ChangeSettings(func(s *Settings) { s.Mute = !s.Mute })
		p.Achieve("towers", "daily", func(r *Record) { r.DayBest++ })
	}
}

// killSaver kills a saver at a random moment of its second round of saves, and
// returns the last score that it acknowledged.
func killSaver(t *testing.T, home string, from int, dice *sim.Rand) (last int) {
	saver := exec.CommandContext(t.Context(), must(os.Executable())(t))
	saver.Env = append(os.Environ(), "ARCADE_HOME="+home, fmt.Sprint("ARCADE_TEST_SAVE_FROM=", from))
	var complaints strings.Builder
	saver.Stderr = &complaints
	lines := bufio.NewScanner(must(saver.StdoutPipe())(t))
	must(0, saver.Start())(t)
	var began time.Time
	for lines.Scan() {
		switch last = must(strconv.Atoi(lines.Text()))(t); last {
		case from - 1:
			began = time.Now()
		case from: // a round is up to twice as long as its score has taken
			time.Sleep(time.Since(began) * time.Duration(dice.IntN(200)) / 100)
			must(0, saver.Process.Kill())(t)
		}
	}
	if _ = saver.Wait(); complaints.Len() > 0 || last < from {
		t.Fatalf("the saver gave up after score %d: %s", last, &complaints)
	}
	return last
}

func TestTwoHundredKillsLoseNoAcknowledgedScore(t *testing.T) {
	slow.Only(t)
	home, dice, last := t.TempDir(), sim.NewRand(1), -1
	p := Open(storage.Folder(home), func(message error) { t.Fatal(message) })
	for range 200 {
		last = killSaver(t, home, last+1, &dice)
		p.Settings()
		p.Progress()
		same(t, "the saved runs", len(p.SavedRuns("towers")), 1)
		scores := p.Scores()
		for n := range last + 1 {
			// One more score than was acknowledged may have been entered.
			better := min(n/15*15+14, last+1) - n
			if better < TableSize && !slices.ContainsFunc(scores, func(line Score) bool { return line.Score == n }) {
				t.Fatalf("score %d of %d is lost", n, last)
			}
		}
	}
	for _, line := range p.Scores() {
		same(t, "a line's replay", scoreOf(must(p.Replay(line.Replay))(t)), line)
	}
	torn, _ := filepath.Glob(filepath.Join(home, "*.json?*"))
	t.Logf("%d scores; %d kills left a JSON file's temporary copy", last+1, len(torn))
}
