package scenes_test

import (
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// BenchmarkFrame times listing the triangles of each mode's fullest moment, which
// is all of a frame that is not Ebitengine's and the graphics card's.
func BenchmarkFrame(b *testing.B) {
	for _, game := range games.All() {
		if game.Mode == games.Daily {
			continue
		}
		b.Run(game.ID+"/"+game.Mode, func(b *testing.B) {
			options := sim.Options{Seed: 1, Players: 2, Wave: 1, Invincible: true}
			fullest, most := 0, 0
			for run := sim.Start(game, options); run.Tick < 20*60*sim.Second && !run.Over; {
				if run.Step(run.BotInput()); len(run.Entities()) > most {
					fullest, most = run.Tick, len(run.Entities())
				}
			}
			p := newPlayer(b)
			p.resize(ui.Window{W: 1920, H: 1080, Density: 1})
			p.Play(game, options, true)
			p.playWell(fullest)
			b.ReportAllocs()
			for b.Loop() {
				p.Draw()
			}
			b.ReportMetric(float64(p.Draw().Triangles()), "triangles")
			b.ReportMetric(float64(fullest), "tick")
		})
	}
}
