package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/server/judge"
)

// File records the verdict on a pending run, and enters its scores. For a run that is not
// pending it changes nothing and returns [ErrNoRun], so a run that is played twice is filed once.
func (s *Store) File(ctx context.Context, run string, verdict judge.Verdict) error {
	return s.writeForRun(ctx, run, func(tx *sql.Tx, player string) error {
		var (
			sent      int64
			witnessed bool
		)
		err := tx.QueryRowContext(ctx, `SELECT sent, witnessed FROM runs WHERE id = $1 AND status = 'pending'`, run).Scan(&sent, &witnessed)
		if err != nil {
			return ifAbsent(err, ErrNoRun)
		}
		if verdict.Refusal != nil {
			return refuse(ctx, tx, verdict.Refusal.Error(), `id = $1`, run)
		}
		scores := byBoard(verdict.Scores, witnessed)
		for _, board := range slices.Sorted(maps.Keys(scores)) {
			score := scores[board]
			if _, err := tx.ExecContext(ctx, `
				INSERT INTO scores (run, board, player, score, seniority, witnessed, wave, won, ticks, pilots)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
				run, board, player, score.Points, -sent, witnessed, score.Wave, score.Won, score.Ticks, strings.Join(score.Pilots.List(), ",")); err != nil {
				return err
			}
			if err := settleLine(ctx, tx, player, board); err != nil {
				return err
			}
		}
		_, err = tx.ExecContext(ctx, `UPDATE runs SET status = 'verified', board = $2 WHERE id = $1`, run, keyOf(verdict.Scores[0].Board, false))
		return err
	})
}

func byBoard(scores []judge.Score, witnessed bool) map[boardKey]judge.Score {
	boards := map[boardKey]judge.Score{}
	for _, score := range scores {
		boards[keyOf(score.Board, false)] = score
		if witnessed {
			boards[keyOf(score.Board, true)] = score
		}
	}
	return boards
}

// refuse keeps nothing but a reason of the runs that meet a condition on $1. None may be a line.
func refuse(ctx context.Context, tx *sql.Tx, reason, condition, id string) error {
	for _, table := range []string{"scores", "landmarks", "replays"} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE run IN (SELECT id FROM runs WHERE `+condition+`)`, id); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `UPDATE runs SET status = 'refused', reason = $2, board = NULL WHERE `+condition, id, reason)
	return err
}
