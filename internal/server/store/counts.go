package store

import (
	"context"
	"database/sql"
)

// A board's counts are a tree with a level for each hexadecimal digit of a score. A node's
// number is a 1 and then some leading digits, and it counts the lines whose scores begin
// so. The root is 0x1, and the leaf of the score 0x2af is 0x1_00000002af.
//
// The lines above a score are those of the higher siblings of each node on its path. So a
// rank reads at most 15 rows on each level, however many lines there are.
const (
	firstLeaf = 1 << 40
	levels    = `levels (shift) AS (VALUES (0), (4), (8), (12), (16), (20), (24), (28), (32), (36), (40))`
	// path is the nodes from the leaf $2 to the root.
	path = `WITH ` + levels + `, path (step) AS (SELECT CAST($2 AS BIGINT) >> shift FROM levels)`
)

// leafOf gives one leaf to all scores from a million million up, which no game reaches.
func leafOf(score int) int64 { return firstLeaf + min(max(int64(score), 0), firstLeaf-1) }

// tally changes how many lines of a board have a score. It writes the root first, which is thereby the board's lock.
func tally(ctx context.Context, tx *sql.Tx, board boardKey, score, change int) error {
	_, err := tx.ExecContext(ctx, path+`
		INSERT INTO counts (board, node, lines)
		SELECT CAST($1 AS TEXT), step, CAST($3 AS BIGINT) FROM path ORDER BY step
		ON CONFLICT (board, node) DO UPDATE SET lines = counts.lines + excluded.lines`,
		board, leafOf(score), change)
	if err != nil || change > 0 {
		return err
	}
	_, err = tx.ExecContext(ctx, path+`DELETE FROM counts WHERE board = $1 AND node IN (SELECT step FROM path) AND lines = 0`, board, leafOf(score))
	return err
}

// standing is how many of a board's lines are above a score, level with it, and there in all.
type standing struct{ above, level, lines int }

func standingOf(ctx context.Context, tx *sql.Tx, board boardKey, score int) (s standing, err error) {
	err = tx.QueryRowContext(ctx, path+`
		SELECT
			CAST(coalesce(sum((SELECT sum(lines) FROM counts WHERE board = $1 AND node > step AND node <= (step | 15))), 0) AS BIGINT),
			coalesce((SELECT lines FROM counts WHERE board = $1 AND node = $2), 0),
			coalesce((SELECT lines FROM counts WHERE board = $1 AND node = 1), 0)
		FROM path`,
		board, leafOf(score)).Scan(&s.above, &s.level, &s.lines)
	return s, err
}
