package server

import (
	"bytes"
	_ "embed" // for the page
	"html/template"
	"net/http"
	"strings"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server/store"
	"github.com/arcade/arcade/internal/words"
)

var (
	//go:embed link.html
	linkHTML string
	linkPage = template.Must(template.New("link").Parse(linkHTML))
)

// linkedRun returns the run of a short link, which may be shared before it has its verdict.
func (s *Server) linkedRun(r *http.Request) (api.Run, error) {
	run, err := s.run(r.Context(), r.PathValue("run"))
	if run.Status == api.Refused {
		return run, store.ErrNoReplay
	}
	return run, err
}

func (s *Server) showLink(w http.ResponseWriter, r *http.Request) error {
	run, err := s.linkedRun(r)
	if err != nil {
		return err
	}
	in := words.In(strings.Split(r.Header.Get("Accept-Language"), ",")...)
	title := in.Say("preview.race", "name", run.Name)
	if run.Status == api.Verified {
		title = in.Say("preview.scored", "name", run.Name, "score", in.Number(run.Score))
	}
	var page bytes.Buffer
	blanks := struct{ Language, Title, About, Run, Link string }{in.Language(), title, in.Say("preview.about"), run.ID, api.ShortLink(s.publicURL(r), run.ID)}
	if err := linkPage.Execute(&page, blanks); err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Add("Vary", "Accept-Language")
	return write(w, http.StatusOK, "text/html; charset=utf-8", page.Bytes())
}

func (s *Server) publicURL(r *http.Request) string {
	switch {
	case s.config.PublicURL != "":
		return s.config.PublicURL
	case s.config.TrustProxy && r.Header.Get("X-Forwarded-Proto") == "https":
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

func (s *Server) showCard(w http.ResponseWriter, r *http.Request) error {
	run, err := s.linkedRun(r)
	if err != nil {
		return err
	}
	if run.Status == api.Pending {
		return refusef(http.StatusServiceUnavailable, "the run is still being verified").retryAfter(time.Second)
	}
	c := card{run: run.ID, initials: replay.CleanName(run.Name)}
	if s.config.PublicURL != "" { // never the request's host, or each caller could have a card of their own drawn
		c.link = api.ShortLink(s.config.PublicURL, run.ID)
	}
	picture, err := s.cards.get(r.Context(), c)
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "public, max-age=3600")
	return write(w, http.StatusOK, "image/png", picture)
}
