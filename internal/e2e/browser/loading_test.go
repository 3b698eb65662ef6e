//go:build e2e

package browser

import (
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/release"
	"github.com/arcade/arcade/internal/ui"
)

func (b *tab) awaitKept() {
	b.Helper()
	b.until("the service worker", func() bool {
		return eval[bool](b, `navigator.serviceWorker.getRegistration().then((r) => r?.active?.state === "activated")`)
	})
}

func TestTheFirstLoadIsSmallAndThenItIsInstallableAndStartsOffline(t *testing.T) {
	b, h := newTab(t, laptop), newHost(t, siteFiles)
	var foreign atomic.Value
	b.must(chromedp.Listen(b.ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok && strings.HasPrefix(sent.Request.URL, "http") && !strings.HasPrefix(sent.Request.URL, h.address()) {
			foreign.Store(sent.Request.URL)
		}
	}))
	b.goTo(h.address())
	b.await(menu)
	b.awaitKept()
	if faults := call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors; len(faults) > 0 {
		t.Errorf("it cannot be installed: %+v", *faults[0])
	}
	sent, missing := h.traffic()
	if t.Logf("the first load is %d bytes", sent); sent > 5.5e6 {
		t.Error("that is more than 5.5 MB")
	}
	if len(missing) > 0 || foreign.Load() != nil {
		t.Errorf("it asked its host for %q, and elsewhere for %v", missing, foreign.Load())
	}

	// A browser that wants the room removes the cache, and leaves the worker.
	const kept = `caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)`
	files := eval[int](b, kept)
	b.run(`for (const name of await caches.keys()) await caches.delete(name)`)
	b.reload()
	b.until("the cache to be filled again", func() bool { return eval[int](b, kept) == files })

	h.Close()
	b.goTo(h.address() + "index.html" + shortRun)
	b.await(playing("towers"))
}

func TestANewReleaseReplacesTheKeptOneButNotInMidRun(t *testing.T) {
	const game = "towers"
	b, h := newTab(t, laptop), newHost(t, siteFiles)
	b.goTo(h.address() + "?invincible&game=" + game)
	b.await(playing(game))
	b.awaitKept()
	old := eval[string](b, "release.id")

	// The same program under another name: the header of a gzip has a date that nothing reads.
	next := site
	next.Program = slices.Clone(site.Program)
	next.Program[4]++
	h.upload(next.Files())
	b.run("await (await navigator.serviceWorker.getRegistration()).update()")
	b.until("the old release to be dropped", func() bool {
		names := eval[[]string](b, "caches.keys()")
		return len(names) == 1 && !strings.HasSuffix(names[0], old)
	})
	b.awaitButtons(game, b.awaitButtons(game, 0, 0), 0)
	if id, title := eval[string](b, "release.id"), b.title(); id != old || title != playing(game) {
		t.Errorf("the run under %s was replaced by %q of %s", old, title, id)
	}

	h.Close()
	b.reload()
	if eval[string](b, "release.id") == old {
		t.Error("the next visit got the old release")
	}
}

func TestTheSingleFilePlaysFromDiskWithSound(t *testing.T) {
	dir := t.TempDir()
	b := newTab(t, laptop)
	b.must(release.Files{"arcade.html": siteFiles["arcade.html"], "index.html": siteFiles["index.html"]}.Write(dir))
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(dir)}).String()
	b.goTo(address + "/index.html")
	b.awaitText("open arcade.html")

	b.prepare(listening)
	b.goTo(address + "/arcade.html?invincible&game=towers")
	b.await(playing("towers"))
	b.press(space)
	b.awaitSound()
	b.awaitButtons("towers", 0, 0)
}

func TestThePageSaysWhatIsWrong(t *testing.T) {
	program := ""
	for name := range siteFiles {
		if found, _ := filepath.Match(release.ProgramFiles, name); found {
			program = name
		}
	}
	for _, fault := range []struct {
		name, script, says string
		program            []byte
	}{
		{"no-webassembly", "delete window.WebAssembly", "has no WebAssembly", site.Program},
		{"no-webgl", "HTMLCanvasElement.prototype.getContext = () => null", "has no WebGL", site.Program},
		{"missing", "", "answered 404", nil},
		{"cut-off", "", "could not be downloaded", site.Program[:len(site.Program)/2]},
		{"damaged", "", "could not start", make([]byte, len(site.Program))},
	} {
		t.Run(fault.name, func(t *testing.T) {
			files := maps.Clone(siteFiles)
			if files[program] = fault.program; fault.program == nil {
				delete(files, program)
			}
			b, h := newTab(t, device{ui.Window{W: 390, H: 600, Density: 1}, false}), newHost(t, files)
			b.prepare(fault.script)
			b.goTo(h.address())
			b.awaitText(fault.says)
			b.photograph("message")
			if fault.name == "damaged" { // what came must not have been kept
				h.upload(siteFiles)
				b.showOn(laptop)
				b.must(chromedp.Do(b.ctx, chromedp.Click("#retry")))
				b.until("the menu", func() bool { return b.title() == menu })
			}
		})
	}
}

func TestABadLinkGetsAMessageAndTheMenu(t *testing.T) {
	b := visit(t, laptop, "?game=%3Cb%3Epong%3C/b%3E", menu)
	b.awaitText("That link cannot be followed")
	b.awaitText("<b>pong</b>")
	b.awaitText("space-attack")
}
