//go:build e2e

package browser

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
)

const (
	briefing = "Challenge - Arcade"
	sharing  = "Share - Arcade"
	won      = "You won - Arcade"
	lost     = "You lost - Arcade"
	tied     = "A tie - Arcade"
)

// siege is a run in which a hero who does nothing scores nothing, and one who builds scores.
const siege = "?game=towers&mode=classic&seed=7"

func (b *tab) drop(file string) {
	for _, how := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: how, X: 50, Y: 50, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1},
		})
	}
}

// allowSharing lets the page download files into the folder that it returns, and the test read the clipboard.
func (b *tab) allowSharing() (downloads string) {
	downloads = b.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads,
	})
	b.must(err)
	_, err = chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	b.must(err)
	return downloads
}

func (b *tab) awaitDownload(folder, extension string) string {
	var files []string
	b.until("the download", func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*"+extension))
		return len(files) > 0
	})
	return files[0]
}

// holdOut plays the siege that has begun with some keys held, and returns the title that follows any initials.
func (b *tab) holdOut(keys ...key) string {
	b.Helper()
	b.await(playing("towers"))
	b.frames(8)
	b.hold(keys...)
	title := b.await(signing, results, won, lost, tied)
	b.release(keys...)
	if b.calm(); title == signing {
		b.press(enter)
		title = b.await(results, won, lost, tied)
		b.calm()
	}
	return title
}

// race accepts the challenge that is about to be shown, or tries it again.
func (b *tab) race(want string, keys ...key) {
	b.Helper()
	b.await(briefing, won, lost, tied)
	b.calm()
	b.press(enter)
	if got := b.holdOut(keys...); got != want {
		b.Fatalf("the race ends at %q, want %q", got, want)
	}
	b.photograph(strings.Fields(want)[1])
}

// copyLink goes from the results to the screen that shares them, and copies the link.
func (b *tab) copyLink() (link string) {
	b.Helper()
	b.run(`await navigator.clipboard.writeText("")`)
	b.press(down, enter)
	b.await(sharing)
	b.calm()
	b.press(enter)
	b.until("the link on the clipboard", func() bool {
		link = eval[string](b, "navigator.clipboard.readText()")
		return link != ""
	})
	return link
}

func TestOneProfileSharesAndAnotherTiesWinsAndLoses(t *testing.T) {
	ada, address := newTab(t, laptop), newHost(t, siteFiles).address()
	downloads := ada.allowSharing()
	ada.goTo(address + siege + "&utm_source=friend")
	ada.await(playing("towers"))
	ada.hurry()
	ada.holdOut()
	easy := ada.copyLink()
	ada.goTo(address + siege)
	ada.await(playing("towers"))
	ada.hurry()
	ada.holdOut(space)
	hard, score := ada.copyLink(), ada.scores()[0].Score
	if rival, site, err := challenge.Parse(hard); err != nil || site != address || rival.Score != score || len(hard) >= challenge.LinkLength {
		t.Fatalf("%s is %+v, %v", hard, rival, err)
	}
	ada.photograph("share")
	for _, extension := range []string{".png", replay.Extension} {
		ada.press(right, enter)
		state := desktop(t, "verify", ada.awaitDownload(downloads, extension))
		for _, want := range []string{`"mode":"classic","rules":1,"seed":7,`, `"over":true`, fmt.Sprintf(`"score":%d,`, score)} {
			if !strings.Contains(state, want) {
				t.Errorf("verify printed no %s in %.300s", want, state)
			}
		}
	}
	ada.goTo("about:blank")

	bob := newTab(t, laptop)
	bob.goTo(address + hard[len(address):len(hard)-30])
	bob.awaitText("cut short")
	bob.goTo(easy)
	bob.await(briefing)
	bob.hurry()
	bob.race(tied)
	bob.race(won, space)
	bob.run(fmt.Sprintf(`const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %q);
		dispatchEvent(new ClipboardEvent("paste", {clipboardData}))`, hard))
	bob.await(briefing)
	bob.race(lost)
}

func TestTheDesktopsCardsAreTiedWonAndLostInABrowser(t *testing.T) {
	b, dir := visit(t, laptop, "", menu), t.TempDir()
	cardOf := func(input string) string {
		run, picture := filepath.Join(dir, input+replay.Extension), filepath.Join(dir, input+".png")
		desktop(t, "sim", "towers", "--seed", "7", "--input", input, "--record", run)
		desktop(t, "card", run, "-o", picture)
		return picture
	}
	b.hurry()
	b.drop(cardOf("none"))
	b.race(tied)
	b.race(won, space)
	b.drop(cardOf("bot"))
	b.await(briefing)
	b.race(lost)
}

func TestAPhoneGetsTheShareSheet(t *testing.T) {
	b := newTab(t, phone)
	b.prepare(`navigator.canShare = () => true;
		navigator.share = async ({files: [card], text}) => { globalThis.shared = [card.type, card.size > 1e4, text].join(" ") }`)
	b.goTo(newHost(t, siteFiles).address() + siege)
	b.await(playing("towers"))
	b.hurry()
	b.holdOut()
	b.press(down, right, enter)
	b.await(sharing)
	b.calm()
	b.press(enter)
	b.until("the sheet", func() bool {
		return eval[bool](b, `/^image.png true .*Beat that: http.*&check=/.test(globalThis.shared)`)
	})
}
