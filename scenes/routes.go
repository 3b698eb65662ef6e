package scenes

import (
	"fmt"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/scenes/internal/calendar"
	"github.com/arcade/arcade/scenes/internal/hangar"
	"github.com/arcade/arcade/scenes/internal/help"
	"github.com/arcade/arcade/scenes/internal/loading"
	"github.com/arcade/arcade/scenes/internal/logbook"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/online"
	"github.com/arcade/arcade/scenes/internal/play"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/internal/results"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/scores"
	"github.com/arcade/arcade/scenes/internal/settings"
	"github.com/arcade/arcade/scenes/internal/starting"
	"github.com/arcade/arcade/scenes/internal/versus"
)

// open is the one place that knows every screen, and which services each gets.
func (a *App) open(to route.Route) {
	k, nav := a.kit, navigator{a}
	switch to := to.(type) {
	case route.Menu:
		a.reread()
		a.menu.Reset()
		a.scenes.PopAll()
	case route.Help:
		a.scenes.Push(help.New(k, nav, a.keeper, to.Game))
	case route.Hangar:
		a.reread()
		a.scenes.Push(hangar.New(k, nav, a.keeper, to))
	case route.Scores:
		a.reread()
		a.scenes.Push(scores.New(k, nav, a.keeper, a.page.filePicker(), to.Table))
	case route.Settings:
		a.reread()
		a.scenes.Push(settings.New(k, nav, a.prefs))
	case route.Load:
		if screen, err := loading.New(k, nav, to); err != nil {
			to.Failed(err)
		} else {
			a.scenes.Push(screen)
		}
	case route.Watch:
		a.open(route.Load{Replay: to.Replay, Loaded: a.view, Failed: k.RefuseReplay})
	case route.NewRun:
		a.starter().NewRun(to)
	case route.Continue:
		a.starter().Continue(to)
	case route.TakeOver:
		a.starter().TakeOver(to)
	case route.Play:
		a.withRace(to.Run, func(against *race.Race) {
			a.menu.TurnTo(to.Run.Run.Game, to.Run.Replay.Players)
			a.prefs.noteRun(to.Run.Run.Game)
			a.scenes.PopAll()
			a.scenes.Push(play.New(k, nav, a.prefs, a.inspector, to.Run, against))
		})
	case route.Results:
		a.scenes.Push(results.New(k, results.Services{Nav: nav, Records: a.keeper, Prefs: a.prefs, Delivery: a.connection.follow(to.Replay)}, to))
	case route.Races:
		a.reread()
		a.scenes.Push(versus.NewRivals(k, nav, a.keeper, versus.Inlets{Paste: a.paste, ChooseFile: a.page.filePicker()}, to.Table))
	case route.Race:
		a.open(route.Load{Replay: to.Replay, Loaded: a.briefOnGhost, Failed: k.RefuseReplay})
	case route.Share:
		a.share(to)
	case route.Logbook:
		a.reread()
		a.scenes.Push(logbook.New(k, nav, a.keeper, logbook.Files{Export: a.exportRecords, Choose: a.page.filePicker()}, to.Game))
	case route.Calendar:
		a.reread()
		a.scenes.Push(calendar.New(k, nav, a.keeper, to))
	case route.Board:
		if a.reread(); a.connection.Account() == nil {
			a.open(route.Account{})
		} else {
			a.scenes.Push(online.NewBoard(k, nav, a.connection, a.copyLink, a.keeper.Today(), to))
		}
	case route.Account:
		a.reread()
		a.scenes.Push(online.NewAccount(k, nav, a.connection))
	case route.Fetch:
		a.fetch(to)
	case route.PlayOnline:
		a.reread()
		a.scenes.Push(online.NewDoor(k, nav, a.connection, a.prefs, a.keeper, to.Game))
	case route.Host:
		a.host(to)
	case route.Enter:
		a.enter(to)
	case route.Lobby:
		a.toLobby(to)
	case route.WatchLink:
		a.copyRoomLink(a.roomLink(room.Invitation{Server: a.stay.Server, Code: a.stay.State.Watch, Watch: true}))
	default:
		panic(fmt.Sprintf("scenes: nothing opens %T", to))
	}
}

func (a *App) starter() starting.Starter {
	return starting.Starter{Kit: a.kit, Nav: navigator{a}, Keeper: a.keeper}
}

// navigator is all of the App that a screen can reach.
type navigator struct{ app *App }

func (n navigator) Go(to route.Route)       { n.app.open(to) }
func (n navigator) Push(s manager.Scene)    { n.app.scenes.Push(s) }
func (n navigator) Replace(s manager.Scene) { n.app.scenes.Replace(s) }
func (n navigator) Pop()                    { n.app.scenes.Pop() }
