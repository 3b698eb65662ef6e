// Package store keeps players, runs and boards. Each query runs unchanged on SQLite and PostgreSQL.
//
// Whatever changes a player's runs first locks that player's row, and then changes boards in
// the order of their keys. So on PostgreSQL no two transactions can deadlock.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/words"
)

// The errors that are the caller's doing. Any other is the database's.
var (
	ErrNoPlayer    = errors.New("there is no such player")
	ErrNoRun       = words.New("server.no-run")
	ErrNoReplay    = words.New("server.no-replay")
	ErrWrongToken  = words.New("server.wrong-token")
	ErrWrongCode   = words.New("server.wrong-code")
	ErrNoRoom      = words.New("server.no-room")
	ErrWrongTicket = errors.New("that ticket is wrong, used or expired")
	ErrBanned      = words.New("server.banned")
	ErrCopy        = words.New("server.copy")
	ErrBacklog     = fmt.Errorf("this player already has %d runs waiting to be verified", MostPending)
)

// Store is the server's records. Any number of goroutines and processes may use them at once.
type Store struct {
	db  *database.DB
	now func() time.Time
}

// New returns the store in a database.
func New(db *database.DB, now func() time.Time) *Store { return &Store{db, now} }

// writeFor calls do in a transaction that holds a player's lock.
func (s *Store) writeFor(ctx context.Context, player string, do func(tx *sql.Tx, banned bool) error) error {
	return s.db.Write(ctx, func(tx *sql.Tx) error {
		var banned bool
		// SQLite has no SELECT FOR UPDATE.
		err := tx.QueryRowContext(ctx, `UPDATE players SET banned = banned WHERE id = $1 RETURNING banned`, player).Scan(&banned)
		if err != nil {
			return ifAbsent(err, ErrNoPlayer)
		}
		return do(tx, banned)
	})
}

// ifAbsent replaces the error of a query that found no row.
func ifAbsent(err, absent error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return absent
	}
	return err
}

// collect returns a query's rows. fields says where in a T each column goes.
func collect[T any](ctx context.Context, tx *sql.Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err reports any fault
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// whole is the fields of a row of one column.
func whole[T any](row *T) []any { return []any{row} }

// placeholders returns a pattern such as "$%d" for so many arguments, which follow the first, with commas between.
func placeholders(pattern string, n int) string {
	list := make([]string, n)
	for i := range list {
		list[i] = fmt.Sprintf(pattern, i+2)
	}
	return strings.Join(list, ", ")
}
