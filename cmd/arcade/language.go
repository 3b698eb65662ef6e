//go:build !js

package main

import (
	"flag"
	"fmt"
	"strings"

	"github.com/jeandeaual/go-locale"

	"github.com/arcade/arcade/internal/words"
)

// withLanguage gives a command --lang, and hands it that in its console.
func withLanguage(define func(*flag.FlagSet) action) func(*flag.FlagSet) action {
	return func(set *flag.FlagSet) action {
		language, codes := "", strings.Join(words.Languages(), ", ")
		set.Func("lang", "the `LANGUAGE` of the screens or the card: "+codes, func(tag string) error {
			if language = words.Match(tag); language == "" {
				return fmt.Errorf("choose from %s", codes)
			}
			return nil
		})
		do := define(set)
		return func(con console, operands []string) error {
			con.language = language
			return do(con, operands)
		}
	}
}

// systemLanguages returns none if the system does not say.
func systemLanguages() []string {
	tags, _ := locale.GetLocales()
	return tags
}
