//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gofrs/flock"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/storage"
)

// sender sends runs as the player of a data folder.
type sender struct {
	con    console
	home   storage.Folder
	name   string // to join under, or "" if the player has not agreed to that
	player api.Player
}

func newSender(con console, name string) (*sender, error) {
	home, err := storage.Home()
	if err != nil {
		return nil, err
	}
	player, err := client.Identity(home, con.server)
	if err == nil && player.Token == "" && name == "" {
		err = usagef("nothing was sent, since you have not joined %s; --name NAME joins, and agrees that anyone may see that name and your runs", con.server)
	}
	return &sender{con, home, name, player}, err
}

// send returns a run's verdict. An error is no word on the run, and would meet the next one too.
func (s *sender) send(file []byte) (api.Run, error) {
	run, err := s.submit(file)
	if refusal, ok := errors.AsType[*client.Refusal](err); ok && refusal.IsVerdict() {
		return api.Run{Status: api.Refused, Reason: refusal.Reason}, nil
	} else if ok && client.IsUnknown(err) {
		return run, fmt.Errorf("%s no longer knows you; --name NAME joins again", s.con.server)
	} else if _, own := errors.AsType[joinError](err); own {
		return run, err
	} else if err != nil {
		return run, fromServer(s.con.server, err)
	}
	if s.name != "" && strings.TrimSpace(s.name) != s.player.Name {
		s.con.tell(fmt.Sprintf("you are %s on this server, and --name does not change that; the game's settings can", s.player.Name))
	}
	s.name = ""
	id := run.ID
	run, err = patiently(s.con, func(ctx context.Context) (api.Run, error) {
		return client.Client{Server: s.con.server}.Verdict(ctx, id)
	})
	if err != nil {
		return run, fmt.Errorf("it was taken as run %s, but its verdict is not known: %w", id, fromServer(s.con.server, err))
	}
	return run, nil
}

// submit joins first if the player has agreed to, and has no token that the server knows.
func (s *sender) submit(file []byte) (api.Run, error) {
	call := func(ctx context.Context) (api.Run, error) {
		return client.Client{Server: s.con.server, Token: s.player.Token}.Submit(ctx, file)
	}
	if s.player.Token != "" {
		if run, err := patiently(s.con, call); !client.IsUnknown(err) || s.name == "" {
			return run, err
		}
	}
	if err := s.join(); err != nil {
		return api.Run{}, joinError{err}
	}
	return patiently(s.con, call)
}

// joinError is why a player could not join.
type joinError struct{ error }

// join makes a new player, unless another process has just done so.
func (s *sender) join() error {
	if err := os.MkdirAll(string(s.home), 0o700); err != nil {
		return err
	}
	// Not the folder's own lock, for which an open game would then wait on the network.
	lock := flock.New(s.home.Where("join.lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	stored, err := client.Identity(s.home, s.con.server)
	if err != nil {
		return err
	} else if stored.Token != "" && stored.Token != s.player.Token {
		s.player = stored
		return nil
	}
	s.player, err = patiently(s.con, func(ctx context.Context) (api.Player, error) {
		return client.Client{Server: s.con.server}.Join(ctx, s.name)
	})
	if err != nil {
		return fmt.Errorf("cannot join %w", fromServer(s.con.server, err))
	}
	if err := client.Remember(s.home, s.con.server, s.player); err != nil {
		_ = client.Client{Server: s.con.server, Token: s.player.Token}.Leave(context.Background()) // or nobody ever could
		return fmt.Errorf("nothing was sent, since your token cannot be kept: %w", err)
	}
	s.con.tell(fmt.Sprintf("joined %s as %s", s.con.server, s.player.Name))
	s.name = ""
	return nil
}
