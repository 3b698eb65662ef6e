package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// DrawStat draws a number under its small caption. at is the number's place.
func DrawStat(s *Stage, caption, number string, at geom.Vec, size float64, align ui.Align, colour ui.Color) {
	s.Text(caption, at.Sub(geom.V(0, max(size, ui.Normal)/2+10)), ui.Small, align, colour)
	s.Text(number, at, size, align, ui.Ink)
}

// Score returns the score as it is shown.
func Score(s *Stage) string { return s.Words.Number(s.World.Score) }

// BestScore returns the score to beat, or the one that has beaten it.
func BestScore(s *Stage) string { return s.Words.Number(max(s.Best, s.World.Score)) }

// DrawIconRow draws n icons in a row, or one and a number if there are more than most.
func DrawIconRow(s *Stage, n, most int, at geom.Vec, step float64, icon func(at geom.Vec)) {
	if n > most {
		s.Text("×"+strconv.Itoa(n), at.Add(geom.V(step*0.7, 0)), ui.Normal, ui.Left, ui.Ink)
		n = 1
	}
	for i := range n {
		icon(at.Add(geom.V(float64(i)*step, 0)))
	}
}

// StripHeight is the height of [DrawStrip].
const StripHeight = 60

// DrawStrip draws the HUD of an upright screen: one strip, the same for all games. It has the
// score, the best or the lead in a race, the multiplier, the wave and the lives.
func DrawStrip(s *Stage, r ui.Rect) {
	y, accent, points, left := r.Y+38, s.Look.Accent, Score(s), ui.R(r.X+12, r.Y, r.W-300, r.H)
	if s.Race != nil {
		drawStripLead(s, left)
	} else {
		caption := s.Words.Say("stage.score")
		s.Text(caption, geom.V(left.X, y-22), ui.Small, ui.Left, accent)
		s.Text(s.Words.Say("stage.best")+" "+BestScore(s), geom.V(left.X+ui.Width(caption, ui.Small)+20, y-22), ui.Small, ui.Left, ui.Muted)
		s.Text(points, geom.V(left.X, y), ui.Fit(points, ui.Large, left.W), ui.Left, ui.Ink)
	}
	if c.Multiplier.Count(s.World) > 0 {
		DrawMultiplier(s, geom.V(left.Right()+8, y-4))
	}
	wave := strconv.Itoa(s.World.Wave)
	if s.Look.piloted {
		wave = WaveCount(s)
	}
	DrawStat(s, s.Look.Wave, wave, geom.V(r.Right()-80, y), ui.Large, ui.Right, accent)
	lives := s.World.Lives
	if s.Look.Lives != nil {
		lives = s.Look.Lives(s.World)
	}
	s.Text(s.Words.Say("stage.lives"), geom.V(r.Right()-12, y-22), ui.Small, ui.Right, accent)
	s.Text(strconv.Itoa(lives), geom.V(r.Right()-12, y), ui.Fit(strconv.Itoa(lives), ui.Large, 56), ui.Right, ui.Ink)
}

// Accuracy returns how many shots the players have fired and landed, and the
// percentage as text.
func Accuracy(w *sim.World) (shots, hits int, percent string) {
	for _, seat := range c.Seat.Each(w) {
		shots, hits = shots+seat.Shots, hits+seat.Hits
	}
	if shots == 0 {
		return 0, 0, "-"
	}
	return shots, hits, strconv.Itoa(min(100*hits/shots, 100)) + "%"
}
