package profile

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/replay"
)

// An export is written from what the profile has understood, and names no file. So
// whatever else a store holds, such as a server's token, can neither leave nor arrive.
// The layout is in docs/formats.md.

// ExportExtension ends the name of an export.
const ExportExtension = ".arcade"

const (
	exportMagic   = "arcade-export"
	exportVersion = 1

	maxUnpacked    = 48 << 20
	maxDocument    = 1 << 20  // the settings, the progress or the logbook
	maxReplayBytes = 12 << 20 // together
	maxTicks       = 64 << 20 // of the replays and saved runs together
	maxLines       = 100_000
	maxUndated     = 5_000 // lines that would stay in scores.json
	maxRuns        = 5_000 // replays
	maxSaves       = 100
)

// Tally counts what an export holds, or what merging one has added.
type Tally struct {
	Scores, Replays, Saves int
	LeftOut                int // replays for which there was no room
}

// Export returns one file of all that the profile holds, stored or still pending.
func (p *Profile) Export() (file []byte, tally Tally, err error) {
	lines, err := p.AllScores()
	if err != nil && p.Unsaved() == nil { // where nothing can be stored, what is in memory is all that there is
		return nil, tally, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // neither the level nor a write to memory can fail
	put := func(kind string, value []byte) { _, _ = fmt.Fprintf(w, "%s %s\n", kind, value) }
	putJSON := func(kind string, indented []byte) {
		var line bytes.Buffer
		_ = json.Compact(&line, indented) // marshal made it
		put(kind, line.Bytes())
	}
	room, ticks, ghosts := maxReplayBytes, maxTicks, 0
	putRun := func(kind string, r *replay.Replay, data []byte, count *int, limit int) {
		if len(data) > room || r.Result.Tick > ticks || *count == limit {
			tally.LeftOut++
			return
		}
		room, ticks, *count = room-len(data), ticks-r.Result.Tick, *count+1
		put(kind, base64.StdEncoding.AppendEncode(nil, data))
	}
	put(exportMagic, []byte(strconv.Itoa(exportVersion)))
	putJSON("settings", marshal(p.settings.read()))
	putJSON("progress", marshal(p.progress.read()))
	putJSON("logbook", marshal(p.Logbook()))
	for _, line := range lines {
		putJSON("score", marshal(line))
	}
	for _, game := range p.savedGames() {
		for _, slot := range slices.Backward(p.SavedRuns(game)) {
			putRun("save", slot.Run, slot.Run.Encode(), &tally.Saves, maxSaves)
			if ghost, err := p.Ghost(slot.Run.Ghost); err == nil {
				putRun("ghost", ghost, ghost.Encode(), &ghosts, maxSaves)
			}
		}
	}
	for _, id := range p.replaysByWorth() {
		data, err := p.store.Read(replayName(id), replay.MaxSize)
		r, _ := decodeReplay(data, err)
		if r == nil || p.unsigned[id] != "" {
			if r, _ = p.loadReplay(id); r != nil {
				data = r.Encode()
			}
		}
		if r != nil && r.ID() == id {
			putRun("replay", r, data, &tally.Replays, maxRuns)
		}
	}
	_ = w.Close()
	if tally.Scores = len(lines); packed.Len() > replay.MaxSize || len(lines) > maxLines {
		return nil, tally, errExportTooLarge
	}
	return packed.Bytes(), tally, nil
}

// savedGames lists the games that have a saved run.
func (p *Profile) savedGames() (ids []string) {
	names, _ := p.store.List(saveFolder) // SavedRuns tells of what is out of reach
	for _, name := range names {
		game, _, _ := strings.Cut(path.Base(name), ".")
		ids = append(ids, game)
	}
	for _, slot := range p.slots {
		ids = append(ids, slot.game)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// replaysByWorth lists the ids of the replays: the first of each table, then the
// second of each, and so on, and last those that are in no table.
func (p *Profile) replaysByWorth() (ids []string) {
	file := p.scores.read()
	ranks, seen := map[string]int{}, map[Table]int{}
	for _, line := range file.Scores {
		ids, ranks[line.Replay] = append(ids, line.Replay), seen[line.Table]
		seen[line.Table]++
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(ranks[a], ranks[b]) })
	for _, id := range slices.Backward(file.Spare) {
		if _, listed := ranks[id]; !listed && isID(id) {
			ids = append(ids, id)
		}
	}
	return ids
}
