package scores

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

func (s *Screen) daily() bool { return s.table.Mode == games.Daily }

// layOutDay puts a daily's date and calendar beside the mode's turner, or on a phone under it.
func (s *Screen) layOutDay(room *ui.Rect, turner *ui.Item) []ui.Item {
	if !s.daily() {
		return nil
	}
	const dayWidth, calendarWidth = 480, 168
	strip := ui.R(turner.Right()-dayWidth, turner.Y, dayWidth, turner.H)
	if s.k.Screen.Upright || s.k.Low() {
		strip = room.CutTop(s.k.RowHeight(), kit.Gap)
	} else {
		turner.W -= dayWidth + kit.Gap
	}
	day := ui.Item{Rect: ui.R(strip.X, strip.Y, strip.W-calendarWidth-kit.Gap, strip.H), Value: s.dayName(), Step: s.turnDay}
	calendar := s.k.Button("daily.calendar", func() {
		s.nav.Go(route.Calendar{Table: s.table, Chosen: func(table profile.Table) {
			s.table = table
			s.nav.Pop()
		}})
	})
	calendar.Rect = ui.R(day.Right()+kit.Gap, strip.Y, calendarWidth, strip.H)
	return []ui.Item{day, calendar}
}

func (s *Screen) dayName() string {
	switch s.table.Day {
	case 0:
		return s.k.Say("daily.other-seeds")
	case s.records.Today():
		return s.k.Say("daily.today")
	}
	return strings.ToUpper(s.k.Date(s.table.Day))
}

// turnDay goes to the next day or the one before. After today come the days that have
// been played too soon, and last the seeds that are no date.
func (s *Screen) turnDay(by int) {
	today, day := s.records.Today(), s.table.Day
	ahead, undated := []profile.Day{today}, false
	for _, line := range s.records.Scores() {
		if line.Game == s.table.Game && line.Mode == games.Daily {
			if undated = undated || line.Day == 0; line.Day > today {
				ahead = append(ahead, line.Day)
			}
		}
	}
	slices.Sort(ahead)
	if ahead = slices.Compact(ahead); undated {
		ahead = append(ahead, 0)
	}
	switch at := slices.Index(ahead, day); {
	case day != 0 && (day < today || day == today && by < 0):
		day = day.Add(by)
	case at+by >= 0 && at+by < len(ahead):
		day = ahead[at+by]
	default:
		day = ahead[max(at, 0)]
	}
	s.table = s.newest(s.table).On(uint64(day))
	if s.settle() {
		return
	}
	if s.table.Practice = true; !s.settle() {
		s.table.Practice = day == 0
	}
}

// newest returns the table of a run on the day itself, under the newest rules.
func (*Screen) newest(like profile.Table) profile.Table {
	table := profile.TableFor(kit.GameOf(like.Game, like.Mode), like.Players, sim.DefaultTier)
	table.Assisted = like.Assisted
	return table
}

// dayButtons choose between a day's runs and the practice of it, and play it.
func (s *Screen) dayButtons() []ui.Item {
	if s.table.Day == 0 {
		return nil
	}
	kind := s.k.Button("daily.ranked", func() { s.table.Practice = !s.table.Practice })
	if s.table.Practice {
		kind.Label = s.k.Say("daily.practice")
	}
	switch today := s.records.Today(); {
	case s.table.Day == today:
		return []ui.Item{kind, s.k.Button("daily.play", s.play)}
	case s.table.Day < today:
		return []ui.Item{kind, s.k.Button("daily.replay-day", s.play)}
	}
	return []ui.Item{kind}
}

func (s *Screen) play() {
	s.nav.Go(route.NewRun{
		Game: s.game(), Options: sim.Options{Seed: uint64(s.table.Day), Players: s.table.Players, Wave: 1},
		FixedSeed: s.table.Day != s.records.Today(),
	})
}
