//go:build !js

package main

import (
	"encoding/json"
	"flag"
	"fmt"

	"github.com/arcade/arcade/internal/api"
)

// verdict is the JSON of a run that was sent. Scripts rely on its names.
type verdict struct {
	api.Run
	File string `json:"file"`
	Link string `json:"link,omitempty"`
}

func defineSubmit(set *flag.FlagSet) action {
	name := set.String("name", "", "join under this `NAME`, which agrees that anyone may see it and the runs; only the first time needs it")
	return func(con console, files []string) (failed error) {
		if con.server == "" {
			return usagef("name the server, with --server URL or $ARCADE_SERVER")
		}
		s, err := newSender(con, *name)
		if err != nil {
			return err
		}
		for _, file := range files {
			r, err := decodeFile(file) // the server may know rules that this build does not
			if err != nil {
				con.tell(file + ": " + err.Error())
				failed = errReported
				continue
			}
			r.Rival, r.Ghost = "", "" // which are someone else's
			run, err := s.send(r.Encode())
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			line := verdict{Run: run, File: file}
			if run.Status == api.Verified {
				line.Link = api.ShortLink(con.server, run.ID)
			} else {
				con.tell(file + ": refused: " + run.Reason)
				failed = errReported
			}
			if err := json.NewEncoder(con.out).Encode(line); err != nil {
				return err
			}
		}
		return failed
	}
}
