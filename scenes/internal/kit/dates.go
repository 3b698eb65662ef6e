package kit

import (
	"strconv"

	"github.com/arcade/arcade/internal/profile"
)

func (k *Kit) month(day profile.Day) string {
	return k.Say("date.month." + strconv.Itoa(int(day.Time().Month())))
}

// Date writes a day, as in "25 Dec 2026".
func (k *Kit) Date(day profile.Day) string {
	return k.Say("date.long", "day", strconv.Itoa(day.Time().Day()), "month", k.month(day), "year", strconv.Itoa(day.Time().Year()))
}

// ShortDate is [Kit.Date] without the year.
func (k *Kit) ShortDate(day profile.Day) string {
	return k.Say("date.short", "day", strconv.Itoa(day.Time().Day()), "month", k.month(day))
}

// MonthName writes a day's month, as in "December 2026". Some languages decline the name that is within a date.
func (k *Kit) MonthName(day profile.Day) string {
	name := k.Say("date.month-name." + strconv.Itoa(int(day.Time().Month())))
	return k.Say("date.of-month", "month", name, "year", strconv.Itoa(day.Time().Year()))
}

// TableName names the mode of a table within a sentence, and a daily by its day, as in "25 Dec daily".
func (k *Kit) TableName(table profile.Table) string {
	switch {
	case table.Day != 0 && table.Practice:
		return k.Say("daily.practice-run", "date", k.ShortDate(table.Day))
	case table.Day != 0:
		return k.Say("daily.run", "date", k.ShortDate(table.Day))
	case table.Practice:
		return k.Say("daily.undated-run")
	}
	return k.ModeName(table.Mode)
}
