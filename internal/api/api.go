// Package api is what a server and its clients say to each other, as docs/server.md
// describes it. It has no networking, so that a browser build can use it.
package api

import (
	"time"

	"github.com/arcade/arcade/internal/sim"
)

// Prefix begins the path of every route but a short link's and the operator's.
const Prefix = "/api/v1"

// The limits of a server.
const (
	MaxReplay = 1 << 20 // bytes
	MaxTicks  = 2 * 60 * 60 * sim.Second
	MaxPage   = 100 // lines
	// DailyGrace is how long after its day a daily run is still taken.
	DailyGrace = 2 * time.Hour
)

// Fault is the body of every answer that is not a success.
type Fault struct {
	Error string `json:"error"`
}

// Named is the body that joins, or renames.
type Named struct {
	Name string `json:"name"`
}

// Player is who a token stands for. Only joining and a transfer give the token.
type Player struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Token string `json:"token,omitempty"`
}

// Transfer is a code that moves a player to another device. POST /players/me/transfer
// makes one, and POST /transfers spends it.
type Transfer struct {
	Code    string `json:"code"`
	Seconds int    `json:"seconds,omitempty"` // for which it works
}

// Status is how far a run has got.
type Status string

// The statuses.
const (
	Pending  Status = "pending"
	Verified Status = "verified"
	Refused  Status = "refused"
)

// Run is one that has been sent.
type Run struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	Reason string `json:"reason"` // why it was refused
	Score  int    `json:"score"`
	// Rank is the place that its score has on its board, among so many Lines. It is 0 until it is verified.
	Rank  int `json:"rank"`
	Lines int `json:"lines"`
	// Best says that it is its player's line there.
	Best      bool   `json:"best"`
	Witnessed bool   `json:"witnessed"`
	Name      string `json:"name"` // of its player
}

// Entry is a line of a board.
type Entry struct {
	Rank      int    `json:"rank"`
	Player    string `json:"player"`
	Name      string `json:"name"`
	Score     int    `json:"score"`
	Run       string `json:"run"`
	Witnessed bool   `json:"witnessed"`

	Wave   int        `json:"wave"`
	Won    bool       `json:"won"`
	Ticks  int        `json:"ticks"`
	Pilots sim.Pilots `json:"pilots,omitzero"`
}

// Page is a stretch of a board.
type Page struct {
	Entries []Entry `json:"entries"`
	Next    string  `json:"next"`  // the After of the next page, or ""
	Lines   int     `json:"lines"` // on the whole board
}
