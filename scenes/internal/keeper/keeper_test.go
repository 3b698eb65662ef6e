package keeper

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

var (
	piloted, _ = games.Under("asteroids", "campaign", 2)
	daily, _   = games.Under("asteroids", games.Daily, 2)
	first, _   = games.Under("asteroids", "campaign", 1)
	table      = profile.TableFor(piloted, 1, sim.DefaultTier)
)

// window is a copy of the arcade on some files.
type window struct {
	*Keeper
	t     *testing.T
	store storage.Store
	today time.Time
}

func open(t *testing.T, store storage.Store) *window {
	w := &window{t: t, store: store, today: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)}
	p := profile.Open(store, func(message error) { t.Error(message) })
	t.Cleanup(p.Flush)
	w.Keeper = New(p, func() time.Time { return w.today }, func() uint64 { return 7 })
	return w
}

func (w *window) another() *window { return open(w.t, w.store) }

func (w *window) start(game sim.Game, options sim.Options, fixedSeed bool) *Run {
	return w.Start(w.EmptySlot(game.ID), game, options, fixedSeed)
}

func (w *window) load(r *replay.Replay) *session.Session {
	s := session.Open(piloted, r.Clone(), History)
	if _, err := s.Load(context.Background(), replay.MaxTicks); err != nil {
		w.t.Fatal(err)
	}
	return s
}

func (w *window) resume() *Run {
	slot := w.Slots(piloted.ID)[0]
	return w.Continue(slot, w.load(slot.Run))
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func expert(endless bool) session.Source {
	bot := piloted.Bots(sim.Expert, endless)
	return func(run *sim.Run) (sim.Input, error) { return sim.Input{bot(run.World, 1)}, nil }
}

func (r *Run) playUntil(source session.Source, done func() bool) {
	for !done() && !r.Run.Over {
		input, _ := source(r.Run)
		r.Step(input)
	}
}

func (r *Run) playOut(source session.Source) { r.playUntil(source, func() bool { return false }) }

// goOn chooses endless play, and scores in it.
func (r *Run) goOn() {
	r.playUntil(expert(true), func() bool { return r.Run.Endless && r.Run.Score > r.Run.WinScore })
}

// almostWon is an unassisted run, one tick short of its win, or nil if the expert cannot win.
var almostWon = sync.OnceValue(func() *replay.Replay {
	for seed := range uint64(20) {
		s := session.Start(piloted, sim.Options{Seed: seed, Players: 1, Wave: 1, Tier: sim.DefaultTier}, session.Keep{History: true})
		for !s.Run.Won && !s.Run.Over {
			_ = s.Play(context.Background(), expert(false), 1)
		}
		if s.Run.Won {
			s.Rewind(1)
			s.Replay.Rewound = false
			return s.Replay
		}
	}
	return nil
})

// beforeWin returns a new player's window, and a run in it that the next tick wins.
func beforeWin(t *testing.T, change func(*replay.Header)) (*window, *Run) {
	if almostWon() == nil {
		t.Fatal("the expert wins on none of 20 seeds")
	}
	w := open(t, new(storage.Memory))
	s := w.load(almostWon())
	change(&s.Replay.Header)
	return w, w.Continue(w.EmptySlot(piloted.ID), s)
}

func justWon(t *testing.T) (*window, *Run) {
	w, r := beforeWin(t, func(*replay.Header) {})
	r.playUntil(expert(false), func() bool { return r.Run.Won })
	return w, r
}

// holdsWin checks what a newly opened window finds of a win.
func (w *window) holdsWin(score int) profile.Score {
	w.t.Helper()
	w = w.another()
	same(w.t, "the win", w.Feats(piloted.ID).Meets(campaign.TierNeeds(2)), true)
	same(w.t, "has medals", len(w.Record(piloted.ID, piloted.Mode).Medals) > 0, true)
	lines := w.Scores().In(table)
	if len(lines) != 1 || lines[0].Score != score || !lines[0].Won || lines[0].Pilots != (sim.Pilots{piloted.Offers.Pilots[0]}) {
		w.t.Fatalf("the win scored %d, and the lines are %+v", score, w.Scores())
	}
	r, err := w.Replay(lines[0])
	same(w.t, "its replay", err, nil)
	same(w.t, "its replay's score", w.load(r).Run.Score, score)
	return lines[0]
}

func (w *window) rebuildsTheSame() {
	w.t.Helper()
	want := w.another().Scores()
	same(w.t, "removing", w.store.Remove("scores.json"), nil)
	got := profile.Open(w.store, func(error) {}).Scores()
	for _, line := range want {
		same(w.t, "the rebuilt table", got.In(line.Table), want.In(line.Table))
	}
}

func TestAWinIsSafeFromItsTickAndIsOneLineOnceFinished(t *testing.T) {
	t.Parallel()
	w, r := justWon(t)
	w.holdsWin(r.Run.WinScore)
	same(t, "opened", r.Outcome.Opened[len(r.Outcome.Opened)-1].Tier, 2)
	same(t, "locks opened", len(r.Outcome.Opened), len(piloted.Offers.Pilots))

	w = w.another() // the first was killed
	r = w.resume()
	r.playOut(expert(false))
	same(t, "the line's length", w.holdsWin(r.Run.WinScore).Ticks, r.Run.Tick)
	same(t, "new, first, and with no best before it", []any{r.Outcome.Entry.Known, r.Outcome.Entry.Rank, r.Outcome.Best}, []any{false, 1, 0})
	same(t, "lines", len(w.Scores()), 1)
	w.SetInitials(r.Outcome.Entry.Line, "ADA")
	w.rebuildsTheSame()
}

func TestEndlessHasALineOfItsOwnAndInitialsGoOnBoth(t *testing.T) {
	t.Parallel()
	w, r := justWon(t)
	r.goOn()
	r.Save()
	w = w.another()
	r = w.resume()
	r.playOut(session.Idle)
	w.SetInitials(r.Outcome.Entry.Line, "ADA")
	same(t, "the win's name", w.holdsWin(r.Run.WinScore).Name, "ADA")
	same(t, "the win's rank", r.Outcome.Win.Rank, 1)
	endless := table
	endless.Endless = true
	if lines := w.Scores().In(endless); len(w.Scores()) != 2 || len(lines) != 1 || lines[0].Score != r.Run.Score || lines[0].Name != "ADA" {
		t.Errorf("it ended with %d, and the lines are %+v", r.Run.Score, w.Scores())
	}
	w.rebuildsTheSame()

	next := r.Again()
	same(t, "the score to beat", next.Best(), r.Run.WinScore)
	next.Run.Endless = true
	same(t, "the one in endless play", next.Best(), r.Run.Score)
}

func TestNothingAfterAWinCostsIt(t *testing.T) {
	t.Parallel()
	for name, then := range map[string]func(*Run){
		"a restart": func(r *Run) { r.Again().playOut(session.Idle) },
		"a rewind":  func(r *Run) { r.Rewind(5); r.playOut(session.Idle) },
		"slowness":  func(r *Run) { r.Replay.Slowed = true; r.playOut(session.Idle) },
		"a rewind to before it": func(r *Run) {
			r.Rewind(r.Run.Tick - almostWon().Result.Tick + 60*sim.Second)
			r.playOut(session.Idle)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, r := justWon(t)
			score := r.Run.WinScore
			r.goOn()
			then(r)
			lines := slices.DeleteFunc(w.another().Scores().In(table), func(line profile.Score) bool { return !line.Won })
			if len(lines) != 1 || lines[0].Score != score || !w.another().Feats(piloted.ID).Won {
				t.Errorf("the win scored %d, and the lines are %+v", score, w.Scores())
			}
		})
	}
}

