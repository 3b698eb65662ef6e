package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/names"
	"github.com/arcade/arcade/internal/server/store"
)

// checkData keeps a command that is run in the wrong folder from making a new database there.
func (o *options) checkData() error {
	if _, err := os.Stat(o.sqliteFile()); o.database == "" && err != nil {
		return fmt.Errorf("%w; name the server's folder with --data", err)
	}
	return nil
}

func (o *options) backUp(ctx context.Context, cmd *cli.Command) error {
	if o.database != "" {
		return usagef("backup copies a SQLite file; for PostgreSQL, use pg_dump")
	}
	if err := o.checkData(); err != nil {
		return err
	}
	to := cmd.Args().First()
	if err := database.BackUpSQLite(ctx, o.sqliteFile(), to); err != nil {
		return err
	}
	_, err := fmt.Fprintln(cmd.Writer, "copied", o.sqliteFile(), "to", to)
	return err
}

// A measure is taken against the run or player that its first operand names. It says what it has done.
type measure func(ctx context.Context, s *store.Store, operands []string) (string, error)

func (o *options) moderate(take measure) cli.ActionFunc {
	return func(ctx context.Context, cmd *cli.Command) (err error) {
		if id := cmd.Args().First(); !api.IsID(id) {
			return usagef("%q is not an id; a board lists those of its runs and players", id)
		}
		if err := o.checkData(); err != nil {
			return err
		}
		db, err := o.open(ctx)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		done, err := take(ctx, store.New(db, time.Now), cmd.Args().Slice())
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(cmd.Writer, done)
		return err
	}
}

func remove(ctx context.Context, s *store.Store, operands []string) (string, error) {
	return "removed run " + operands[0], s.Remove(ctx, operands[0])
}

func ban(ctx context.Context, s *store.Store, operands []string) (string, error) {
	return "banned player " + operands[0], s.Ban(ctx, operands[0])
}

func rename(ctx context.Context, s *store.Store, operands []string) (string, error) {
	name, err := names.Parse(operands[1])
	if err != nil {
		return "", usageError{err}
	}
	player, err := s.Rename(ctx, operands[0], name)
	return fmt.Sprintf("renamed player %s to %s", player.ID, player.Name), err
}
