package main

import (
	"cmp"
	"context"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/card"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// drawCard is a [server.DrawCard].
func drawCard(ctx context.Context, r *replay.Replay, link string) ([]byte, error) {
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	if err != nil {
		return nil, err
	}
	s := session.Open(game, r, session.Keep{History: true, Log: looks.Notable})
	if _, err := s.Load(ctx, replay.MaxTicks); err != nil {
		return nil, err
	}
	return card.Draw(words.English(), s, cmp.Or(link, card.Link(s, ""))), nil
}
