package words

import (
	"embed"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed en languages
var files embed.FS

// English returns the catalogue that others are translated from.
func English() *Catalogue { return english() }

var english = sync.OnceValue(func() *Catalogue { return mustLoad("en", "en/*.json") })

func mustLoad(language, pattern string) *Catalogue {
	c, err := load(files, pattern)
	if err != nil {
		panic("words: " + err.Error())
	}
	c.language = language
	return c
}

// translations has a catalogue for each file in languages/, by the file's name. Each is read when
// it is first asked for, and has the English for any entry that it lacks.
var translations = sync.OnceValue(func() map[string]func() *Catalogue {
	all := map[string]func() *Catalogue{}
	found, _ := files.ReadDir("languages") // which is embedded
	for _, file := range found {
		language := strings.TrimSuffix(file.Name(), ".json")
		all[language] = sync.OnceValue(func() *Catalogue {
			c := mustLoad(language, path.Join("languages", file.Name()))
			own := c.entries
			c.entries = maps.Clone(English().entries)
			maps.Copy(c.entries, own)
			return c
		})
	}
	return all
})

// Languages returns their codes, English first.
func Languages() []string { return append([]string{"en"}, slices.Sorted(maps.Keys(translations()))...) }

// Match returns the code of the language that a tag such as "sv-FI" or "pl_PL.UTF-8" names, or "" if there is none.
func Match(tag string) string {
	tag = strings.ToLower(strings.TrimSpace(tag))
	if end := strings.IndexAny(tag, "-_.@;"); end >= 0 {
		tag = tag[:end]
	}
	if !slices.Contains(Languages(), tag) {
		return ""
	}
	return tag
}

// In returns the catalogue of the first of some tags that has one, or else English.
func In(tags ...string) *Catalogue {
	for _, tag := range tags {
		if language := Match(tag); language == "en" {
			break
		} else if language != "" {
			return translations()[language]()
		}
	}
	return English()
}

// Language returns its code.
func (c *Catalogue) Language() string { return c.language }
