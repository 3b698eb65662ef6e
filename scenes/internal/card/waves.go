package card

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/ui"
)

// wave is what one paid, from its start to the next one's.
type wave struct {
	number, points int
	boss           bool
}

// wavesOf returns one or more, whose points add up to the score.
func wavesOf(s *session.Session) []wave {
	waves, paid := []wave{{number: s.Replay.FirstWave}}, 0
	for _, m := range s.Log {
		switch last := &waves[len(waves)-1]; {
		case m.Name == c.EventBoss:
			last.boss = true
		case m.Name == c.EventWave && m.Value > last.number:
			last.points, paid = m.Score-paid, m.Score
			waves = append(waves, wave{number: m.Value})
		}
	}
	waves[len(waves)-1].points = s.Replay.Result.Score - paid
	return waves
}

// pooled returns no more than so many, each of which stands for several if it must.
func pooled(waves []wave, most int) (pools []wave) {
	each := (len(waves) + most - 1) / most
	for i, w := range waves {
		if i%each == 0 {
			pools = append(pools, wave{number: w.number, boss: w.boss && each == 1})
		}
		pools[len(pools)-1].points += w.points
	}
	return pools
}

// drawWaves has a bar for each, and empty slots after those of a short run.
func (f face) drawWaves(r ui.Rect) {
	const fewest, most = 8, 48
	f.caption(f.words.Say("postcard.waves", "wave", f.look.Wave), r.CutTop(16, 10))
	waves, richest := pooled(f.waves, most), 1
	for _, w := range waves {
		richest = max(richest, w.points)
	}
	numbers, columns := r.CutBottom(ui.Normal, 3), max(len(waves), fewest)
	pitch := r.W / float64(columns)
	every := 1 + int((ui.Width(strconv.Itoa(waves[len(waves)-1].number), ui.Small)+6)/pitch)
	for i := range columns {
		bar := r.Column(i, columns, min(pitch/4, 6))
		if f.Fill(bar, ui.White.Fade(0.05)); i >= len(waves) {
			continue
		}
		colour := f.look.Accent
		if waves[i].boss {
			colour = ui.Red
		}
		bar = bar.CutBottom(max(bar.H*float64(waves[i].points)/float64(richest), 2), 0)
		f.Gradient(bar, colour, colour.Times(0.45))
		f.Fill(ui.R(bar.X, bar.Y, bar.W, 2), colour.Mix(ui.White, 0.6))
		if i%every == 0 {
			f.Text(strconv.Itoa(waves[i].number), geom.V(bar.Centre().X, numbers.Centre().Y), ui.Small, ui.Middle, ui.Muted)
		}
	}
}
