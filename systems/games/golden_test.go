package games

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/rig"
)

var refresh = flag.Bool("refresh", false, "record again the golden files that fail, unless they are released")

// released returns the folders of testdata that may never change.
func released(t *testing.T) (folders []string) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/released.txt"))(t))) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			folders = append(folders, line)
		}
	}
	return folders
}

// must fails a test on an error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// hold checks golden files. If they fail, and are not frozen, -refresh records them.
func hold(frozen, refresh bool, check, record func() error) error {
	err := check()
	switch {
	case err == nil:
		return nil
	case frozen:
		return fmt.Errorf("%w\nThis is released, and is never refreshed: make the change in a new version beside it", err)
	case !refresh:
		return fmt.Errorf("%w\nIf the change is meant: go test ./systems/games -run Golden -refresh", err)
	}
	return cmp.Or(record(), check())
}

// take is how one golden replay is played: by the bot for a while, and then by
// random buttons, until the run ends or reaches a limit.
type take struct {
	name       string
	options    sim.Options
	bot, limit int
	reaches    []string // events that it is there to hold
	expert     bool     // its bot is the one that rerolls, and goes on after a win
}

func takesOf(game sim.Game) []take {
	solo := take{name: "solo", options: sim.Options{Seed: 1, Players: 1, Wave: 1}, bot: minute, limit: 30 * minute, reaches: []string{c.EventKill, c.EventGameOver}}
	duo := take{name: "duo", options: sim.Options{Seed: 2, Players: 2, Wave: 4}, bot: minute / 2, limit: 30 * minute, reaches: []string{c.EventGameOver}}
	tour := take{name: "tour", options: sim.Options{Seed: 3, Players: 2, Wave: 7, Invincible: true}, bot: 2 * minute, limit: 2 * minute, reaches: []string{c.EventWave}}
	if last := c.Campaign.First(sim.Start(game, solo.options).World); last != nil {
		tour.options.Wave, tour.bot, tour.limit = 1, 30*minute, 30*minute
		tour.reaches = []string{c.EventBossPhase, c.EventBossDeath, c.EventVictory}
		if game.Mode == Daily { // the campaign's tour has been through the other waves
			tour.options.Wave = *last
		}
	}
	takes := []take{solo, duo, tour}
	if pilots := game.Offers.Pilots; game.Offers.Endless { // between them, every pilot and the rule of every tier
		takes[0].options.Tier = sim.DefaultTier
		takes[1].options.Tier, takes[1].options.Pilots = cc.TopTier, sim.Pilots{pilots[0], pilots[1]}
		takes[2].options.Pilots = sim.Pilots{pilots[2], pilots[3]}
		takes = append(takes, take{name: "endless", options: sim.Options{Seed: 4, Players: 1, Wave: 19, Tier: 3, Invincible: true}, bot: minute, limit: minute, reaches: []string{cc.EventElite}})
	}
	return append(takes, extras[folderOf(game)]...)
}

func (k take) play(game sim.Game) *replay.Replay {
	if k.expert {
		game.Bot = game.Bots(sim.Expert, true)
	}
	run, masher := sim.Start(game, k.options), rig.Masher{Rand: sim.NewRand(k.options.Seed)}
	r := replay.New(run)
	for !run.Over && run.Tick < k.limit {
		if run.Tick < k.bot {
			run.Step(run.BotInput())
		} else {
			run.Step(masher.Next())
		}
		r.Record(run)
	}
	r.Name, r.Bot = "BOT", true
	return r
}

// check verifies a take's file, and that it still reaches what it is there for.
func (k take) check(game sim.Game, path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	r, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return err
	}
	missing := slices.Clone(k.reaches)
	_, err = session.Open(game, r, session.Keep{Log: func(e sim.Event) bool {
		missing = slices.DeleteFunc(missing, func(name string) bool { return name == e.Name })
		return false
	}}).Load(context.Background(), replay.MaxTicks)
	if err == nil && len(missing) > 0 {
		return fmt.Errorf("it never reaches %v", missing)
	}
	return err
}

func folderOf(game sim.Game) string { return fmt.Sprintf("%s-%s-%d", game.ID, game.Mode, game.Rules) }

func TestGoldenReplays(t *testing.T) {
	t.Parallel()
	for _, game := range All() {
		for _, k := range takesOf(game) {
			t.Run(folderOf(game)+"/"+k.name, func(t *testing.T) {
				t.Parallel()
				path := filepath.Join("testdata", folderOf(game), k.name+replay.Extension)
				check := func() error { return k.check(game, path) }
				record := func() error { return writeGolden(path, k.play(game).Encode()) }
				if err := hold(slices.Contains(released(t), folderOf(game)), *refresh, check, record); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func writeGolden(path string, data []byte) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
}

func TestGoldenFoldersThatAreReleasedAreStillHeld(t *testing.T) {
	t.Parallel()
	held := []string{profileFolder, roomFolder}
	for _, game := range All() {
		held = append(held, folderOf(game))
	}
	for _, folder := range released(t) {
		if !slices.Contains(held, folder) {
			t.Errorf("%s is released, and must stay; those held are %v", folder, held)
		}
	}
}

func TestOnlyWhatFailsAndIsNotReleasedIsRefreshed(t *testing.T) {
	t.Parallel()
	for _, want := range []struct{ sound, frozen, refresh, recorded, passes bool }{
		{sound: true, refresh: true, passes: true},
		{refresh: true, recorded: true, passes: true},
		{refresh: true, frozen: true},
		{},
	} {
		got := want
		got.recorded = false
		got.passes = nil == hold(want.frozen, want.refresh, func() error {
			if want.sound || got.recorded {
				return nil
			}
			return errors.New("it differs")
		}, func() error {
			got.recorded = true
			return nil
		})
		rig.Equal(t, "outcome", got, want)
	}
}
