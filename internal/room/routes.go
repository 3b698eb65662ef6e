package room

import "github.com/arcade/arcade/internal/sim"

// The bodies of the HTTP routes that lead to a room's socket.
type (
	// Request opens a room.
	Request struct {
		Protocol int `json:"protocol"`
		Setup
	}

	// Opened is the answer to it.
	Opened struct {
		Room  string `json:"room"` // the code to join
		Link  string `json:"link"`
		Watch string `json:"watch"`
		Key   string `json:"key,omitempty"` // of the first seat
	}

	// Knock asks for a ticket, with just one of the three secrets.
	Knock struct {
		Protocol int    `json:"protocol"`
		Code     string `json:"code,omitempty"`
		Watch    string `json:"watch,omitempty"`
		Key      string `json:"key,omitempty"`
		// IfAway comes back to a seat only if nobody is in it.
		IfAway bool `json:"ifAway,omitempty"`
		Bot    bool `json:"bot,omitempty"`
	}

	// Ticket opens one socket, soon.
	Ticket struct {
		Ticket string `json:"ticket"`
		// Server is the address of the copy that has the room, or "" for the one that was asked.
		Server string `json:"server,omitempty"`
		Setup  Setup  `json:"setup"`
	}

	// Live is the list of the runs that anyone may watch.
	Live struct {
		Rooms []Listing `json:"rooms"`
	}

	// Listing is one of them.
	Listing struct {
		Watch      string                 `json:"watch"`
		Setup      Setup                  `json:"setup"`
		Names      [sim.MaxPlayers]string `json:"names"`
		Score      int                    `json:"score"`
		Wave       int                    `json:"wave"`
		Spectators int                    `json:"spectators"`
	}
)
