package scenes

import (
	"cmp"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes/internal/keeper"
)

// connection is the server in use, if there is one, and what is sent to it.
type connection struct {
	store  storage.Store
	prefs  *preferences
	keeper *keeper.Keeper
	tell   func(error)
	// home is the server that the page came from, which is used unless the player chooses another.
	home string

	// afterNaming calls a function once any room knows who the player now is.
	afterNaming func(func())
	paste       func()

	account *client.Account
}

func (c *connection) Paste() { c.paste() }

func (c *connection) Account() *client.Account { return c.account }

// server returns its address, or "".
func (c *connection) server() string {
	if c.account == nil {
		return ""
	}
	return c.account.Server
}

// Use stores the choice of a server, and turns to it.
func (c *connection) Use(server string) {
	if server == c.home {
		server = ""
	}
	c.prefs.Change(func(s *profile.Settings) { s.Server = server })
	c.turnTo(server)
}

func (c *connection) turnTo(server string) {
	if server = cmp.Or(server, c.home); server == c.server() {
		return
	}
	if c.close(); server != "" {
		c.account = client.Open(c.store, server, c.tell)
	}
}

func (c *connection) close() {
	if c.account != nil {
		c.account.Close()
		c.account = nil
	}
}

func (c *connection) reread() {
	if c.account != nil {
		c.account.Reread()
	}
}

// Joined sends the player's best of each table, as they have just agreed to.
func (c *connection) Joined() { c.afterNaming(c.sendBests) }

func (c *connection) sendBests() {
	sent := map[profile.Table]bool{}
	for _, line := range c.keeper.Scores() {
		if c.account != nil && !line.Foreign && !sent[line.Table] && c.account.Waiting() < client.MostWaiting {
			if r, err := c.keeper.Replay(line); err == nil { // one that has lost its replay proves nothing
				sent[line.Table] = c.takes(r.Header)
				c.send(r)
			}
		}
	}
}

// takes reports whether a board has a place for a run of the player's.
func (c *connection) takes(h replay.Header) bool {
	table := profile.TableOf(h)
	if table.Day != 0 && c.keeper.Now().After(table.Day.Time().Add(24*time.Hour+api.DailyGrace)) {
		return false
	}
	return c.account != nil && !h.Foreign && !h.Invincible && h.FirstWave == 1 && !table.Practice && h.Result.Score > 0 && h.Result.Tick <= api.MaxTicks
}

// send puts a run in the outbox, if the player has joined.
func (c *connection) send(r *replay.Replay) {
	if c.takes(r.Header) {
		c.account.Send(r)
	}
}

// follow returns what says how a run stands with the server, or nil if no board would take it.
func (c *connection) follow(r *replay.Replay) func() (d client.Delivery, joined bool) {
	if !c.takes(r.Header) {
		return nil
	}
	id := r.ID()
	return func() (client.Delivery, bool) {
		if c.account == nil {
			return client.Delivery{}, false
		}
		return c.account.Delivery(id), c.account.Joined()
	}
}
