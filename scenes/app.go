// Package scenes is the arcade as a player meets it. An [App] builds the services,
// hands each screen the few that it needs, and runs the scene manager. The screens
// are in scenes/internal, a package each, and routes.go says how each is opened.
//
// An App works from snapshots of the devices and draws onto a canvas, so it runs
// in tests with no display. [App.Show] puts it in a real window.
package scenes

import (
	"cmp"
	"image"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/atlas"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/menu"
	"github.com/arcade/arcade/scenes/internal/online"
	"github.com/arcade/arcade/scenes/internal/overlay"
	"github.com/arcade/arcade/scenes/internal/play"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// App is the whole arcade.
type App struct {
	page       webPage
	desktop    Desktop
	profile    *profile.Profile
	keeper     *keeper.Keeper
	prefs      *preferences
	connection *connection
	audio      *audio
	kit        *kit.Kit

	scenes    *manager.Manager
	menu      *menu.Screen
	notices   *overlay.Notices
	inspector *overlay.Inspector
	crt       ui.CRT
	collector collector
	narrator  narrator

	stay          *stay  // nil unless the player is in a room
	stopReturning func() // to one

	// ghost is the last one raced, which is kept loaded for another try.
	ghost     *session.Session
	arrivals  chan func() // from other goroutines, for the next tick
	suspended bool        // since the last tick
	calm      int         // ticks in which nothing could change the picture
	drawn     bool
	quit      bool
}

// New returns an arcade at its menu.
func New(host Host) *App { return newApp(host, words.In) }

func newApp(host Host, catalogueOf func(tags ...string) *words.Catalogue) *App {
	catalogue, spoken := catalogueOf(host.Languages...), new(atomic.Pointer[words.Catalogue])
	spoken.Store(catalogue)
	a := &App{
		page: webPage{host.Page}, desktop: cmp.Or[Desktop](host.Desktop, noDesktop{}), audio: newAudio(assets.Sounds()),
		notices: &overlay.Notices{Host: host.Tell}, inspector: new(overlay.Inspector), arrivals: make(chan func(), 1), stopReturning: func() {},
	}
	a.kit = &kit.Kit{
		Canvas: atlas.NewCanvas(), Screen: ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}),
		Input: controls.New(catalogue), Audio: a.audio, Notices: a.notices, Words: catalogue, Looks: looks.In(catalogue),
	}
	if page, ok := host.Page.(speakingPage); ok {
		a.narrator.say, a.notices.Aloud = page.Announce, page.Announce
	}
	const busiestFrame = 48_000
	a.kit.Canvas.Reserve(busiestFrame)
	if a.page.touchy() {
		a.kit.Input.Device = controls.Touchscreen
	}
	tell := func(message error) { a.Tell(spoken.Load().Explain(message)) }
	a.profile = profile.Open(host.Store, tell)
	a.prefs = &preferences{profile: a.profile, kit: a.kit, mixer: a.audio.Mixer, page: a.page, catalogue: catalogueOf, system: host.Languages, spoken: spoken}
	a.prefs.open()
	a.keeper = keeper.New(a.profile, host.Now, host.Seed)
	a.connection = &connection{store: host.Store, prefs: a.prefs, keeper: a.keeper, tell: tell, afterNaming: a.afterNaming, paste: a.paste}
	if host.Page != nil {
		a.connection.home, host.Server = host.Server, ""
	}
	a.connection.turnTo(cmp.Or(host.Server, a.prefs.Settings().Server))
	a.keeper.Finished = a.connection.send
	var quit func()
	if host.Page == nil {
		quit = func() { a.quit = true }
	}
	a.menu = menu.New(a.kit, navigator{a}, a.keeper, quit)
	if game, err := games.Find(a.prefs.Settings().Campaign, "campaign"); err == nil {
		a.menu.TurnTo(game, 1)
	}
	a.scenes = manager.New(a.menu, a.kit.Input.NewScreen)
	return a
}

// Resize fits the arcade to a window. Turning a phone pauses its run, since the controls move from under the thumbs.
func (a *App) Resize(window ui.Window) {
	const settleTime = 30
	if screen := ui.NewScreen(window); screen != a.kit.Screen {
		turned := screen.Upright != a.kit.Screen.Upright && a.drawn // a link starts its run before the window is known
		a.kit.Screen, a.kit.Settled = screen, a.kit.Ticks+settleTime
		if run, ok := a.scenes.Top().(*play.Screen); ok && turned && a.kit.Touching() {
			run.Pause()
		}
		a.scenes.Resized()
		a.calm = 0
	}
}

