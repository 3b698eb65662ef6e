package scenes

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
			r := newRig(b)
			r.Resize(ui.Window{W: 1920, H: 1080, Density: 1})
			r.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 1, Invincible: true}, true)
			p, fullest, most := r.playing, 0, 0
			for run := p.run(); run.Tick < 20*60*sim.Second && !run.Over; {
				if p.tape.Record(run.BotInput()); len(run.Entities()) > most {
					fullest, most = run.Tick, len(run.Entities())
				}
			}
			for p.tape.Seek(fullest - 2*sim.Second); p.run().Tick < fullest; {
				p.stage.Step(p.tape.Forward())
			}
			r.open(p)
			r.switched, r.fade = false, 0
			b.ReportAllocs()
			for b.Loop() {
				r.Draw()
			}
			b.ReportMetric(float64(r.canvas.Triangles()), "triangles")
			b.ReportMetric(float64(fullest), "tick")
		})
	}
}
