package store

import (
	"context"
	"database/sql"
	"strings"

	"github.com/arcade/arcade/internal/api"
)

// Page returns a stretch of a board. Equal scores share a rank, and the one sent first is
// listed first. Around a player who has no line, it is the top.
func (s *Store) Page(ctx context.Context, q api.Query) (page api.Page, err error) {
	after, err := parsePlace(q.After)
	if err != nil {
		return page, err
	}
	board := keyOf(q.Board, q.Witnessed)
	err = s.db.Read(ctx, func(tx *sql.Tx) (err error) {
		if q.Around != "" {
			if after, err = placeAround(ctx, tx, board, q.Around, q.Limit); err != nil {
				return err
			}
		}
		page, err = pageAfter(ctx, tx, board, after, q.Limit)
		return err
	})
	return page, err
}

// placeAround returns the place after which a page has a player in its middle.
func placeAround(ctx context.Context, tx *sql.Tx, board boardKey, player string, limit int) (place, error) {
	var p place
	err := tx.QueryRowContext(ctx, `SELECT score, seniority, run FROM scores WHERE player = $1 AND board = $2 AND best`,
		player, board).Scan(&p.score, &p.seniority, &p.run)
	if err != nil {
		return top, ifAbsent(err, nil)
	}
	err = tx.QueryRowContext(ctx, `
		SELECT score, seniority, run FROM scores
		WHERE board = $1 AND best AND (score, seniority, run) > ($2, $3, $4)
		ORDER BY score, seniority, run LIMIT 1 OFFSET $5`,
		board, p.score, p.seniority, p.run, limit/2).Scan(&p.score, &p.seniority, &p.run)
	if err != nil {
		return top, ifAbsent(err, nil)
	}
	return p, nil
}

// listed is an entry as the database has it.
type listed struct {
	api.Entry
	seniority int64
	pilots    string
}

func (l *listed) fields() []any {
	return []any{&l.Player, &l.Name, &l.Score, &l.seniority, &l.Run, &l.Witnessed, &l.Wave, &l.Won, &l.Ticks, &l.pilots}
}

func pageAfter(ctx context.Context, tx *sql.Tx, board boardKey, after place, limit int) (api.Page, error) {
	page := api.Page{Entries: []api.Entry{}}
	rows, err := collect(ctx, tx, (*listed).fields, `
		SELECT player, (SELECT name FROM players WHERE id = scores.player), score, seniority, run, witnessed, wave, won, ticks, pilots
		FROM scores
		WHERE board = $1 AND best AND (score, seniority, run) < ($2, $3, $4)
		ORDER BY score DESC, seniority DESC, run DESC LIMIT $5`,
		board, after.score, after.seniority, after.run, limit+1)
	if err != nil {
		return page, err
	}
	if len(rows) > limit {
		rows = rows[:limit]
		last := rows[limit-1]
		page.Next = place{int64(last.Score), last.seniority, last.Run}.String()
	}
	for _, row := range rows {
		copy(row.Pilots[:], strings.Split(row.pilots, ","))
		page.Entries = append(page.Entries, row.Entry)
	}
	return page, rank(ctx, tx, board, &page)
}

// rank fills in a page's ranks and its count of lines. Only the first score is looked up:
// its equals may begin on an earlier page, but those of any other score begin on this one.
func rank(ctx context.Context, tx *sql.Tx, board boardKey, page *api.Page) error {
	var first int
	if len(page.Entries) > 0 {
		first = page.Entries[0].Score
	}
	at, err := standingOf(ctx, tx, board, first)
	page.Lines = at.lines
	score, rank, passed := first, at.above+1, at.above+at.level
	for i, entry := range page.Entries {
		if entry.Score != first {
			passed++
		}
		if entry.Score != score {
			score, rank = entry.Score, passed
		}
		page.Entries[i].Rank = rank
	}
	return err
}
