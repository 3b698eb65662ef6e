package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"
)

// The limits on a connection.
const (
	mostHeaderBytes = 16 << 10
	headerTime      = 10 * time.Second
	requestTime     = time.Minute     // to send a request, with its body
	answerTime      = 5 * time.Minute // to take an answer, which may be the whole program
	idleTime        = time.Minute
	drainTime       = 10 * time.Second // to finish, once the server is stopping
)

// serveHTTP serves until its context is done, and then lets the requests in progress finish.
func serveHTTP(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	web := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError), MaxHeaderBytes: mostHeaderBytes,
		ReadHeaderTimeout: headerTime, ReadTimeout: requestTime, WriteTimeout: answerTime, IdleTimeout: idleTime,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("draining")
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer stop()
	if web.Shutdown(ctx) != nil {
		return web.Close()
	}
	return nil
}
