//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// serving starts a server, and returns a way to ask it for a path's status and text.
func serving(t *testing.T, from, dir string) (get func(path string) string) {
	cmd := process(t, "serve --addr 127.0.0.1:0 "+dir)
	cmd.Dir = from
	out, err := cmd.StdoutPipe()
	check(t, cmp.Or(err, cmd.Start()))
	t.Cleanup(func() { _ = cmd.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return func(path string) string {
		answer, err := http.Get(strings.TrimSuffix(address, "/\n") + path)
		check(t, err)
		text, err := io.ReadAll(answer.Body)
		check(t, cmp.Or(err, answer.Body.Close()))
		return fmt.Sprint(answer.StatusCode, " ", string(text))
	}
}

// build makes files that each hold the same text.
func build(t *testing.T, dir, text string, names ...string) {
	for _, name := range names {
		name = filepath.Join(dir, name)
		check(t, os.MkdirAll(filepath.Dir(name), 0o700))
		writeFile(t, name, text)
	}
}

const notFound = "404 404 page not found\n"

func TestServeFollowsAFolderThatIsRebuilt(t *testing.T) {
	t.Parallel()
	top := t.TempDir()
	dist := filepath.Join(top, "dist")
	build(t, dist, "first", "index.html")
	servers := []func(string) string{serving(t, top, ""), serving(t, dist, ".")}
	each := func(want string) {
		for _, get := range servers {
			equal(t, "the page", get("/"), want)
		}
	}
	each("200 first")
	check(t, os.RemoveAll(dist))
	each(notFound)
	build(t, dist, "second", "index.html")
	each("200 second")
}

func TestServeGivesOnlyThePlainFilesOfItsFolder(t *testing.T) {
	t.Parallel()
	top := t.TempDir()
	dist := filepath.Join(top, "dist")
	build(t, dist, "public", "index.html", "a.js", "bare/b.js", "paged/index.html")
	build(t, dist, "private", ".env", ".git/config", "bare/.hidden", "../outside", "odd/index.html/index.html")
	for link, to := range map[string]string{"in": "a.js", "out": "../outside", "up": "..", "far": filepath.Join(top, "outside"), "loop": "loop"} {
		check(t, os.Symlink(to, filepath.Join(dist, link)))
	}
	get := serving(t, top, "dist")
	for path := range strings.FieldsSeq("/ /?game=towers /index.html /a.js /bare/b.js /paged /paged/ /in") {
		equal(t, path, get(path), "200 public")
	}
	for path := range strings.FieldsSeq("/absent /%00 /%ff /a.js/x /a.js/./ /bare /bare/ /odd/ /.env /%2eenv /.git/config /bare/.hidden " +
		"/out /up/outside /far /loop /../outside /" + strings.Repeat("x", 300)) {
		equal(t, path, get(path), notFound)
	}
}
