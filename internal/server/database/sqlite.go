package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	_ "modernc.org/sqlite" // the driver
)

const (
	sqliteReaders = 4

	patient = "_pragma=busy_timeout(10000)" // a moderator's command may be writing
	reading = patient + "&_pragma=query_only(on)"
	// With synchronous(full) a commit outlasts a power cut, and secure_delete zeroes what is deleted.
	writing = patient + "&_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)" +
		"&_pragma=foreign_keys(on)&_pragma=secure_delete(on)"
)

// OpenSQLite opens a file, and makes it and its folder if they are absent.
func OpenSQLite(ctx context.Context, file string) (*DB, error) {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return nil, err
	}
	writer, err := sqlitePool(file, writing, 1)
	if err != nil {
		return nil, err
	}
	reader, err := sqlitePool(file, reading, sqliteReaders)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	db := &DB{
		Reader: reader, Writer: writer, River: riversqlite.New(writer),
		SecondsAgo: func(seconds int) string { return fmt.Sprintf("datetime('now', '-%d seconds')", seconds) },
		close:      func() error { return errors.Join(reader.Close(), writer.Close()) },
	}
	if err := db.migrate(ctx, goose.DialectSQLite3); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", file, err), db.Close())
	}
	return db, nil
}

func sqlitePool(file, options string, connections int) (*sql.DB, error) {
	pool, err := sql.Open("sqlite", "file:"+url.PathEscape(file)+"?"+options)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// BackUpSQLite makes a consistent copy of a file that may be in use. The copy takes its
// name only once it is whole, and never that of another file.
func BackUpSQLite(ctx context.Context, file, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s is already there", to)
	}
	pool, err := sqlitePool(file, patient+"&mode=rw", 1)
	if err != nil {
		return err
	}
	defer func() { _ = pool.Close() }() // it was only read
	draft, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // which finds nothing after the renaming
	_, err = pool.ExecContext(ctx, `VACUUM INTO $1`, draft.Name())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), to)
}
