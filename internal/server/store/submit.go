package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/arcade/arcade/internal/replay"
)

// MostPending is how many runs a player may have waiting to be verified.
const MostPending = 5

// Submission is a run that a player sends.
type Submission struct {
	Player    string
	Replay    *replay.Replay
	Witnessed bool
}

// digest covers the buttons and what is claimed of them, so that a false claim does not
// stand in the way of the true one. It leaves out the assist marks, which stay as first declared.
func (sub Submission) digest() []byte {
	r := sub.Replay
	return HashOf(fmt.Sprintf("%s %d %d %d", r.ID(), r.Result.Score, r.Result.Hash, r.Hashes))
}

// file is our own encoding of the run, without the header's free text.
func (sub Submission) file() []byte {
	r := *sub.Replay
	r.Origin, r.Rival, r.Ghost = "", "", ""
	return r.Encode()
}

const findSent = `SELECT id FROM runs WHERE player = $1 AND digest = $2`

// Sent returns the id of a run that its player has sent before, or else [ErrNoRun].
func (s *Store) Sent(ctx context.Context, sub Submission) (id string, err error) {
	err = s.db.Reader.QueryRowContext(ctx, findSent, sub.Player, sub.digest()).Scan(&id)
	return id, ifAbsent(err, ErrNoRun)
}

// Enqueue arranges for a run to be verified, if and only if a transaction commits.
type Enqueue func(ctx context.Context, tx *sql.Tx, run string) error

// Submit keeps a run as pending, and returns its id. A run that is sent again keeps the id that it has.
func (s *Store) Submit(ctx context.Context, sub Submission, enqueue Enqueue) (id string, err error) {
	digest, file, marks := sub.digest(), sub.file(), landmarksOf(sub.Replay)
	if err := s.db.Read(ctx, func(tx *sql.Tx) error { return checkOriginal(ctx, tx, sub, marks) }); err != nil {
		return "", err
	}
	err = s.writeFor(ctx, sub.Player, func(tx *sql.Tx, banned bool) error {
		if banned {
			return ErrBanned
		}
		if err := tx.QueryRowContext(ctx, findSent, sub.Player, digest).Scan(&id); err == nil && sub.Witnessed {
			return witness(ctx, tx, sub.Player, id)
		} else if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := checkBacklog(ctx, tx, sub.Player); err != nil {
			return err
		}
		id = newID()
		if _, err := tx.ExecContext(ctx, `INSERT INTO runs (id, player, digest, sent, witnessed, status) VALUES ($1, $2, $3, $4, $5, 'pending')`,
			id, sub.Player, digest, s.now().UnixMicro(), sub.Witnessed); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO replays (run, file) VALUES ($1, $2)`, id, file); err != nil {
			return err
		}
		if err := addLandmarks(ctx, tx, id, marks); err != nil {
			return err
		}
		return enqueue(ctx, tx, id)
	})
	return id, err
}

// witness gives the mark to a run that its player's outbox has sent before its room did.
func witness(ctx context.Context, tx *sql.Tx, player, run string) error {
	if _, err := tx.ExecContext(ctx, `UPDATE runs SET witnessed = TRUE WHERE id = $1`, run); err != nil {
		return err
	}
	boards, err := collect(ctx, tx, whole[boardKey], `UPDATE scores SET witnessed = TRUE WHERE run = $1 AND NOT witnessed RETURNING board`, run)
	if err != nil {
		return err
	}
	for i := range boards {
		boards[i] += witnessedBoard
	}
	slices.Sort(boards)
	for _, board := range boards {
		if _, err := tx.ExecContext(ctx, `
			INSERT INTO scores (run, board, player, score, seniority, witnessed, wave, won, ticks, pilots)
			SELECT run, $2, player, score, seniority, TRUE, wave, won, ticks, pilots FROM scores WHERE run = $1 AND board = $3`,
			run, board, board[:len(board)-len(witnessedBoard)]); err != nil {
			return err
		}
		if err := settleLine(ctx, tx, player, board); err != nil {
			return err
		}
	}
	return nil
}

func checkBacklog(ctx context.Context, tx *sql.Tx, player string) error {
	var pending int
	err := tx.QueryRowContext(ctx, `SELECT count(*) FROM runs WHERE player = $1 AND status = 'pending'`, player).Scan(&pending)
	if pending >= MostPending {
		return ErrBacklog
	}
	return err
}
