//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
)

func export(con console, operands []string) error {
	name := operands[0]
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if _, err := profile.ReadExport(head(name, replay.MaxSize+1)); err != nil {
			return fmt.Errorf("%s is there already, and is no export; name another file", name)
		}
	}
	home, err := storage.Home()
	if err != nil {
		return err
	}
	p := profile.Open(home, con.explain)
	file, tally, err := p.Export()
	if err != nil {
		return err
	} else if p.Unsaved() != nil {
		return errors.New("nothing was exported, since the data folder could not all be read")
	}
	if err := writeOutput(name, file); err != nil {
		return err
	}
	con.tell(fmt.Sprintf("%s holds %s", name, counted(tally)))
	return nil
}

func counted(tally profile.Tally) string {
	text := fmt.Sprintf("scores: %d, replays: %d, saved runs: %d", tally.Scores, tally.Replays, tally.Saves)
	if tally.LeftOut > 0 {
		text += fmt.Sprintf("; replays with no room: %d", tally.LeftOut)
	}
	return text
}

// isExport reports whether a file is for [mergeExport]. A pipe is not, since a look at it would use it up.
func isExport(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular() && profile.IsExport(head(name, 2))
}

func mergeExport(con console, home storage.Folder, name string) error {
	file, err := os.Open(name)
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, replay.MaxSize+1))
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return unread.Err
	}
	all, err := profile.ReadExport(data)
	if err != nil {
		return err
	}
	p := profile.Open(home, con.explain)
	added := p.Merge(all)
	if p.Unsaved() != nil {
		return errors.New("it could not all be stored")
	}
	_, err = fmt.Fprintf(con.out, "%s: merged; new %s\n", printable(name), counted(added))
	return err
}
