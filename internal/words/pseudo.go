package words

// What tests need to work the screens in a language other than English.

import (
	"strings"
	"sync"
	"unicode"
)

// Overheard returns a copy of a catalogue that reports each text that it gives, with the English
// entry that it stands for and the pairs that fill that.
func (c *Catalogue) Overheard(hear func(said, english string, pairs []string)) *Catalogue {
	overheard := *c
	overheard.hear = hear
	return &overheard
}

// Unmask reads a text of [Pseudo] as English again.
func Unmask(text string) string { return shift(text, 'а', 'a') }

// shift moves 26 letters, and their capitals, from one alphabet to another.
func shift(text string, from, to rune) string {
	return strings.Map(func(r rune) rune {
		if i := unicode.ToLower(r) - from; 0 <= i && i < 26 {
			return r - from + to
		}
		return r
	}, text)
}

// Pseudo returns English with each Latin letter changed for a Cyrillic one. Any
// Latin word that is then shown has not come from the catalogue.
var Pseudo = sync.OnceValue(func() *Catalogue {
	c := &Catalogue{language: "en", entries: map[string]entry{}}
	for id, e := range English().entries {
		for form, text := range e {
			e[form] = rewrite(text, func(plain string) string { return shift(plain, 'a', 'а') }, func(name string) string { return "{" + name + "}" })
		}
		c.entries[id] = e
	}
	return c
})
