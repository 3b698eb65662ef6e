package server_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

func TestARunIsPlayedAgainRankedAndKeptInOurOwnEncoding(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		visitor := start(t, db)
		ada, bob := visitor.join("Ada"), visitor.join("Bob")
		short, middling, long := play(t, "classic", solo(1), 10), play(t, "classic", solo(2), 30), play(t, "classic", solo(3), 60)
		ada.files(short)
		bob.files(middling)
		best := ada.files(changed(long, func(r *replay.Replay) { r.Rival = "free text" }))
		equal(t, "the run", best, api.Run{ID: best.ID, Status: api.Verified, Score: long.Result.Score, Rank: 1, Lines: 2, Best: true, Name: "Ada"})

		lines := visitor.lines(classic)
		equal(t, "lines", len(lines), 2)
		equal(t, "the top", lines[0], api.Entry{
			Rank: 1, Player: ada.id, Name: "Ada", Score: long.Result.Score, Run: best.ID, Wave: long.Result.Wave, Ticks: len(long.Inputs),
		})
		kept := visitor.call("GET /api/v1/runs/"+best.ID+"/replay", nil).is(200)
		equal(t, "it is our encoding", kept.body == string(long.Encode()), true)
		visitor.call("GET /metrics", nil).is(200, `arcade_verdicts_total{status="verified"}`, "arcade_pending_runs 0")
		visitor.call("GET /healthz", nil).is(200)
	})
}

func TestARunThatIsSentManyTimesAtOnceIsFiledOnce(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		ada, r := start(t, db).join("Ada"), play(t, "classic", solo(1), 10)
		var senders sync.WaitGroup
		ids := make([]string, 8)
		for i := range ids {
			senders.Go(func() {
				run, err := ada.Submit(t.Context(), r.EncodeQuickly())
				if ids[i] = run.ID; err != nil {
					t.Error(err)
				}
			})
		}
		senders.Wait()
		equal(t, "ids", len(slices.Compact(append(ids, ada.files(r).ID))), 1)
		equal(t, "runs", rows(t, db, "runs"), 1)
	})
}

func rows(t testing.TB, db *database.DB, table string) (n int) {
	must(t, db.Reader.QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
	return n
}

// withSystem ends each tick of every game with one more system.
func withSystem(run func(*sim.World)) func(*server.Config) {
	return func(c *server.Config) {
		c.Games = slices.Clone(c.Games)
		for i, game := range c.Games {
			c.Games[i].Systems = func() []sim.System { return append(game.Systems(), sim.System{Name: "planted", Run: run}) }
		}
	}
}

func TestEachBadRunIsRefusedWithItsReasonAndHarmsNobody(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		const cursedSeed = 13
		visitor := start(t, db, func(c *server.Config) { c.Budget = 500_000 }, withSystem(func(w *sim.World) {
			if w.Options.Seed == cursedSeed && w.Tick == 100 {
				panic("a planted fault")
			}
		}))
		ada, eve := visitor.join("Ada"), visitor.join("Eve")
		hers, own := play(t, "classic", solo(1), 40), play(t, "classic", solo(2), 20)
		ada.files(hers)
		before := visitor.lines(classic)

		with := func(change func(*replay.Replay)) []byte { return changed(own, change).Encode() }
		for _, c := range []struct {
			name   string
			file   []byte
			status int // or 202 for one that is refused once it has been played
			reason string
		}{
			{"a false score", with(func(r *replay.Replay) { r.Result.Score += 1000 }), 202, "tick 1200"},
			{"other buttons", with(func(r *replay.Replay) { clear(r.Inputs[:600]) }), 202, "tick"},
			{"a panic", play(t, "classic", solo(cursedSeed), 5).Encode(), 202, "makes the simulation fail"},
			{"too much work", play(t, "classic", sim.Options{Seed: 3, Players: 2, Wave: 1}, 240).Encode(), 202, "more work"},
			{"nothing", nil, 400, "empty"},
			{"a cut file", own.Encode()[:len(own.Encode())-9], 400, "cut off"},
			{"an oversize file", bytes.Repeat([]byte{1}, api.MaxReplay+1), 413, "too large"},
			{"a copy", changed(hers, func(r *replay.Replay) { r.Name = "EVE" }).Encode(), 409, "copy"},
			{"a copy with a longer end", play(t, "classic", solo(1), 70).Encode(), 409, "copy"},
			{"a copy's beginning", play(t, "classic", solo(1), 25).Encode(), 409, "copy"},
			{"yesterday's daily", play(t, "daily", solo(20261224), 5).Encode(), 422, "only on its own day"},
			{"tomorrow's daily", play(t, "daily", solo(20261226), 5).Encode(), 422, "only on its own day"},
			{"unknown rules", with(func(r *replay.Replay) { r.Rules = 99 }), 422, "under rules 99"},
			{"an unknown game", with(func(r *replay.Replay) { r.Game = "pong" }), 422, "no game"},
			{"invincible", play(t, "classic", sim.Options{Seed: 4, Players: 1, Wave: 1, Invincible: true}, 5).Encode(), 422, "invincible"},
			{"a late start", play(t, "classic", sim.Options{Seed: 4, Players: 1, Wave: 3}, 5).Encode(), 422, "after the first wave"},
			{"over two hours", with(func(r *replay.Replay) {
				r.Result.Tick = api.MaxTicks + sim.Second
				r.Inputs, r.Hashes = make([]sim.Input, r.Result.Tick), make([]sim.Hash, r.Result.Tick/sim.Second+1)
			}), 422, "over 120 minutes"},
		} {
			t.Run(c.name, func(t *testing.T) {
				eve := eve
				if eve.t = t; c.status != 202 {
					eve.call("POST /api/v1/runs", c.file).is(c.status, c.reason)
					return
				}
				run, err := eve.Submit(t.Context(), c.file)
				must(t, err)
				if run = eve.verdict(run); run.Status != api.Refused || !strings.Contains(run.Reason, c.reason) || run.Score != 0 || run.Rank != 0 {
					t.Errorf("got %+v, want a refusal that says %q", run, c.reason)
				}
				eve.call("GET /api/v1/runs/"+run.ID+"/replay", nil).is(404)
				eve.call("GET /r/"+run.ID, nil).is(404)
			})
		}
		equal(t, "the board is as it was", slices.Equal(visitor.lines(classic), before), true)
		// The false claims do not stand in the way of the true one, even another player's.
		ada.files(own)
	})
}

