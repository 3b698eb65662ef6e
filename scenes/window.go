package scenes

import (
	"image"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/speaker"
	"github.com/arcade/arcade/internal/ui"
)

// Show runs the arcade in a window, or in its page, until the player quits.
func (a *App) Show() error {
	ebiten.SetWindowTitle(a.Title())
	ebiten.SetWindowSize(ui.WideW, ui.WideH)
	ebiten.SetWindowSizeLimits(ui.WideW/4, ui.WideH/4, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // the canvas does it, when it has to
	ebiten.SetWindowIcon([]image.Image{assets.Sprites()["menu"]["icon"].Frames[0]})
	w := &window{app: a}
	if a.page.Page == nil {
		w.placer = &placer{store: a.connection.store}
		w.placer.restore()
	}
	defer a.Close()
	return ebiten.RunGame(w)
}

// window is an [App] as Ebitengine wants it.
type window struct {
	app    *App
	pacer  pacer
	placer *placer // nil in a page
	drawn  time.Time
	// hidden is set while the window is minimised.
	hidden bool

	speaker *speaker.Speaker
	silent  bool // and the player has been told
	// What the window was last told, or seen, to be.
	title            string
	fullscreen, seen bool
	asked            int // the tick on which it was told about the full screen
}

func (w *window) Update() error {
	a := w.app
	closing := a.quit || ebiten.IsWindowBeingClosed()
	if w.placer != nil {
		w.placer.follow(a.kit.Ticks, closing)
	}
	if closing {
		return ebiten.Termination
	}
	if w.speaker == nil { // only now, so that a machine with no display says just that
		w.speaker = speaker.Open(a.audio.Mixer)
	}
	if !w.silent && w.speaker.Err() != nil {
		w.silent = true
		a.Tell(a.kit.Say("notice.no-sound"))
	}
	if w.noteHiding(); w.hidden {
		return nil
	}
	w.takeDroppedFile()
	a.Update(controls.Poll(a.kit.Screen))
	w.pacer.tick()
	w.followApp()
	return nil
}

// noteHiding stops a minimised window, as a browser does a hidden page.
func (w *window) noteHiding() {
	if hidden := ebiten.IsWindowMinimized(); hidden != w.hidden {
		w.hidden = hidden
		w.app.Suspend()
		w.app.audio.Hold(hidden)
	}
}

func (w *window) takeDroppedFile() {
	files := ebiten.DroppedFiles()
	if files == nil {
		return
	}
	go func() { // in a browser, reading waits for the page
		var file fs.File
		entries, err := fs.ReadDir(files, ".")
		if len(entries) > 0 {
			file, err = files.Open(entries[0].Name())
		}
		if err != nil {
			w.app.refuseFile(err)
		} else if file != nil {
			w.app.Drop(file)
			_ = file.Close()
		}
	}()
}

func (w *window) followApp() {
	a := w.app
	if title := a.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
		if a.page.Page != nil {
			a.page.SetTitle(title)
		}
	}
	const patience = 2 * sim.Second
	// The system can change it too, as a browser does on Escape, or refuse to.
	if now := ebiten.IsFullscreen(); now != w.seen || now != w.fullscreen && a.kit.Ticks > w.asked+patience {
		w.seen, w.fullscreen, a.prefs.fullscreen = now, now, now
	}
	if a.prefs.fullscreen != w.fullscreen {
		w.fullscreen, w.asked = a.prefs.fullscreen, a.kit.Ticks
		ebiten.SetFullscreen(w.fullscreen)
	}
}

// How long a frame waits when it has nothing to show. Keys, clicks and touches are
// kept meanwhile, and a pad is still read more often than a thumb can tap it.
const restingFrame, hiddenFrame = 40 * time.Millisecond, 200 * time.Millisecond

func (w *window) Draw(screen *ebiten.Image) {
	a, now := w.app, time.Now()
	took := min(now.Sub(w.drawn), time.Second)
	w.drawn, a.kit.Lag = now, w.pacer.frame(took)
	a.inspector.NoteFrame(took)
	// With nothing drawn, Ebitengine keeps the last picture and stops sending it to the display.
	switch {
	case w.hidden:
		time.Sleep(hiddenFrame)
		return
	case a.resting():
		time.Sleep(restingFrame)
		return
	}
	a.prefs.noteFrame(took)
	a.Present(screen)
}

// Present draws a frame onto an image of the window's size in device pixels.
func (a *App) Present(to *ebiten.Image) {
	canvas := a.Draw()
	smooth := !a.kit.Graphics.Low || a.kit.Screen.Scale != math.Floor(a.kit.Screen.Scale)
	if a.prefs.settings.CRT {
		a.crt.Show(to, assets.CRT, a.kit.Screen, func(picture *ebiten.Image) { canvas.Present(picture, smooth) })
	} else {
		a.crt.Free()
		canvas.Present(to, smooth)
	}
}

// Layout gives the picture every device pixel of the window, so that nothing is
// scaled after it is drawn.
func (w *window) Layout(int, int) (int, int) { panic("scenes: Ebitengine calls LayoutF") }

func (w *window) LayoutF(width, height float64) (float64, float64) {
	size := ui.Window{W: width, H: height, Density: ebiten.Monitor().DeviceScaleFactor()}
	if page := w.app.page.Page; page != nil {
		size.Top, size.Right, size.Bottom, size.Left = page.Insets()
		w.app.Resize(size)
		// Ebitengine rounds a page's canvas down, and would scale a picture that was any larger.
		return max(math.Floor(width*size.Density), 1), max(math.Floor(height*size.Density), 1)
	}
	w.app.Resize(size)
	return max(width, 1) * size.Density, max(height, 1) * size.Density
}
