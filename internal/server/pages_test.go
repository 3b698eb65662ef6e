package server_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/server"
	"github.com/arcade/arcade/internal/server/database"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/server/site"
)

func TestANameStaysTextOnTheBoardAndInAShortLinksPage(t *testing.T) {
	servertest.Each(t, func(t *testing.T, db *database.DB) {
		var drawn atomic.Int32
		ada := start(t, db, func(c *server.Config) {
			c.PublicURL = "https://example.org/arcade"
			c.DrawCard = func(_ context.Context, r *replay.Replay, link string) ([]byte, error) {
				return fmt.Append(nil, drawn.Add(1), " ", r.Name, " ", link), nil
			}
		}).join(awkwardName)
		run := ada.files(play(t, "classic", solo(1), 5))
		equal(t, "the name", ada.lines(classic)[0].Name, awkwardName)

		link := "https://example.org/arcade/r/" + run.ID
		page := ada.call("GET /r/"+run.ID, nil).is(200,
			`<title>&lt;b&gt;&#39;&#34;;-- scored`, `og:image" content="`+link+`/card.png"`, `href="../?race=`+run.ID+`"`)
		equal(t, "markup", strings.Contains(page.body, "<b>"), false)
		for range 2 {
			ada.call("GET /r/"+run.ID+"/card.png", nil).is(200, "1 B-- "+link)
		}
		_, err := ada.Rename(t.Context(), "Ada")
		must(t, err)
		ada.call("GET /r/"+run.ID+"/card.png", nil).is(200, "2 ADA ")
	})
}

func TestTheSiteIsCompressedCachedAndToldOfItsServer(t *testing.T) {
	t.Parallel()
	const program = "arcade-0123456789ab.bin"
	folder := t.TempDir()
	for _, name := range []string{"site/index.html", "site/" + program, "site/.env", "secret"} {
		must(t, os.MkdirAll(filepath.Join(folder, "site"), 0o700))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("<html><head>"+strings.Repeat("<p>", 1000)), 0o600))
	}
	visitor := start(t, servertest.SQLite(t), func(c *server.Config) { c.Site = site.Folder(filepath.Join(folder, "site")) })

	page := visitor.call("GET /?race=abcd", nil).is(200, `<meta name="arcade-server" content="./">`)
	equal(t, "the page's caching", page.header.Get("Cache-Control"), "no-cache")
	visitor.call("GET /", nil, "If-None-Match", page.header.Get("ETag")).is(304)
	equal(t, "the page's encoding", visitor.call("GET /", nil, "Accept-Encoding", "gzip").header.Get("Content-Encoding"), "gzip")
	equal(t, "the program's caching", visitor.call("GET /"+program, nil).is(200).header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	for _, path := range []string{"/.env", "/%2e%2e/secret", "/..%2fsecret", "/absent"} {
		visitor.call("GET "+path, nil).is(404)
	}
}

func TestAPageElsewhereIsAnsweredAndHeadersHaveALimit(t *testing.T) {
	t.Parallel()
	visitor := start(t, servertest.SQLite(t))
	asked := visitor.call("OPTIONS /api/v1/players/me", nil, "Origin", "https://example.org",
		"Access-Control-Request-Method", "DELETE", "Access-Control-Request-Headers", "authorization").is(204)
	equal(t, "the allowed origin", asked.header.Get("Access-Control-Allow-Origin"), "*")
	refused := visitor.call("DELETE /api/v1/players/me", nil, "Origin", "null").is(401)
	equal(t, "the exposed headers", refused.header.Get("Access-Control-Expose-Headers"), "Retry-After")
	equal(t, "the status", visitor.call("GET /healthz", nil, "Cookie", strings.Repeat("a", 30_000)).status, 431)
}
