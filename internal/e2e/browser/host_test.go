//go:build e2e

package browser

import (
	"bytes"
	"log"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/release"
)

var (
	site      release.Site
	siteFiles release.Files
)

func TestMain(m *testing.M) {
	var err error
	if site, err = release.BuildSite(); err != nil {
		log.Fatal(err)
	}
	siteFiles = site.Files()
	m.Run()
}

// folder is where every test finds the site, so that each is a test of a sub-path.
const folder = "/some/odd place/"

// host is the least helpful of static hosts: it compresses nothing, lets nothing
// be cached, and redirects index.html to its folder.
type host struct {
	*httptest.Server

	mu      sync.Mutex
	files   release.Files
	sent    int      // bytes of files
	missing []string // asked for and not there
}

func newHost(t *testing.T, files release.Files) *host {
	h := &host{files: files}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	return h
}

func (h *host) address() string { return h.URL + strings.ReplaceAll(folder, " ", "%20") }

func (h *host) upload(files release.Files) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.files = files
}

func (h *host) traffic() (sent int, missing []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.sent, h.missing
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	dir, name := path.Split(r.URL.Path)
	if name == "index.html" {
		http.Redirect(w, r, dir, http.StatusMovedPermanently)
		return
	}
	if name == "" {
		name = "index.html"
	}
	h.mu.Lock()
	file, found := h.files[name]
	if found = found && dir == folder; found {
		h.sent += len(file)
	} else {
		h.missing = append(h.missing, r.URL.Path)
	}
	h.mu.Unlock()
	if w.Header().Set("Cache-Control", "no-store"); !found {
		http.NotFound(w, r)
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file))
}
