package replay

import (
	"strings"
	"unicode"
)

// NameLength is the most characters in a player's name.
const NameLength = 3

// CleanName makes initials of any text: its first three letters, digits,
// hyphens or full stops, in capitals and with their accents composed. The result
// is safe to print.
func CleanName(text string) string {
	var name []rune
	for _, r := range composed(text) {
		if len(name) < NameLength && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-.", r)) {
			name = append(name, unicode.ToUpper(r))
		}
	}
	return composed(string(name))
}

// ParseName returns the initials that a person has written, and whether they are
// all that was written, but for spaces round them.
func ParseName(text string) (name string, ok bool) {
	name = CleanName(text)
	return name, name != "" && name == composed(strings.ToUpper(composed(strings.TrimSpace(text))))
}