// Update plays one tick, a sixtieth of a second.
func (a *App) Update(devices controls.Devices) {
	const retryEvery = 3 * sim.Second
	k := a.kit
	k.Ticks++
	k.Input.Update(devices)
	if a.suspended || k.Input.Returned() {
		a.suspended, a.calm = false, 0
		a.reread()
	}
	if k.Ticks%retryEvery == 0 {
		a.profile.Retry()
	}
	if k.Input.Fullscreen() {
		a.prefs.ToggleFullscreen()
	}
	k.Inspecting = k.Inspecting != k.Input.Pressed(ebiten.KeyF3)
	select {
	case take := <-a.arrivals:
		take()
	default:
	}
	if k.Ticks == 1 && a.scenes.Top() == a.menu { // unless a link or a command has led elsewhere
		a.comeBack()
	}
	if k.Input.Pasting() && a.takesPaste() {
		a.paste()
	}
	a.followRoom()
	if a.noteCalm(); !a.resting() {
		k.Focus = kit.Focus{}
		a.scenes.Update()
		a.narrator.follow(a.scenes.Top(), k.Focus, k.Input.Nav().Move != image.Point{})
	}
	a.page.claimTab(a.usesTab())
	a.audio.endTick()
	a.notices.Update()
	a.collector.follow(a)
}

// usesTab reports whether Tab must reach the game. At any other time it is the way out of the page.
func (a *App) usesTab() bool {
	switch scene := a.scenes.Top().(type) {
	case *play.Screen:
		return a.kit.Input.Keys.Uses(ebiten.KeyTab)
	case interface{ AwaitsKey() bool }:
		return scene.AwaitsKey()
	}
	return false
}

// reread takes in what another window may have stored.
func (a *App) reread() {
	a.prefs.reread()
	a.keeper.Reread()
	a.connection.reread()
}

// Draw lists a frame's triangles, and returns the canvas that holds them.
func (a *App) Draw() *ui.Canvas {
	k := a.kit
	if a.drawn { // the first frame does not wait for it
		a.audio.library.Prepare()
	}
	a.drawn = true
	k.Canvas.Begin(k.Screen)
	k.Canvas.Contrast = k.Graphics.Contrast
	a.narrator.draw(k, func() { a.scenes.Draw(k) })
	k.Overlay(func() {
		if a.notices.Draw(k); k.Inspecting {
			_, stage := a.running()
			a.inspector.Draw(k, stage)
		}
	})
	return k.Canvas
}

// Title says what is on the screen.
func (a *App) Title() string {
	if title := a.scenes.Top().Title(); title != "" {
		return a.kit.Say("title.window", "screen", title)
	}
	return a.kit.Say("title.arcade")
}

// Tell shows the player a message, and passes it to the host. Any goroutine may call it.
func (a *App) Tell(message string) { a.notices.Tell(message) }

// Play starts a run at once. Unless the seed is fixed, the arcade chooses one. A
// saved run that is worth keeping is kept beside it.
func (a *App) Play(game sim.Game, options sim.Options, fixedSeed bool) {
	a.Suspend()
	a.starter().StartWithoutAsking(route.NewRun{Game: game, Options: options, FixedSeed: fixedSeed})
}

// Offer is [App.Play], but asks first if there is a saved run that is worth keeping.
func (a *App) Offer(game sim.Game, options sim.Options, fixedSeed bool) {
	a.Suspend()
	a.open(route.Menu{})
	a.menu.TurnTo(game, options.Players)
	a.open(route.NewRun{Game: game, Options: options, FixedSeed: fixedSeed})
}

// Running returns the run that is being played or watched live, or nil. It is only to be read.
func (a *App) Running() *sim.Run {
	run, _ := a.running()
	return run
}

func (a *App) running() (*sim.Run, *looks.Stage) {
	if screen, ok := manager.Find[*play.Screen](a.scenes); ok {
		return screen.Running()
	} else if screen, ok := manager.Find[*online.Spectator](a.scenes); ok {
		return screen.Running()
	}
	return nil, nil
}

// Suspend pauses and saves the run in hand, for a program that may be about to end.
func (a *App) Suspend() {
	a.kit.Input.LetGo()
	a.suspended = true
	if screen, ok := a.scenes.Top().(*play.Screen); ok {
		screen.Pause()
	} else if lobby, ok := a.scenes.Top().(*online.Lobby); ok {
		lobby.Ready(false) // or a run would begin unseen
	}
}

// Close saves all that there is to save, and waits for it.
func (a *App) Close() {
	a.Suspend()
	a.profile.Flush()
	a.closeRoom()
	a.connection.close()
}
