//go:build !js

package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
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
		root, err := os.OpenRoot(dir) // no link leads out of it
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
		server := http.Server{Handler: http.FileServerFS(root.FS()), ReadHeaderTimeout: 10 * time.Second}
		return server.Serve(listener)
	}
}
