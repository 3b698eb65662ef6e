package profile

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

const (
	logbookName = "logbook.json"
	// LoggedRuns is how many runs the logbook lists.
	LoggedRuns = 100
	// mostFigure keeps any sum of figures far from overflow.
	mostFigure = 1 << 44
)

// Logbook is the story of the player's own runs.
type Logbook struct {
	Version int      `json:"version"`
	Runs    []Logged `json:"runs"` // the latest last
	// Totals are by "book/game". A logbook adds only to those of its own Book, so two
	// can be merged any number of times, and no run is counted twice.
	Book   string             `json:"book"`
	Totals map[string]Figures `json:"totals"`
	// Pilots holds the best that each has done, by "game/pilot".
	Pilots map[string]campaign.Feats `json:"pilots"`
	Met    Finds                     `json:"met"`
}

// Finds are the enemies and cards that have been met, by [Find]. A card's value is its icon.
type Finds map[string]string

// The sorts of find. A boss is an enemy, and an evolution a card.
const (
	EnemyFind = "enemy"
	CardFind  = "card"
)

// Find names something that can be met.
func Find(game, sort, id string) string { return game + "/" + sort + "/" + tidy(id) }

// Logged is a run, by the best of its endings.
type Logged struct {
	Line    Score   `json:"line"`
	Ended   int64   `json:"ended,omitempty"` // in Unix seconds; 0 for a run from before there was a logbook
	Figures Figures `json:"figures"`         // the most of each, over its endings
}

// Figures are what runs add up to.
type Figures struct {
	Runs   int `json:"runs"`
	Wins   int `json:"wins,omitempty"`
	Ticks  int `json:"ticks"`
	Points int `json:"points"`
	Waves  int `json:"waves,omitempty"` // that were cleared
	Kills  int `json:"kills,omitempty"`
	Bosses int `json:"bosses,omitempty"`
}

// with combines two, figure by figure.
func (f Figures) with(g Figures, combine func(a, b int) int) Figures {
	return Figures{
		combine(f.Runs, g.Runs), combine(f.Wins, g.Wins), combine(f.Ticks, g.Ticks), combine(f.Points, g.Points),
		combine(f.Waves, g.Waves), combine(f.Kills, g.Kills), combine(f.Bosses, g.Bosses),
	}
}

func (f Figures) valid() bool {
	return f == f.with(f, func(n, _ int) int { return min(max(n, 0), mostFigure) })
}

func sum(a, b int) int    { return min(a+b, mostFigure) }
func most(a, b int) int   { return min(max(a, b), mostFigure) }
func excess(a, b int) int { return max(a-b, 0) }

// Lifetime returns what all of a game's runs add up to.
func (b Logbook) Lifetime(game string) (all Figures) {
	for name, figures := range b.Totals {
		if strings.HasSuffix(name, "/"+game) {
			all = all.with(figures, sum)
		}
	}
	return all
}

// Pilot returns the best that a pilot has done.
func (b Logbook) Pilot(game, id string) campaign.Feats { return b.Pilots[game+"/"+id] }

// Logbook reads it.
func (p *Profile) Logbook() Logbook { return p.logbook.read() }

// Ending is what a run's replay does not say of it.
type Ending struct {
	At                   time.Time
	Waves, Kills, Bosses int
	Feats                campaign.Feats // that count for its pilots
}

// Log enters a run that has ended or been won. Another ending of a run that is listed
// adds only what it did beyond the others. Call it before [Profile.AddScore], since a
// new logbook begins with the runs in the tables.
func (p *Profile) Log(r *replay.Replay, end Ending) {
	run := loggedOf(scoreOf(r))
	run.Ended, run.Figures.Waves, run.Figures.Kills, run.Figures.Bosses = end.At.Unix(), end.Waves, end.Kills, end.Bosses
	p.logbook.change(func(b *Logbook) { b.add(run, end.Feats) })
}

// Meet adds to what has been met.
func (p *Profile) Meet(finds Finds) {
	p.wait()
	finds = maps.Clone(finds)
	maps.DeleteFunc(finds, func(name, icon string) bool {
		known, met := p.logbook.shown.Met[name]
		return met && known == icon
	})
	if len(finds) > 0 {
		p.logbook.change(func(b *Logbook) { maps.Copy(b.Met, finds) })
	}
}

func loggedOf(line Score) Logged {
	run := Logged{Line: line, Figures: Figures{Runs: 1, Ticks: line.Ticks, Points: min(line.Score, mostFigure)}}
	if line.Won {
		run.Figures.Wins = 1
	}
	return run
}

// id is the same for all of a run's endings.
func (run Logged) id() string { return run.Line.family().origin }

func (b *Logbook) index(run Logged) int {
	return slices.IndexFunc(b.Runs, func(other Logged) bool { return other.id() == run.id() })
}

