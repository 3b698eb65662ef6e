package profile

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

const scoresName = "scores.json"

type scoreFile struct {
	Version int      `json:"version"`
	Scores  Scores   `json:"scores"`
	Spare   []string `json:"spare"`          // the ids of replays in no table, oldest first
	Days    []Day    `json:"days,omitempty"` // those of the daily lines, the last played last

	rebuilt bool // the stored replays have been entered, and made some lines
}

// beforeScores stores the replays that the tables are about to name.
func (p *Profile) beforeScores(file *scoreFile, lockErr error) {
	if file.rebuilt {
		p.tellOnce(words.New("score-file.rebuilt"))
	}
	p.storeReplays(lockErr)
}

// writeScores writes the tables, and then prunes the replays. A replay is written
// before the line that names it, and removed after.
func (p *Profile) writeScores(file *scoreFile) error {
	p.putAway(file)
	var pruned []string
	if ids, err := p.replayIDs(); err == nil {
		spare := file.spareOf(ids)
		excess := max(len(spare)-spareReplays, 0)
		pruned, file.Spare = spare[:excess], append([]string{}, spare[excess:]...)
	}
	if err := p.writeJSON(scoresName, marshal(file)); err != nil {
		return err
	}
	for _, id := range pruned {
		p.prune(id)
	}
	return nil
}

// takeScores reads a file's lines. If it is missing or has a flaw, the stored
// replays are entered too.
func (p *Profile) takeScores(f fields) (scoreFile, error) {
	file := scoreFile{Version: version, Scores: Scores{}}
	var wrong error
	if f != nil {
		if wrong = p.takeLines(f, &file); !isFlaw(wrong) {
			return file, wrong
		}
	}
	if err := p.rebuild(&file); err != nil {
		return file, err
	}
	if f == nil && file.rebuilt {
		wrong = flaw{fs.ErrNotExist}
	}
	return file, wrong
}

// takeLines takes a faulty line from its replay. If that is lost too, the file has
// a flaw; its other lines are still taken.
func (p *Profile) takeLines(f fields, file *scoreFile) (lost error) {
	var lines []json.RawMessage
	if json.Unmarshal(f["scores"], &lines) != nil || lines == nil {
		return flaw{words.New("score-file.no-list")}
	}
	_ = json.Unmarshal(f["spare"], &file.Spare) // only an order of pruning
	_ = json.Unmarshal(f["days"], &file.Days)   // likewise
	for i, raw := range lines {
		line, fault := parseScore(raw)
		if fault != "" {
			r, err := p.soundReplay(line.Replay)
			if err != nil {
				return err
			}
			if r == nil {
				lost = cmp.Or[error](lost, flaw{words.New("score-file.wrong", "n", strconv.Itoa(i+1), "field", fault)})
				continue
			}
			line = scoreOf(r)
			p.tellOnce(words.New("score-file.mended", "file", scoresName, "n", strconv.Itoa(i+1), "field", fault))
		}
		if line.Rules == 0 {
			line = p.withRules(line)
		}
		file.Scores = append(file.Scores, line)
	}
	file.Scores = file.Scores.ranked()
	return lost
}

// withRules completes a line that the first release wrote. That knew only rules 1,
// but if it is still open in some window, it strips a newer line of what it does not know.
func (p *Profile) withRules(line Score) Score {
	if !p.underRules1[line.Replay] {
		if r, _ := p.soundReplay(line.Replay); r != nil && (r.Rules > 1 || r.Began != 0) {
			return scoreOf(r)
		}
		p.underRules1[line.Replay] = true
	}
	line.Rules = 1
	return line
}

// parseScore returns a line, and the name of a field that is wrong, if one is.
func parseScore(raw json.RawMessage) (line Score, fault string) {
	line.Score = -1 // so that a missing score is not a score of 0
	err := json.Unmarshal(raw, &line)
	line.Game, line.Mode, line.Replay, line.Origin = tidy(line.Game), tidy(line.Mode), tidy(line.Replay), tidy(line.Origin)
	for i, id := range line.Pilots {
		line.Pilots[i] = tidy(id)
	}
	line.dated()
	if name, ok := replay.ParseName(line.Name); ok {
		line.Name = name
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return line, strings.TrimPrefix(wrong.Field, "Table.")
	}
	return line, line.fault()
}

// dated gives a daily line the day of its seed, which the first release's do not name.
func (line *Score) dated() {
	line.Day, line.Practice = 0, line.Practice && line.Mode == dailyMode
	line.Table = line.On(line.Seed)
}

func isWord(text string) bool {
	return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}

// fault names a field that is wrong, if one is. A line with none is safe to print,
// and its replay's id to put in a path.
func (line Score) fault() string {
	switch {
	case !isID(line.Replay):
		return "replay"
	case !isWord(line.Game):
		return "game"
	case !isWord(line.Mode):
		return "mode"
	case line.Players < 1 || line.Players > sim.MaxPlayers:
		return "players"
	case line.Rules < 0:
		return "rules"
	case line.Tier < 0 || line.Tier > campaign.TopTier:
		return "tier"
	case slices.ContainsFunc(line.Pilots.List(), func(id string) bool { return !isWord(id) }):
		return "pilots"
	case line.Name == "" || line.Name != replay.CleanName(line.Name):
		return "name"
	case line.Score < 0:
		return "score"
	case line.Wave < 1:
		return "wave"
	case line.Ticks < 0 || line.Ticks > replay.MaxTicks:
		return "ticks"
	case line.Origin != "" && !isID(line.Origin):
		return "origin"
	}
	return ""
}

// rebuild enters the stored replays in the tables. It fails if one is out of reach,
// since tables written without it would lose its line for good.
func (p *Profile) rebuild(file *scoreFile) error {
	ids, err := p.replayIDs()
	if err != nil {
		return err
	}
	var found Scores
	for _, id := range ids {
		if p.entering[id] || file.Scores.index(id) >= 0 {
			continue
		}
		r, err := p.soundReplay(id)
		if err != nil {
			return err
		} else if r != nil {
			found = append(found, scoreOf(r))
		}
	}
	// Of runs that play out the same the first is entered, so the player's own go first.
	for _, foreign := range []bool{false, true} {
		for _, line := range found {
			if line.Foreign == foreign && !slices.ContainsFunc(file.Scores, func(other Score) bool { return p.twins(line, other) }) {
				file.Scores = append(file.Scores, line)
			}
		}
	}
	file.Scores = file.Scores.ranked()
	file.rebuilt = len(file.Scores) > 0
	return nil
}

// twins reports whether two lines' runs play out the same.
func (p *Profile) twins(a, b Score) bool {
	if a.Seed != b.Seed || a.Score != b.Score || a.Ticks != b.Ticks {
		return false
	}
	first, _ := p.loadReplay(a.Replay)
	second, _ := p.loadReplay(b.Replay)
	return first != nil && second != nil && first.PlaysAs(second)
}
