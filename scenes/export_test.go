package scenes

import (
	"io"
	"reflect"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/play"
	"github.com/arcade/arcade/scenes/internal/route"
)

// The tests go through the App's public surface. These are for the few that must
// also know where the focus is, hear the sound or draw between two ticks.

func NewIn(host Host, catalogue *words.Catalogue) *App {
	return newApp(host, func(...string) *words.Catalogue { return catalogue })
}

// Menu returns that of the top scene, or nil.
func (a *App) Menu() *ui.Menu {
	if field := reflect.ValueOf(a.scenes.Top()).Elem().FieldByName("menu"); field.IsValid() {
		return (*ui.Menu)(field.Addr().UnsafePointer())
	}
	return nil
}

func (a *App) Speaker() io.Reader { return a.audio.Mixer }

func (a *App) SetLag(lag float64) { a.kit.Lag = lag }

func (a *App) PauseButton() ui.Rect { return a.kit.Input.TouchControls.Pause }

// Settle waits for the saves that have been begun.
func (a *App) Settle() { a.profile.Flush() }

func (a *App) Resting() bool { return a.resting() }

func (a *App) Touching() bool { return a.kit.Touching() }

func (a *App) TouchLayout() controls.TouchLayout { return a.kit.Input.TouchControls.TouchLayout }

// FieldOnScreen returns where the run in hand is shown.
func (a *App) FieldOnScreen() ui.Viewport {
	_, stage := a.scenes.Top().(*play.Screen).Running()
	area := a.kit.Screen.Safe
	if a.kit.Screen.Upright && a.kit.Touching() {
		area.H = a.TouchLayout().Zone.Y - area.Y
	}
	return kit.Viewport(stage, a.kit.FieldOnScreen(stage, area))
}

func (a *App) Go(to route.Route) { a.open(to) }

// Unplug breaks off from the room with no goodbye, as a program that is killed does.
func (a *App) Unplug() {
	a.stay.Abandon()
	a.stay = nil
}

func (a *App) Rollbacks() (n int) {
	for _, times := range a.stay.Match().Rollbacks {
		n += times
	}
	return n
}

// List makes the player's runs public.
func (a *App) List() { a.prefs.Change(func(s *profile.Settings) { s.Listed = true }) }
