package server

import (
	"net/http"
	"strings"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/names"
	"github.com/arcade/arcade/internal/server/store"
)

// A playerRoute is a route that knows who is calling.
type playerRoute func(http.ResponseWriter, *http.Request, store.Player) error

// forPlayer checks a request's token, and counts it as a write by its address and by its player.
func (s *Server) forPlayer(next playerRoute) route {
	return s.limited(func(w http.ResponseWriter, r *http.Request) error {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			return refusef(http.StatusUnauthorized, "this needs a player's token")
		}
		player, err := s.store.Bearer(r.Context(), token)
		if err != nil {
			return err
		}
		if err := s.writes.take(player.ID); err != nil {
			return err
		}
		return next(w, r, player)
	})
}

func unlessBanned(next playerRoute) playerRoute {
	return func(w http.ResponseWriter, r *http.Request, player store.Player) error {
		if player.Banned {
			return store.ErrBanned
		}
		return next(w, r, player)
	}
}

func readName(w http.ResponseWriter, r *http.Request) (names.Name, error) {
	named, err := readJSON[api.Named](w, r)
	if err != nil {
		return "", err
	}
	name, err := names.Parse(named.Name)
	if err != nil {
		return "", refuse(http.StatusUnprocessableEntity, err)
	}
	return name, nil
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	name, err := readName(w, r)
	if err != nil {
		return err
	}
	joined, err := s.store.Join(r.Context(), name)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, joined)
}

func (s *Server) rename(w http.ResponseWriter, r *http.Request, player store.Player) error {
	name, err := readName(w, r)
	if err != nil {
		return err
	}
	renamed, err := s.store.Rename(r.Context(), player.ID, name)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, renamed)
}

func (s *Server) leave(w http.ResponseWriter, r *http.Request, player store.Player) error {
	if err := s.store.Leave(r.Context(), player.ID); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) depart(w http.ResponseWriter, r *http.Request, player store.Player) error {
	transfer, err := s.store.Depart(r.Context(), player.ID)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, transfer)
}

func (s *Server) arrive(w http.ResponseWriter, r *http.Request) error {
	if err := s.guesses.take(s.addressOf(r)); err != nil {
		return err
	}
	transfer, err := readJSON[api.Transfer](w, r)
	if err != nil {
		return err
	}
	arrived, err := s.store.Arrive(r.Context(), transfer.Code)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, arrived)
}
