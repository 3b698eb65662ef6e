//go:build e2e

package browser

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// shortRun is a link to a run that ends within seconds if it is left alone.
const shortRun = "?game=towers&mode=classic&seed=6"

func TestARunIsContinuedAfterItsContextIsLostOrItsTabClosed(t *testing.T) {
	const game = "asteroids"
	address := newHost(t, siteFiles).address()
	first := newTab(t, laptop) // closing a browser's first tab would close the browser
	b := first.another()
	b.goTo(address + "?invincible&seed=7&game=" + game)
	b.await(playing(game))
	// A new key is held just after each autosave, so only a save at the very end has it.
	resumed := func(last sim.Buttons) int {
		t.Helper()
		b.await(menu)
		saved := b.savedRun(game)
		if held := saved.Inputs[len(saved.Inputs)-1][0]; !held.Has(last) {
			t.Fatalf("the run was saved on tick %d, before its last key", saved.Result.Tick)
		}
		b.press(enter)
		b.await(playing(game))
		tick := b.awaitButtons(game, saved.Result.Tick, 0)
		if now := b.savedRun(game); now.Seed != 7 || !slices.Equal(now.Inputs[:len(saved.Inputs)], saved.Inputs) {
			t.Fatalf("the run that went on is another: %+v", now.Header)
		}
		return tick
	}
	b.awaitButtons(game, 0, 0)
	b.hold(up)
	b.frames(4)
	b.run(`document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	resumed(sim.Up)

	b.hold(down)
	b.frames(4)
	closed, err := chromedp.Detached(b.ctx)
	b.must(err)
	_, _ = chromedp.Call(b.ctx, page.Close, cdp.Empty{}) // the tab may go before it answers
	<-closed
	b = first.another()
	b.goTo(address)
	resumed(sim.Down)
}

func TestALinkAsksBeforeItReplacesALongSavedRun(t *testing.T) {
	b, file := visit(t, laptop, "", menu), filepath.Join(t.TempDir(), "long.replay")
	desktop(t, "sim", "asteroids", "--seed", "5", "--ticks", "3700", "--record", file)
	saved, err := os.ReadFile(file)
	b.must(err)
	b.run(fmt.Sprintf(`localStorage.setItem("arcade/saves/asteroids.replay", %q)`, base64.StdEncoding.EncodeToString(saved)))
	b.goTo(eval[string](b, "location.href") + "?game=asteroids&mode=classic&seed=1")
	b.await("New run - Arcade")
	b.photograph("question")
	b.press(enter)
	if b.await(menu); !bytes.Equal(b.stored("saves/asteroids.replay"), saved) {
		t.Error("KEEP IT did not keep it")
	}
}

func TestItPlaysAndSaysSoWhenNothingCanBeSaved(t *testing.T) {
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }})`,
		"full": `for (let size = 1 << 22, i = 0; size > 0; ) {
			try { localStorage.setItem(i++, "x".repeat(size)) } catch { size >>= 1 } }`,
	} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t, laptop)
			b.prepare(script)
			b.goTo(newHost(t, siteFiles).address() + shortRun)
			b.await(playing("towers"))
			b.hurry()
			b.awaitText("Nothing is being saved: the browser's storage is " + name)
			b.photograph("notice")
			b.await(results)
			if n := strings.Count(eval[string](b, "document.body.innerText"), "Nothing is being saved"); n != 1 {
				t.Errorf("it said so %d times", n)
			}
		})
	}
}

func TestSettingsSurviveAReloadAndADamagedScoreFileIsSetAside(t *testing.T) {
	b := visit(t, laptop, "", menu)
	b.twin().choose("SETTINGS")
	b.await("Settings - Arcade")
	b.press(down, left)
	once := b.stored("settings.json")
	const cutOff = `{"version":1,"scores":[{"ga`
	b.run(fmt.Sprintf(`localStorage.setItem("arcade/scores.json", btoa(%q))`, cutOff))
	b.reload()
	b.awaitText("scores.json cannot be used")
	if kept := b.stored("scores.json.set-aside-1"); string(kept) != cutOff {
		t.Errorf("the damaged file was kept as %q", kept)
	}
	// Had the first step been forgotten, the same step would give the same file.
	b.twin().choose("SETTINGS")
	b.await("Settings - Arcade")
	b.press(down, left)
	if twice := b.stored("settings.json"); len(once) == 0 || bytes.Equal(once, twice) {
		t.Errorf("two steps down left %s", twice)
	}
}

// desktop runs the desktop's program.
func desktop(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"run", "github.com/arcade/arcade/cmd/arcade"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("arcade %s: %v\n%s", args, err, out)
	}
	return string(out)
}

// The viewer opens only once every hash in a replay has been matched.
func TestTheDesktopsReplaysOpenWhenChosenOrDropped(t *testing.T) {
	b, dir := visit(t, laptop, "", menu), t.TempDir()
	var file string
	for _, game := range games.IDs() {
		file = filepath.Join(dir, game+replay.Extension)
		modes := games.Modes(game) // the middle one is the campaign, if there is one
		desktop(t, "sim", game, "--mode", modes[len(modes)/2], "--players", "2", "--ticks", "2400", "--record", file)
		b.drop(file)
		b.await(viewer)
		b.press(escape)
		b.await(menu)
	}

	data, err := os.ReadFile(file)
	b.must(err)
	forged, err := replay.Decode(bytes.NewReader(data))
	b.must(err)
	forged.Hashes[3]++
	b.must(os.WriteFile(file+".forged", forged.Encode(), 0o644))
	b.drop(file + ".forged")
	b.awaitText("That replay cannot be shown")
	b.drop(dir)
	b.awaitText("That file cannot be shown")

	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	opened := chromedp.Events(ctx, page.FileChooserOpened)
	b.press(escape) // in case the demo has begun
	w := b.twin()
	w.choose("SCORES")
	b.calm()
	b.point(w.find("OPEN REPLAY"))
	for chooser, err := range opened {
		b.must(err)
		call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{file}, BackendNodeID: chooser.BackendNodeID})
		break
	}
	b.await(viewer)
}
