package games

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
)

var roomFolder = fmt.Sprint("room-", room.Protocol)

// Two builds with one protocol must agree on a room's checksums. This fails if a component's
// field or a tag is renamed: keep the name, or raise [room.Protocol].
func TestGoldenChecksums(t *testing.T) {
	t.Parallel()
	for _, game := range All() {
		t.Run(folderOf(game), func(t *testing.T) {
			t.Parallel()
			r := must(replay.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join("testdata", folderOf(game), "duo.replay")))(t))))(t)
			run, all := sim.Start(game, r.Options()), new(sim.Hash)
			for _, input := range r.Inputs {
				if run.Step(input); run.Tick%sim.Second == 0 {
					all.Int(int(run.Checksum()))
				}
			}
			path := filepath.Join("testdata", roomFolder, folderOf(game)+".txt")
			check := func() error {
				if kept, err := os.ReadFile(path); err != nil || string(bytes.TrimSpace(kept)) != all.String() {
					return fmt.Errorf("the checksums come to %v, and %s has %q", all, path, kept)
				}
				return nil
			}
			record := func() error { return writeGolden(path, []byte(all.String()+"\n")) }
			frozen := slices.Contains(released(t), roomFolder) && slices.Contains(released(t), folderOf(game)) // new rules add a file
			if err := hold(frozen, *refresh, check, record); err != nil {
				t.Error(err)
			}
		})
	}
}
