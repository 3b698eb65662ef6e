//go:build e2e && linux

package server

import (
	"context"
	"testing"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// board is where the runs of [botRun] go.
var board = api.Board{Game: "asteroids", Mode: "classic", Rules: 1, Players: 1, Assisted: true}

// botRun returns a whole run, in which the bot plays for up to a minute and then lets go.
func botRun(t testing.TB, seed int) *replay.Replay {
	game, err := games.Under(board.Game, board.Mode, board.Rules)
	check(t, err)
	s := session.Start(game, sim.Options{Seed: uint64(seed), Players: 1, Wave: 1}, session.Keep{Replay: true})
	check(t, s.Play(context.Background(), session.Bot, (10+seed%50)*sim.Second))
	check(t, s.Play(context.Background(), session.Idle, api.MaxTicks))
	s.Replay.Bot, s.Replay.Name = true, "BOT"
	return s.Replay
}
