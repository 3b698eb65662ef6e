//go:build e2e

package browser

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/release"
	"github.com/arcade/arcade/internal/ui"
)

// patience is how long any one state may take to come. Only a failing test uses it up.
const patience = 2 * time.Minute

// device is what a tab is shown on. The usual ones are small, since every pixel
// is drawn in software.
type device struct {
	ui.Window
	touch bool
}

var (
	laptop = device{ui.Window{W: 384, H: 216, Density: 1}, false}
	phone  = device{ui.Window{W: 256, H: 512, Density: 1}, true}
)

// tab is a page in a Chromium that has a profile of its own.
type tab struct {
	*testing.T
	ctx context.Context
	device

	mu      sync.Mutex
	console []string
}

func newTab(t *testing.T, d device, flags ...chromedp.ExecAllocatorOption) *tab {
	flags = slices.Concat([]chromedp.ExecAllocatorOption{chromedp.Flag("accept-lang", "en")}, flags, chromedp.DefaultExecAllocatorOptions[:])
	for _, name := range strings.Fields("enable-unsafe-swiftshader disable-component-update disable-quic") {
		flags = append(flags, chromedp.Flag(name, true))
	}
	if os.Geteuid() == 0 {
		flags = append(flags, chromedp.NoSandbox)
	}
	chromium, stop := chromedp.NewExecAllocator(context.Background(), flags...)
	t.Cleanup(stop)
	return openTab(t, chromium, d)
}

// another opens a second tab in the same browser, in front.
func (b *tab) another() *tab { return openTab(b.T, b.ctx, b.device) }

func openTab(t *testing.T, parent context.Context, d device) *tab {
	ctx, stop := chromedp.NewContext(parent, chromedp.WithNewWindow(false))
	b := &tab{T: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil { // the tab has closed
				return
			}
			b.mu.Lock()
			b.console = append(b.console, message.Text)
			b.mu.Unlock()
		}
	}()
	t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if t.Failed() || slices.ContainsFunc(b.console, func(line string) bool { return strings.Contains(line, "Uncaught") }) {
			t.Errorf("the console has:\n%s", strings.Join(b.console, "\n"))
		}
		stop()
	})
	b.showOn(d)
	b.keepFocus(true)
	return b
}

// keepFocus holds the focus in the page. A headless browser leaves it in the address bar.
func (b *tab) keepFocus(keep bool) {
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: keep})
}

// showOn emulates a device. With none, the tab keeps Chromium's own window.
func (b *tab) showOn(d device) {
	if b.device = d; d.W == 0 {
		return
	}
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(d.W), Height: int64(d.H), DeviceScaleFactor: d.Density, Mobile: d.touch,
	})
	call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: d.touch, MaxTouchPoints: 5})
	call(b, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{
		Top: new(int64(d.Top)), Right: new(int64(d.Right)), Bottom: new(int64(d.Bottom)), Left: new(int64(d.Left)),
	}})
}

// visit opens a tab on a host of its own, at an address in the site, and waits for a screen.
func visit(t *testing.T, d device, query, title string) *tab {
	b := newTab(t, d)
	b.goTo(newHost(t, siteFiles).address() + query)
	b.await(title)
	return b
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	b.must(err)
	return result
}

func (b *tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func try[T any](b *tab, script string) (T, error) {
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func eval[T any](b *tab, script string) T {
	b.Helper()
	result, err := try[T](b, script)
	b.must(err)
	return result
}

func (b *tab) run(script string) {
	b.Helper()
	eval[bool](b, "(async () => {"+script+"; return true})()")
}

// prepare runs a script before the page's own, from the next load on.
func (b *tab) prepare(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b *tab) goTo(address string) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.Navigate(address)))
}

func (b *tab) reload() {
	b.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.await(menu)
}

// until waits for something to be so.
func (b *tab) until(what string, done func() bool) {
	b.Helper()
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > patience {
			b.photograph("failed")
			b.Fatalf("gave up waiting for %s; the title is %q, and the page says %.500q", what, b.title(), eval[string](b, "document.body.innerText"))
		}
	}
}

// The titles of screens.
const (
	menu    = "Arcade"
	paused  = "Paused - Arcade"
	signing = "High score - Arcade"
	results = "Results - Arcade"
	scores  = "Scores - Arcade"
	viewer  = "Replay - Arcade"
)

// title returns "" while a page is on its way in or out.
func (b *tab) title() string {
	title, _ := try[string](b, "document.title")
	return title
}

// await waits for one of some titles, and returns it.
func (b *tab) await(titles ...string) (title string) {
	b.Helper()
	b.until(fmt.Sprintf("%q", titles), func() bool {
		if failure, _ := try[string](b, `document.querySelector(".failed")?.innerText ?? ""`); failure != "" {
			b.Fatalf("waiting for %q, the page failed: %s", titles, failure)
		}
		title = b.title()
		return slices.Contains(titles, title)
	})
	return title
}

// awaitText waits until the page says something, itself or to a screen reader.
func (b *tab) awaitText(text string) {
	b.Helper()
	b.until(fmt.Sprintf("the words %q", text), func() bool {
		said, _ := try[string](b, "document.body.innerText")
		return strings.Contains(said, text)
	})
}

// frames waits for some frames, each of which has a tick or more, give or take one.
func (b *tab) frames(n int) {
	b.Helper()
	b.run(fmt.Sprintf("for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame)", n))
}

// photograph returns the tab's picture, and keeps it if ARCADE_SHOTS says where.
func (b *tab) photograph(name string) image.Image {
	b.Helper()
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	if dir := os.Getenv("ARCADE_SHOTS"); dir != "" {
		b.must(release.Files{strings.ReplaceAll(b.Name(), "/", "-") + "-" + name + ".png": file}.Write(dir))
	}
	picture, err := png.Decode(bytes.NewReader(file))
	b.must(err)
	return picture
}
