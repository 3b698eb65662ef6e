//go:build !js

package storage

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/arcade/arcade/internal/words"
)

// Folder is a store on disk. It is made when it is first written.
type Folder string

// Home returns the player's data folder: $ARCADE_HOME, or else arcade in their
// configuration folder.
func Home() (Folder, error) {
	if home := os.Getenv("ARCADE_HOME"); home != "" {
		home, err := filepath.Abs(home)
		return Folder(home), err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", words.Wrap(err, "storage.no-home")
	}
	return Folder(filepath.Join(config, "arcade")), nil
}

// Where implements [Store].
func (f Folder) Where(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Read implements [Store].
func (f Folder) Read(name string, limit int) ([]byte, error) {
	file, err := os.Open(f.Where(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	return within(data, limit)
}

// Write implements [Store].
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.Where(name)), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(f.Where(name), bytes.NewReader(data))
}

// Rename implements [Store].
func (f Folder) Rename(from, to string) error { return os.Rename(f.Where(from), f.Where(to)) }

// Remove implements [Store].
func (f Folder) Remove(name string) error { return UnlessAbsent(os.Remove(f.Where(name))) }

// List implements [Store].
func (f Folder) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(f.Where(folder))
	var names []string
	for _, e := range entries {
		names = append(names, folder+"/"+e.Name())
	}
	return names, UnlessAbsent(err)
}

// Lock implements [Store]. The system frees the lock of a process that dies.
func (f Folder) Lock() (func(), error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(f.Where("lock"))
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}
