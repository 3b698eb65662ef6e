// Package database opens and migrates the server's SQLite file or PostgreSQL
// database. All that differs between the two is here: above it, the queries are the same.
package database

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/rivermigrate"
)

// DB is an open database, whose schema is up to date.
type DB struct {
	// Reader and Writer are one pool on PostgreSQL. On SQLite the Writer is a single
	// connection, for which readers never wait.
	Reader, Writer *sql.DB
	River          riverdriver.Driver[*sql.Tx]
	// SecondsAgo returns the SQL for a past moment by the database's own clock.
	SecondsAgo func(seconds int) string

	close func() error
}

// Close waits for the queries in progress, and closes every connection.
func (db *DB) Close() error { return db.close() }

// Write calls do in a transaction, which is durable once Write has returned nil.
func (db *DB) Write(ctx context.Context, do func(*sql.Tx) error) error {
	return transact(ctx, db.Writer, nil, do)
}

// Read calls do in a transaction that sees the database as it was at one moment.
func (db *DB) Read(ctx context.Context, do func(*sql.Tx) error) error {
	return transact(ctx, db.Reader, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, do)
}

func transact(ctx context.Context, pool *sql.DB, options *sql.TxOptions, do func(*sql.Tx) error) error {
	tx, err := pool.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // which does nothing after a commit
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

//go:embed migrations/*.sql
var migrations embed.FS

// migrate brings River's tables and ours up to date.
func (db *DB) migrate(ctx context.Context, dialect goose.Dialect) error {
	theirs, err := rivermigrate.New(db.River, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	if _, err := theirs.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return fmt.Errorf("migrating the queue: %w", err)
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	ours, err := goose.NewProvider(dialect, db.Writer, files)
	if err != nil {
		return err
	}
	if _, err := ours.Up(ctx); err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}
