package compat

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

// profile2 is a data folder of the second release. Each field is somewhere in it with a value
// that is not its default, so a lost one shows. The transcript lists its past days, and
// scenes reads its window.json.
const profile2 = release2 + "/profile"

// openProfile2 opens a copy, about which the player must be told nothing.
func openProfile2(t *testing.T) (*profile.Profile, storage.Folder) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(profile2)))
	return profile.Open(storage.Folder(dir), func(message error) { t.Error(message) }), storage.Folder(dir)
}

func TestAReleasedFolderIsWrittenAgainWithAllThatItHeld(t *testing.T) {
	p, folder := openProfile2(t)
	line := p.Scores()[0]
	p.Sign(line.Replay, "NEW")
	p.Sign(line.Replay, line.Name)
	p.ChangeSettings(func(s *profile.Settings) { s.Music++ })
	p.ChangeSettings(func(s *profile.Settings) { s.Music-- })
	p.Achieve("pong", "classic", func(r *profile.Record) { r.Reached = 1 })
	p.Meet(profile.Finds{"pong/enemy/ball": ""})
	check(t, p.Unsaved())
	check(t, client.Remember(folder, "https://pong.example.org", api.Player{ID: "pong"}))
	for _, name := range []string{"settings.json", "scores.json", "progress.json", "logbook.json", "online.json"} {
		expectFields(t, name, json.RawMessage(readFile(t, folder.Where(name))), readFile(t, filepath.Join(profile2, name)))
	}
}

// reachableReplays returns those that a profile offers, by the folder that each belongs in and its id.
func reachableReplays(t *testing.T, p *profile.Profile) map[string]*replay.Replay {
	found := map[string]*replay.Replay{}
	for _, id := range p.KeptReplays() {
		r, err := p.Replay(id)
		check(t, err)
		found["replays/"+id] = r
	}
	for _, game := range games.IDs() {
		for _, slot := range p.SavedRuns(game) {
			if found["saves/"+slot.Run.ID()] = slot.Run; slot.Run.Ghost != "" {
				ghost, err := p.Ghost(slot.Run.Ghost)
				check(t, err)
				found["ghosts/"+ghost.ID()] = ghost
			}
		}
	}
	return found
}

func TestAReleasedFoldersReplaysAreFoundWholeAndVerify(t *testing.T) {
	p, _ := openProfile2(t)
	found := reachableReplays(t, p)
	names, err := filepath.Glob(filepath.Join(profile2, "*", "*"+replay.Extension))
	if check(t, err); len(names) != len(found)+1 { // one is in the outbox
		t.Errorf("%d replays are found among %d files", len(found), len(names))
	}
	for _, name := range names {
		file, err := os.ReadFile(name)
		check(t, err)
		r, err := replay.Decode(bytes.NewReader(file))
		check(t, err)
		expectFields(t, name, r.Header, headerOf(t, name))
		game, err := games.Under(r.Game, r.Mode, r.Rules)
		check(t, err)
		if _, err := r.Verify(game); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if folder := filepath.Base(filepath.Dir(name)); folder != "outbox" && !reflect.DeepEqual(found[folder+"/"+r.ID()], r) {
			t.Errorf("%s is not offered as it was kept", name)
		}
	}
}

func TestAReleasedFolderKeepsItsStandingOnline(t *testing.T) {
	const server = "https://arcade.example.org"
	_, folder := openProfile2(t)
	if player, err := client.Identity(folder, server); err != nil || player != (api.Player{ID: "abcdef234567", Name: "Åsa", Token: "TOKEN"}) {
		t.Errorf("the player is %+v: %v", player, err)
	}
	taken := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	seats := client.Seats(folder, taken)
	if want := (client.Seat{Server: server, Code: "K3FQX2AB", Key: "K.EY", Taken: taken}); !reflect.DeepEqual(seats, []client.Seat{want}) {
		t.Fatalf("the seats are %+v", seats)
	}
	if seats[0].Forget(folder); len(client.Seats(folder, taken)) > 0 {
		t.Error("the seat cannot be forgotten")
	}
	// The outbox is for a server that has forgotten the player, so nothing is sent.
	account := client.Open(folder, "https://old.example.org", func(message error) { t.Error(message) })
	defer account.Close()
	if account.Waiting() != 1 {
		t.Errorf("%d runs wait in the outbox", account.Waiting())
	}
}

func TestAReleasedExportBringsAllOfItsFolder(t *testing.T) {
	file, err := os.ReadFile(filepath.Join(release2, "export.arcade"))
	check(t, err)
	export, err := profile.ReadExport(file)
	check(t, err)
	merged := profile.Open(new(storage.Memory), func(message error) { t.Error(message) })
	merged.Merge(export)

	contents := func(p *profile.Profile) map[string]any {
		settings, logbook := p.Settings(), p.Logbook()
		settings.Server, logbook.Book = "", "" // which each device has of its own
		scores, err := p.AllScores()
		check(t, err)
		lines, replays := map[profile.Score]bool{}, reachableReplays(t, p)
		for _, line := range scores {
			lines[line] = true
		}
		delete(replays, "replays/a283802793877bcd") // neither a table nor the logbook has it
		return map[string]any{
			"settings": settings, "progress": p.Progress(), "careers": p.Careers(), "logbook": logbook, "scores": lines, "replays": replays,
		}
	}
	original, _ := openProfile2(t)
	got := contents(merged)
	for what, want := range contents(original) {
		if !reflect.DeepEqual(got[what], want) {
			t.Errorf("%s: got %+v, want %+v", what, got[what], want)
		}
	}
}