func TestADailyCountsOnItsDayAndForTwoHoursMore(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		ada := start(t, db).join("Ada")
		today, christmas := api.Board{Game: "asteroids", Mode: "daily"}, api.Board{Game: "asteroids", Mode: "daily", Day: 20261225}
		ada.files(play(t, "daily", solo(20261225), 5))
		equal(t, "today's lines", len(ada.lines(today)), 1)

		ada.pass(14*time.Hour - time.Second)
		late := play(t, "daily", solo(20261225), 20)
		run := ada.files(late)
		equal(t, "the next day's lines", len(ada.lines(today)), 0)
		equal(t, "its own day's best", ada.lines(christmas)[0].Run, run.ID)

		ada.pass(time.Second)
		ada.call("POST /api/v1/runs", play(t, "daily", solo(20261225), 30).Encode()).is(422, "own day")
		equal(t, "a run that was in time, sent again", ada.send(late).ID, run.ID)
		rehearsed := changed(play(t, "daily", solo(20261226), 5), func(r *replay.Replay) { r.Began = 20261225 })
		ada.call("POST /api/v1/runs", rehearsed.Encode()).is(422, "own day")
	})
}

func TestStrangersWhoWaitOrOnlyFireAreNotCopies(t *testing.T) {
	t.Parallel()
	visitor := start(t, servertest.SQLite(t))
	game, err := games.Find("asteroids", "daily")
	must(t, err)
	for _, held := range []sim.Buttons{0, 0, sim.Fire, sim.Fire} {
		s := session.Start(game, game.Complete(solo(20261225)), session.Keep{Replay: true})
		must(t, s.Play(t.Context(), func(*sim.Run) (sim.Input, error) { return sim.Input{held}, nil }, 60*sim.Second))
		visitor.join("Idle").files(s.Replay)
	}
}

func TestOnePlayersCostlyRunsNeverHoldUpAnothers(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		var released atomic.Bool
		visitor := start(t, db, withSystem(func(w *sim.World) {
			if w.Options.Seed >= 100 && w.Tick%10 == 0 && !released.Load() {
				time.Sleep(time.Millisecond)
			}
		}))
		eve, honest := visitor.join("Eve"), play(t, "classic", solo(1), 5)
		var costly []*replay.Replay
		for i := range store.MostPending + 1 {
			costly = append(costly, play(t, "classic", solo(uint64(100+i)), 600))
		}
		var sent []api.Run
		for _, r := range costly[1:] {
			sent = append(sent, eve.send(r))
		}
		eve.call("POST /api/v1/runs", costly[0].Encode()).is(429, "waiting to be verified")
		visitor.join("Ada").files(honest)
		for _, run := range sent {
			visitor.call("GET /api/v1/runs/"+run.ID, nil).is(200, `"pending"`)
		}
		released.Store(true)
		for _, run := range sent {
			equal(t, "a costly run", eve.verdict(run).Status, api.Verified)
		}
		eve.files(costly[0])
	})
}

