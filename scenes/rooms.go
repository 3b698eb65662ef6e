package scenes

import (
	"time"

	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/online"
	"github.com/arcade/arcade/scenes/internal/play"
	"github.com/arcade/arcade/scenes/internal/route"
)

// stay is the room that the player is in. It lasts while a scene of that room is on the stack.
type stay struct {
	*client.Visit
	lobby   *online.Lobby // nil in a witnessed run for one
	seat    client.Seat   // as it is kept; zero if there is no coming back
	begun   *room.Match
	givenUp *keeper.Run // whose place the first run takes
	friend  room.Seat   // as last seen
	// named is called once the room knows the player's new name, or cannot be told it.
	named func()
}

// inRoom is a scene of a room.
type inRoom interface {
	manager.Scene
	Visit() *client.Visit
}

// arrive takes up a room that has let the player in.
func (a *App) arrive(v *client.Visit, givenUp *keeper.Run) {
	if a.stay != nil && a.stay.Key == v.Key {
		a.stay.seat = client.Seat{} // the same one has been come back to
	}
	a.leaveRoom()
	a.open(route.Menu{})
	a.stay = &stay{Visit: v, givenUp: givenUp, friend: v.Friend()}
	if !v.Seated() || v.State.Setup.Players > 1 {
		a.stay.lobby = online.NewLobby(a.kit, navigator{a}, a.connection, a.prefs, a.keeper, online.Links{Of: a.roomLink, Copy: a.copyRoomLink}, v)
		a.scenes.Push(a.stay.lobby)
	}
	a.keepSeat()
	a.beginMatch()
}

func (a *App) keepSeat() {
	if s := a.stay; s.Seated() && s.lobby != nil {
		s.seat = client.Seat{Server: s.Server, Code: s.State.Code, Key: s.Key, Taken: a.keeper.Now()}
		s.seat.Keep(a.connection.store)
	}
}

// roomLink leads to this page, or else to the server's own.
func (a *App) roomLink(i room.Invitation) string {
	if page, ok := a.page.Page.(sharer); ok && i.Server != a.connection.home {
		return i.Link(challenge.Site(page.Address()))
	} else if !ok {
		return i.Link(challenge.Site(a.desktop.Site()))
	}
	return i.Link("")
}

func (a *App) copyRoomLink(link string) { a.copy(link, a.kit.Say("room.copied")) }

// followRoom takes in what the room has sent. It runs on every tick, whatever is on the screen.
func (a *App) followRoom() {
	s := a.stay
	if s == nil {
		return
	}
	if scene, ok := manager.Find[inRoom](a.scenes); !ok || scene.Visit() != s.Visit {
		a.leaveRoom()
		return
	}
	s.Update()
	s.Choose(func(c *room.Choice) { c.Listed = a.prefs.Settings().Listed })
	if s.named != nil && (s.Ended != "" || s.State.Seats[s.Seat].Name != "") {
		s.named()
		s.named = nil
	}
	a.announceFriend()
	a.beginMatch()
}

// announceFriend says what the other seat has done, where the screen does not.
func (a *App) announceFriend() {
	s, k := a.stay, a.kit
	was, now := s.friend, s.Friend()
	if s.friend = now; !s.Seated() {
		return
	}
	_, playing := a.scenes.Top().(*play.Screen)
	switch {
	case now.Taken && !was.Taken:
		k.Sound("medal")
		a.Tell(k.Say("room.friend-joined", "name", k.SeatName(s.State, 1-s.Seat)))
	case was.Taken && !now.Taken && !playing:
		a.Tell(k.Say("room.friend-gone"))
	case now.Ready != 0 && was.Ready == 0 && a.scenes.Top() != s.lobby:
		a.Tell(k.Say("room.friend-ready", "name", k.SeatName(s.State, 1-s.Seat)))
	}
}

// beginMatch opens a run that the room has begun.
func (a *App) beginMatch() {
	s, m := a.stay, a.stay.Match()
	if m == nil || m == s.begun || m.End != "" || s.Ended != "" {
		return
	}
	if s.begun = m; s.lobby != nil {
		a.scenes.PopTo(s.lobby)
	}
	if !s.Seated() {
		a.scenes.Push(online.NewSpectator(a.kit, navigator{a}, s.Visit))
		return
	}
	a.keepSeat()
	a.menu.TurnTo(m.Game, 1)
	a.scenes.Push(play.NewInRoom(a.kit, navigator{a}, a.prefs, a.inspector, a.keeper.Share(m.Game, m.Options(), s.givenUp), s.Visit))
}

func (a *App) toLobby(to route.Lobby) {
	if a.stay == nil || a.stay.lobby == nil {
		a.open(route.Menu{})
		return
	}
	a.scenes.PopTo(a.stay.lobby)
	a.stay.lobby.Ready(to.Ready)
}

// afterNaming calls a function once any room knows that the player has joined the boards. The room
// then files their runs, which their outbox could otherwise only send as copies of their friend's.
func (a *App) afterNaming(then func()) {
	if s := a.stay; s != nil && s.Seated() && s.Ended == "" && s.Server == a.connection.server() && s.State.Seats[s.Seat].Name == "" {
		s.named = then
		s.Redial()
		return
	}
	then()
}

// leaveRoom gives up any seat. The channel is closed once the server has been told.
func (a *App) leaveRoom() (told <-chan struct{}) {
	s := a.stay
	if s == nil {
		return nil
	}
	if a.stay = nil; s.seat.Key != "" && s.Ended != room.Replaced {
		s.seat.Forget(a.connection.store)
	}
	if s.named != nil {
		s.named()
	}
	return s.Leave()
}

// closeRoom leaves, and gives the server a moment to hear of it.
func (a *App) closeRoom() {
	a.stopReturning()
	if told := a.leaveRoom(); told != nil {
		select {
		case <-told:
		case <-time.After(time.Second):
		}
	}
}
