// Package servertest starts real servers and databases for tests, on loopback.
package servertest

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/systems/games"
)

// Databases makes an empty one of each kind.
var Databases = []struct {
	Name string
	Open func(testing.TB) *database.DB
}{{"sqlite", SQLite}, {"postgres", Postgres}}

// Each runs a test on each kind of database.
func Each(t *testing.T, test func(*testing.T, *database.DB)) {
	t.Parallel()
	for _, kind := range Databases {
		t.Run(kind.Name, func(t *testing.T) { test(t, kind.Open(t)) })
	}
}

// SQLite returns a new file's database.
func SQLite(t testing.TB) *database.DB {
	db, err := database.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "arcade.db"))
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// Postgres returns a new schema in the database at $ARCADE_TEST_POSTGRES, or skips the test.
func Postgres(t testing.TB) *database.DB {
	address, err := url.Parse(os.Getenv("ARCADE_TEST_POSTGRES"))
	if must(t, err); address.Scheme == "" {
		t.Skip("ARCADE_TEST_POSTGRES names no database")
	}
	admin, err := pgx.Connect(t.Context(), address.String())
	must(t, err)
	schema := "test_" + strings.ToLower(rand.Text())
	_, err = admin.Exec(t.Context(), "CREATE SCHEMA "+schema)
	must(t, err)
	t.Cleanup(func() {
		_, err := admin.Exec(context.Background(), "DROP SCHEMA "+schema+" CASCADE")
		must(t, err)
		must(t, admin.Close(context.Background()))
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	db, err := database.OpenPostgres(t.Context(), address.String())
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

// Config returns that of a quiet server with one core, and no site, cards or rate limit.
func Config(db *database.DB) server.Config {
	var seeds atomic.Uint64
	return server.Config{
		DB: db, Games: games.All(), Log: slog.New(slog.DiscardHandler), Now: time.Now, Seed: func() uint64 { return seeds.Add(1) },
		Budget: judge.Budget, Cores: 1, Rooms: server.DefaultRooms,
	}
}

// Start serves until a test ends, and returns the address.
func Start(t testing.TB, config server.Config) string {
	s, err := server.New(config)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	stopped := make(chan error)
	go func() { stopped <- s.Serve(t.Context(), listener) }()
	t.Cleanup(func() { must(t, <-stopped) })
	return "http://" + listener.Addr().String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
