package main

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
)

// options are the flags, which every command takes.
type options struct {
	addr, data, database, site, publicURL string

	rate, rooms int
	trustProxy  bool
}

func (o *options) flags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name: "addr", Destination: &o.addr, Sources: variable("ADDR"), Value: "127.0.0.1:8080",
			Usage: "listen on `HOST:PORT`; port 0 takes any free one",
		},
		&cli.StringFlag{
			Name: "data", Destination: &o.data, Sources: variable("DATA"), Value: "arcade-data",
			Usage: "keep the SQLite file in `DIR`",
		},
		&cli.StringFlag{
			Name: "database", Destination: &o.database, Sources: variable("DATABASE"),
			Usage: "use the PostgreSQL database at `URL`, and no file",
		},
		&cli.StringFlag{
			Name: "site", Destination: &o.site, Sources: variable("SITE"), DefaultText: "the folder site beside this program, if there is one",
			Usage: "serve the browser build in `DIR`",
		},
		&cli.StringFlag{
			Name: "public-url", Destination: &o.publicURL, Sources: variable("PUBLIC_URL"),
			Usage: "the `URL` at which players reach this server, for links, cards and rooms",
		},
		&cli.IntFlag{
			Name: "rate", Destination: &o.rate, Sources: variable("RATE"), Value: server.DefaultRate,
			Usage: "allow each address and each player `N` writes a minute; 0 is no limit",
		},
		&cli.IntFlag{
			Name: "rooms", Destination: &o.rooms, Sources: variable("ROOMS"), Value: server.DefaultRooms,
			Usage: "hold up to `N` rooms at once; 0 has none",
		},
		&cli.BoolFlag{
			Name: "trust-proxy", Destination: &o.trustProxy, Sources: variable("TRUST_PROXY"),
			Usage: "believe X-Forwarded-For and X-Forwarded-Proto",
		},
	}
}

func variable(name string) cli.ValueSourceChain { return cli.EnvVars("ARCADE_SERVER_" + name) }

func (o *options) sqliteFile() string { return filepath.Join(o.data, "arcade.db") }

func (o *options) open(ctx context.Context) (*database.DB, error) {
	switch scheme, _, _ := strings.Cut(o.database, "://"); scheme {
	case "":
		return database.OpenSQLite(ctx, o.sqliteFile())
	case "postgres", "postgresql":
		return database.OpenPostgres(ctx, o.database)
	}
	return nil, usagef("--database wants a URL that begins with postgres://; for SQLite, use --data")
}
