package profile

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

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
	// Pilots, Foreign and Origin are as in [replay.Header].
	Pilots  sim.Pilots `json:"pilots,omitzero"`
	Foreign bool       `json:"foreign,omitempty"`
	Origin  string     `json:"origin,omitempty"`
}

func scoreOf(r *replay.Replay) Score {
	line := Score{
		Table: TableOf(r.Header), Name: cmp.Or(r.Name, "---"), Score: r.Result.Score, Wave: r.Result.Wave, Won: r.Result.Won,
		Ticks: r.Result.Tick, Seed: r.Seed, Replay: r.ID(), Pilots: r.Pilots, Foreign: r.Foreign,
	}
	if isID(r.Origin) { // a file may declare anything
		line.Origin = r.Origin
	}
	return line
}

// family is what the endings of one run share. A table has one line for each.
type family struct {
	table   Table
	origin  string
	seed    uint64
	foreign bool
}

func (line Score) family() family {
	return family{line.Table, cmp.Or(line.Origin, line.Replay), line.Seed, line.Foreign}
}

// SameWin reports whether two lines hold one win. The first to be entered ends on
// its tick, and gives way if the players then choose to finish.
func (line Score) SameWin(other Score) bool {
	return line.Won && other.Won && line.Rules > 1 && !line.Endless && line.Score == other.Score && line.family() == other.family()
}

// WentOnFrom reports whether an endless line is the sequel of another.
func (line Score) WentOnFrom(win Score) bool {
	return line.Endless && !win.Endless && win.Won && line.Foreign == win.Foreign && line.Origin == win.family().origin
}

// Scores are the lines of every table, highest first. Of two equal scores the
// earlier stands higher. The player's own best is there even below the top ten.
type Scores []Score

// In returns one table's top ten.
func (s Scores) In(table Table) Scores {
	lines := slices.DeleteFunc(slices.Clone(s), func(line Score) bool { return line.Table != table })
	return lines[:min(len(lines), TableSize)]
}

// Best returns the player's own highest score in a table, or 0.
func (s Scores) Best(table Table) int {
	for _, line := range s {
		if line.Table == table && !line.Foreign {
			return line.Score
		}
	}
	return 0
}

// Rank returns a run's place in its table, from 1, or 0 if it is in no top ten.
func (s Scores) Rank(id string) int {
	if i := s.index(id); i >= 0 {
		return s.In(s[i].Table).index(id) + 1
	}
	return 0
}

func (s Scores) index(id string) int {
	return slices.IndexFunc(s, func(line Score) bool { return line.Replay == id })
}

// ownFirst drops the foreign copy of a line that is also there as the player's own.
func (s Scores) ownFirst() Scores {
	own := map[string]bool{}
	for _, line := range s {
		own[line.Replay] = own[line.Replay] || !line.Foreign
	}
	return slices.DeleteFunc(s, func(line Score) bool { return line.Foreign && own[line.Replay] })
}

// ranked puts lines in order. It drops repeats, all but the best of each family,
// and those that no table has room for.
func (s Scores) ranked() Scores {
	seen := map[string]bool{}
	s = slices.DeleteFunc(s, func(line Score) (repeat bool) {
		repeat, seen[line.Replay] = seen[line.Replay], true
		return repeat
	})
	slices.SortStableFunc(s, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
	best := map[family]int{} // where each one's first line is
	for i, line := range s {
		if j, seen := best[line.family()]; !seen {
			best[line.family()] = i
		} else if line.SameWin(s[j]) && line.Ticks > s[j].Ticks {
			s[i], s[j] = s[j], s[i]
		}
	}
	families, lines, hasOwn := map[family]bool{}, map[Table]int{}, map[Table]bool{}
	return slices.DeleteFunc(s, func(line Score) bool {
		ownBest := !line.Foreign && !hasOwn[line.Table]
		if families[line.family()] || lines[line.Table] >= TableSize && !ownBest {
			return true
		}
		families[line.family()], hasOwn[line.Table] = true, hasOwn[line.Table] || ownBest
		lines[line.Table]++
		return false
	})
}

// Scores reads the tables, but for the days that are long past; see [Profile.Month].
// It changes nothing, unless they have to be rebuilt.
func (p *Profile) Scores() Scores { return p.scores.read().Scores }

// Entry is how a run stands in the tables.
type Entry struct {
	// Line stands for the run. It is the run's own new line, unless Known.
	Line Score
	Rank int // of Line, or 0 if it is in no top ten
	// Known says that Line was there already: it plays out the same, or is an ending
	// of the same run that is at least as good.
	Known bool
}

// AddScore keeps a run's replay and enters it in its table, unless the run is
// already known. Once it returns with [Profile.Unsaved] nil, the score outlasts
// the process, however that ends.
func (p *Profile) AddScore(r *replay.Replay) Entry {
	r = r.Clone()
	var entry Entry
	p.scores.change(func(file *scoreFile) { entry = p.enter(file, r) })
	return entry
}

func (p *Profile) enter(file *scoreFile, r *replay.Replay) Entry {
	if table := TableOf(r.Header); table.Day != 0 {
		p.recall(file, table)
	}
	id := r.ID()
	twin := p.findReplay(file.Scores, r, r.PlaysAs)
	line := scoreOf(cmp.Or(twin, r))
	if i := file.Scores.index(line.Replay); i >= 0 {
		line = file.Scores[i]
		if twin == nil { // the line has lost its replay
			r.Name, r.Foreign, r.Origin = line.Name, line.Foreign, line.Origin
			p.unstored[id] = r
		}
		return Entry{line, file.Scores.Rank(line.Replay), true}
	}
	if p.entering[line.Replay] = true; twin == nil {
		p.unstored[id] = r
	}
	file.Scores = append(file.Scores, line).ranked()
	if file.Scores.index(line.Replay) >= 0 {
		return Entry{line, file.Scores.Rank(line.Replay), false}
	}
	if !slices.Contains(file.Spare, line.Replay) {
		file.Spare = append(file.Spare, line.Replay)
	}
	if i := slices.IndexFunc(file.Scores, func(other Score) bool { return other.family() == line.family() }); i >= 0 {
		return Entry{file.Scores[i], file.Scores.Rank(file.Scores[i].Replay), true}
	}
	return Entry{line, 0, twin != nil}
}

// Sign puts a name on a run's line and in its stored replay.
func (p *Profile) Sign(id, name string) {
	if name = replay.CleanName(name); name == "" {
		return
	}
	p.scores.change(func(file *scoreFile) {
		if i := file.Scores.index(id); i >= 0 {
			file.Scores[i].Name = name
		}
		p.unsigned[id] = name
	})
}
