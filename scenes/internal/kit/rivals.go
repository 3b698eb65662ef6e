package kit

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// Contender is a run in a chart, and its colour.
type Contender struct {
	challenge.Challenge
	Color ui.Color
}

// points returns what each wave paid. Whatever came after the last split is one more.
func (c Contender) points() (points []int) {
	before := 0
	for _, split := range c.Splits {
		points, before = append(points, split.Score-before), split.Score
	}
	if c.Score > before {
		points = append(points, c.Score-before)
	}
	return points
}

// WaveChart draws a panel of the points of each wave, with the runs' bars side by side.
func (k *Kit) WaveChart(r ui.Rect, look *looks.Look, runs ...Contender) {
	const least, widest = 6, 40
	k.Canvas.Panel(r, ui.Slate, ui.Edge)
	r = r.Inset(8)
	k.Canvas.Text(k.Say("story.points"), geom.V(r.X+2, r.CutTop(18, 4).Centre().Y), ui.Narrow, ui.Left, look.Accent)
	numbers, columns, most := r.CutBottom(18, 2), least, 1
	for _, run := range runs {
		columns, most = max(columns, len(run.points())), slices.Max(append(run.points(), most))
	}
	k.Canvas.Fill(ui.R(r.X, r.Bottom(), r.W, 1), ui.Edge)
	gap := min(r.W/float64(columns)/4, 10)
	every := 1 + int(3.5*ui.Small*float64(columns)/r.W)
	for i := 0; i < columns; i += every {
		k.Canvas.Text(strconv.Itoa(runs[0].Run.FirstWave+i), numbers.Column(i, columns, gap).Centre(), ui.Small, ui.Middle, ui.Muted)
	}
	for n, run := range runs {
		for i, points := range run.points() {
			column := r.Column(i, columns, gap)
			bar := ui.Around(column.Centre(), min(column.W, widest*float64(len(runs))), r.H).Column(n, len(runs), min(gap/4, 2))
			k.Canvas.Gradient(bar.CutBottom(max(r.H*float64(points)/float64(most), 1), 0), run.Color, run.Color.Times(0.5))
		}
	}
}

// RaceVerdict says how a race has ended, from the margin.
func (k *Kit) RaceVerdict(margin int, rival challenge.Challenge) (text string, colour ui.Color) {
	switch {
	case margin > 0:
		return k.Say("verdict.won", "name", rival.Name()), ui.Green
	case margin < 0:
		return k.Say("verdict.lost", "name", rival.Name()), ui.Red
	}
	return k.Say("verdict.tied"), ui.Gold
}
