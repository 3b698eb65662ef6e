//go:build e2e

package browser

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// playUntilScored plays runs to their end until one has scored, as nearly all do.
func (b *tab) playUntilScored(game string, hold, release, again func()) {
	b.Helper()
	for range 8 {
		b.await(playing(game))
		hold()
		b.until("a score or the end", func() bool {
			r := b.savedRun(game)
			return r != nil && r.Result.Score > 0 || b.title() != playing(game)
		})
		b.photograph(game)
		release()
		if b.await(signing, results) == signing {
			return
		}
		again()
	}
	b.Fatalf("no run of %s scored", game)
}

func TestEachGameIsPlayedByKeysAndItsScoreSurvivesAReload(t *testing.T) {
	b := visit(t, laptop, "", menu)
	b.run(`window.asked = 0; navigator.storage.persist = async () => asked++`)
	b.hurry()
	for _, game := range games.IDs() {
		b.press(enter)
		b.playUntilScored(game, func() { b.hold(space, up) }, func() { b.release(space, up) }, func() { b.press(enter) })
		b.calm()
		b.press(key{"BracketLeft", "å", 0}, key{"KeyL", "ł", 0}, key{"Semicolon", "ж", 0}, enter)
		b.await(results)
		b.photograph(game + "-results")
		b.press(enter)
		b.await(playing(game))
		b.press(escape)
		b.await(paused)
		b.press(down, down, down, down, enter)
		b.await(menu)
		b.press(right)
	}
	if asked := eval[int](b, "asked"); asked != 1 {
		t.Errorf("the browser was asked %d times to keep its storage", asked)
	}
	b.reload()
	kept := b.scores()
	for _, game := range games.IDs() {
		if !slices.ContainsFunc(kept, func(s profile.Score) bool { return s.Game == game && s.Score > 0 && s.Name == "ÅŁЖ" }) {
			t.Errorf("%s has no score by ÅŁЖ in %+v", game, kept)
		}
	}
	// The table's first line opens its replay, so both have been read back.
	w := b.twin()
	w.choose("SCORES")
	b.await(scores)
	b.photograph("scores")
	b.calm()
	b.point(w.find("1"))
	b.await(viewer)
}

// thumbs returns where the left thumb rests on the stick, and the right on the first button.
func (b *tab) thumbs() (stick, button geom.Vec, reach float64) {
	screen := ui.NewScreen(b.Window)
	points := screen.Scale / b.Density
	return geom.V(90*points, b.H-82*points), geom.V(b.W-60*points, b.H-60*points), 74 * points
}

func TestEachGameIsPlayedByTouch(t *testing.T) {
	b := visit(t, phone, "", menu)
	b.hurry()
	stick, button, reach := b.thumbs()
	for _, game := range games.IDs() {
		b.calm()
		b.point(b.twin().find("CLASSIC"))
		b.playUntilScored(game, func() {
			b.fingers(input.DispatchTouchEventTypeTouchStart, stick.Add(geom.V(0, -reach)), button)
		}, func() {
			b.fingers(input.DispatchTouchEventTypeTouchEnd)
		}, func() {
			b.calm()
			b.point(b.twin().reach(results).find("PLAY AGAIN"))
		})
		b.calm()
		w := b.twin().reach(signing)
		b.point(w.find("DONE"))
		b.await(results)
		b.photograph(game + "-results")
		b.calm()
		b.point(b.twin().reach(results).find("MENU"))
		b.await(menu)
		b.calm()
		b.point(geom.V(b.W-4, b.H*0.45)) // the next cabinet shows at the edge
	}
	if kept := b.scores(); len(kept) != len(games.IDs()) {
		t.Errorf("three runs left the scores %+v", kept)
	}
}

