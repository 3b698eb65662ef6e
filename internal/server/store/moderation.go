package store

import (
	"context"
	"database/sql"
)

// Remove takes a run off its boards, where its player's next best takes its place. It
// stays on record as refused, so that sending it again does not bring it back.
func (s *Store) Remove(ctx context.Context, run string) error {
	return s.writeForRun(ctx, run, func(tx *sql.Tx, player string) error {
		held, err := linesWhere(ctx, tx, `run = $1`, run)
		if err != nil {
			return err
		}
		if err := refuse(ctx, tx, "a moderator removed the run", `id = $1`, run); err != nil {
			return err
		}
		for _, l := range held {
			if err := tally(ctx, tx, l.board, l.score, -1); err != nil {
				return err
			}
			if err := settleLine(ctx, tx, player, l.board); err != nil {
				return err
			}
		}
		return nil
	})
}

// Ban refuses all of a player's runs, past and to come.
func (s *Store) Ban(ctx context.Context, player string) error {
	return s.writeFor(ctx, player, func(tx *sql.Tx, _ bool) error {
		if err := dropLines(ctx, tx, player); err != nil {
			return err
		}
		if err := refuse(ctx, tx, ErrBanned.Error(), `player = $1`, player); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE players SET banned = TRUE, code_hash = NULL, code_expires = NULL WHERE id = $1`, player)
		return err
	})
}
