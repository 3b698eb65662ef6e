// Package site serves the browser build from a folder, and tells its page that it has a server.
package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
)

const (
	index = "index.html"
	// serverTag says that the API is at the page's own address.
	serverTag = `<meta name="arcade-server" content="./">`
)

var (
	headTag = regexp.MustCompile(`(?i)<head(\s[^>]*)?>`)
	// program matches the one file that is named after its contents, and so never changes.
	program = regexp.MustCompile(`^arcade-[0-9a-f]{12}\.bin$`)
)

// Folder is where a site is. It is read for each request, so the site can be replaced while it is served.
type Folder string

// Check says why a folder is not a site.
func (f Folder) Check() error {
	page, _, err := f.open(index)
	if err != nil {
		return fmt.Errorf("there is no browser build in %s: %w", f, err)
	}
	return page.Close()
}

// Serve answers with the file at a request's path, or else writes nothing and returns an
// error. It serves no listing or dotfile, and follows no link out of the folder.
func (f Folder) Serve(w http.ResponseWriter, r *http.Request) error {
	if strings.Contains(r.URL.Path, "/.") {
		return fs.ErrNotExist
	}
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), index)
	file, info, err := f.open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	var content io.ReadSeeker = file
	if name == index {
		page, err := io.ReadAll(file)
		if err != nil {
			return err
		}
		content = bytes.NewReader(withServerTag(page))
	}
	w.Header().Set("Cache-Control", "no-cache")
	if program.MatchString(name) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	// The tag is weak, since it stands for the compressed file too.
	w.Header().Set("ETag", fmt.Sprintf(`W/"%x-%x"`, info.ModTime().UnixNano(), info.Size()))
	http.ServeContent(w, r, name, info.ModTime(), content)
	return nil
}

func (f Folder) open(name string) (*os.File, fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = root.Close() }() // which leaves its files open
	info, err := root.Stat(name)
	if err != nil {
		return nil, nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, nil, fs.ErrNotExist
	}
	file, err := root.Open(name)
	return file, info, err
}

func withServerTag(page []byte) []byte {
	head := headTag.FindIndex(page)
	if head == nil {
		return page
	}
	return slices.Concat(page[:head[1]], []byte("\n"+serverTag), page[head[1]:])
}
