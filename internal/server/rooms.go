package server

import (
	"errors"
	"net/http"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/rooms"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/words"
)

const (
	// DefaultRooms is about what two cores can hold.
	DefaultRooms = 200
	// roomsForEach lets each of a class behind one address have one, and the one that they have just left.
	roomsForEach = 60
)

func checkProtocol(protocol int) error {
	switch {
	case protocol < room.Protocol:
		return refuse(http.StatusConflict, words.New("server.newer"))
	case protocol > room.Protocol:
		return refuse(http.StatusConflict, words.New("server.older"))
	}
	return nil
}

func (s *Server) openRoom(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[room.Request](w, r)
	if err == nil {
		err = checkProtocol(request.Protocol)
	}
	if err != nil {
		return err
	}
	if err := rooms.Check(s.judge, request.Setup); err != nil {
		return refuse(http.StatusUnprocessableEntity, err)
	}
	opened, err := s.rooms.Open(r.Context(), request.Setup, s.addressOf(r))
	if err != nil {
		return err
	}
	opened.Link = room.Invitation{Server: s.publicURL(r), Code: opened.Room}.Link("")
	return writeJSON(w, http.StatusCreated, opened)
}

// issueTicket needs no token. With one, the seat's runs are filed for its player.
func (s *Server) issueTicket(w http.ResponseWriter, r *http.Request) error {
	if r.Header.Get("Authorization") != "" {
		return s.forPlayer(unlessBanned(s.issueTicketTo))(w, r)
	}
	return s.limited(func(w http.ResponseWriter, r *http.Request) error { return s.issueTicketTo(w, r, store.Player{}) })(w, r)
}

func (s *Server) issueTicketTo(w http.ResponseWriter, r *http.Request, player store.Player) error {
	knock, err := readJSON[room.Knock](w, r)
	if err == nil {
		err = checkProtocol(knock.Protocol)
	}
	if err != nil {
		return err
	}
	// A key is too long to guess, and so a classmate's typing never keeps a player from coming back.
	guess := knock.Key == "" || knock.Watch != ""
	if guess {
		if err := s.guesses.check(s.addressOf(r)); err != nil {
			return err
		}
	}
	ticket, id, err := s.store.Issue(r.Context(), knock, player.ID)
	if guess && errors.Is(err, store.ErrNoRoom) {
		s.guesses.charge(s.addressOf(r))
	}
	if err != nil {
		return err
	}
	if s.config.PublicURL == "" && s.rooms.Find(id) != nil {
		ticket.Server = "" // whatever way the caller has come leads here
	}
	return writeJSON(w, http.StatusCreated, ticket)
}

func (s *Server) showLive(w http.ResponseWriter, r *http.Request) error {
	live, err := s.store.Live(r.Context())
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, live)
}

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) error {
	pass, err := s.store.Redeem(r.Context(), r.URL.Query().Get("ticket"))
	if err != nil {
		return err
	}
	into := s.rooms.Find(pass.Room)
	if into == nil {
		return store.ErrNoRoom
	}
	s.rooms.Serve(w, r, into, pass)
	return nil
}
