package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/judge"
	"github.com/arcade/arcade/internal/server/site"
	"github.com/arcade/arcade/systems/games"
)

func (o *options) serve(ctx context.Context, cmd *cli.Command) (err error) {
	if cmd.Args().Present() {
		return usagef("there is no command %q; see --help", cmd.Args().First())
	}
	config, err := o.config(slog.New(slog.NewJSONHandler(cmd.ErrWriter, nil)))
	if err != nil {
		return err
	}
	if config.DB, err = o.open(ctx); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, config.DB.Close()) }()
	s, err := server.New(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	if _, err := fmt.Fprintf(cmd.Writer, "listening on http://%s\n", listener.Addr()); err != nil {
		return errors.Join(err, listener.Close())
	}
	config.Log.Info("serving", "addr", listener.Addr().String(), "site", config.Site, "cores", config.Cores)
	return s.Serve(ctx, listener)
}

// config returns all of a server's but its database.
func (o *options) config(log *slog.Logger) (c server.Config, err error) {
	c = server.Config{
		Games: games.All(), DrawCard: drawCard, Log: log, Now: time.Now,
		Seed:   func() uint64 { return rand.Uint64N(1e9) }, // from ChaCha8, which the system seeds
		Budget: judge.Budget, Cores: server.ClaimCores(), Rate: o.rate, Rooms: o.rooms, TrustProxy: o.trustProxy,
	}
	if _, _, err := net.SplitHostPort(o.addr); err != nil {
		return c, usagef("--addr wants HOST:PORT, such as 127.0.0.1:8080")
	}
	if o.rate < 0 {
		return c, usagef("--rate wants a number of writes, or 0 for no limit")
	}
	if o.rooms < 0 {
		return c, usagef("--rooms wants a number of rooms, or 0 for none")
	}
	if o.publicURL != "" {
		if c.PublicURL, err = api.Address(o.publicURL); err != nil {
			return c, usagef("--public-url wants an http or https address, such as https://arcade.example.org")
		}
	}
	if o.site == "" {
		c.Site = siteBesideProgram()
		return c, nil
	}
	c.Site = site.Folder(o.site)
	return c, c.Site.Check()
}

// siteBesideProgram returns the site of an unpacked release, or "".
func siteBesideProgram() site.Folder {
	program, err := os.Executable()
	if err == nil {
		program, err = filepath.EvalSymlinks(program)
	}
	if folder := site.Folder(filepath.Join(filepath.Dir(program), "site")); err == nil && folder.Check() == nil {
		return folder
	}
	return ""
}