func TestEveryControlReleasesWhenFingersSlideOffOrAreCancelled(t *testing.T) {
	const game = "space-attack"
	b := visit(t, phone, "?invincible&game="+game, playing(game))
	b.hurry()
	stick, button, reach := b.thumbs()
	pushed := stick.Add(geom.V(-reach, 0))
	b.fingers(input.DispatchTouchEventTypeTouchStart, pushed, button)
	tick := b.awaitButtons(game, 0, sim.Left|sim.Fire)
	b.fingers(input.DispatchTouchEventTypeTouchMove, pushed, geom.V(button.X, b.H/3))
	tick = b.awaitButtons(game, tick, sim.Left)
	b.fingers(input.DispatchTouchEventTypeTouchMove, pushed, button)
	tick = b.awaitButtons(game, tick, sim.Left|sim.Fire)
	b.fingers(input.DispatchTouchEventTypeTouchCancel)
	b.awaitButtons(game, tick, 0)
}

func TestATapBetweenTwoFramesChoosesAndACancelledOneDoesNot(t *testing.T) {
	b := visit(t, phone, "", menu)
	w := b.twin()
	b.fingers(input.DispatchTouchEventTypeTouchStart, w.find("SETTINGS"))
	b.frames(4)
	b.fingers(input.DispatchTouchEventTypeTouchCancel)
	b.frames(4)
	if title := b.title(); title != menu {
		t.Fatalf("a cancelled touch led to %q", title)
	}
	// Only a script can be sure that no frame comes between the two.
	at := w.find("SCORES")
	b.run(fmt.Sprintf(`for (const kind of ["pointerdown", "pointerup"])
		dispatchEvent(new PointerEvent(kind, {pointerType: "touch", pointerId: 99, clientX: %v, clientY: %v}))`, at.X, at.Y))
	b.await(scores)
}

func TestAFrenchKeyboardSteersByPlaceAndLeavingPausesWithNothingHeld(t *testing.T) {
	const game = "towers"
	b := newTab(t, laptop)
	b.prepare(listening)
	b.goTo(newHost(t, siteFiles).address() + "?invincible&game=" + game)
	b.await(playing(game))
	b.press(space)
	b.awaitSound()
	b.hurry()
	b.hold(key{"KeyW", "z", 'Z'}, key{"KeyA", "q", 'Q'})
	b.awaitButtons(game, 0, sim.Up|sim.Left)

	b.keepFocus(false)
	other := b.another()
	call(other, page.BringToFront, cdp.Empty{}) // the keys rise there
	b.until("the hidden tab to fall silent", func() bool { return eval[bool](b, `document.hidden && audio.state === "suspended"`) })
	call(b, page.BringToFront, cdp.Empty{})
	b.keepFocus(true)
	b.await(paused)
	b.until("the sound to go on", func() bool { return eval[string](b, "audio.state") == "running" })
	tick := b.savedRun(game).Result.Tick
	b.press(escape)
	b.awaitButtons(game, tick, 0)
	if after := b.savedRun(game).Inputs[tick:]; slices.ContainsFunc(after, func(in sim.Input) bool { return in[0] != 0 }) {
		t.Errorf("after the pause, the buttons were %v", after)
	}
}

func TestABrowsersShortcutsAreTheGamesOnceCtrlIsBound(t *testing.T) {
	b := visit(t, laptop, "", menu)
	// The answers are whether the page kept Ctrl+R, and then held up the closing of its tab.
	const script = `[new KeyboardEvent("keydown", {key: "r", code: "KeyR", ctrlKey: true, bubbles: true, cancelable: true}),
		new Event("beforeunload", {bubbles: true, cancelable: true})].map((event) => !document.querySelector("canvas").dispatchEvent(event))`
	if kept := eval[[2]bool](b, script); kept != [2]bool{} {
		t.Errorf("with the default keys, it kept %v", kept)
	}
	b.run(`localStorage.setItem("arcade/settings.json", btoa('{"keys": {"p1-fire": ["ControlLeft"]}}'))`)
	if b.reload(); eval[[2]bool](b, script) != [2]bool{true, true} {
		t.Errorf("with Ctrl to fire, it kept %v", eval[[2]bool](b, script))
	}
}
