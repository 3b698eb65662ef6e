package scenes

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
)

// SetLanguage chooses the language of the screens by a tag such as "sv", until the player
// chooses another in the settings. It reports whether there is such a language.
func (a *App) SetLanguage(tag string) bool {
	language := words.Match(tag)
	if language != "" {
		a.prefs.asked = language
		a.prefs.chooseLanguage()
	}
	return language != ""
}

// chooseLanguage puts to use the one that was asked for, or else the setting's, or else the system's.
func (p *preferences) chooseLanguage() {
	catalogue := p.catalogue(slices.Concat([]string{p.asked, p.settings.Language}, p.system)...)
	if k := p.kit; catalogue != k.Words {
		k.Words, k.Looks = catalogue, looks.In(catalogue)
		k.Input.Speak(catalogue)
		p.spoken.Store(catalogue)
		p.page.setLanguage(catalogue.Language())
	}
}

// Language returns the one that has been chosen, or "" if it follows the system.
func (p *preferences) Language() string {
	if p.asked != "" {
		return p.asked
	}
	return p.settings.Language
}

func (p *preferences) ChooseLanguage(language string) {
	p.asked = ""
	p.Change(func(s *profile.Settings) { s.Language = language })
}
