package names

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/internal/api"
)

var (
	good = map[string]Name{
		"Ada": "Ada", "  Ada \u00a0 L ": "Ada L", "A\u030asa": "Åsa", "Женя": "Женя", "山田": "山田", "🚀": "🚀", "नमस्ते": "नमस्ते",
		`<b>'";--`: `<b>'";--`, "twelve chars": "twelve chars",
	}
	bad = map[string]error{
		"": errLength, " \u3000": errLength, "thirteen char": errLength,
		"\u3164": errInvisible, "\u200b": errInvisible, "a\u202eb": errInvisible, "\u2800": errInvisible, "\u115f": errInvisible,
		"a\nb": errInvisible, "\x1b[2J": errInvisible, "\xff": errInvisible, "a\u00ad": errInvisible, "\U000e0041": errInvisible,
		"\u0301": errMarks, "x\u0301\u0301\u0301\u0301": errMarks,
	}
)

func TestNames(t *testing.T) {
	for typed, want := range good {
		if got, err := Parse(typed); got != want || err != nil {
			t.Errorf("%+q is %+q, %v", typed, got, err)
		}
	}
	for typed, want := range bad {
		if got, err := Parse(typed); !errors.Is(err, want) {
			t.Errorf("%+q is %+q, %v; want %v", typed, got, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for typed := range good {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Parse(typed)
		if err != nil {
			return
		}
		again, err := Parse(string(name))
		if again != name || err != nil || !utf8.ValidString(string(name)) || utf8.RuneCountInString(string(name)) > api.NameLength ||
			strings.ContainsFunc(string(name), unicode.IsControl) {
			t.Errorf("%+q is %+q, and then %+q, %v", typed, name, again, err)
		}
	})
}
