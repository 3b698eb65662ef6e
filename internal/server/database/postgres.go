package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
)

const postgresConnections = 16 // for each copy of the server, which also listens on one more

// OpenPostgres connects to the database at a URL. Any number of copies may do so at once.
func OpenPostgres(ctx context.Context, url string) (*DB, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	listeners, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	// On a large board PostgreSQL overrates the cost of a rank, and would spend ten times the query on compiling it.
	pool := stdlib.OpenDB(*config.ConnConfig, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `SET jit = off`)
		return err
	}))
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	db := &DB{
		Reader: pool, Writer: pool, River: riverdatabasesql.NewWithPgxListener(pool, listeners),
		SecondsAgo: func(seconds int) string { return fmt.Sprintf("now() - interval '%d seconds'", seconds) },
		close: func() error {
			listeners.Close()
			return pool.Close()
		},
	}
	// The transaction only holds the lock, so that copies which start together migrate in turn.
	err = db.Write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('arcade ' || current_schema()))`); err != nil {
			return err
		}
		return db.migrate(ctx, goose.DialectPostgres)
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}
