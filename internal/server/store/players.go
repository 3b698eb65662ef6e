package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/names"
)

// CodeLife is how long a transfer code works.
const CodeLife = 10 * time.Minute

// Player is who a token stands for.
type Player struct {
	ID     string
	Banned bool
}

// Join makes a player, and returns their token.
func (s *Store) Join(ctx context.Context, name names.Name) (api.Player, error) {
	p := api.Player{ID: newID(), Name: string(name), Token: rand.Text()}
	_, err := s.db.Writer.ExecContext(ctx, `INSERT INTO players (id, name, token_hash) VALUES ($1, $2, $3)`, p.ID, p.Name, HashOf(p.Token))
	return p, err
}

// Bearer returns the player who holds a token.
func (s *Store) Bearer(ctx context.Context, token string) (p Player, err error) {
	err = s.db.Reader.QueryRowContext(ctx, `SELECT id, banned FROM players WHERE token_hash = $1`, HashOf(token)).Scan(&p.ID, &p.Banned)
	return p, ifAbsent(err, ErrWrongToken)
}

// Rename changes a player's name, on every board at once.
func (s *Store) Rename(ctx context.Context, player string, name names.Name) (p api.Player, err error) {
	err = s.db.Writer.QueryRowContext(ctx, `UPDATE players SET name = $2 WHERE id = $1 RETURNING id, name`, player, name).Scan(&p.ID, &p.Name)
	return p, ifAbsent(err, ErrNoPlayer)
}

// Leave deletes a player and all that they have sent.
func (s *Store) Leave(ctx context.Context, player string) error {
	return s.writeFor(ctx, player, func(tx *sql.Tx, _ bool) error {
		if err := dropLines(ctx, tx, player); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM players WHERE id = $1`, player)
		return err
	})
}

// Depart returns a transfer code for a player, in the place of any earlier one.
func (s *Store) Depart(ctx context.Context, player string) (api.Transfer, error) {
	t := api.Transfer{Code: newCode(), Seconds: int(CodeLife.Seconds())}
	_, err := s.db.Writer.ExecContext(ctx, `UPDATE players SET code_hash = $2, code_expires = $3 WHERE id = $1`,
		player, hashOfCode(t.Code), s.now().Add(CodeLife).UnixMicro())
	return t, err
}

// Arrive spends a transfer code, and returns its player with a token that replaces their old one.
func (s *Store) Arrive(ctx context.Context, code string) (api.Player, error) {
	p := api.Player{Token: rand.Text()}
	err := s.db.Writer.QueryRowContext(ctx, `
		UPDATE players SET token_hash = $3, code_hash = NULL, code_expires = NULL
		WHERE code_hash = $1 AND code_expires > $2
		RETURNING id, name`,
		hashOfCode(code), s.now().UnixMicro(), HashOf(p.Token)).Scan(&p.ID, &p.Name)
	return p, ifAbsent(err, ErrWrongCode)
}
