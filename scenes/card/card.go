// Package card draws the picture by which a run is shared, for programs that have no
// window. It needs no display. docs/cards.md has the format.
package card

import (
	"cmp"
	"context"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/card"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// Options are those of [Draw]. Each may be left empty.
type Options struct {
	Language string // a code such as "sv"; English by default
	// Link is what the card's QR code holds. By default that is the run's challenge, at the arcade whose address is Site.
	Link, Site string
}

// Draw verifies a replay, and returns its card: a PNG with the replay inside it. Any number of calls may run at once.
func Draw(ctx context.Context, r *replay.Replay, o Options) ([]byte, error) {
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	if err != nil {
		return nil, err
	}
	s := session.Open(game, r, session.Keep{History: true, Log: looks.Notable})
	if _, err := s.Load(ctx, replay.MaxTicks); err != nil {
		return nil, err
	}
	return card.New(words.In(o.Language), s, cmp.Or(o.Link, card.Link(s, o.Site))).File(), nil
}
