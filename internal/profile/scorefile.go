package profile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

const scoresName = "scores.json"

type scoreFile struct {
	Version int      `json:"version"`
	Scores  Scores   `json:"scores"`
	Spare   []string `json:"spare"` // the ids of replays in no table, oldest first

	notes []string // for the player, about lines that were mended
}

// changeScores reads, changes and writes the tables, and then prunes the replays.
// A replay is written before the line that names it, and removed after.
func (p *Profile) changeScores(change func(*scoreFile) error) error {
	return p.locked(func() error {
		file := scoreFile{Version: version, Scores: Scores{}}
		if err := p.withFile(scoresName, func(f fields) error {
			if f == nil {
				return p.rebuild(&file)
			}
			return p.takeScores(f, &file)
		}); err != nil {
			return err
		}
		p.tellNotes(file)
		if err := change(&file); err != nil {
			return err
		}
		ids, err := p.replayIDs()
		if err != nil {
			return err
		}
		pruned := file.sortSpare(ids)
		if err := write(p, scoresName, file); err != nil {
			return err
		}
		for _, id := range pruned {
			// What cannot be read may be a newer version's, and is not ours to remove.
			if _, unread := p.Replay(id); unread == nil {
				err = errors.Join(err, p.store.Remove(replayName(id)))
			}
		}
		return err
	})
}

func (p *Profile) tellNotes(file scoreFile) {
	for _, note := range file.notes {
		p.tell(note)
	}
}

// takeScores reads a file's lines. A faulty one is taken from its replay. If that
// is lost too, the file has a flaw; its other lines are still taken.
func (p *Profile) takeScores(f fields, file *scoreFile) (lost error) {
	var lines []json.RawMessage
	if json.Unmarshal(f["scores"], &lines) != nil || lines == nil {
		return flaw{errors.New(`it has no list of "scores"`)}
	}
	_ = json.Unmarshal(f["spare"], &file.Spare) // only an order of pruning
	for i, raw := range lines {
		line, fault := parseScore(raw)
		if fault != "" {
			var found bool
			if line, found = p.storedScore(line.Replay); !found {
				lost = cmp.Or[error](lost, flaw{fmt.Errorf("score %d has a wrong %q", i+1, fault)})
				continue
			}
			file.notes = append(file.notes, fmt.Sprintf("%s: score %d has a wrong %q, and is taken from its replay.", scoresName, i+1, fault))
		}
		file.Scores = append(file.Scores, line)
	}
	file.Scores = file.Scores.ranked()
	return lost
}

// parseScore returns a line, and the name of a field that is wrong, if one is.
func parseScore(raw json.RawMessage) (line Score, fault string) {
	line.Score = -1 // so that a missing score is not a score of 0
	err := json.Unmarshal(raw, &line)
	line.Game, line.Mode, line.Replay = tidy(line.Game), tidy(line.Mode), tidy(line.Replay)
	if name, ok := replay.ParseName(line.Name); ok {
		line.Name = name
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return line, strings.TrimPrefix(wrong.Field, "Table.")
	}
	return line, line.fault()
}

// fault names a field that is wrong, if one is. A line with none is safe to print,
// and its replay's id to put in a path.
func (line Score) fault() string {
	isWord := func(text string) bool {
		return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	}
	switch {
	case !isID(line.Replay):
		return "replay"
	case !isWord(line.Game):
		return "game"
	case !isWord(line.Mode):
		return "mode"
	case line.Players < 1 || line.Players > sim.MaxPlayers:
		return "players"
	case line.Name == "" || line.Name != replay.CleanName(line.Name):
		return "name"
	case line.Score < 0:
		return "score"
	case line.Wave < 1:
		return "wave"
	case line.Ticks < 0 || line.Ticks > replay.MaxTicks:
		return "ticks"
	}
	return ""
}

// storedScore returns the line of a stored replay, if there is a sound one.
func (p *Profile) storedScore(id string) (line Score, found bool) {
	if r, err := p.Replay(id); err == nil {
		line = scoreOf(r)
	}
	return line, line.Replay == id && line.fault() == ""
}

// rebuild enters the stored replays in the tables.
func (p *Profile) rebuild(file *scoreFile) error {
	ids, err := p.replayIDs()
	for _, id := range ids {
		if line, found := p.storedScore(id); found {
			file.Scores = append(file.Scores, line)
		}
	}
	if file.Scores = file.Scores.ranked(); len(file.Scores) > 0 {
		file.notes = append(file.notes, "The score tables have been rebuilt from the stored replays.")
	}
	return err
}
