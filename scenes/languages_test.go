package scenes_test

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
)

// interpreter reads the screens of another language as English, from what their catalogue has said.
type interpreter struct {
	mu       sync.Mutex
	english  map[string]string  // the latest meaning of each text
	meanings map[[2]string]bool // all of them, since one word may stand for several
}

func (in *interpreter) hear(said, english string, pairs []string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	for pair := range slices.Chunk(pairs, 2) {
		english = strings.ReplaceAll(english, "{"+pair[0]+"}", cmp.Or(in.english[pair[1]], figures(pair[1])))
	}
	if in.english[said] == english {
		return
	}
	for _, meaning := range [][2]string{{strings.ToUpper(said), strings.ToUpper(english)}, {said, english}} {
		in.english[meaning[0]], in.meanings[meaning] = meaning[1], true
	}
}

// figures marks thousands as English does.
func figures(text string) string { return strings.ReplaceAll(text, "\u00a0", ",") }

func (in *interpreter) means(text, english string) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.meanings[[2]string{text, english}]
}

func (in *interpreter) unmask(text string) string {
	in.mu.Lock()
	defer in.mu.Unlock()
	if english, ok := in.english[text]; ok {
		return english
	}
	var found, pairs []string
	for said := range in.english {
		if utf8.RuneCountInString(said) > 2 && strings.Contains(text, said) {
			found = append(found, said)
		}
	}
	slices.SortFunc(found, func(a, b string) int { return len(b) - len(a) })
	for _, said := range found {
		pairs = append(pairs, said, in.english[said])
	}
	return figures(strings.NewReplacer(pairs...).Replace(text))
}

// speaking returns a new player whose arcade is in a language, and who reads it as English.
func speaking(t testing.TB, language string, page scenes.Page) *player {
	if language == "en" {
		return arriving(t, folder(t), page)
	}
	in := &interpreter{english: map[string]string{}, meanings: map[[2]string]bool{}}
	catalogue := words.In(language).Overheard(in.hear)
	p := arrivingWith(func(host scenes.Host) *scenes.App { return scenes.NewIn(host, catalogue) }, t, folder(t), page)
	p.unmask, p.interpreter = in.unmask, in
	return p
}

// means reports whether a text on the screen stands for an English one.
func (p *player) means(text, english string) bool {
	return p.unmask(text) == english || p.interpreter != nil && p.interpreter.means(text, english)
}

func TestTheLanguageFollowsTheSystemUntilALinkOrTheSettingChoosesOne(t *testing.T) {
	t.Parallel()
	store := folder(t)
	open := func() *player {
		p := arrivingWith(func(host scenes.Host) *scenes.App {
			host.Languages = []string{"fi-FI", "sv-FI", "en"}
			return scenes.New(host)
		}, t, store, nil)
		p.wait(moment)
		return p
	}
	say := func(language, id string) string { return words.In(language).Say(id) }
	p := open()
	p.expectWords(say("sv", "menu.help"), true)
	if p.SetLanguage("xx") || !p.SetLanguage("PL") {
		t.Error("it takes the wrong languages")
	}
	p.start("space-attack", "classic")
	p.wait(6 * sim.Second)
	p.expectWords(say("pl", "stage.score"), true)
	p.press(ebiten.KeyEscape)
	p.choose(say("pl", "button.settings"), say("pl", "setting.language"))
	p.choose(say("ru", "button.back"))
	p.expectWords(say("ru", "pause.resume"), true)
	p.expectWords(say("ru", "stage.score"), true) // in the run behind it
	open().expectWords(say("ru", "menu.help"), true)
}
