// Package words is the catalogue of all that a player is shown.
//
// Code asks for an entry by its id, with [Catalogue.Say] or [Catalogue.Count]. The
// entries are in en/, as JSON: a text, or a text for each plural form.
//
//	"menu.play": "PLAY",
//	"menu.run-waiting": "Your {mode} run is waiting, at {score} points.",
//	"menu.runs-waiting": {"one": "You have a run waiting.", "other": "You have {count} runs waiting."}
//
// Write a whole sentence as one entry, since other languages order its parts otherwise.
package words

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Catalogue is the words of one language.
type Catalogue struct{ entries map[string]entry }

// entry is a text in each of its plural forms. One with no plural has only Other.
type entry struct{ One, Other string }

// entryOf takes a JSON value. Decoding straight into an entry would be neater, but
// holds up a browser's first frame for longer.
func entryOf(value any) (e entry, ok bool) {
	if forms, plural := value.(map[string]any); plural {
		e.One, _ = forms["one"].(string)
		value = forms["other"]
	}
	e.Other, ok = value.(string)
	return e, ok
}

//go:embed en
var files embed.FS

// English returns the catalogue that others are translated from.
var English = sync.OnceValue(func() *Catalogue {
	c, err := load(files, "en/*.json")
	if err != nil {
		panic("words: " + err.Error())
	}
	return c
})

func load(from fs.FS, pattern string) (*Catalogue, error) {
	c := &Catalogue{map[string]entry{}}
	names, err := fs.Glob(from, pattern)
	for _, name := range names {
		var file any
		data, err := fs.ReadFile(from, name)
		if err == nil {
			err = json.Unmarshal(data, &file)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		values, ok := file.(map[string]any)
		if !ok {
			return nil, fmt.Errorf("%s: want an object", name)
		}
		for id, value := range values {
			e, ok := entryOf(value)
			if !ok {
				return nil, fmt.Errorf("%s: %q is neither a text nor its plural forms", name, id)
			}
			if c.Has(id) {
				return nil, fmt.Errorf("%s: %q is in another file too", name, id)
			}
			c.entries[id] = e
		}
	}
	return c, err
}

// Has reports whether there is an entry.
func (c *Catalogue) Has(id string) bool {
	_, ok := c.entries[id]
	return ok
}

// IDs returns those of all the entries, in order.
func (c *Catalogue) IDs() []string { return slices.Sorted(maps.Keys(c.entries)) }

// Say returns an entry, with its placeholders filled from pairs of a name and a
// value. For an entry that is missing it returns the id, which tests look out for.
func (c *Catalogue) Say(id string, pairs ...string) string {
	if e, ok := c.entries[id]; ok {
		return fill(e.Other, pairs)
	}
	return id
}

// Count is [Catalogue.Say] in the plural form that suits a number, which fills {count}.
func (c *Catalogue) Count(id string, n int, pairs ...string) string {
	pairs = append([]string{"count", c.Number(n)}, pairs...)
	if one := c.entries[id].One; n == 1 && one != "" {
		return fill(one, pairs)
	}
	return c.Say(id, pairs...)
}

// Number writes a count with its thousands marked, as in 20,200.
func (c *Catalogue) Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + c.Say("number.thousands") + text[i:]
	}
	return text
}

// fill goes through a text once, so braces in a value stay as they are.
func fill(text string, pairs []string) string {
	if len(pairs) == 0 {
		return text
	}
	return rewrite(text, func(plain string) string { return plain }, func(name string) string {
		for pair := range slices.Chunk(pairs, 2) {
			if pair[0] == name {
				return pair[1]
			}
		}
		return "{" + name + "}"
	})
}

// rewrite replaces each stretch of plain text, and each placeholder by its name.
func rewrite(text string, plain, placeholder func(string) string) string {
	var out strings.Builder
	for text != "" {
		before, rest, _ := strings.Cut(text, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !closed {
			return out.String() + plain(text)
		}
		out.WriteString(plain(before))
		out.WriteString(placeholder(name))
		text = after
	}
	return out.String()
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
	disguise := func(text string) string {
		return rewrite(text, func(plain string) string { return shift(plain, 'a', 'а') }, func(name string) string { return "{" + name + "}" })
	}
	c := &Catalogue{map[string]entry{}}
	for id, e := range English().entries {
		c.entries[id] = entry{disguise(e.One), disguise(e.Other)}
	}
	return c
})
