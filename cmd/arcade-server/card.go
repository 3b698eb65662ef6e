package main

import (
	"context"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/scenes/card"
)

// drawCard is a [server.DrawCard].
func drawCard(ctx context.Context, r *replay.Replay, link string) ([]byte, error) {
	return card.Draw(ctx, r, card.Options{Link: link})
}
