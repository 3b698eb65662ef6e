package keeper

import (
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

func TestARunThatEndsSeveralWaysIsLoggedOnce(t *testing.T) {
	t.Parallel()
	w := open(t, new(storage.Memory))
	r := w.startDaily(1).scoreAndDie()
	best := r.Run.Score
	for range 2 {
		r.Rewind(5 * sim.Second)
		until := r.Run.Tick + 10*sim.Second
		r.playUntil(session.Bot, func() bool { return r.Run.Tick > until })
		r.playOut(session.Idle)
		best = max(best, r.Run.Score)
	}
	book := w.another().Logbook()
	all := book.Lifetime(daily.ID)
	same(t, "the lines, runs, score and points", [4]int{len(book.Runs), all.Runs, book.Runs[0].Line.Score, all.Points}, [4]int{1, 1, best, best})
}

func TestAWinIsLoggedAtOnceAndIsOneRunWithWhatFollows(t *testing.T) {
	t.Parallel()
	w, r := beforeWin(t, func(*replay.Header) {})
	r.playUntil(expert(false), func() bool { return r.Run.Won })
	book, pilot := w.another().Logbook(), r.Replay.Pilots[0]
	same(t, "its pilot's best", book.Pilot(piloted.ID, pilot), campaign.Feats{Wave: campaign.LastWave, Won: true, Tier: sim.DefaultTier})
	same(t, "its bosses", book.Lifetime(piloted.ID).Bosses, campaign.Acts)
	for _, route := range campaign.Course.First(r.Run.World).Routes {
		if _, met := book.Met[profile.Find(piloted.ID, profile.EnemyFind, route.Boss)]; !met {
			t.Errorf("%s has not been met", route.Boss)
		}
	}
	for _, card := range c.Upgrade.Each(r.Run.World) {
		same(t, "the icon of "+card.Name, book.Met[profile.Find(piloted.ID, profile.CardFind, card.Name)], card.Icon)
	}
	r.goOn()
	r.playOut(session.Idle)
	all := w.Logbook().Lifetime(piloted.ID)
	same(t, "the runs, wins and points", [3]int{all.Runs, all.Wins, all.Points}, [3]int{1, 1, r.Run.Score})
}

func TestGuestsBotsAndTheInvincibleAreNotLogged(t *testing.T) {
	t.Parallel()
	for _, mark := range []func(*replay.Header){
		func(h *replay.Header) { h.Foreign = true }, func(h *replay.Header) { h.Bot = true }, func(h *replay.Header) { h.Invincible = true },
	} {
		w := open(t, new(storage.Memory))
		r := w.startDaily(1)
		mark(&r.Replay.Header)
		r.scoreAndDie()
		book := w.another().Logbook()
		same(t, "the scores, and what is logged", [2]int{len(w.Scores()), len(book.Runs) + len(book.Totals) + len(book.Pilots) + len(book.Met)}, [2]int{1, 0})
	}
}
