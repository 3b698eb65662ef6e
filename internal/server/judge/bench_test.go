package judge

import (
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// BenchmarkLongestRun plays each mode for as long as a server allows, with two invincible
// bots that go on into endless play, and reports how much of the budget that takes.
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
			s := session.Start(game, game.Complete(sim.Options{Seed: 1, Players: 2, Wave: 1, Invincible: true}), session.Keep{Replay: true})
			for !s.Run.Over && s.Run.Tick < api.MaxTicks {
				s.Step(sim.Input{bot(s.Run.World, 1), bot(s.Run.World, 2)})
			}
			for b.Loop() {
				verdict, err := New(games.All(), Budget, 1).Play(b.Context(), s.Replay)
				if err != nil || verdict.Refusal != nil {
					b.Fatal(err, verdict.Refusal)
				}
				b.ReportMetric(100*float64(verdict.Work)/float64(Budget), "%budget")
				b.ReportMetric(float64(s.Run.Tick/sim.Second/60), "minutes")
			}
		})
	}
}
