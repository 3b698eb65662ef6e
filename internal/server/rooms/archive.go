package rooms

import (
	"slices"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Record is what is to be stored of a run. To store one twice is harmless.
type Record struct {
	Seed    uint64
	Players [sim.MaxPlayers]string // by id; "" for one who has not joined the boards
	// Results has its win, if it could be played on from, and its end.
	Results []Result
}

// Result is a replay to be filed for each player.
type Result struct {
	Replay    *replay.Replay
	Witnessed bool
}

// archive keeps a room's last runs, so that a guest who joins the boards after playing still gets their lines.
type archive struct {
	runs    []archived
	due     []Record
	failure error // of the simulation
}

type archived struct {
	Record
	keys [sim.MaxPlayers]string // of its seats
}

func (a *archive) begin(seed uint64, seats []seat) {
	const mostKept = 8
	run := archived{Record: Record{Seed: seed}}
	for i, s := range seats {
		run.Players[i], run.keys[i] = s.player, s.key
	}
	a.runs, a.due = append(a.runs[max(len(a.runs)-mostKept+1, 0):], run), append(a.due, run.Record)
}

func (a *archive) add(r *replay.Replay, witnessed bool) {
	run := &a.runs[len(a.runs)-1]
	run.Results = append(slices.Clip(run.Results), Result{r, witnessed})
	a.due = append(a.due, run.Record)
}

// identify gives a player the runs that were played from their seat before they had an id.
func (a *archive) identify(key, player string) {
	for i := range a.runs {
		if seat := slices.Index(a.runs[i].keys[:], key); seat >= 0 && a.runs[i].Players[seat] != player {
			a.runs[i].Players[seat] = player
			a.due = append(a.due, a.runs[i].Record)
		}
	}
}

// Due returns, once, what is to be stored, and any failure of the simulation.
func (r *Room) Due() (records []Record, failure error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	records, failure = r.archive.due, r.archive.failure
	r.archive.due, r.archive.failure = nil, nil
	return records, failure
}
