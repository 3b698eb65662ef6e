package calendar

import (
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/games"
)

func (s *Screen) Draw() {
	c, accent := s.k.Canvas, s.k.Look(s.game).Accent
	s.k.Page(s.k.Say("calendar.heading"), s.box(), accent)
	for i := range week {
		c.Text(s.k.Say("date.weekday."+strconv.Itoa(i)), s.weekdays.Column(i, week, 4).Centre(), ui.Small, ui.Middle, ui.Muted)
	}
	top := 1
	for _, d := range s.days {
		top = max(top, d.best)
	}
	for i, d := range s.days {
		s.drawDay(d, top, s.menu.Focus == s.first+i, accent)
	}
	if s.k.Screen.Upright {
		s.drawLegend(accent)
	}
	record, played := s.records.Record(s.game.ID, games.Daily), 0
	for _, days := range record.Stretches() {
		played += days.Days
	}
	_, streak := record.Today(s.records.Now())
	labels := []string{s.k.Say("calendar.streak"), s.k.Say("calendar.longest"), s.k.Say("calendar.played")}
	for i, days := range []int{streak, record.Longest(), played} {
		s.drawFact(i, len(labels), labels[i], s.k.Number(days))
	}
	s.menu.Draw(c, accent)
}

// drawFact draws the i-th of n figures: along their strip, or down their column.
func (s *Screen) drawFact(i, n int, label, value string) {
	r := s.facts.Column(i, n, kit.Gap)
	if s.facts.H > s.facts.W/2 {
		r = ui.R(s.facts.X, s.facts.Y+s.facts.H*float64(i)/float64(n), s.facts.W, s.facts.H/float64(n))
	}
	if r.H < 2*ui.Normal {
		s.k.Canvas.Text(label, r.Centre().Add(geom.V(48, 0)), ui.Fit(label, ui.Normal, r.W/2+48), ui.Right, ui.Muted)
		s.k.Canvas.Text(value, r.Centre().Add(geom.V(64, 0)), ui.Normal, ui.Left, ui.Gold)
		return
	}
	s.k.Canvas.Text(label, r.Centre().Add(geom.V(0, -kit.HalfLine)), ui.Small, ui.Middle, ui.Muted)
	s.k.Canvas.Text(value, r.Centre().Add(geom.V(0, kit.HalfLine)), ui.Normal, ui.Middle, ui.Gold)
}

// note says what sets a day's best apart, if anything does, and gives that a colour.
func (s *Screen) note(d day, accent ui.Color) (string, ui.Color) {
	switch {
	case d.table.Practice:
		return s.k.Say("daily.practice"), ui.Muted
	case d.table.Rules != s.game.Rules:
		return s.k.Say("calendar.older", "n", s.k.Number(d.table.Rules)), ui.RGB(0xe09050)
	}
	return "", accent
}

// drawLegend explains the marks that the month has.
func (s *Screen) drawLegend(accent ui.Color) {
	var told []string
	at := geom.V(s.legend.X+6, s.legend.Centre().Y+2)
	for _, d := range s.days {
		if note, colour := s.note(d, accent); note != "" && !slices.Contains(told, note) {
			s.drawMark(at, colour)
			s.k.Canvas.Text(note, at.Add(geom.V(12, 0)), ui.Small, ui.Left, ui.Ink)
			told, at.X = append(told, note), at.X+ui.Width(note, ui.Small)+40
		}
	}
}

func (s *Screen) drawMark(at geom.Vec, colour ui.Color) {
	s.k.Canvas.Fill(ui.Around(at, 10, 10), colour)
}

// drawDay fills a square as high as its best stands to the month's.
func (s *Screen) drawDay(d day, top int, focused bool, accent ui.Color) {
	c, date, ink := s.k.Canvas, d.table.Day, ui.Muted
	if date > s.today() {
		c.Fill(d.Rect, ui.Slate.Fade(0.5))
		ink = ink.Times(0.5)
	} else {
		ui.Item{Rect: d.Rect, Lit: d.played}.Draw(c, accent, focused)
	}
	if focused {
		c.Border(d.Inset(-2), 4, ui.Gold)
	}
	if d.played || focused {
		ink = ui.White
	}
	inner := d.Inset(2)
	note, colour := s.note(d, accent)
	if note != "" && s.k.Screen.Upright {
		s.drawMark(geom.V(inner.Right()-10, inner.Y+12), colour)
		note = ""
	}
	if date == s.today() {
		note, ink = s.k.Say("daily.today"), ui.Gold
	}
	if d.best > 0 {
		level := inner
		c.Gradient(level.CutBottom(inner.H*float64(d.best)/float64(top), 0), colour.Fade(0.3), colour.Fade(0.1))
		score, figure := s.k.Number(d.best), ui.Ink
		if d.best == top {
			figure = ui.Gold
		}
		if ui.Width(score, ui.Normal) > inner.W-4 {
			score = s.brief(d.best)
		}
		size := ui.Fit(score, kit.ByShape(s.k, ui.Normal, ui.Narrow), inner.W-2) // upright, one size for all
		c.Text(score, geom.V(inner.Centre().X, inner.Bottom()-min(inner.H/4, 24)), size, ui.Middle, figure)
	}
	c.Text(strconv.Itoa(date.Time().Day()), inner.Min().Add(geom.V(5, 12)), ui.Normal, ui.Left, ink)
	if narrow := ui.Width(note, ui.Small) > inner.W-44; narrow || s.k.Screen.Upright {
		c.Text(note, geom.V(inner.Centre().X, inner.Y+32), ui.Small, ui.Middle, ink)
	} else {
		c.Text(note, geom.V(inner.Right()-5, inner.Y+12), ui.Small, ui.Right, ink)
	}
}

// brief writes a score in four letters, as in 912K.
func (s *Screen) brief(score int) string {
	const thousand, million = 1000, 1000_000
	switch {
	case score < 10*thousand:
		return strconv.Itoa(score)
	case score < million:
		return s.k.Say("calendar.thousands", "n", strconv.Itoa(score/thousand))
	}
	return s.k.Say("calendar.millions", "n", strconv.Itoa(score/million), "tenths", strconv.Itoa(score%million/(million/10)))
}
