package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/store"
)

func (s *Server) submit(w http.ResponseWriter, r *http.Request, player store.Player) error {
	file, err := readBody(w, r, api.MaxReplay)
	if err != nil {
		return err
	}
	// A slow upload may have used up the request's patience.
	ctx, stop := context.WithTimeout(context.WithoutCancel(r.Context()), patience)
	defer stop()
	id, err := s.take(ctx, player, file)
	if err != nil {
		return err
	}
	run, err := s.run(ctx, id)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusAccepted, run)
}

// take returns the id of a file's run, once it is durable.
func (s *Server) take(ctx context.Context, player store.Player, file []byte) (string, error) {
	if err := s.unpacking.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer s.unpacking.Release(1)
	sent, err := replay.Decode(bytes.NewReader(file))
	if err != nil {
		return "", refuse(http.StatusBadRequest, err)
	}
	sub := store.Submission{Player: player.ID, Replay: sent}
	// This comes first, since a daily that was taken in time may be sent again after its day.
	if id, err := s.store.Sent(ctx, sub); !errors.Is(err, store.ErrNoRun) {
		return id, err
	}
	if err := s.judge.Admit(sent, s.config.Now()); err != nil {
		return "", refuse(http.StatusUnprocessableEntity, err)
	}
	return s.store.Submit(ctx, sub, s.queue.Add)
}

// run returns how a run stands, by an id that may be any text.
func (s *Server) run(ctx context.Context, id string) (api.Run, error) {
	if !api.IsID(id) {
		return api.Run{}, store.ErrNoRun
	}
	run, err := s.store.Run(ctx, id)
	run.Reason = sentence(run.Reason)
	return run, err
}

func (s *Server) showRun(w http.ResponseWriter, r *http.Request) error {
	run, err := s.run(r.Context(), r.PathValue("run"))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, run)
}

func (s *Server) showReplay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.run(r.Context(), r.PathValue("run"))
	if err != nil {
		return err
	}
	file, err := s.store.Replay(r.Context(), run.ID)
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-cache") // it may be removed
	w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", run.ID+replay.Extension))
	return write(w, http.StatusOK, "application/octet-stream", file)
}
