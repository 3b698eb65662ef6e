package profile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/words"
)

// The lines of past days leave scores.json for a file of their month, in which
// they are small, have no replays, and are not read again at the end of each run.

const (
	monthFolder = "days"
	// keptLines is how many daily lines scores.json holds, with their replays.
	keptLines = 45
	// keptUnderRules1 are counted apart, and are all that the first release's tables could hold.
	keptUnderRules1 = 120
	// keptDays are the days last played, which stay however many lines they have.
	keptDays = 2
)

type monthFile struct {
	Version int      `json:"version"`
	Lines   []string `json:"lines"`
}

func monthName(day Day) string { return monthFolder + "/" + day.Time().Format("2006-01") + ".json" }

// Month returns the lines of every daily table of a day's month.
func (p *Profile) Month(day Day) Scores {
	lines := slices.DeleteFunc(slices.Clone(p.Scores()), func(line Score) bool { return line.Day.Month() != day.Month() })
	past, _ := p.pastLines(day) // the player has been told
	return append(lines, past...).ranked()
}

// AllScores returns [Profile.Scores] with the lines of past days, and why some could not be reached.
func (p *Profile) AllScores() (Scores, error) {
	lines := slices.Clone(p.Scores())
	names, failed := p.store.List(monthFolder)
	for _, name := range names {
		seed, _ := strconv.ParseUint(strings.Replace(strings.TrimSuffix(path.Base(name), ".json"), "-", "", 1)+"01", 10, 64)
		if month := DayOf(seed); month != 0 && name == monthName(month) {
			past, err := p.pastLines(month)
			lines, failed = append(lines, past...), cmp.Or(failed, err)
		}
	}
	return lines.ranked(), failed
}

// pastLines returns what can be read of a month's file. It fails only if that is out of reach.
func (p *Profile) pastLines(month Day) (Scores, error) {
	lines, err := p.readMonth(month)
	if isFlaw(err) || err != nil && p.Unsaved() == nil {
		p.tellKept(monthName(month), err)
	}
	if isFlaw(err) {
		err = nil
	}
	return lines, err
}

// readMonth returns the sound lines of a month's file, even if it has a flaw.
func (p *Profile) readMonth(month Day) (lines Scores, wrong error) {
	f, err := p.readFields(monthName(month))
	if f == nil {
		return nil, err
	}
	var rows []string
	if json.Unmarshal(f["lines"], &rows) != nil || rows == nil {
		wrong = flaw{words.New("score-file.no-list")}
	}
	for i, row := range rows {
		if line, ok := parseRow(month, row); ok {
			lines = append(lines, line)
		} else if wrong == nil {
			wrong = flaw{words.New("month.wrong", "n", strconv.Itoa(i+1))}
		}
	}
	return lines, wrong
}

// recall brings a past day's table back, so that a new run is ranked against it, and notes that the day was played.
func (p *Profile) recall(file *scoreFile, table Table) {
	past, _ := p.pastLines(table.Day) // what is out of reach is joined when the day is put away again
	file.Scores = append(file.Scores, slices.DeleteFunc(past, func(line Score) bool { return line.Table != table })...).ranked()
	file.Days = append(slices.DeleteFunc(file.Days, func(day Day) bool { return day == table.Day }), table.Day)
}

// putAway moves the days that were played longest ago to their months' files. A line
// that cannot be written there stays.
func (p *Profile) putAway(file *scoreFile) {
	months := map[Day]Scores{}
	for _, line := range append(file.overflow(true, keptUnderRules1), file.overflow(false, keptLines)...) {
		months[line.Day.Month()] = append(months[line.Day.Month()], line)
	}
	moved, left := map[string]bool{}, map[Day]bool{}
	for _, month := range slices.Sorted(maps.Keys(months)) {
		if p.addToMonth(month, months[month]) == nil {
			for _, line := range months[month] {
				moved[line.Replay] = true
			}
		}
	}
	file.Scores = slices.DeleteFunc(file.Scores, func(line Score) bool {
		left[line.Day] = left[line.Day] || !moved[line.Replay]
		return moved[line.Replay]
	})
	file.Days = slices.DeleteFunc(file.Days, func(day Day) bool { return !left[day] })
}

// overflow returns the lines of whole days that are past a limit, among those under rules 1 or among the others.
func (f *scoreFile) overflow(rules1 bool, limit int) (over Scores) {
	days, count := map[Day]Scores{}, 0
	for _, line := range f.Scores {
		if line.Day != 0 && (line.Rules == 1) == rules1 {
			days[line.Day], count = append(days[line.Day], line), count+1
		}
	}
	order := slices.SortedFunc(maps.Keys(days), func(a, b Day) int {
		return cmp.Or(cmp.Compare(slices.Index(f.Days, a), slices.Index(f.Days, b)), cmp.Compare(a, b))
	})
	for ; len(order) > keptDays && count-len(over) > limit; order = order[1:] {
		over = append(over, days[order[0]]...)
	}
	return over
}

func (p *Profile) addToMonth(month Day, lines Scores) error {
	past, err := p.readMonth(month)
	if isFlaw(err) {
		err = p.setAside(monthName(month), err)
	}
	if err != nil {
		return err
	}
	lines = append(lines, past...).ownFirst().ranked()
	slices.SortStableFunc(lines, func(a, b Score) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Game, b.Game)) })
	file := monthFile{Version: version}
	for _, line := range lines {
		file.Lines = append(file.Lines, line.row())
	}
	return p.writeJSON(monthName(month), marshal(file))
}

// flags are what a row names only if it is so.
func (line *Score) flags() map[string]*bool {
	return map[string]*bool{"won": &line.Won, "assisted": &line.Assisted, "practice": &line.Practice, "foreign": &line.Foreign}
}

// row writes a daily line as words.
func (line Score) row() string {
	row := fmt.Sprintln(int(line.Day%100), line.Game, line.Rules, line.Tier, line.Players, cmp.Or(strings.Join(line.Pilots.List(), "+"), "+"),
		line.Name, line.Score, line.Wave, line.Ticks, line.Replay, line.Origin)
	flags := line.flags()
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		if *flags[name] {
			row += " " + name
		}
	}
	return strings.Join(strings.Fields(row), " ")
}

func parseRow(month Day, row string) (line Score, ok bool) {
	const least = 11
	parts, day := strings.Fields(row), 0
	if len(parts) < least {
		return line, false
	}
	ok = true
	for i, to := range []*int{0: &day, 2: &line.Rules, 3: &line.Tier, 4: &line.Players, 7: &line.Score, 8: &line.Wave, 9: &line.Ticks} {
		if n, err := strconv.Atoi(parts[i]); to != nil {
			*to, ok = n, ok && err == nil
		}
	}
	line.Game, line.Mode, line.Name, line.Replay = tidy(parts[1]), dailyMode, strings.ToUpper(parts[6]), tidy(parts[10])
	line.Pilots[0], line.Pilots[1], _ = strings.Cut(tidy(parts[5]), "+")
	line.Seed = uint64(int(month.Month()) - 1 + day)
	line.Day = DayOf(line.Seed)
	for _, word := range parts[least:] {
		if flag := line.flags()[tidy(word)]; flag != nil {
			*flag = true
		} else {
			line.Origin = tidy(word)
		}
	}
	return line, ok && line.Day.Month() == month.Month() && line.Rules > 0 && line.fault() == ""
}
