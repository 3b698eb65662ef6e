package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/room"
)

const (
	// RoomLease is how long a room's line outlives the copy that has the room.
	RoomLease  = 15 * time.Second
	ticketLife = 30 * time.Second
	mostListed = 50
)

// Room is the line by which any copy of the server finds a room.
type Room struct {
	ID, Code, Watch string
	Setup           room.Setup
	Listing         *room.Listing // nil unless anyone may watch
}

// KeepRooms renews the lines of a copy's open rooms, and removes those of its closed ones and all that has expired.
func (s *Store) KeepRooms(ctx context.Context, copyAddress string, open []Room, closed []string) error {
	now := time.Now() // by which the copies renew, and so not the store's clock
	return s.db.Write(ctx, func(tx *sql.Tx) error {
		for _, r := range open {
			setup, _ := json.Marshal(r.Setup) // plain fields cannot fail
			listing, score := sql.NullString{}, 0
			if r.Listing != nil {
				text, _ := json.Marshal(r.Listing)
				listing, score = sql.NullString{String: string(text), Valid: true}, r.Listing.Score
			}
			if _, err := tx.ExecContext(ctx, `
				INSERT INTO rooms (id, code_hash, watch_hash, address, setup, listing, score, expires) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
				ON CONFLICT (id) DO UPDATE SET setup = $5, listing = $6, score = $7, expires = $8`,
				r.ID, HashOf(r.Code), HashOf(r.Watch), copyAddress, string(setup), listing, score, now.Add(RoomLease).UnixMicro()); err != nil {
				return err
			}
		}
		for _, id := range closed {
			if _, err := tx.ExecContext(ctx, `DELETE FROM rooms WHERE id = $1`, id); err != nil {
				return err
			}
		}
		// Long expired, so that no other copy is renewing the same lines.
		if _, err := tx.ExecContext(ctx, `DELETE FROM rooms WHERE expires < $1`, now.Add(-time.Hour).UnixMicro()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM tickets WHERE expires < $1`, s.now().UnixMicro())
		return err
	})
}

// Live lists the runs that anyone may watch, the highest score first.
func (s *Store) Live(ctx context.Context) (live room.Live, err error) {
	var texts []string
	err = s.db.Read(ctx, func(tx *sql.Tx) error {
		texts, err = collect(ctx, tx, whole[string], `SELECT listing FROM rooms WHERE listing IS NOT NULL AND expires > $1 ORDER BY score DESC, id LIMIT $2`,
			time.Now().UnixMicro(), mostListed)
		return err
	})
	if err == nil {
		err = json.Unmarshal([]byte("["+strings.Join(texts, ",")+"]"), &live.Rooms)
	}
	return live, err
}

// Role is what a ticket is for.
type Role string

// The roles.
const (
	Joining         Role = "join"
	Watching        Role = "watch"
	Returning       Role = "return"
	ReturningIfAway Role = "return-if-away"
)

// Pass is what a ticket stands for.
type Pass struct {
	Room string
	Role Role
	// Proof is the hash of a returning seat's key, which only the room can check.
	Proof        []byte
	Player, Name string // or "" for one who has not joined the boards
	Bot          bool
}

// Issue returns a ticket for the room that a knock's secret names, and that room's id.
func (s *Store) Issue(ctx context.Context, k room.Knock, player string) (t room.Ticket, id string, err error) {
	role, row := s.roomOf(ctx, k)
	var setup string
	if err := row.Scan(&id, &t.Server, &setup); err != nil {
		return t, "", ifAbsent(err, ErrNoRoom)
	}
	if err := json.Unmarshal([]byte(setup), &t.Setup); err != nil {
		return t, "", err
	}
	t.Ticket = rand.Text()
	_, err = s.db.Writer.ExecContext(ctx, `INSERT INTO tickets (hash, room, role, proof, player, bot, expires) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		HashOf(t.Ticket), id, role, HashOf(k.Key), player, k.Bot, s.now().Add(ticketLife).UnixMicro())
	return t, id, err
}

func (s *Store) roomOf(ctx context.Context, k room.Knock) (Role, *sql.Row) {
	const query = `SELECT id, address, setup FROM rooms WHERE expires > $1 AND `
	byCode := func(column, typed string) *sql.Row {
		code, _ := room.ParseCode(typed)
		return s.db.Reader.QueryRowContext(ctx, query+column+` = $2`, time.Now().UnixMicro(), HashOf(code))
	}
	switch {
	case k.Watch != "":
		return Watching, byCode("watch_hash", k.Watch)
	case k.Key == "":
		return Joining, byCode("code_hash", k.Code)
	}
	id, _, _ := strings.Cut(k.Key, ".")
	if strings.Trim(id, room.CodeLetters) != "" { // PostgreSQL takes no NUL in a text
		id = ""
	}
	row := s.db.Reader.QueryRowContext(ctx, query+`id = $2`, time.Now().UnixMicro(), id)
	if k.IfAway {
		return ReturningIfAway, row
	}
	return Returning, row
}

// Redeem spends a ticket.
func (s *Store) Redeem(ctx context.Context, ticket string) (p Pass, err error) {
	err = s.db.Writer.QueryRowContext(ctx, `
		DELETE FROM tickets WHERE hash = $1 AND expires > $2
		RETURNING room, role, proof, player, coalesce((SELECT name FROM players WHERE id = tickets.player), ''), bot`,
		HashOf(ticket), s.now().UnixMicro()).Scan(&p.Room, &p.Role, &p.Proof, &p.Player, &p.Name, &p.Bot)
	return p, ifAbsent(err, ErrWrongTicket)
}

// Pair notes that two players share the run of a seed, so that neither's is a copy of the other's.
func (s *Store) Pair(ctx context.Context, seed uint64, a, b string) error {
	for _, pair := range [][2]string{{a, b}, {b, a}} {
		if err := s.writeFor(ctx, pair[0], func(tx *sql.Tx, _ bool) error {
			_, err := tx.ExecContext(ctx, `INSERT INTO partners (player, seed, partner) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, pair[0], int64(seed), pair[1])
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}