func TestEachKindOfRunHasItsBoard(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		ada := start(t, db).join("Ada")
		first, err := games.Under("asteroids", "campaign", 1)
		must(t, err)
		old := session.Start(first, solo(1), session.Keep{Replay: true})
		must(t, old.Play(t.Context(), session.Bot, 5*sim.Second))
		for query, r := range map[string]*replay.Replay{
			"classic":                           play(t, "classic", solo(1), 5),
			"classic&class=assisted":            changed(play(t, "classic", solo(2), 5), func(r *replay.Replay) { r.Rewound = true }),
			"classic&players=2":                 play(t, "classic", sim.Options{Seed: 3, Players: 2, Wave: 1}, 5),
			"campaign":                          play(t, "campaign", sim.Options{Seed: 4, Players: 1, Wave: 1, Tier: 1}, 5),
			"campaign&tier=0":                   play(t, "campaign", sim.Options{Seed: 5, Players: 1, Wave: 1, Tier: 0}, 5),
			"campaign&tier=3&class=assisted":    changed(play(t, "campaign", sim.Options{Seed: 6, Players: 1, Wave: 1, Tier: 3}, 5), func(r *replay.Replay) { r.Bot = true }),
			"campaign&rules=1":                  old.Replay,
			"daily&day=20261225&class=assisted": changed(play(t, "daily", solo(20261225), 5), func(r *replay.Replay) { r.Slowed = true }),
		} {
			run := ada.files(r)
			defer func() {
				ada.call("GET /api/v1/boards?game=asteroids&mode="+query, nil).is(200, run.ID, `"lines":1}`)
				ada.call("GET /api/v1/boards?game=asteroids&witnessed=true&mode="+query, nil).is(200, `"entries":[]`)
			}()
		}
	})
}

func TestAnEndlessRunAlsoEntersItsCampaignsBoard(t *testing.T) {
	t.Parallel()
	game, err := games.Find("asteroids", "campaign")
	must(t, err)
	bot := game.Bots(sim.Expert, true)
	s := session.Start(game, game.Complete(sim.Options{Seed: 1, Players: 1, Wave: 1, Tier: 0}), session.Keep{Replay: true})
	for r := &s.Replay.Result; !r.Endless || r.Score == r.WinScore; s.Step(sim.Input{bot(s.Run.World, 1)}) {
		if r.Over && !r.Won {
			t.Fatal("the bot lost: ", r)
		}
	}
	ada := start(t, servertest.SQLite(t)).join("Ada")
	ada.files(s.Replay)
	const board = "GET /api/v1/boards?game=asteroids&mode=campaign&tier=0"
	ada.call(board, nil).is(200, fmt.Sprintf(`"score":%d,`, s.Replay.Result.WinScore), `"won":true`)
	ada.call(board+"&endless=true", nil).is(200, fmt.Sprintf(`"score":%d,`, s.Replay.Result.Score))
}

func TestABadQueryIsRefused(t *testing.T) {
	t.Parallel()
	visitor := start(t, servertest.SQLite(t))
	const board = "game=towers&mode=campaign&"
	for query, reason := range map[string]string{
		"game=towers": "a game and a mode", "game=pong&mode=classic": "no game", "game=towers&mode=daily&day=20261301": "a date",
		board + "rules=99": "rules 99", board + "players=3": "Players", board + "tier=9": "Tier", board + "tier=x": "whole number",
		board + "class=best": "Class", board + "endless=maybe": "true or false", board + "limit=0": "Limit",
		board + "around=%27--": "player's id", board + "after=1_2": "earlier page", board + "around=abcd&after=1_2_abcd": "together",
	} {
		visitor.call("GET /api/v1/boards?"+query, nil).is(400, reason)
	}
	visitor.call("GET /api/v1/runs/%00", nil).is(404)
	visitor.call("GET /api/v2/boards", nil).is(404)
	visitor.call("PUT /api/v1/runs", nil).is(405)
}
