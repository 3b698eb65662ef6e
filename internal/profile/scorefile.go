package profile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

const (
	scoresName   = "scores.json"
	replayFolder = "replays"
	// spareReplays is how many replays that are in no table are kept.
	spareReplays = 20
)

type scoreFile struct {
	Version int      `json:"version"`
	Scores  Scores   `json:"scores"`
	Spare   []string `json:"spare"` // the ids of replays in no table, oldest first
}

func replayName(id string) string { return replayFolder + "/" + id + replay.Extension }

func isID(text string) bool { return len(text) == 16 && strings.Trim(text, "0123456789abcdef") == "" }

// Replay reads the replay with an id.
func (p *Profile) Replay(id string) (*replay.Replay, error) { return p.readReplay(replayName(id)) }

// ReplayPath says where the replay with an id is.
func (p *Profile) ReplayPath(id string) string { return p.store.Where(replayName(id)) }

func (p *Profile) readReplay(name string) (*replay.Replay, error) {
	data, err := p.store.Read(name, replay.MaxSize)
	if err != nil {
		return nil, err
	}
	return replay.Decode(bytes.NewReader(data))
}

func (p *Profile) replayIDs() ([]string, error) {
	names, err := p.store.List(replayFolder)
	var ids []string
	for _, name := range names {
		if id, ok := strings.CutSuffix(path.Base(name), replay.Extension); ok && isID(id) {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// changeScores reads, changes and writes the tables, and then prunes the replays.
// A replay is written before the line that names it, and removed after.
func (p *Profile) changeScores(change func(*scoreFile) error) error {
	return p.locked(func() error {
		file, err := p.readScores()
		if err != nil {
			return err
		}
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

// sortSpare lists as spare the newest of the stored replays that are in no table,
// and returns the others.
func (f *scoreFile) sortSpare(stored []string) (pruned []string) {
	age := map[string]int{}
	for i, id := range f.Spare {
		age[id] = len(f.Spare) - i
	}
	spare := slices.DeleteFunc(stored, func(id string) bool { return f.Scores.index(id) >= 0 })
	slices.SortStableFunc(spare, func(a, b string) int { return cmp.Compare(age[b], age[a]) })
	excess := max(len(spare)-spareReplays, 0)
	f.Spare = append([]string{}, spare[excess:]...)
	return spare[:excess]
}

func (p *Profile) readScores() (scoreFile, error) {
	f, err := p.read(scoresName, hasScores)
	if err != nil {
		return scoreFile{}, err
	}
	if f == nil {
		return p.rebuildScores()
	}
	return p.scoresFrom(f), nil
}

func hasScores(f fields) error {
	if json.Unmarshal(f["scores"], new([]json.RawMessage)) != nil {
		return errors.New(`it has no list of "scores"`)
	}
	return nil
}

// scoresFrom takes the sound lines of a file. A faulty one is named, and is
// taken from its replay if that can be found.
func (p *Profile) scoresFrom(f fields) scoreFile {
	file := scoreFile{Version: version, Scores: Scores{}}
	var lines []json.RawMessage
	_ = json.Unmarshal(f["scores"], &lines)     // see hasScores
	_ = json.Unmarshal(f["spare"], &file.Spare) // only an order of pruning
	for i, raw := range lines {
		line, fault := parseScore(raw)
		if fault != "" {
			r, err := p.Replay(line.Replay)
			if err != nil {
				p.tell(fmt.Sprintf("%s: score %d has a wrong %s, and is left out.", scoresName, i+1, fault))
				continue
			}
			p.tell(fmt.Sprintf("%s: score %d has a wrong %s, and is taken from its replay.", scoresName, i+1, fault))
			line = scoreOf(r)
		}
		file.Scores = append(file.Scores, line)
	}
	file.Scores = file.Scores.ranked()
	return file
}

// parseScore returns a line whose text is safe to print and to put in a path,
// and the name of a field that is wrong, if one is.
func parseScore(raw json.RawMessage) (line Score, fault string) {
	err := json.Unmarshal(raw, &line)
	tidy := func(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
	isWord := func(text string) bool {
		return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
	}
	line.Game, line.Mode, line.Replay = tidy(line.Game), tidy(line.Mode), tidy(line.Replay)
	line.Name = cmp.Or(replay.CleanName(line.Name), "---")
	if !isID(line.Replay) {
		return Score{}, "replay"
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return line, strings.TrimPrefix(wrong.Field, "Table.")
	}
	switch {
	case !isWord(line.Game):
		fault = "game"
	case !isWord(line.Mode):
		fault = "mode"
	case line.Players < 1 || line.Players > sim.MaxPlayers:
		fault = "players"
	case line.Score < 0:
		fault = "score"
	case line.Wave < 1:
		fault = "wave"
	case line.Ticks < 0 || line.Ticks > replay.MaxTicks:
		fault = "ticks"
	}
	return line, fault
}

// rebuildScores makes the tables from the stored replays.
func (p *Profile) rebuildScores() (scoreFile, error) {
	file := scoreFile{Version: version, Scores: Scores{}}
	ids, err := p.replayIDs()
	for _, id := range ids {
		if r, err := p.Replay(id); err == nil && r.ID() == id {
			file.Scores = append(file.Scores, scoreOf(r))
		}
	}
	if file.Scores = file.Scores.ranked(); len(file.Scores) > 0 {
		p.tell("The score tables have been rebuilt from the stored replays.")
	}
	return file, err
}
