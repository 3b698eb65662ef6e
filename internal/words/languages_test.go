package words

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// eachTranslation runs a test on each file as it is written, with no English behind it.
func eachTranslation(t *testing.T, test func(*testing.T, *Catalogue)) {
	for _, code := range Languages()[1:] {
		t.Run(code, func(t *testing.T) { test(t, mustLoad(code, "languages/"+code+".json")) })
	}
}

func nameSet(texts ...string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholders(strings.Join(texts, "")))))
}

func TestEachLanguageHasEachEntryAndNoOtherWithTheSamePlaceholders(t *testing.T) {
	eachTranslation(t, func(t *testing.T, c *Catalogue) {
		for _, id := range c.IDs() {
			if !English().Has(id) {
				t.Errorf("%q is not an entry", id)
			}
		}
		var missing []string
		for _, id := range English().IDs() {
			source, got := English().entries[id], c.entries[id]
			if !c.Has(id) {
				missing = append(missing, id)
				continue
			}
			counted := source != entry{other: source[other]}
			for form, text := range got {
				needed := form == other || counted && c.entries[plurals][form] != ""
				names, wanted := nameSet(text), nameSet(source[other])
				if counted { // a form may spell its number out, unless it stands for many numbers
					names, wanted = nameSet(text, "{count}"), nameSet(source[other], "{count}")
					if c.entries[plurals][form] == "1" {
						wanted = nameSet(source[one], "{count}")
					}
				}
				switch {
				case needed != (text != ""):
					t.Errorf("%q: its form %q is %q", id, formNames[form], text)
				case needed && !slices.Equal(names, wanted):
					t.Errorf("%q has the placeholders %q, want %q", id, names, wanted)
				case needed && strings.Contains(source[other], "{count}") && !strings.Contains(text, "{count}") && c.entries[plurals][form] != "1":
					t.Errorf("%q: its form %q lacks {count}", id, formNames[form])
				}
			}
		}
		if len(missing) > 0 {
			t.Errorf("%d entries are missing: %q", len(missing), missing[:min(len(missing), 200)])
		}
	})
}

func TestPluralsAreUnicodes(t *testing.T) {
	forms := map[plural.Form]int{plural.Zero: zero, plural.One: one, plural.Two: two, plural.Few: few, plural.Many: many, plural.Other: other}
	for _, code := range Languages() {
		for n := range 1300 {
			want := forms[plural.Cardinal.MatchPlural(language.Make(code), n, 0, 0, 0, 0)]
			if In(code).entries[plurals][want] == "" { // it may write its last form as other
				want = other
			}
			if got := In(code).formOf(n); got != want {
				t.Fatalf("%s: %d takes the form %q, want %q", code, n, formNames[got], formNames[want])
			}
		}
	}
	for n, want := range map[int]int{1: one, 21: one, 11: other, 3: few, 13: other, 1024: few, 5: other} {
		if got := In("ru").formOf(n); got != want {
			t.Errorf("in Russian %d takes the form %q", n, formNames[got])
		}
	}
}

func TestTheFirstLanguageThatIsKnownIsChosen(t *testing.T) {
	for want, tags := range map[string][]string{
		"sv": {"", "fi-FI", " SV-fi", "ru"}, "pl": {"pl_PL.UTF-8"}, "ru": {"de", "ru;q=0.8"}, "en": {"C", "en-GB", "ru"},
	} {
		if got := In(tags...).Language(); got != want {
			t.Errorf("%q chose %s, want %s", tags, got, want)
		}
	}
}
