package api

import (
	"net/url"
	"strconv"
)

// Board names one.
type Board struct {
	Game, Mode           string
	Rules, Players, Tier int
	Day                  int // as in 20261225, in a daily
	Endless, Assisted    bool
}

// Query asks for a stretch of a board.
type Query struct {
	Board
	Witnessed bool
	Around    string // a player's id
	After     string // a page's Next
	Limit     int
}

// Encode returns the query of GET /boards. Rules and Limit may be 0, and so may Day, for the server's own.
func (q Query) Encode() string {
	values := url.Values{"game": {q.Game}, "mode": {q.Mode}, "tier": {strconv.Itoa(q.Tier)}}
	add := func(name, value, absent string) {
		if value != absent {
			values.Set(name, value)
		}
	}
	add("rules", strconv.Itoa(q.Rules), "0")
	add("players", strconv.Itoa(q.Players), "0")
	add("day", strconv.Itoa(q.Day), "0")
	add("limit", strconv.Itoa(q.Limit), "0")
	add("endless", strconv.FormatBool(q.Endless), "false")
	add("witnessed", strconv.FormatBool(q.Witnessed), "false")
	add("around", q.Around, "")
	add("after", q.After, "")
	if q.Assisted {
		values.Set("class", "assisted")
	}
	return values.Encode()
}
