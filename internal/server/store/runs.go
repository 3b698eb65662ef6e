package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/arcade/arcade/internal/api"
)

// Run returns how a run stands. One that is not its player's best has the rank that it would have in the best one's place.
func (s *Store) Run(ctx context.Context, id string) (api.Run, error) {
	run := api.Run{ID: id}
	err := s.db.Read(ctx, func(tx *sql.Tx) error {
		var (
			board  boardKey
			beaten bool // by its own player
		)
		err := tx.QueryRowContext(ctx, `
			SELECT status, reason, name, runs.witnessed, coalesce(runs.board, ''), coalesce(own.score, 0), coalesce(own.best, FALSE),
				coalesce(line.score > own.score, FALSE)
			FROM runs
			JOIN players ON players.id = runs.player
			LEFT JOIN scores own ON own.run = runs.id AND own.board = runs.board
			LEFT JOIN scores line ON line.player = runs.player AND line.board = runs.board AND line.best
			WHERE runs.id = $1`,
			id).Scan(&run.Status, &run.Reason, &run.Name, &run.Witnessed, &board, &run.Score, &run.Best, &beaten)
		if err != nil || run.Status != api.Verified {
			return ifAbsent(err, ErrNoRun)
		}
		at, err := standingOf(ctx, tx, board, run.Score)
		if run.Rank, run.Lines = at.above+1, at.lines; beaten {
			run.Rank--
		}
		return err
	})
	return run, err
}

// Replay returns the file of a verified run.
func (s *Store) Replay(ctx context.Context, run string) ([]byte, error) {
	return s.file(ctx, run, api.Verified, ErrNoReplay)
}

// PendingReplay returns the file of a run that is waiting for its verdict, or else [ErrNoRun].
func (s *Store) PendingReplay(ctx context.Context, run string) ([]byte, error) {
	return s.file(ctx, run, api.Pending, ErrNoRun)
}

func (s *Store) file(ctx context.Context, run string, status api.Status, absent error) (file []byte, err error) {
	err = s.db.Reader.QueryRowContext(ctx, `SELECT file FROM replays JOIN runs ON id = run WHERE run = $1 AND status = $2`, run, status).Scan(&file)
	return file, ifAbsent(err, absent)
}

// Pending returns how many runs are waiting for a verdict.
func (s *Store) Pending(ctx context.Context) (n int, err error) {
	err = s.db.Reader.QueryRowContext(ctx, `SELECT count(*) FROM runs WHERE status = 'pending'`).Scan(&n)
	return n, err
}

// writeForRun calls do in a transaction that holds the lock of a run's player.
func (s *Store) writeForRun(ctx context.Context, run string, do func(tx *sql.Tx, player string) error) error {
	var player string
	if err := s.db.Reader.QueryRowContext(ctx, `SELECT player FROM runs WHERE id = $1`, run).Scan(&player); err != nil {
		return ifAbsent(err, ErrNoRun)
	}
	err := s.writeFor(ctx, player, func(tx *sql.Tx, _ bool) error { return do(tx, player) })
	if errors.Is(err, ErrNoPlayer) {
		return ErrNoRun // it has just left with its player
	}
	return err
}
