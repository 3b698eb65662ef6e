package client

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/storage"
)

const (
	seatsFolder = "seats"
	// seatLife is longer than any room lasts with no new run.
	seatLife = 4 * time.Hour
)

// Seat is what a device keeps of a seat that it holds, so that a page that is reloaded, or a
// program that was killed, can come back to it. It is worth nothing once the room has closed.
type Seat struct {
	Server string    `json:"server"`
	Code   string    `json:"code"`
	Key    string    `json:"key"`
	Taken  time.Time `json:"taken"`
}

func (s Seat) name() string {
	return fmt.Sprintf("%s/%.6x.json", seatsFolder, sha256.Sum256([]byte(s.Key)))
}

// Keep stores the seat. Where nothing can be stored, there is only no coming back.
func (s Seat) Keep(store storage.Store) {
	data, _ := json.Marshal(s) // plain fields cannot fail
	_ = store.Write(s.name(), data)
}

// Forget removes it.
func (s Seat) Forget(store storage.Store) { _ = store.Remove(s.name()) }

// Seats returns those that any window has kept, and removes the stale ones.
func Seats(store storage.Store, now time.Time) (seats []Seat) {
	const most = 1 << 10 // bytes
	names, _ := store.List(seatsFolder)
	for _, name := range names {
		data, err := store.Read(name, most)
		if err != nil || !strings.HasSuffix(name, ".json") { // as one that another window is still writing
			continue
		}
		var s Seat
		if json.Unmarshal(data, &s) == nil && now.Sub(s.Taken) < seatLife {
			seats = append(seats, s)
		} else {
			_ = store.Remove(name)
		}
	}
	return seats
}
