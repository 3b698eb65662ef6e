package replay

import (
	"fmt"
	"strings"
)

// Link returns the query of a page's address that starts the same run. It names
// the rules, so that it still does when there are newer ones.
func Link(h Header) string {
	query := fmt.Sprintf("?game=%s&mode=%s&seed=%d", h.Game, h.Mode, h.Seed)
	if h.Players > 1 {
		query += fmt.Sprintf("&players=%d", h.Players)
	}
	if h.FirstWave > 1 {
		query += fmt.Sprintf("&wave=%d", h.FirstWave)
	}
	if h.Invincible {
		query += "&invincible"
	}
	query += fmt.Sprintf("&rules=%d", h.Rules)
	if pilots := h.Pilots.List(); len(pilots) > 0 {
		query += fmt.Sprintf("&pilot=%s&tier=%d", strings.Join(pilots, ","), h.Tier)
	}
	return query
}
