// Package names says what a player may be called.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/words"
)

// Name is one that [Parse] has passed. It is safe in a terminal or a log, and is still to be escaped in HTML.
type Name string

// mostMarks is how many accents may be piled on one character.
const mostMarks = 3

// blanks are the symbols that show nothing, or stand for something lost: the empty
// Braille cell, the null notehead, and the replacements for an object and a character.
const blanks = "\u2800\U0001d159\ufffc\ufffd"

var (
	errLength    = words.New("server.name-length")
	errInvisible = words.New("server.name-invisible")
	errMarks     = words.New("server.name-marks")
)

// Parse returns a name with its accents composed, no spaces round it and single ones within.
func Parse(typed string) (Name, error) {
	words := strings.FieldsFunc(norm.NFC.String(typed), func(r rune) bool { return unicode.Is(unicode.Zs, r) })
	for _, word := range words {
		if err := checkWord(word); err != nil {
			return "", err
		}
	}
	name := strings.Join(words, " ")
	if name == "" || utf8.RuneCountInString(name) > api.NameLength {
		return "", errLength
	}
	return Name(name), nil
}

func checkWord(word string) error {
	room := 0 // for marks on the last character
	for _, r := range word {
		switch {
		case !visible(r):
			return errInvisible
		case !unicode.IsMark(r):
			room = mostMarks
		case room == 0:
			return errMarks
		default:
			room--
		}
	}
	return nil
}

func visible(r rune) bool {
	return unicode.IsGraphic(r) && !strings.ContainsRune(blanks, r) &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}
