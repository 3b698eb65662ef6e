//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

func verify(con console, files []string) error {
	return eachVerified(con, files, func(_ string, s *session.Session) error { return printState(con.out, s.Run) })
}

func importFiles(con console, files []string) (failed error) {
	home, err := storage.Home()
	if err != nil {
		return err
	}
	for _, file := range files {
		if !isExport(file) {
			failed = cmp.Or(importReplay(con, home, file), failed)
		} else if err := mergeExport(con, home, file); err != nil {
			con.tell(file + ": " + err.Error())
			failed = errReported
		}
	}
	return failed
}

func importReplay(con console, home storage.Folder, name string) error {
	p := profile.Open(home, con.explain)
	enter := func(file string, r *replay.Replay) error {
		entry := p.AddScore(r)
		if p.Unsaved() != nil {
			return errors.New("it could not be stored")
		}
		_, err := fmt.Fprintf(con.out, "%s: %d points %s\n", printable(file), r.Result.Score, outcome(p, r, entry))
		return err
	}
	return eachVerified(con, []string{name}, func(file string, s *session.Session) error {
		s.Replay.Foreign = true
		if win := s.Win(); win != nil && s.Run.Endless {
			if err := enter(file, win); err != nil {
				return err
			}
		}
		return enter(file, s.Replay)
	})
}

// outcome says how an imported run stands.
func outcome(p *profile.Profile, r *replay.Replay, entry profile.Entry) string {
	line, table := entry.Line, tableTitle(entry.Line.Table)
	place := fmt.Sprintf("number %d in %s", entry.Rank, table)
	switch {
	case entry.Rank == 0:
		return "is verified, but is not in the top ten of " + table
	case !entry.Known:
		return "is " + place
	}
	if kept, err := p.Replay(line.Replay); line.Replay != r.ID() && (err != nil || !kept.PlaysAs(r)) {
		return fmt.Sprintf("is verified, but another ending of that run is %s, with %d", place, line.Score)
	}
	return "was already " + place
}

// eachVerified uses each replay that verifies, and names the fault of each other.
func eachVerified(con console, files []string, use func(file string, s *session.Session) error) (failed error) {
	one := func(file string) error {
		r, game, err := readReplay(file)
		if err != nil {
			return err
		}
		s := session.Open(game, r, session.Keep{})
		if _, err := s.Load(context.Background(), replay.MaxTicks); err != nil {
			return err
		}
		return use(file, s)
	}
	for _, file := range files {
		if err := one(file); err != nil {
			con.tell(file + ": " + err.Error())
			failed = errReported
		}
	}
	return failed
}

// readReplay returns the replay in a file, and the rules that it was played under.
func readReplay(name string) (*replay.Replay, sim.Game, error) {
	r, err := decodeFile(name)
	if err != nil {
		return nil, sim.Game{}, err
	}
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	if err == nil {
		err = replay.Suits(r, game)
	}
	return r, game, err
}

// decodeFile returns the replay in a file or a card. Its errors leave the caller to name the file.
func decodeFile(name string) (*replay.Replay, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer func() { _ = file.Close() }()
	r, err := replay.Decode(file)
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, unread.Err
	}
	return r, err
}
