// Package calendar is a month of a daily, with the players' best on each day.
package calendar

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Records has the days' tables and the streaks.
type Records interface {
	Now() time.Time
	Lines(profile.Table) profile.Scores
	BestIn(profile.Table) int
	Record(game, mode string) profile.Record
}

// Screen is the calendar.
type Screen struct {
	k       *kit.Kit
	nav     route.Navigator
	records Records
	chosen  func(profile.Table)

	game    sim.Game
	players int
	month   profile.Day
	opening profile.Day // the day that is yet to be given the focus

	menu            ui.Menu
	days            []day
	first           int // the menu's item for the first day
	weekdays, facts ui.Rect
}

// day is a square of the month.
type day struct {
	ui.Rect
	table  profile.Table // that has its best, or else the one that a run on that day entered
	best   int
	played bool // it counts toward a streak
}

const week = 7

// New returns the calendar at the day of a table.
func New(k *kit.Kit, nav route.Navigator, records Records, to route.Calendar) *Screen {
	s := &Screen{k: k, nav: nav, records: records, chosen: to.Chosen, game: kit.GameOf(to.Table.Game, games.Daily), players: to.Table.Players}
	if s.opening = to.Table.Day; s.opening == 0 || s.opening > s.today() {
		s.opening = s.today()
	}
	s.month = s.opening.Month()
	return s
}

func (s *Screen) Title() string { return s.k.Say("title.calendar") }

func (s *Screen) today() profile.Day { return profile.DayAt(s.records.Now()) }

func (s *Screen) box() ui.Rect { return s.k.Room(960, 940) }

func (s *Screen) LayOut() {
	room := s.box()
	room.CutTop(kit.HeadingHeight, 0)
	controls, stacked, columns := &room, kit.ByShape(s.k, 2, 1), 2
	if s.k.Touching() && !s.k.Screen.Upright { // six weeks of fingers need the whole height
		const width = 260
		controls, stacked, columns = new(ui.R(room.Right()-width, room.Y, width, room.H)), 1, 1
		room.W -= width + kit.Gap
	}
	turners := s.k.Grid(controls.CutTop(s.k.GridHeight(2, stacked), kit.Gap), stacked,
		ui.Item{Value: strings.ToUpper(s.k.MonthName(s.month)), Step: s.turnMonth},
		ui.Item{Value: s.k.Look(s.game).Title, Step: s.turnGame})
	buttons := s.k.Footer(controls, columns,
		ui.Item{Label: s.k.Words.Count("button.players", s.players), Do: func() { s.players = s.players%sim.MaxPlayers + 1 }},
		s.k.Button("button.back", s.nav.Pop))
	if s.facts = *controls; controls == &room {
		s.facts = room.CutBottom(kit.ByShape(s.k, 20.0, 44), 4)
	}
	s.weekdays = room.CutTop(14, 2)
	s.layOutDays(room)
	var days []ui.Item
	for _, d := range s.days {
		if d.table.Day <= s.today() {
			days = append(days, ui.Item{Rect: d.Rect, Bare: true, Do: func() { s.chosen(d.table) }})
		}
	}
	s.menu.Set(turners, buttons, days)
	if s.first = len(turners) + len(buttons); s.opening != 0 {
		s.menu.Focus, s.opening = min(s.first+s.opening.Since(s.month), len(s.menu.Items)-1), 0
	}
}

func (s *Screen) layOutDays(room ui.Rect) {
	const gap = 4
	blanks, length := (int(s.month.Time().Weekday())+week-1)%week, s.month.Time().AddDate(0, 1, -1).Day()
	pitch := (room.H + gap) / float64((blanks+length+week-1)/week)
	stretches := s.records.Record(s.game.ID, games.Daily).Stretches()
	s.days = s.days[:0]
	for i := range length {
		date, place := s.month+profile.Day(i), blanks+i
		d := s.dayOn(date)
		d.Rect = ui.R(room.X, room.Y+pitch*float64(place/week), room.W, pitch-gap).Column(place%week, week, gap)
		d.played = slices.ContainsFunc(stretches, func(days profile.Stretch) bool { return days.Holds(date) })
		s.days = append(s.days, d)
	}
}

// dayOn finds a day's best unassisted run: one on the day before any practice, and under the newest rules that have one.
func (s *Screen) dayOn(date profile.Day) day {
	d := day{table: profile.TableFor(s.game, s.players, sim.DefaultTier).On(uint64(date))}
	if d.best = s.records.BestIn(d.table); d.best > 0 {
		return d
	}
	for _, line := range s.records.Lines(d.table) {
		own := line.Game == s.game.ID && line.Day == date && line.Players == s.players && !line.Assisted && !line.Foreign
		if own && line.Rules <= s.game.Rules && (d.best == 0 || d.table.Practice && !line.Practice) {
			d.table, d.best = line.Table, line.Score
		}
	}
	return d
}

func (s *Screen) turnMonth(by int) {
	if month := profile.DayAt(s.month.Time().AddDate(0, by, 0)); month <= s.today() || by < 0 {
		s.month = month
	}
}

func (s *Screen) turnGame(by int) {
	ids := slices.DeleteFunc(slices.Clone(games.IDs()), func(id string) bool { return !slices.Contains(games.Modes(id), games.Daily) })
	s.game = kit.GameOf(ids[kit.Cycle(slices.Index(ids, s.game.ID), by, len(ids))], games.Daily)
}

func (s *Screen) Update() {
	s.k.Audio.SetMusic("menu")
	s.k.Operate(&s.menu, s.nav.Pop)
}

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
		s.k.Canvas.Text(label, r.Centre().Add(geom.V(32, 0)), ui.Normal, ui.Right, ui.Muted)
		s.k.Canvas.Text(value, r.Centre().Add(geom.V(48, 0)), ui.Normal, ui.Left, ui.Gold)
		return
	}
	s.k.Canvas.Text(label, r.Centre().Add(geom.V(0, -11)), ui.Small, ui.Middle, ui.Muted)
	s.k.Canvas.Text(value, r.Centre().Add(geom.V(0, 7)), ui.Normal, ui.Middle, ui.Gold)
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
	colour, note := accent, ""
	switch {
	case date == s.today():
		note, ink = s.k.Say("daily.today"), ui.Gold
	case d.table.Practice:
		colour, note = ui.Muted, s.k.Say("daily.practice")
	case d.table.Rules != s.game.Rules:
		note = s.k.Say("calendar.older", "n", s.k.Number(d.table.Rules))
	}
	inner := d.Inset(2)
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
		size := min(ui.Normal, 4*math.Floor((inner.W-4)/ui.Width(score, 4)))
		if s.k.Screen.Upright { // one size for all, which four letters fit
			size = min(size, (ui.Small+ui.Normal)/2)
		}
		c.Text(score, geom.V(inner.Centre().X, inner.Bottom()-min(inner.H/4, 24)), size, ui.Middle, figure)
	}
	c.Text(strconv.Itoa(date.Time().Day()), inner.Min().Add(geom.V(5, 12)), ui.Normal, ui.Left, ink)
	if narrow := ui.Width(note, ui.Small) > inner.W-44; narrow || s.k.Screen.Upright {
		c.Text(note, geom.V(inner.Centre().X, inner.Y+32), ui.Small, ui.Middle, ink)
	} else {
		c.Text(note, geom.V(inner.Right()-5, inner.Y+10), ui.Small, ui.Right, ink)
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
