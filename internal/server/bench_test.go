package server_test

import (
	"fmt"
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
)

// fill gives the classic board so many lines, in SQL since the API would take hours. Player
// number i scores 10 times a shuffle of i, so that neighbours on the board lie far apart on the disk.
func fill(b *testing.B, db *database.DB, lines int) {
	const key = `'asteroids/classic/r1/p1/t0/d0'`
	numbers := fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, lines)
	for _, statement := range []string{
		numbers + `INSERT INTO players (id, name, token_hash) SELECT 'player' || i, 'Ada', CAST(CAST(i AS TEXT) AS BYTEA) FROM n`,
		`INSERT INTO runs (id, player, digest, sent, witnessed, status) SELECT 'run' || id, id, token_hash, 0, FALSE, 'verified' FROM players`,
		numbers + `INSERT INTO scores (run, board, player, score, seniority, witnessed, wave, won, ticks, pilots, best)
			SELECT 'runplayer' || i, ` + key + `, 'player' || i, 10 * (i * 7919 % ` + fmt.Sprint(lines) + `), -i, FALSE, 1, FALSE, 1, '', TRUE FROM n`,
		`WITH levels (shift) AS (VALUES (0), (4), (8), (12), (16), (20), (24), (28), (32), (36), (40))
			INSERT INTO counts (board, node, lines) SELECT ` + key + `, (1099511627776 + score) >> shift, count(*) FROM scores, levels GROUP BY 2`,
		`ANALYZE`,
	} {
		_, err := db.Writer.ExecContext(b.Context(), statement)
		must(b, err)
	}
}

// BenchmarkBoard times a page of 50 lines over HTTP. Each deep page and each player is another one.
func BenchmarkBoard(b *testing.B) {
	for _, kind := range servertest.Databases {
		for _, lines := range []int{1000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/lines=%d", kind.Name, lines), func(b *testing.B) {
				db := kind.Open(b)
				fill(b, db, lines)
				if kind.Name == "postgres" { // which would otherwise do this by itself, while it is being timed
					_, err := db.Writer.ExecContext(b.Context(), `VACUUM players, runs, scores, counts`)
					must(b, err)
				}
				visitor := start(b, db)
				for _, page := range []struct {
					name string
					aim  func(q *api.Query, n int)
				}{
					{"top", func(*api.Query, int) {}},
					{"deep", func(q *api.Query, n int) { q.After = fmt.Sprintf("%d_0_abcd", 10*(100+n%(lines/2))) }},
					{"around", func(q *api.Query, n int) { q.Around = fmt.Sprint("player", 1+n%lines) }},
				} {
					b.Run(page.name, func(b *testing.B) {
						for n := 0; b.Loop(); n += 104_729 {
							q := api.Query{Board: classic}
							page.aim(&q, n)
							got, err := visitor.Board(b.Context(), q)
							if must(b, err); got.Lines != lines || got.Entries[0].Rank != lines-got.Entries[0].Score/10 {
								b.Fatalf("%+v begins %+v, of %d", q, got.Entries[0], got.Lines)
							}
						}
					})
				}
			})
		}
	}
}
