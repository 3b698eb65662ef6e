package scenes

import (
	"bytes"
	"io"
	"time"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// loading plays a replay through once, to verify it and lay its keyframes.
type loading struct {
	*App
	tape   *replay.Tape
	share  float64
	loaded func(*replay.Tape)
	failed func(error)
}

// load makes a tape of a replay, showing its progress.
func (a *App) load(r *replay.Replay, loaded func(*replay.Tape), failed func(error)) {
	game, err := games.Under(r.Game, r.Mode, r.Rules)
	if err != nil {
		failed(err)
		return
	}
	// The tape may be played on from any tick, and must not change the caller's replay.
	a.enter(&loading{App: a, tape: replay.Open(game, r.Clone(), looks.Notable), loaded: loaded, failed: failed})
}

func (s *loading) title() string { return "Loading" }

func (s *loading) update() {
	const batch, budget = 120, 12 * time.Millisecond // of each tick, so that the screen stays alive
	var err error
	for began := time.Now(); s.share < 1 && time.Since(began) < budget; {
		s.share, err = s.tape.Load(batch)
	}
	switch {
	case err != nil:
		s.failed(err)
	case s.share == 1:
		s.loaded(s.tape)
	case s.in.Back():
		s.toLobby()
	}
}

func (s *loading) draw() {
	room, accent := s.room(440, 90), lookOf(s.tape.Run.Game).Accent
	s.page("LOADING", room, accent)
	s.canvas.Gauge(room.CutBottom(20, 0), s.share, accent)
}

// Drop opens a replay's file in the viewer, on the next tick. Any goroutine may call it.
func (a *App) Drop(file io.Reader) {
	data, err := io.ReadAll(io.LimitReader(file, replay.MaxSize+1))
	if a.report(err); err == nil {
		select {
		case a.dropped <- data:
		default: // one at a time
		}
	}
}

func (a *App) openFile(file []byte) {
	a.Suspend()
	r, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		a.Tell("That file cannot be shown: " + err.Error() + ".")
		return
	}
	a.Watch(r)
}

// Watch opens a replay in the viewer.
func (a *App) Watch(r *replay.Replay) { a.watch(r, a.toLobby) }

func (a *App) watch(r *replay.Replay, back func()) {
	a.load(r, func(tape *replay.Tape) {
		tape.Seek(0)
		a.enter(&viewer{App: a, tape: tape, stage: a.newStage(tape.Run), back: back, speed: normalSpeed})
	}, func(err error) {
		a.Tell("That replay cannot be shown: " + err.Error() + ".")
		back()
	})
}
