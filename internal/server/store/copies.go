package store

import (
	"bytes"
	"context"
	"database/sql"
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/judge"
)

// mostSuspects is how many of the runs that are most like a new one are compared with it in full.
const mostSuspects = 4

// landmarksOf returns a run's as the arguments of a query.
func landmarksOf(r *replay.Replay) []any {
	var marks []any
	for _, hash := range judge.Landmarks(r) {
		marks = append(marks, int64(hash))
	}
	return marks
}

// checkOriginal returns [ErrCopy] if another player has sent the run first, unless the two shared it in a room. Pending runs count,
// so that a copy cannot get ahead by being verified sooner.
func checkOriginal(ctx context.Context, tx *sql.Tx, sub Submission, marks []any) error {
	if len(marks) == 0 || sub.Witnessed { // which cannot be one
		return nil
	}
	files, err := collect(ctx, tx, whole[[]byte], `
		SELECT file FROM replays WHERE run IN (
			SELECT run FROM landmarks JOIN runs ON runs.id = run
			WHERE player <> $1 AND hash IN (`+placeholders("$%d", len(marks))+`)
				AND player NOT IN (SELECT partner FROM partners WHERE partners.player = $1 AND seed = $`+strconv.Itoa(len(marks)+2)+`)
			GROUP BY run ORDER BY count(*) DESC LIMIT `+strconv.Itoa(mostSuspects)+`)`,
		slices.Concat([]any{sub.Player}, marks, []any{int64(sub.Replay.Seed)})...)
	if err != nil {
		return err
	}
	for _, file := range files {
		earlier, err := replay.Decode(bytes.NewReader(file))
		if err != nil {
			return err
		}
		if judge.Copies(sub.Replay, earlier) {
			return ErrCopy
		}
	}
	return nil
}

func addLandmarks(ctx context.Context, tx *sql.Tx, run string, marks []any) error {
	if len(marks) == 0 {
		return nil
	}
	// The hashes are only claimed so far, and may repeat.
	_, err := tx.ExecContext(ctx, `INSERT INTO landmarks (run, hash) VALUES `+placeholders("($1, $%d)", len(marks))+` ON CONFLICT DO NOTHING`,
		slices.Concat([]any{run}, marks)...)
	return err
}
