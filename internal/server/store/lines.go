package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/arcade/arcade/internal/api"
)

// boardKey names a board in the database, as in "towers/daily/r2/p1/t1/d20261225/assisted".
// The witnessed runs of a board are a board of their own.
type boardKey string

const witnessedBoard = "/witnessed"

func keyOf(b api.Board, witnessed bool) boardKey {
	key := fmt.Sprintf("%s/%s/r%d/p%d/t%d/d%d", b.Game, b.Mode, b.Rules, b.Players, b.Tier, b.Day)
	if b.Endless {
		key += "/endless"
	}
	if b.Assisted {
		key += "/assisted"
	}
	if witnessed {
		key += witnessedBoard
	}
	return boardKey(key)
}

// line is a player's best score on a board.
type line struct {
	board boardKey
	score int
}

// linesWhere returns the lines that meet a condition on $1, in the order in which their boards are to be changed.
func linesWhere(ctx context.Context, tx *sql.Tx, condition, id string) ([]line, error) {
	lines, err := collect(ctx, tx, func(l *line) []any { return []any{&l.board, &l.score} },
		`SELECT board, score FROM scores WHERE best AND `+condition, id)
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(a.board, b.board) }) // ORDER BY would follow the locale
	return lines, err
}

// dropLines takes a player out of every board's counts, before their scores are deleted.
func dropLines(ctx context.Context, tx *sql.Tx, player string) error {
	lines, err := linesWhere(ctx, tx, `player = $1`, player)
	if err != nil {
		return err
	}
	for _, l := range lines {
		if err := tally(ctx, tx, l.board, l.score, -1); err != nil {
			return err
		}
	}
	return nil
}

// settleLine makes a player's best score on a board their line there, if it is not so already.
func settleLine(ctx context.Context, tx *sql.Tx, player string, board boardKey) error {
	var (
		run           string
		score, former int
		settled       bool
	)
	err := tx.QueryRowContext(ctx, `
		SELECT run, score, best FROM scores WHERE player = $1 AND board = $2
		ORDER BY score DESC, seniority DESC, run DESC LIMIT 1`,
		player, board).Scan(&run, &score, &settled)
	if err != nil || settled {
		return ifAbsent(err, nil)
	}
	err = tx.QueryRowContext(ctx, `UPDATE scores SET best = FALSE WHERE player = $1 AND board = $2 AND best RETURNING score`, player, board).Scan(&former)
	if err == nil {
		err = tally(ctx, tx, board, former, -1)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE scores SET best = TRUE WHERE run = $1 AND board = $2`, run, board); err != nil {
		return err
	}
	return tally(ctx, tx, board, score, +1)
}
