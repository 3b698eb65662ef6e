//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/systems/games"
)

func verify(con console, files []string) error {
	return eachVerified(con, files, func(_ string, _ *replay.Replay, run *sim.Run) error { return printState(con.out, run) })
}

func importReplays(con console, files []string) error {
	home, err := storage.Home()
	if err != nil {
		return err
	}
	p := profile.Open(home, con.tell)
	return eachVerified(con, files, func(file string, r *replay.Replay, _ *sim.Run) error {
		scores, known, err := p.AddScore(r)
		if err != nil {
			return err
		}
		table, rank := tableTitle(profile.TableOf(r.Header)), scores.Rank(r.ID())
		outcome := fmt.Sprintf("is number %d in %s", rank, table)
		if known {
			outcome = fmt.Sprintf("was already number %d in %s", rank, table)
		} else if rank == 0 {
			outcome = "is verified, but is not in the top ten of " + table
		}
		_, err = fmt.Fprintf(con.out, "%s: %d points %s\n", printable(file), r.Result.Score, outcome)
		return err
	})
}

// eachVerified uses each replay that verifies, and names the fault of each other.
func eachVerified(con console, files []string, use func(file string, r *replay.Replay, run *sim.Run) error) (failed error) {
	one := func(file string) error {
		r, game, err := readReplay(file)
		if err != nil {
			return err
		}
		run, err := r.Verify(game)
		if err != nil {
			return err
		}
		return use(file, r, run)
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
	file, err := os.Open(name)
	if err != nil {
		return nil, sim.Game{}, errors.Unwrap(err) // the caller names the file
	}
	defer func() { _ = file.Close() }()
	r, err := replay.Decode(file)
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, sim.Game{}, unread.Err
	} else if err != nil {
		return nil, sim.Game{}, err
	}
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	return r, game, err
}
