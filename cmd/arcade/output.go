//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// output is a file that a flag names, to be written when the command ends.
type output struct {
	flag, name string // with no name, it was not asked for
	data       func() []byte
}

// checkOutputs finds now what would stop the files from being written later, or
// would have one of them replace another, or the input. It changes nothing.
func checkOutputs(outputs []output, input io.Reader) error {
	taken := map[string]fs.FileInfo{}
	if file, ok := input.(*os.File); ok {
		taken["--input"], _ = file.Stat()
	}
	for _, o := range outputs {
		if info, err := os.Stat(o.name); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
			continue // opening it would wait for its reader
		}
		file, isNew, err := openOutput(o.name)
		if err != nil {
			return fmt.Errorf("%s: %w", o.flag, err)
		}
		if isNew {
			defer removeTarget(o.name) // only after the others have been compared with it
		}
		info, err := file.Stat()
		if err := cmp.Or(err, file.Close()); err != nil {
			return err
		}
		for flag, other := range taken {
			if info.Mode().IsRegular() && os.SameFile(info, other) {
				return usagef("%s is the file of both %s and %s; give each its own", o.name, flag, o.flag)
			}
		}
		taken[o.flag] = info
	}
	return nil
}

// openOutput opens or makes a file, and leaves what it holds.
func openOutput(name string) (file *os.File, isNew bool, err error) {
	_, absent := os.Stat(name)
	file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	return file, errors.Is(absent, fs.ErrNotExist), err
}

// removeTarget removes a file, but not a link that leads to it.
func removeTarget(name string) {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		_ = os.Remove(target)
	}
}

// writeOutput writes a file, or leaves it as it was. It writes in place, since a
// file that is renamed over another loses its links and owner, needs a folder
// that can be written to, and cannot stand in for /dev/stdout.
func writeOutput(name string, data []byte) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, data, 0o666)
	}
	file, isNew, err := openOutput(name)
	if err != nil {
		return err
	}
	if err = cmp.Or(overwrite(file, data), file.Close()); err != nil && isNew {
		removeTarget(name)
	}
	return err
}

// overwrite cuts nothing off until the data is on disk. So if the disk fills, the
// old bytes still have their room, and are put back.
func overwrite(file *os.File, data []byte) error {
	was, err := file.Stat()
	if err != nil {
		return err
	}
	old := head(file.Name(), len(data))
	_, err = file.WriteAt(data, 0)
	if err = cmp.Or(err, file.Sync()); err != nil {
		_, _ = file.WriteAt(old, 0) // at worst it stops where the data did
		_ = file.Truncate(was.Size())
		return err
	}
	return file.Truncate(int64(len(data)))
}

// head returns what can be read of a file's first n bytes.
func head(name string, n int) []byte {
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(io.LimitReader(file, int64(n)))
	return data
}
