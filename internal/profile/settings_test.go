package profile

import (
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestSettingsMayBeWrittenAsPeopleWriteThem(t *testing.T) {
	want := Defaults()
	want.Music, want.Quality, want.Name, want.DeadZone, want.Keys = 0, Low, "ÅŁЖ", 60, map[string][]string{"pause": {"Q"}}
	text := "{\r\n\t\"MUSIC\": 0,\r\n\"quality \": \" Low\", \"name\": \"åłж \", \"deadzone\": 60, \"keys\": {\"Pause\": [\"Q\"]}}\r\n"
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		b := newBench(t)
		b.put(settingsName, must(saved.NewEncoder().String(text))(t))
		same(t, "read", b.Settings(), want)
		b.ChangeSettings(func(s *Settings) { s.CRT = true })
		b.ChangeSettings(func(s *Settings) { s.CRT = false })
		same(t, "saved and read", b.Settings(), want)
		b.heard()
	}
}

func TestAWholeNumberMayBeSpelledAnyWayInEveryFile(t *testing.T) {
	for _, thirty := range []string{"30.0", "3e1", "3.0E+1", "300e-1"} {
		b := withScores(t, 30)
		scores := b.Scores()
		b.edit(`"score": 30`, `"score": `+thirty)
		b.edit(`"seed": 30`, `"seed": `+thirty)
		b.put(settingsName, `{"version": 1.0, "name": "3e1", "music":`+thirty+`}`)
		b.put(progressName, `{"modes": {"towers/daily": {"reached": `+thirty+`, "day": 2.0261225e7, "streak": -0.0}}}`)
		same(t, "the music", b.Settings().Music, 30)
		same(t, "text that looks like a number", b.Settings().Name, "3E1")
		same(t, "the progress", b.Progress().Of("towers", "daily"), Record{Reached: 30, Day: 20261225})
		same(t, "the scores", b.Scores(), scores)
		b.heard()
	}
	b, r := newBench(t), runOf(1)
	r.Seed = 1<<63 + 1 // more than a float64 holds
	b.AddScore(r)
	same(t, "a large seed", b.Scores()[0].Seed, r.Seed)
}

func TestANameMayHaveDecomposedAccents(t *testing.T) {
	b := withScores(t, 1)
	b.put(settingsName, `{"name": "a\u030ae\u0301E\u0308"}`)
	b.edit("ABC", "E\u0301VA")
	same(t, "the setting", b.Settings().Name, "\u00c5\u00c9\u00cb")
	same(t, "the line", b.Scores()[0].Name, "\u00c9VA")
	b.Sign(runOf(1).ID(), "zoe\u0308")
	same(t, "signed", b.Scores()[0].Name, "ZO\u00cb")
	b.heard()
}

func TestAWrongSettingIsNamedAndFallsBackAlone(t *testing.T) {
	want := Defaults()
	want.CRT = true
	for wrong, message := range map[string]string{
		`"music": 101`:           "music must be a whole number from 0 to 100, not 101",
		`"effects": -1`:          "effects must be a whole number from 0 to 100, not -1",
		`"mute": null`:           "mute must be true or false, not null",
		`"shake": 305e-1`:        "shake must be a whole number from 0 to 100, not 305e-1",
		`"shake": 0.5`:           "shake must be a whole number",
		`"speed": 49`:            "speed must be a whole number from 50 to 100, not 49",
		`"deadZone": 1e99`:       "deadzone must be a whole number from 5 to 60",
		`"rumble": "no"`:         `rumble must be true or false, not "no"`,
		`"quality": "ultra"`:     `quality must be "auto", "high" or "low"`,
		`"name": "ABCD"`:         "name must be one to three letters",
		"\"name\": \"\xc5KE\"":   "name must be one to three letters", // saved as Windows-1252
		`"pad": []`:              "pad must be an object",
		`"keys": {"pause": "Q"}`: `"pause" must be a list of names`,
		`"volume\u001b": 5`:      `there is no setting "volume\x1b"`,
	} {
		b := newBench(t)
		b.put(settingsName, `{"crt": true, `+wrong+`}`)
		same(t, wrong, b.Settings(), want)
		b.heard(message)
	}
}

func TestProgressIsKeptAndAWrongValueFallsBackAlone(t *testing.T) {
	b := newBench(t)
	b.put(progressName, `{"modes": {"Towers/Daily": {"reached": 1000, "medals": ["Gold"], "streak": -1}, "towers/classic": {"reached": 4, "day": "x"}}}`)
	achieve(b.Profile)
	b.heard(`"towers/classic" has a wrong value`, `"towers/daily" has a wrong value`)
	same(t, "progress", b.Progress(), Progress{"towers/daily": {Reached: 1, Medals: []string{"Gold"}}, "towers/classic": {Reached: 4}})
	b.put(progressName, `{"modes": null}`)
	same(t, "progress", b.Progress(), Progress{})
	b.heard(`it has no "modes"`)
}

func TestTheDailyStreakCountsDaysInARow(t *testing.T) {
	// It is already 31 December in UTC.
	first := time.Date(2026, 12, 30, 20, 0, 0, 0, time.FixedZone("", -5*60*60))
	same(t, "the seed", DailySeed(first), 20261231)
	var r Record
	for _, play := range []struct{ day, score, today, best, streak int }{
		{0, 50, 0, 50, 1}, {0, 20, 0, 50, 1}, {1, 10, 1, 10, 2},
		{0, 99, 1, 10, 2},                      // yesterday's, ended late
		{1, 30, 2, 0, 2},                       // seen the next morning
		{1, 30, 3, 0, 0},                       // and a day after that
		{900, 5, 900, 5, 1}, {3, 40, 3, 40, 1}, // a wrong clock, put right
	} {
		r.PlayDaily(DayAt(first).Add(play.day), DayAt(first).Add(play.today), play.score)
		got := play
		got.best, got.streak = r.Today(first.AddDate(0, 0, play.today))
		same(t, "after a play", got, play)
	}
}
