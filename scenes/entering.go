package scenes

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/online"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Enter goes into a room on the server in use, with a pilot unless that is "".
func (a *App) Enter(knock room.Knock, pilot string) { a.open(route.Enter{Knock: knock, Pilot: pilot}) }

// invite follows a room's link. The player is asked before any other server than theirs is used.
func (a *App) invite(i room.Invitation) error {
	server := cmp.Or(i.Server, a.connection.home, a.connection.server())
	switch {
	case i.Code == "":
		return room.ErrBadCode
	case server == "":
		return words.New("online.no-server")
	case a.stay != nil && (i.Code == a.stay.State.Code || i.Code == a.stay.State.Watch):
		return words.New("room.already-here")
	}
	to := route.Enter{Server: server, Knock: room.Knock{Code: i.Code}}
	if i.Watch {
		to.Knock = room.Knock{Watch: i.Code}
	}
	a.Suspend()
	a.open(route.Menu{})
	a.withServer(server, a.kit.Say("visit.just-room"), func() { a.open(to) })
	return nil
}

// caller returns who the player is on a server: themselves on their own, and nobody on any other.
func (a *App) caller(server string) func() client.Client {
	if server != "" && server == a.connection.server() {
		return a.connection.account.Client
	}
	return func() client.Client { return client.Client{Server: server} }
}

// host opens a room on the player's server.
func (a *App) host(to route.Host) {
	caller, setup := a.caller(a.connection.server()), room.SetupOf(to.Game, to.Options)
	a.awaitRoom(to.Options.Pilots[0], to.GivenUp, func(ctx context.Context) (*client.Visit, error) {
		opened, err := caller().OpenRoom(ctx, setup)
		if err != nil {
			return nil, err
		}
		return client.Enter(ctx, caller, room.Knock{Key: opened.Key}, games.Under)
	})
}

// enter takes back an empty seat of this device's, if the room has one, before it asks for another.
func (a *App) enter(to route.Enter) {
	caller := a.caller(cmp.Or(to.Server, a.connection.server()))
	held := slices.DeleteFunc(client.Seats(a.connection.store, a.keeper.Now()), func(s client.Seat) bool {
		return s.Server != caller().Server || s.Code != to.Knock.Code
	})
	a.stopReturning()
	a.awaitRoom(to.Pilot, nil, func(ctx context.Context) (*client.Visit, error) {
		for _, seat := range held {
			if v, err := client.Enter(ctx, caller, room.Knock{Key: seat.Key, IfAway: true}, games.Under); err == nil {
				return v, nil
			}
		}
		return client.Enter(ctx, caller, to.Knock, games.Under)
	})
}

// awaitRoom shows a dialog until the player is in a room, and in one of a single seat until its run has begun.
func (a *App) awaitRoom(pilot string, givenUp *keeper.Run, enter func(context.Context) (*client.Visit, error)) {
	listed := a.prefs.Settings().Listed
	a.scenes.Push(online.NewWait(a.kit, navigator{a}, func(ctx context.Context) func() {
		v, err := enter(ctx)
		if err == nil {
			v.Choose(func(c *room.Choice) { c.Pilot, c.Listed = cmp.Or(pilot, c.Pilot), listed })
			err = startAlone(ctx, v)
		}
		if err != nil {
			return func() { online.Complain(a.kit, err) }
		}
		unwanted := context.AfterFunc(ctx, func() { v.Leave() }) // the dialog has been closed meanwhile
		return func() {
			if unwanted() {
				a.arrive(v, givenUp)
			}
		}
	}))
}

func startAlone(ctx context.Context, v *client.Visit) error {
	if !v.Seated() || v.State.Setup.Players > 1 {
		return nil
	}
	v.Choose(func(c *room.Choice) { c.Ready = v.State.Round })
	return v.Await(ctx, func() bool { return v.State.Playing() })
}

// comeBack looks for a seat that this device has dropped out of. Another window may still be
// in it, or seem to be until the server notices that it has gone.
func (a *App) comeBack() {
	const tries, gap = 5, 2 * time.Second
	ctx, stop := context.WithCancel(context.Background())
	a.stopReturning = stop
	for _, seat := range client.Seats(a.connection.store, a.keeper.Now()) {
		caller := a.caller(seat.Server)
		go func() {
			for range tries {
				v, err := client.Enter(ctx, caller, room.Knock{Key: seat.Key, IfAway: true}, games.Under)
				if refusal, ok := errors.AsType[*client.Refusal](err); ok && !refusal.Passing() || errors.Is(err, room.Gone) {
					seat.Forget(a.connection.store)
					return
				} else if err == nil {
					a.offerSeat(ctx, v)
					return
				}
				time.Sleep(gap)
			}
		}()
	}
}

// offerSeat goes back into a room, unless the player has gone on to something else meanwhile.
func (a *App) offerSeat(ctx context.Context, v *client.Visit) {
	select {
	case <-ctx.Done():
		v.Abandon()
	case a.arrivals <- func() {
		if a.stay != nil || a.scenes.Top() != a.menu {
			v.Abandon()
			return
		}
		a.arrive(v, nil)
		a.Tell(a.kit.Say("room.back"))
	}:
	}
}
