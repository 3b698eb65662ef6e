package profile

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"github.com/arcade/arcade/internal/replay"
)

// TableSize is how many scores a table holds.
const TableSize = 10

// Table names one score table.
type Table struct {
	Game     string `json:"game"`
	Mode     string `json:"mode"`
	Players  int    `json:"players"`
	Assisted bool   `json:"assisted"`
}

// TableOf returns the table in which a run is ranked.
func TableOf(h replay.Header) Table { return Table{h.Game, h.Mode, h.Players, h.Assisted()} }

// Score is a line of a table.
type Score struct {
	Table
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Wave   int    `json:"wave"`
	Won    bool   `json:"won"`
	Ticks  int    `json:"ticks"`
	Seed   uint64 `json:"seed"`
	Replay string `json:"replay"` // its id; see [Profile.Replay]
}

func scoreOf(r *replay.Replay) Score {
	return Score{TableOf(r.Header), cmp.Or(r.Name, "---"), r.Result.Score, r.Result.Wave, r.Result.Won, r.Result.Tick, r.Seed, r.ID()}
}

// Scores are the lines of every table, highest first. Of two equal scores the
// earlier stands higher.
type Scores []Score

// In returns one table's lines.
func (s Scores) In(table Table) Scores {
	return slices.DeleteFunc(slices.Clone(s), func(line Score) bool { return line.Table != table })
}

// Best returns a table's highest score, or 0.
func (s Scores) Best(table Table) int {
	for _, line := range s {
		if line.Table == table {
			return line.Score
		}
	}
	return 0
}

// Rank returns a run's place in its table, from 1, or 0 if it is in none.
func (s Scores) Rank(id string) int {
	if i := s.index(id); i >= 0 {
		return s.In(s[i].Table).index(id) + 1
	}
	return 0
}

func (s Scores) index(id string) int {
	return slices.IndexFunc(s, func(line Score) bool { return line.Replay == id })
}

// ranked puts lines in order. It drops repeats, and those that no table has room for.
func (s Scores) ranked() Scores {
	seen, lines := map[string]bool{}, map[Table]int{}
	s = slices.DeleteFunc(s, func(line Score) (repeat bool) {
		repeat, seen[line.Replay] = seen[line.Replay], true
		return repeat
	})
	slices.SortStableFunc(s, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	return slices.DeleteFunc(s, func(line Score) bool {
		lines[line.Table]++
		return lines[line.Table] > TableSize
	})
}

// Scores reads the tables. It changes nothing, unless they have to be rebuilt.
func (p *Profile) Scores() (Scores, error) {
	var file scoreFile
	err := p.tryFile(scoresName, func(f fields) error {
		if f != nil {
			return p.takeScores(f, &file)
		}
		ids, err := p.replayIDs()
		if len(ids) > 0 {
			return flaw{fs.ErrNotExist}
		}
		return err
	})
	if !errors.As(err, new(flaw)) {
		p.tellNotes(file)
		return file.Scores, err
	}
	err = p.changeScores(func(rebuilt *scoreFile) error {
		file = *rebuilt
		return nil
	})
	return file.Scores, err
}

// AddScore keeps a run's replay and enters it in its table, unless the run is
// already known. Once it returns, the score outlasts the process, however that ends.
func (p *Profile) AddScore(r *replay.Replay) (scores Scores, known bool, err error) {
	line := scoreOf(r)
	err = p.changeScores(func(file *scoreFile) error {
		known = file.Scores.index(line.Replay) >= 0
		file.Scores = append(file.Scores, line).ranked()
		scores = file.Scores
		return p.keepReplay(r, !known)
	})
	return scores, known, err
}

// Sign puts a run's name on its line and in its stored replay.
func (p *Profile) Sign(r *replay.Replay) (scores Scores, err error) {
	line := scoreOf(r)
	err = p.changeScores(func(file *scoreFile) error {
		scores = file.Scores
		if i := scores.index(line.Replay); i >= 0 {
			scores[i].Name = line.Name
		}
		return p.keepReplay(r, true)
	})
	return scores, err
}
