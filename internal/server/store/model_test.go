package store_test

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/sim"
)

var board = api.Board{Game: "towers", Mode: "classic", Rules: 1, Players: 1}

// model is every verified run, in the order sent.
type model []api.Entry

func (m model) lines(witnessed bool) (lines []api.Entry) {
	sorted := slices.Clone(m)
	slices.SortStableFunc(sorted, func(a, b api.Entry) int { return cmp.Compare(b.Score, a.Score) })
	for _, run := range sorted {
		if witnessed && !run.Witnessed || slices.ContainsFunc(lines, func(e api.Entry) bool { return e.Player == run.Player }) {
			continue
		}
		if run.Rank = len(lines) + 1; len(lines) > 0 && lines[len(lines)-1].Score == run.Score {
			run.Rank = lines[len(lines)-1].Rank
		}
		lines = append(lines, run)
	}
	return lines
}

func TestBoardsAreWhatSortingEveryRunWouldGive(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		ctx, random, now := t.Context(), rand.New(rand.NewPCG(1, 2)), time.Unix(1e9, 0)
		s := store.New(db, func() time.Time { now = now.Add(time.Second); return now })
		join := func() string {
			p, err := s.Join(ctx, "Ada")
			must(t, err)
			return p.ID
		}
		var (
			runs    model
			players [25]string
		)
		for i := range players {
			players[i] = join()
		}
		for step := range 300 {
			player := &players[random.IntN(len(players))]
			switch roll := random.IntN(20); {
			case roll < 2:
				must(t, []func(context.Context, string) error{s.Leave, s.Ban}[roll](ctx, *player))
				runs = slices.DeleteFunc(runs, func(e api.Entry) bool { return e.Player == *player })
				*player = join()
			case roll < 5 && len(runs) > 0:
				i := random.IntN(len(runs))
				must(t, s.Remove(ctx, runs[i].Run))
				runs = slices.Delete(runs, i, i+1)
			default:
				// Many ties, and scores on both sides of the tree's digits.
				score := max(0, 1<<(4*random.IntN(9))+random.IntN(3)-1)
				runs = append(runs, file(t, s, api.Entry{Player: *player, Name: "Ada", Score: score, Witnessed: roll%3 == 0}, step))
			}
			q := api.Query{Board: board, Witnessed: step%3 == 0, Limit: 1 + random.IntN(7)}
			checkPages(t, s, q, runs.lines(q.Witnessed))
			q.Around = *player
			checkAround(t, s, q, runs.lines(q.Witnessed))
			if len(runs) > 0 {
				checkRun(t, s, runs[random.IntN(len(runs))], runs.lines(false))
			}
		}
	})
}

// file enters a made-up run, and its verdict twice.
func file(t *testing.T, s *store.Store, e api.Entry, seed int) api.Entry {
	r := &replay.Replay{Header: replay.Header{Game: board.Game, Mode: board.Mode, Seed: uint64(seed), Players: 1}, Hashes: []sim.Hash{0}}
	var err error
	e.Run, err = s.Submit(t.Context(), store.Submission{Player: e.Player, Replay: r, Witnessed: e.Witnessed}, func(context.Context, *sql.Tx, string) error { return nil })
	must(t, err)
	verdict := judge.Verdict{Scores: []judge.Score{{Board: board, Points: e.Score}}}
	must(t, s.File(t.Context(), e.Run, verdict))
	if err := s.File(t.Context(), e.Run, verdict); !errors.Is(err, store.ErrNoRun) {
		t.Fatal("filing it again: ", err)
	}
	return e
}

func checkPages(t *testing.T, s *store.Store, q api.Query, want []api.Entry) {
	var got []api.Entry
	for more := true; more; more = q.After != "" {
		page, err := s.Page(t.Context(), q)
		if must(t, err); page.Lines != len(want) || len(page.Entries) > q.Limit {
			t.Fatalf("%+v, of %d lines, is %+v", q, len(want), page)
		}
		got, q.After = append(got, page.Entries...), page.Next
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%+v lists\n%+v, want\n%+v", q, got, want)
	}
}

func checkAround(t *testing.T, s *store.Store, q api.Query, lines []api.Entry) {
	from := max(0, slices.IndexFunc(lines, func(e api.Entry) bool { return e.Player == q.Around })-q.Limit/2)
	page, err := s.Page(t.Context(), q)
	must(t, err)
	if want := lines[from:min(from+q.Limit, len(lines))]; !slices.Equal(page.Entries, want) {
		t.Fatalf("%+v lists\n%+v, want\n%+v", q, page.Entries, want)
	}
}

func checkRun(t *testing.T, s *store.Store, e api.Entry, lines []api.Entry) {
	want := api.Run{ID: e.Run, Status: api.Verified, Score: e.Score, Rank: 1, Lines: len(lines), Name: e.Name, Witnessed: e.Witnessed}
	for _, line := range lines {
		if want.Best = want.Best || line.Run == e.Run; line.Score > e.Score && line.Player != e.Player {
			want.Rank++
		}
	}
	if got, err := s.Run(t.Context(), e.Run); got != want || err != nil {
		t.Fatalf("got %+v, %v, want %+v", got, err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
