package judge

import (
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// BenchmarkLongestRun has two expert bots play five seeds of each mode, and on into endless
// play. It reports how much of the budget the longest of those runs takes.
func BenchmarkLongestRun(b *testing.B) {
	for _, game := range games.All() {
		if newest, _ := games.Find(game.ID, game.Mode); newest.Rules != game.Rules || game.Mode == Daily {
			continue
		}
		b.Run(game.ID+"/"+game.Mode, func(b *testing.B) {
			bot := game.Bot
			if game.Bots != nil {
				bot = game.Bots(sim.Expert, true)
			}
			longest := &replay.Replay{}
			for seed := range uint64(5) {
				options := sim.Options{Seed: seed, Players: 2, Wave: 1, Tier: min(len(game.Offers.Tiers), 1)}
				s := session.Start(game, game.Complete(options), session.Keep{Replay: true})
				for !s.Run.Over && s.Run.Tick < api.MaxTicks {
					s.Step(sim.Input{bot(s.Run.World, 1), bot(s.Run.World, 2)})
				}
				if s.Run.Tick > len(longest.Inputs) {
					longest = s.Replay
				}
			}
			for b.Loop() {
				verdict, err := New(games.All(), Budget, 1).Play(b.Context(), longest)
				if err != nil || verdict.Refusal != nil {
					b.Fatal(err, verdict.Refusal)
				}
				b.ReportMetric(100*float64(verdict.Work)/float64(Budget), "%budget")
				b.ReportMetric(float64(len(longest.Inputs)/sim.Second/60), "minutes")
			}
		})
	}
}
