// Package calendar is a month of a daily, with the players' best on each day.
package calendar

import (
	"slices"
	"strings"
	"time"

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
	legend          ui.Rect // only upright, where a square has no room for its note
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
	s.weekdays, s.legend = room.CutTop(18, 2), room.CutBottom(kit.ByShape(s.k, 0.0, 26), 0)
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
