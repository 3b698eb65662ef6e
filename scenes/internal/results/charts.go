package results

import (
	"strconv"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// chart draws a panel with a caption at each end of its head, and returns the rest of it.
func (s *summary) chart(r ui.Rect, caption, aside string) ui.Rect {
	s.k.Canvas.Panel(r, ui.Slate, ui.Edge)
	r = ui.Around(r.Centre(), r.W-20, r.H-12)
	head := r.CutTop(18, 3)
	s.k.Canvas.Text(caption, geom.V(head.X, head.Centre().Y), ui.Small, ui.Left, s.Stage.Look.Accent)
	s.k.Canvas.Text(aside, geom.V(head.Right(), head.Centre().Y), ui.Small, ui.Right, ui.Muted)
	return r
}

// grown is how far the bars have risen since the results opened.
func (s *summary) grown() float64 { return geom.Ease((float64(s.age) - s.k.Lag) / 30) }

// drawDamage has a bar for each weapon that there is room for, and one for all the rest.
func (s *summary) drawDamage(r ui.Rect) {
	const least, most = 26, 40 // of a row's height
	c, damage := s.k.Canvas, s.story.damage
	r = s.chart(r, s.k.Say("story.damage"), s.k.Say("story.kills", "kills", s.k.Number(s.story.kills), "accuracy", s.accuracy(s.story.shots, s.story.hits)))
	if len(damage) == 0 {
		c.Passage(s.k.Say("story.no-damage"), r, ui.Middle, ui.Muted)
		return
	}
	total := 0
	for _, dealt := range damage {
		total += dealt.Damage
	}
	rows := min(max(int(r.H/least), 2), len(damage))
	height, rest := min(r.H/float64(rows), most), total
	for i, dealt := range damage[:rows] {
		name := s.sourceName(dealt.Source)
		if i == rows-1 && rows < len(damage) {
			name, dealt.Damage = s.k.Say("story.others"), rest
		}
		rest -= dealt.Damage
		row, share := r.CutTop(height-3, 3), float64(dealt.Damage)/float64(total)
		c.Fill(row, ui.Night.Fade(0.6))
		accent := s.Stage.Look.Accent
		c.Gradient(ui.R(row.X, row.Y, max(row.W*share*s.grown(), 2), row.H), accent.Times(0.5), accent.Times(0.3))
		percent := s.percent(max(int(share*100+0.5), 1))
		if share < 0.005 {
			percent = "<" + percent
		}
		c.Text(name, geom.V(row.X+6, row.Centre().Y), ui.Fit(name, ui.Normal, row.W-ui.Width(percent, ui.Normal)-20), ui.Left, ui.Ink)
		c.Text(percent, geom.V(row.Right()-6, row.Centre().Y), ui.Normal, ui.Right, ui.Gold)
	}
}

// drawWaves has a column for each wave: its points rise from a line of numbers, and
// its time hangs below that. A run that fell short shows how many waves were left.
func (s *summary) drawWaves(r ui.Rect) {
	c, waves := s.k.Canvas, s.story.waves
	richest, longest := waves[0], waves[0]
	for _, w := range waves {
		if w.points > richest.points {
			richest = w
		}
		if w.ticks > longest.ticks {
			longest = w
		}
	}
	r = s.chart(r, s.k.Say("story.points"), s.k.Say("story.richest", "points", s.k.Number(richest.points), "wave", s.k.Number(richest.number)))
	foot := r.CutBottom(18, 3)
	c.Text(s.k.Say("story.time"), geom.V(foot.X, foot.Centre().Y), ui.Small, ui.Left, timeColour)
	c.Text(s.k.Say("story.longest", "time", ui.Clock(longest.ticks), "wave", s.k.Number(longest.number)), geom.V(foot.Right(), foot.Centre().Y), ui.Small, ui.Right, ui.Muted)

	first := waves[0].number
	columns := max(len(waves), campaign.LastWave-first+1)
	gap := min(r.W/float64(columns)/5, 6)
	points := r.CutTop((r.H-figureHeight)*0.6, 0)
	numbers := r.CutTop(figureHeight, 0)
	c.Fill(numbers, ui.Night.Fade(0.6))
	// Where there is room, each bar has its figure at its end.
	figured := r.W/float64(columns) >= ui.Width(ui.Clock(longest.ticks), ui.Small)+4 && r.H > 2*figureHeight
	if figured {
		points.H, r.H = points.H-figureHeight, r.H-figureHeight
	}
	for i := range columns {
		number, column := first+i, numbers.Column(i, columns, gap)
		boss, ink := number%campaign.ActWaves == 0, ui.Muted.Times(0.55)
		if i < len(waves) {
			ink = s.drawWave(waves[i], column, points.H/float64(max(richest.points, 1)), r.H/float64(max(longest.ticks, 1)), figured)
		}
		if boss || column.W >= 2*ui.Small+2 {
			c.Text(strconv.Itoa(number), column.Centre(), ui.Small, ui.Middle, ink)
		}
	}
}

const figureHeight = 20

var timeColour = ui.RGB(0x9888e8)

// drawWave draws a wave's two bars, at so many pixels a point and a tick, and returns its colour.
func (s *summary) drawWave(w wave, column ui.Rect, perPoint, perTick float64, figured bool) ui.Color {
	colour := s.Stage.Look.Accent
	if w.fatal {
		colour = ui.Red
	} else if w.number%campaign.ActWaves == 0 {
		colour = ui.Gold
	}
	const widest = 48
	column = ui.Around(column.Centre(), min(column.W, widest), column.H)
	up, down := max(float64(w.points)*perPoint*s.grown(), 1), max(float64(w.ticks)*perTick*s.grown(), 1)
	s.k.Canvas.Gradient(ui.R(column.X, column.Y-up, column.W, up), colour, colour.Times(0.5))
	s.k.Canvas.Gradient(ui.R(column.X, column.Bottom(), column.W, down), timeColour.Times(0.5), timeColour)
	if x := column.Centre().X; figured {
		points := strconv.Itoa(w.points)
		if w.points >= 1000 {
			points = s.k.Say("story.thousands", "n", strconv.Itoa((w.points+500)/1000))
		}
		s.k.Canvas.Text(points, geom.V(x, column.Y-up-figureHeight/2), ui.Small, ui.Middle, ui.Ink)
		s.k.Canvas.Text(ui.Clock(w.ticks), geom.V(x, column.Bottom()+down+figureHeight/2+1), ui.Small, ui.Middle, ui.Muted)
	}
	return colour.Mix(ui.White, 0.4)
}
