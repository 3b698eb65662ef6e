package scenes

import (
	"cmp"
	"context"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/online"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Visit follows a link that names a server, a run there to race, or both. With no server
// it means the page's own. The player is asked before any other than theirs is used.
func (a *App) Visit(server, run string) (err error) {
	if server != "" {
		server, err = api.Address(server)
	} else if server = cmp.Or(a.connection.home, a.connection.server()); server == "" {
		err = words.New("online.no-server")
	}
	if err == nil && run != "" && !api.IsID(run) {
		err = words.New("online.bad-run")
	}
	if err != nil {
		return err
	}
	a.Suspend()
	a.open(route.Menu{})
	if run == "" {
		a.withServer(server, "", func() {})
	} else {
		a.withServer(server, a.kit.Say("visit.once"), func() { a.open(route.Fetch{Server: server, Run: run, Race: true}) })
	}
	return nil
}

// withServer does what a link asks for, once the player has agreed to any server that is not theirs.
// once is the label for doing so without choosing the server, or "" if that is all that the link asks.
func (a *App) withServer(server, once string, do func()) {
	k := a.kit
	if server == a.connection.server() || server == a.connection.home && once != "" {
		do()
		return
	}
	var buttons []ui.Item
	if once != "" {
		buttons = append(buttons, ui.Item{Label: once, Do: do})
	}
	buttons = append(buttons, k.Button("visit.use", func() {
		a.connection.Use(server)
		do()
	}), k.Button("online.cancel", nil))
	a.scenes.Push(online.NewQuestion(k, navigator{a}, k.Say("visit.heading"), k.Say("visit.terms", "server", online.Host(server)), buttons...))
}

// fetch asks for a run as a visitor, so that no token goes anywhere.
func (a *App) fetch(to route.Fetch) {
	a.scenes.Push(online.NewWait(a.kit, navigator{a}, func(ctx context.Context) func() {
		r, err := client.Client{Server: to.Server}.Replay(ctx, to.Run)
		return func() {
			switch {
			case err != nil:
				online.Complain(a.kit, err)
			case to.Race:
				a.open(route.Race{Replay: a.keeper.MarkForeign(r)})
			default:
				a.open(route.Watch{Replay: a.keeper.MarkForeign(r)})
			}
		}
	}))
}