func TestOnlyARunThatCanWinMedalsOpensAnything(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		mark  func(*replay.Header)
		opens bool
	}{
		"slowed":   {func(h *replay.Header) { h.Slowed = true }, true},
		"rewound":  {func(h *replay.Header) { h.Rewound = true }, false},
		"a bot's":  {func(h *replay.Header) { h.Bot = true }, false},
		"a guest":  {func(h *replay.Header) { h.Foreign = true }, false},
		"practice": {func(h *replay.Header) { h.FirstWave = 2 }, false},
	} {
		w, r := beforeWin(t, test.mark)
		r.playOut(expert(false))
		opened := w.another().Feats(piloted.ID) != campaign.Feats{}
		same(t, name, []bool{opened, len(r.Outcome.Opened) > 0}, []bool{test.opens, test.opens})
	}
}

func TestReachingAWaveOpensItsPilotAtOnceAndUnderAnyRules(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	r := w.start(first, sim.Options{Seed: 2, Players: 1, Wave: 1}, true)
	r.playUntil(session.Bot, func() bool { return r.Run.Wave == 5 })
	same(t, "opened", r.Outcome.Opened, []campaign.Lock{{Pilot: piloted.Offers.Pilots[1], Needs: campaign.Feats{Wave: 5}}})
	same(t, "stored", w.another().Feats(first.ID), campaign.Feats{Wave: 5})
	same(t, "another game's", w.another().Feats("towers"), campaign.Feats{})

	classic, _ := games.Find("space-attack", "classic")
	w.start(classic, sim.Options{Players: 1, Wave: 1}, true).playOut(session.Idle)
	same(t, "a classic mode's", w.another().Feats(classic.ID), campaign.Feats{})
}

func TestTwoWindowsKeepEachOthersFeatsAndChoices(t *testing.T) {
	t.Parallel()
	w, r := beforeWin(t, func(*replay.Header) {})
	other, pilots := w.another(), piloted.Offers.Pilots
	same(t, "at first", other.Chosen(piloted), profile.Choice{Pilots: [2]string{pilots[0], pilots[0]}, Tier: 1})
	other.Choose(piloted.ID, profile.Choice{Pilots: [2]string{pilots[3], pilots[2]}, Tier: 2})
	same(t, "while they are locked", other.Chosen(piloted), profile.Choice{Pilots: [2]string{pilots[0], pilots[0]}, Tier: 1})
	r.playOut(expert(false))
	other.start(piloted, sim.Options{Players: 1, Wave: 1}, false).playOut(session.Idle)
	same(t, "once open", w.another().Chosen(piloted), profile.Choice{Pilots: [2]string{pilots[3], pilots[2]}, Tier: 2})
	other.Choose(piloted.ID, profile.Choice{Pilots: [2]string{pilots[1]}})
	same(t, "after one player's choice", w.another().Chosen(piloted), profile.Choice{Pilots: [2]string{pilots[1], pilots[2]}})
}

func TestPlayingAgainKeepsRulesPilotsAndTier(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	same(t, "rules", w.start(first, sim.Options{Players: 1, Wave: 1}, false).Again().Replay.Rules, 1)
	options := sim.Options{Seed: 3, Players: 2, Wave: 1, Tier: 4, Pilots: sim.Pilots(piloted.Offers.Pilots[2:])}
	same(t, "options", w.start(piloted, options, true).Again().Replay.Options(), options)

	r := w.start(daily, sim.Options{Players: 1, Wave: 1}, false)
	w.today = w.today.Add(24 * time.Hour)
	same(t, "the next day's pilot", r.Again().Replay.Pilots[0], daily.Offers.DayPilot(20261226))
}
