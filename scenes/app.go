// Package scenes is the arcade as a player meets it: the menu, play, pause,
// results, scores, settings and the replay viewer, and the [App] that switches
// between them.
//
// An App works from snapshots of the devices and draws onto a canvas, so it runs
// in tests with no display. [App.Show] puts it in a real window. One play scene
// serves every game; package looks has all that differs.
package scenes

import (
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
)

// Host is what the arcade needs from the system that it runs on.
type Host struct {
	Store storage.Store
	// Tell also gets each message that the player is shown about files and sound.
	Tell func(message string)
	// Now returns the time, and Seed the seed for a new run.
	Now  func() time.Time
	Seed func() uint64
	// Page is the web page, or nil on the desktop.
	Page Page
}

// Page is the web page round the arcade.
type Page interface {
	SetTitle(title string)
	// CopyLink copies the page's address, with a query, to the clipboard.
	CopyLink(query string)
	Download(name string, data []byte)
	// ChooseFile lets the player pick a replay, which comes back through [App.Drop].
	ChooseFile()
	// Insets returns how much of each edge is covered, in CSS pixels.
	Insets() (top, right, bottom, left float64)
	// Touchy reports whether the main pointer is a finger.
	Touchy() bool
}

// scene is one screen.
type scene interface {
	title() string // for the window
	update()
	draw()
}

// App is the whole arcade.
type App struct {
	host     Host
	profile  *profile.Profile
	settings profile.Settings
	scores   profile.Scores
	progress profile.Progress

	in     *controls.Controls
	mixer  *synth.Mixer
	loops  []synth.Loop // asked for on this tick
	canvas *ui.Canvas
	screen ui.Screen
	tube   ui.Tube

	scene    scene
	lobby    *lobby
	playing  *play // the run in hand, whatever screen is over it
	switched bool
	ticks    int
	settled  int     // the tick from which the window has stopped moving under the mouse
	fade     int     // ticks left of the transition
	lag      float64 // of the picture behind the last tick, from 0 to 1
	slow     bool    // frames have been, so automatic quality is low
	quit     bool

	notices   notices
	inspector inspector
	dropped   chan []byte
}

var atlas = sync.OnceValue(func() *ui.Atlas { return ui.NewAtlas(assets.Sprites()) })

// New returns an arcade at its menu.
func New(host Host) *App {
	a := &App{
		host: host, in: controls.New(), mixer: synth.NewMixer(assets.Sounds()), canvas: ui.NewCanvas(atlas()),
		screen: ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}), dropped: make(chan []byte, 1),
	}
	a.profile = profile.Open(storage.Forgiving(host.Store, func(err error) {
		a.Tell("Nothing is being saved: " + err.Error() + ".")
	}), a.Tell)
	if host.Page != nil && host.Page.Touchy() {
		a.in.Device = controls.Touchscreen
	}
	a.loadSettings()
	var err error
	a.scores, err = a.profile.Scores()
	a.report(err)
	a.progress, err = a.profile.Progress()
	a.report(err)
	a.lobby = newLobby(a)
	a.toLobby()
	return a
}

// Resize fits the arcade to a window.
func (a *App) Resize(window ui.Window) {
	const settleTime = 30
	if screen := ui.NewScreen(window); screen != a.screen {
		a.screen, a.settled = screen, a.ticks+settleTime
	}
}

// Update plays one tick, a sixtieth of a second.
func (a *App) Update(devices controls.Devices) {
	a.ticks++
	a.fade = max(a.fade-1, 0)
	a.in.Update(devices)
	if a.in.Fullscreen() {
		a.settings.Fullscreen = !a.settings.Fullscreen
		a.saveSettings()
	}
	a.inspector.on = a.inspector.on != a.in.Pressed(ebiten.KeyF3)
	select {
	case file := <-a.dropped:
		a.openFile(file)
	default:
	}
	a.loops, a.switched = a.loops[:0], false
	// A new scene is laid out before it is drawn, and hears nothing of the press that opened it.
	for a.scene.update(); a.switched; a.scene.update() {
		a.switched = false
		a.in.Consume()
	}
	a.mixer.SetLoops(a.loops)
	a.notices.update()
}

// Draw lists a frame's triangles, and returns the canvas that holds them.
func (a *App) Draw() *ui.Canvas {
	a.canvas.Begin(a.screen)
	a.canvas.Contrast = a.settings.HighContrast
	if !a.switched { // else it has yet to be laid out
		a.scene.draw()
	}
	if a.fade > 0 {
		a.canvas.Fill(a.screen.Full, ui.Black.Fade(geom.Ease(float64(a.fade)/fadeTime)))
	}
	a.notices.draw(a)
	if a.inspector.on {
		a.inspector.draw(a)
	}
	return a.canvas
}

// Title says what is on the screen.
func (a *App) Title() string { return strings.TrimPrefix(a.scene.title()+" - Arcade", " - ") }

// Suspend pauses and saves the run in hand, for a program that may be about to end.
func (a *App) Suspend() {
	a.in.LetGo()
	if a.playing != nil && a.scene == scene(a.playing) && !a.playing.run().Over {
		a.playing.pause()
	}
}

// Close saves all that there is to save, and waits for it.
func (a *App) Close() {
	a.Suspend()
	a.profile.Flush()
}

const fadeTime = 14

// open changes the scene at once, as for a dialog.
func (a *App) open(s scene) {
	a.scene, a.switched = s, true
	a.in.Typing, a.in.Glass.GlassLayout = false, controls.GlassLayout{}
}

// enter changes the scene by a transition.
func (a *App) enter(s scene) {
	a.open(s)
	a.fade = fadeTime
}

func (a *App) toLobby() {
	a.playing = nil
	a.lobby.refresh()
	a.enter(a.lobby)
}

func (a *App) sound(name string) { a.mixer.Play(name, 0) }

// operate works a menu. back, if not nil, is what going back does.
func (a *App) operate(menu *ui.Menu, items []ui.Item, back func()) {
	nav := a.in.Nav()
	nav.Moved = nav.Moved && a.ticks >= a.settled
	switch menu.Update(items, nav) {
	case ui.Moved:
		a.sound("ui-move")
	case ui.Chose:
		a.sound("ui-choose")
	case ui.Idle:
		if back != nil && a.in.Back() {
			a.sound("ui-back")
			back()
		}
	}
}
