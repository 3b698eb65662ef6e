package server

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/rs/cors"

	"github.com/arcade/arcade/internal/api"
)

// patience is how long a request may wait for the database, or for a card.
const patience = 25 * time.Second

// A route answers a request, or else writes nothing and returns an error.
type route func(http.ResponseWriter, *http.Request) error

// methods is the routes of one path.
type methods map[string]route

func (s *Server) routes() map[string]methods {
	return map[string]methods{
		api.Prefix + "/players":             {"POST": s.limited(s.join)},
		api.Prefix + "/players/me":          {"PATCH": s.forPlayer(unlessBanned(s.rename)), "DELETE": s.forPlayer(s.leave)},
		api.Prefix + "/players/me/transfer": {"POST": s.forPlayer(unlessBanned(s.depart))},
		api.Prefix + "/transfers":           {"POST": s.limited(s.arrive)},
		api.Prefix + "/runs":                {"POST": s.forPlayer(unlessBanned(s.submit))},
		api.Prefix + "/runs/{run}":          {"GET": s.showRun},
		api.Prefix + "/runs/{run}/replay":   {"GET": s.showReplay},
		api.Prefix + "/boards":              {"GET": s.showBoard},
		api.Prefix + "/rooms":               {"POST": s.limited(s.openRoom), "GET": s.showLive},
		api.Prefix + "/rooms/tickets":       {"POST": s.issueTicket},
		"/r/{run}":                          {"GET": s.showLink},
		"/r/{run}/card.png":                 {"GET": s.showCard},
		"/healthz":                          {"GET": s.showHealth},
		"/metrics":                          {"GET": s.showMetrics},
	}
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for path, methods := range s.routes() {
		mux.Handle(path, s.answering(methods.choose))
	}
	mux.Handle("/", s.answering(s.showSite))

	// Any page may call, since a token is never a cookie.
	anyPage := cors.New(cors.Options{
		AllowedMethods: []string{"GET", "HEAD", "POST", "PATCH", "DELETE"}, AllowedHeaders: []string{"Authorization", "Content-Type"},
		ExposedHeaders: []string{"Retry-After"}, MaxAge: int((24 * time.Hour).Seconds()),
	})
	// Replays, pictures and the program are packed already.
	compress, _ := gzhttp.NewWrapper(gzhttp.ContentTypeFilter(isText)) // only a level or a size can be wrong
	// A socket lasts too long to be timed as a request, and is never packed.
	outer := http.NewServeMux()
	outer.Handle(api.Prefix+"/rooms/socket", s.answering(methods{"GET": s.openSocket}.choose))
	outer.Handle("/", anyPage.Handler(compress(s.observed(mux))))
	return outer
}

func isText(contentType string) bool {
	return strings.HasPrefix(contentType, "text/") || strings.HasPrefix(contentType, "application/json")
}

// choose is the route that passes a request on by its method. The mux would refuse a wrong one in plain text.
func (m methods) choose(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if route, ok := m[method]; ok {
		return route(w, r)
	}
	allowed := strings.Join(slices.Sorted(maps.Keys(m)), ", ")
	w.Header().Set("Allow", allowed)
	return refusef(http.StatusMethodNotAllowed, "this address takes only %s", allowed)
}

// answering makes a handler of a route.
func (s *Server) answering(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, stop := context.WithTimeout(r.Context(), patience)
		defer stop()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := route(w, r.WithContext(ctx)); err != nil {
			s.writeError(w, r, err)
		}
	}
}

func (s *Server) showSite(w http.ResponseWriter, r *http.Request) error {
	reading := r.Method == http.MethodGet || r.Method == http.MethodHead
	if !reading || s.config.Site == "" || s.config.Site.Serve(w, r) != nil {
		return refusef(http.StatusNotFound, "there is nothing at this address")
	}
	return nil
}
