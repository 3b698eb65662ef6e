package scenes_test

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
)

// server is the real one, behind a proxy that listens in and can go wrong.
type server struct {
	*httptest.Server
	t      *testing.T
	direct client.Client
	proxy  *httputil.ReverseProxy

	clock atomic.Int64 // how far past christmas it is

	mu      sync.Mutex
	heard   []string
	instead http.HandlerFunc
}

func newServer(t *testing.T) *server {
	config := servertest.Config(servertest.SQLite(t))
	s := &server{t: t}
	config.Now = func() time.Time { return christmas.Add(time.Duration(s.clock.Load())) }
	s.direct.Server = servertest.Start(t, config)
	target, err := url.Parse(s.direct.Server)
	must(t, err)
	s.proxy = httputil.NewSingleHostReverseProxy(target)
	s.proxy.ErrorLog = log.New(io.Discard, "", 0) // callers hang up
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	t.Cleanup(s.CloseClientConnections) // which a silent server still holds
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	s.heard = append(s.heard, r.Method+" "+r.URL.Path+" "+r.Header.Get("Authorization"))
	instead := s.instead
	s.mu.Unlock()
	if instead == nil {
		instead = s.proxy.ServeHTTP
	}
	instead(w, r)
}

func (s *server) pass(d time.Duration) { s.clock.Add(int64(d)) }

// misbehave answers all requests in the server's place, or with nil stops doing so.
func (s *server) misbehave(instead http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.instead = instead
}

// silence never answers.
func silence(_ http.ResponseWriter, r *http.Request) {
	_, _ = io.Copy(io.Discard, r.Body) // or it would not notice the caller leave
	<-r.Context().Done()
}

// stall holds all requests back until they are released.
func (s *server) stall() (release func()) {
	released := make(chan struct{})
	s.misbehave(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-released:
			s.proxy.ServeHTTP(w, r)
		case <-s.t.Context().Done():
		}
	})
	return func() { close(released) }
}

// requests returns the method, path and authorization of each so far.
func (s *server) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.heard)
}

func (s *server) count(request string) int {
	return len(slices.DeleteFunc(s.requests(), func(r string) bool { return !strings.HasPrefix(r, request+" ") }))
}

func (s *server) board(game, mode string) []api.Entry {
	page, err := s.direct.Board(s.t.Context(), api.Query{Board: api.Board{Game: game, Mode: mode}})
	must(s.t, err)
	return page.Entries
}

// crowd puts so many strangers on the board of playClassic.
func (s *server) crowd(n int) {
	for i := range n {
		joined, err := s.direct.Join(s.t.Context(), fmt.Sprint("Stranger ", i))
		must(s.t, err)
		stranger := client.Client{Server: s.direct.Server, Token: joined.Token}
		r := friendsRun(gameOf("space-attack", "classic"), solo(uint64(1000+i)), (1+i%9)*sim.Second)
		r.Bot = false
		run, err := stranger.Submit(s.t.Context(), r.Encode())
		must(s.t, err)
		if i == n-1 {
			_, err = stranger.Verdict(s.t.Context(), run.ID)
			must(s.t, err)
		}
	}
}

// player returns one whose desktop was started with this server's address.
func (s *server) player(store storage.Store) (*player, *computer) {
	return atComputerWith(s.t, store, s.URL)
}

// member returns a player who has joined, and is back at the menu.
func (s *server) member(name string) (*player, *computer) {
	p, c := s.player(folder(s.t))
	p.choose("SETTINGS", "ONLINE")
	p.join(name)
	p.choose("BACK", "BACK")
	return p, c
}
