// Package words is the catalogue of all that a player is shown.
//
// Code asks for an entry by its id, with [Catalogue.Say] or [Catalogue.Count]. The
// entries are in en/, as JSON: a text, or a text for each plural form. Each other
// language is one file in languages/, as docs/languages.md describes.
//
//	"menu.play": "PLAY",
//	"menu.run-waiting": "Your {mode} run is waiting, at {score} points.",
//	"menu.runs-waiting": {"one": "You have a run waiting.", "other": "You have {count} runs waiting."}
//
// Write a whole sentence as one entry, since other languages order its parts otherwise.
package words

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Catalogue is the words of one language.
type Catalogue struct {
	language string
	entries  map[string]entry
	hear     func(said, english string, pairs []string)
}

// The plural forms, as Unicode names them.
const (
	zero = iota
	one
	two
	few
	many
	other
)

var formNames = [...]string{"zero", "one", "two", "few", "many", "other"}

// entry is a text in each of its plural forms. One with no plural has only the last.
type entry [len(formNames)]string

// plurals is the entry that gives each form of a language its numbers, as patterns of [path.Match] with spaces between.
const plurals = "language.plurals"

// entryOf takes a JSON value. Decoding straight into an entry would be neater, but
// holds up a browser's first frame for longer.
func entryOf(value any) (e entry, ok bool) {
	if forms, plural := value.(map[string]any); plural {
		for form, name := range formNames {
			e[form], _ = forms[name].(string)
		}
		value = forms["other"]
	}
	e[other], ok = value.(string)
	return e, ok
}

func load(from fs.FS, pattern string) (*Catalogue, error) {
	c := &Catalogue{entries: map[string]entry{}}
	names, err := fs.Glob(from, pattern)
	for _, name := range names {
		var file any
		data, err := fs.ReadFile(from, name)
		if err == nil {
			err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &file)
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
	e, ok := c.entries[id]
	if !ok {
		return id
	}
	said := fill(e[other], pairs)
	if c.hear != nil {
		c.hear(said, English().entries[id][other], slices.Clone(pairs))
	}
	return said
}

// Count is [Catalogue.Say] in the plural form that suits a number, which fills {count}.
func (c *Catalogue) Count(id string, n int, pairs ...string) string {
	pairs = append([]string{"count", c.Number(n)}, pairs...)
	said := fill(c.counted(id, n), pairs)
	if c.hear != nil {
		c.hear(said, English().counted(id, n), slices.Clone(pairs))
	}
	return said
}

func (c *Catalogue) counted(id string, n int) string {
	e := c.entries[id]
	return cmp.Or(e[c.formOf(n)], e[other], id)
}

func (c *Catalogue) formOf(n int) int {
	digits := strconv.Itoa(max(n, -n))
	for form, patterns := range c.entries[plurals] {
		for pattern := range strings.FieldsSeq(patterns) {
			if matches, _ := path.Match(pattern, digits); matches {
				return form
			}
		}
	}
	return other
}

// Number writes a count with its thousands marked, as in 20,200.
func (c *Catalogue) Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + c.entries["number.thousands"][other] + text[i:]
	}
	return text
}

// Decimal writes a number with a fraction, in as few digits as it takes.
func (c *Catalogue) Decimal(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'f', -1, 64), ".", c.Say("number.decimal"), 1)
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
