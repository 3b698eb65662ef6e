//go:build e2e

package browser

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/words"
)

func TestThePageFollowsTheBrowsersLanguageAndIsReadOutAndTabLeavesIt(t *testing.T) {
	b, address := newTab(t, laptop, chromedp.Flag("accept-lang", "fi,sv-FI,en")), newHost(t, siteFiles).address()
	hears := func(language, id string) {
		t.Helper()
		text := words.In(language).Say(id)
		b.until("the words "+text, func() bool { return strings.Contains(b.heard(), text) })
		if got := eval[string](b, "document.documentElement.lang"); got != language {
			t.Errorf("the page says that it is in %q, want %q", got, language)
		}
	}
	b.goTo(address)
	b.await(menu)
	hears("sv", "button.settings")
	b.press(up)
	b.until("only the item with the focus", func() bool { return strings.HasPrefix(b.heard(), words.In("sv").Say("menu.online")) })
	b.press(key{"Tab", "Tab", 9})
	if eval[bool](b, `document.activeElement === document.querySelector("canvas") && document.hasFocus()`) {
		t.Error("Tab did not leave the game")
	}

	b.goTo(address + "?lang=ru")
	b.await(menu)
	hears("ru", "button.settings")

	b.prepare("delete window.WebAssembly")
	b.goTo(address + "?lang=PL")
	b.awaitText(words.In("pl").Say("page.lacks", "feature", "WebAssembly"))
}