// join returns the one entry for two endings of a run.
func (run Logged) join(other Logged) Logged {
	// A win is entered on its tick, and gives way to the whole run.
	if cmp.Or(cmp.Compare(other.Line.Score, run.Line.Score), cmp.Compare(other.Line.Ticks, run.Line.Ticks)) > 0 &&
		(other.Line.Score > run.Line.Score || other.Line.Assisted == run.Line.Assisted) {
		run.Line = other.Line
	}
	run.Ended, run.Figures = max(run.Ended, other.Ended), run.Figures.with(other.Figures, most)
	return run
}

func (b *Logbook) add(run Logged, feats campaign.Feats) {
	if b.Book == "" {
		b.Book = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, run.id(), run.Ended)))
	}
	gain := run.Figures
	if i := b.index(run); i >= 0 {
		gain, run = gain.with(b.Runs[i].Figures, excess), b.Runs[i].join(run)
		b.Runs = slices.Delete(b.Runs, i, i+1)
	}
	b.Runs = append(b.Runs, run)
	b.Runs = b.Runs[excess(len(b.Runs), LoggedRuns):]
	total := b.Book + "/" + run.Line.Game
	b.Totals[total] = b.Totals[total].with(gain, sum)
	for _, id := range run.Line.Pilots.List() {
		if name := run.Line.Game + "/" + id; feats != (campaign.Feats{}) {
			b.Pilots[name] = b.Pilots[name].Join(feats)
		}
	}
}

// merge takes in another logbook. To do so again changes nothing.
func (b *Logbook) merge(other Logbook) {
	listed := len(b.Runs)
	for _, run := range other.Runs {
		if i := b.index(run); i >= 0 {
			b.Runs[i] = b.Runs[i].join(run)
		} else {
			b.Runs = append(b.Runs, run)
		}
	}
	if len(b.Runs) > listed {
		slices.SortFunc(b.Runs, func(a, b Logged) int {
			return cmp.Or(cmp.Compare(a.Ended, b.Ended), cmp.Compare(a.Line.Score, b.Line.Score), cmp.Compare(a.id(), b.id()))
		})
		b.Runs = b.Runs[excess(len(b.Runs), LoggedRuns):]
	}
	for name, figures := range other.Totals {
		b.Totals[name] = b.Totals[name].with(figures, most)
	}
	for name, feats := range other.Pilots {
		b.Pilots[name] = b.Pilots[name].Join(feats)
	}
	maps.Copy(b.Met, other.Met)
}

func blankLogbook() Logbook {
	return Logbook{Version: version, Runs: []Logged{}, Totals: map[string]Figures{}, Pilots: map[string]campaign.Feats{}, Met: Finds{}}
}

// takeLogbook keeps what is sound of a file, which has a flaw if that is not all.
func (p *Profile) takeLogbook(f fields) (Logbook, error) {
	if f == nil {
		return p.firstLogbook()
	}
	b, wrong := blankLogbook(), ""
	var read Logbook
	for _, part := range []struct {
		name string
		err  error
	}{
		{"runs", json.Unmarshal(f["runs"], &read.Runs)}, {"book", json.Unmarshal(f["book"], &b.Book)},
		{"totals", json.Unmarshal(f["totals"], &read.Totals)}, {"pilots", json.Unmarshal(f["pilots"], &read.Pilots)},
		{"met", json.Unmarshal(f["met"], &read.Met)},
	} {
		if part.err != nil {
			wrong = part.name
		}
	}
	for _, run := range read.Runs[excess(len(read.Runs), LoggedRuns):] {
		if run.Line.dated(); run.Line.fault() == "" && run.Figures.valid() && run.Ended >= 0 && b.index(run) < 0 {
			b.Runs = append(b.Runs, run)
		} else {
			wrong = "runs"
		}
	}
	for name, figures := range read.Totals {
		if b.Totals[name] = figures; !figures.valid() {
			delete(b.Totals, name)
			wrong = "totals"
		}
	}
	for name, feats := range read.Pilots {
		if b.Pilots[name] = feats; feats.Wave < 0 || feats.Wave > sim.MaxWave || feats.Tier < 0 || feats.Tier > campaign.TopTier {
			delete(b.Pilots, name)
			wrong = "pilots"
		}
	}
	if maps.Copy(b.Met, read.Met); wrong != "" {
		return b, flaw{words.New("logbook-file.wrong", "field", wrong)}
	}
	return b, nil
}

// firstLogbook returns what the tables tell of the runs from before there was one.
func (p *Profile) firstLogbook() (Logbook, error) {
	b := blankLogbook()
	var file scoreFile
	f, err := p.readFields(scoresName)
	if f != nil {
		err = p.takeLines(f, &file)
	}
	if isFailure(err) {
		return b, err
	}
	for _, line := range slices.Backward(file.Scores) {
		var feats campaign.Feats
		if line.Foreign {
			continue
		} else if !line.Assisted {
			feats = campaign.Feats{Wave: min(line.Wave, sim.MaxWave), Won: line.Won}
		} else if r, _ := p.soundReplay(line.Replay); r != nil && (r.Bot || r.Invincible) {
			continue
		}
		if feats.Won {
			feats.Tier = line.Tier
		}
		b.add(loggedOf(line), feats)
	}
	return b, nil
}
