// Package loading is the screen on which a replay is played through once, to verify
// it and lay its keyframes.
package loading

import (
	"context"
	"time"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// Screen shows how far that has got.
type Screen struct {
	k       *kit.Kit
	nav     route.Navigator
	request route.Load
	session *session.Session
	share   float64
}

// New returns the screen, or why the replay cannot be played.
func New(k *kit.Kit, nav route.Navigator, request route.Load) (*Screen, error) {
	r := request.Replay
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	if err == nil {
		err = replay.Suits(r, game)
	}
	if err != nil {
		return nil, err
	}
	// It may be played on from any tick, and must not change the caller's replay.
	return &Screen{k: k, nav: nav, request: request, session: session.Open(game, r.Clone(), keeper.History)}, nil
}

func (s *Screen) Title() string { return s.k.Say("title.loading") }

func (s *Screen) LayOut() {}

func (s *Screen) Update() {
	const batch, budget = 120, 12 * time.Millisecond // of each tick, so that the screen stays alive
	var err error
	for began := time.Now(); s.share < 1 && time.Since(began) < budget; {
		s.share, err = s.session.Load(context.Background(), batch)
	}
	if s.share == 1 || s.k.Input.Back() {
		s.nav.Pop()
	}
	if err != nil {
		s.request.Failed(err)
	} else if s.share == 1 {
		s.request.Loaded(s.session)
	}
}

func (s *Screen) Draw() {
	room, accent := s.k.Room(440, 90), s.k.Look(s.session.Run.Game).Accent
	s.k.Page(s.k.Say("loading.heading"), room, accent)
	s.k.Canvas.Gauge(room.CutBottom(20, 0), s.share, accent)
}
