//go:build e2e

package browser

import (
	"fmt"
	"image"
	"maps"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// listening is a script that taps whatever the page sends to the speakers, and
// keeps the loudest sample.
const listening = `
	window.loudest = 0
	const connect = AudioNode.prototype.connect
	AudioNode.prototype.connect = function (to) {
		const tap = new AnalyserNode(window.audio = this.context, {fftSize: 32768}), samples = new Float32Array(tap.fftSize)
		connect.call(this, tap)
		setInterval(() => {
			tap.getFloatTimeDomainData(samples)
			loudest = samples.reduce((a, b) => Math.max(a, b), loudest)
		}, 100)
		return connect.call(this, to)
	}`

func (b *tab) awaitSound() {
	b.Helper()
	b.until("a sound", func() bool { return eval[float64](b, "loudest") > 0.01 })
}

func TestSoundStartsAtTheFirstKeyClickOrTap(t *testing.T) {
	corner := func(b *tab) { b.point(geom.V(2, 2)) }
	for _, way := range []struct {
		name string
		on   device
		do   func(*tab)
	}{{"key", laptop, func(b *tab) { b.press(right) }}, {"click", laptop, corner}, {"tap", phone, corner}} {
		t.Run(way.name, func(t *testing.T) {
			b := newTab(t, way.on, chromedp.Flag("autoplay-policy", "document-user-activation-required"))
			b.prepare(listening)
			b.goTo(newHost(t, siteFiles).address())
			b.await(menu)
			b.until("the sound to be set up", func() bool { return eval[bool](b, "!!window.audio") })
			if state := eval[string](b, "audio.state"); state != "suspended" {
				t.Fatalf("the browser has not blocked autoplay: sound is %s", state)
			}
			way.do(b)
			b.awaitSound()
			// As iOS does for a call.
			b.run(`Object.defineProperty(navigator, "userActivation", {}); await audio.suspend()`)
			way.do(b)
			b.until("the sound to go on", func() bool { return eval[string](b, "audio.state") == "running" })
		})
	}
}

// The test's own scripts count as a gesture here, as a pad's button does in Chromium: with no event.
func TestAPadOfAnUnknownMakeStartsTheSoundAndPlays(t *testing.T) {
	b := newTab(t, laptop, chromedp.Flag("autoplay-policy", "document-user-activation-required"))
	b.prepare(listening + `
		window.pad = {index: 0, id: "No Name", mapping: "", axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false, value: 0}))}
		navigator.getGamepads = () => [pad]`)
	b.goTo(newHost(t, siteFiles).address() + "?invincible&game=towers")
	b.await(playing("towers"))
	call(b, runtime.Evaluate, runtime.EvaluateParams{
		Expression:  `pad.axes[0] = 1; for (const i of [0, 13, 14]) pad.buttons[i] = {pressed: true, value: 1}`,
		UserGesture: new(true),
	})
	b.awaitSound()
	b.awaitButtons("towers", 0, sim.Fire|sim.Right) // its buttons 13 and 14 are no d-pad
}

func TestKeysInAFrameDoNotScrollThePageRoundIt(t *testing.T) {
	files := maps.Clone(siteFiles)
	files["blog.html"] = []byte(`<!doctype html><body style="margin:0;width:4000px;height:4000px">
		<iframe src="./?invincible&game=towers" width="300" height="170"></iframe>
		<script>setInterval(() => document.title = frames[0].document.title, 50)</script>`)
	b := newTab(t, laptop, chromedp.Flag("disable-smooth-scrolling", true))
	b.goTo(newHost(t, files).address() + "blog.html")
	b.await(paused) // until the frame has the focus
	b.point(geom.V(10, 10))
	b.press(escape)
	b.hold(space, down, right)
	b.awaitButtons("towers", 0, sim.Fire|sim.Down|sim.Right)
	b.release(space, down, right)
	if scrolled := eval[float64](b, "scrollX + scrollY + frames[0].scrollX + frames[0].scrollY"); scrolled != 0 {
		t.Errorf("the page scrolled by %v", scrolled)
	}
	b.press(key{"Tab", "Tab", 9})
	b.await(paused)
}

// The rule beside a heading is one flat colour on black. A picture that was scaled
// on its way to the display would have blends of the two along it.
func TestLinesAreSharpAtOddScalesAndSizes(t *testing.T) {
	for _, density := range []float64{1.25, 1.5, 3} {
		t.Run(fmt.Sprint(density), func(t *testing.T) {
			// An emulated density is laid out in whole CSS pixels, which a real one is not.
			b := newTab(t, device{}, chromedp.Flag("force-device-scale-factor", fmt.Sprint(density)), chromedp.WindowSize(511, 333))
			b.prepare(`localStorage.setItem("arcade/settings.json", btoa('{"highContrast": true}'))`)
			b.goTo(newHost(t, siteFiles).address())
			b.await(menu)
			size := eval[[2]float64](b, "[innerWidth, innerHeight]")
			b.Window = ui.Window{W: size[0], H: size[1], Density: density}
			w := b.twin()
			w.choose("SCORES")
			b.await(scores)
			b.frames(20) // of the transition
			picture, screen := b.photograph("scores"), ui.NewScreen(b.Window)
			middle, scale := w.find("HIGH SCORES").Scale(density), screen.Scale
			rule := image.Rect(int(middle.X+200*scale), int(middle.Y-12*scale), picture.Bounds().Dx(), int(middle.Y+12*scale))
			if n := colours(picture, rule); n != 2 {
				t.Errorf("in a window of %v, the rule has %d colours", size, n)
			}
			if pixels := b.canvasPixels(); pixels[0] != pixels[1] {
				t.Errorf("a canvas of %v is shown on %v", pixels[0], pixels[1])
			}
		})
	}
}

// canvasPixels returns the size of the canvas, and of the device pixels that show it.
func (b *tab) canvasPixels() [2][2]int {
	return eval[[2][2]int](b, `new Promise((done) => new ResizeObserver(([{target, devicePixelContentBoxSize: [box]}]) =>
		done([[target.width, target.height], [box.inlineSize, box.blockSize]])).observe(document.querySelector("canvas")))`)
}

func TestThePictureAndTheMouseFollowAZoom(t *testing.T) {
	b := visit(t, laptop, "", menu)
	b.showOn(device{ui.Window{W: 300, H: 180, Density: 2}, false})
	b.until("a canvas of 600x360", func() bool { return b.canvasPixels()[0] == [2]int{600, 360} })
	b.frames(4)
	b.twin().choose("SCORES")
	b.await(scores)
}

func TestF11FillsTheScreenAndLeavingItPauses(t *testing.T) {
	b := visit(t, laptop, "?invincible&game=towers", playing("towers"))
	b.press(key{"F11", "F11", 122})
	b.until("the full screen", func() bool { return eval[bool](b, "!!document.fullscreenElement") })
	b.await(playing("towers"))
	b.run("await document.exitFullscreen()")
	b.await(paused)
}
