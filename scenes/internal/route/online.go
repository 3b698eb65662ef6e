package route

import "github.com/arcade/arcade/internal/profile"

// The routes that need a server.
type (
	// Board is the server's board that matches a table. With no server, it is [Account].
	Board struct {
		Table  profile.Table
		Around bool // it opens on the player's line, and not on the top
	}
	// Account is the choice of a server, and who the player is there.
	Account struct{}
	// Fetch gets a run from a server, to watch or to race.
	Fetch struct {
		Server, Run string
		Race        bool
	}
)

func (Board) route()   {}
func (Account) route() {}
func (Fetch) route()   {}
