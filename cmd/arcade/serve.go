//go:build !js

package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"
)

func defineServe(set *flag.FlagSet) action {
	addr := set.String("addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 takes any free one")
	return func(con console, operands []string) error {
		dir := append(operands, "dist")[0]
		if _, err := net.ResolveTCPAddr("tcp", *addr); err != nil {
			return usagef("--addr wants HOST:PORT, such as 127.0.0.1:8080: %w", err)
		}
		if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
			return fmt.Errorf(`there is no browser build in %s; make one with "task build-wasm"`, dir)
		}
		folder, err := filepath.Abs(dir) // the working folder may be the one that is rebuilt
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", *addr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --addr", err)
		}
		if _, err := fmt.Fprintf(con.out, "http://%s/\n", listener.Addr()); err != nil {
			return err
		}
		con.tell("serving " + dir + "; Ctrl+C stops")
		server := http.Server{Handler: siteFolder(folder), ReadHeaderTimeout: 10 * time.Second}
		return server.Serve(listener)
	}
}

// siteFolder serves the files that a folder holds at the time of each request. It
// has no listings or dotfiles, and no link leads out of it.
type siteFolder string

func (s siteFolder) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.Contains(r.URL.Path, "/.") {
		http.NotFound(w, r)
		return
	}
	http.FileServerFS(s).ServeHTTP(w, r)
}

// Open calls absent whatever is not forbidden and cannot be served, since the file
// server takes any other error for a fault of its own.
func (s siteFolder) Open(name string) (fs.File, error) {
	file, err := s.open(name)
	if err != nil && !errors.Is(err, fs.ErrPermission) {
		return nil, fs.ErrNotExist
	}
	return file, err
}

func (s siteFolder) open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(s))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := fs.Stat(root.FS(), name)
	if err != nil {
		return nil, err
	}
	if info.Mode().IsRegular() {
		return root.FS().Open(name)
	}
	// All else must be a folder with a page of its own.
	page := path.Join(name, "index.html")
	if info, err := fs.Stat(root.FS(), page); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	folder, err := root.FS().Open(name)
	return struct{ fs.File }{folder}, err // without ReadDir, in case the page does not open
}
