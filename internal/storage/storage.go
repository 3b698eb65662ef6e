// Package storage keeps small named files: in a [Folder] on the desktop, in the
// page's local storage in a browser, or in [Memory].
package storage

import (
	"errors"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/arcade/arcade/internal/words"
)

// Store is a set of files. Names are relative, and slashes part their folders.
type Store interface {
	// Read returns a file. The error is [fs.ErrNotExist] if there is none, and
	// [ErrTooLarge] if it has more than limit bytes.
	Read(name string, limit int) ([]byte, error)
	// Write replaces a file, wholly or not at all.
	Write(name string, data []byte) error
	// Rename gives a file a new name.
	Rename(from, to string) error
	// Remove deletes a file, if it exists.
	Remove(name string) error
	// List returns the full names of the files in a folder, in order.
	List(folder string) ([]string, error)
	// Lock keeps other locks, in any process, waiting until unlock is called.
	Lock() (unlock func(), err error)
	// Where says where a player can find a file.
	Where(name string) string
}

// ErrTooLarge is the error for a file that is past its limit.
var ErrTooLarge error = words.New("storage.too-large")

// ErrFull is the error for a change that a browser has no room for.
var ErrFull error = words.New("storage.full")

// Memory is a store that lasts as long as the process. Its zero value is empty.
type Memory struct {
	lock  sync.Mutex // the one that Lock takes
	mu    sync.Mutex
	files map[string][]byte
}

// Read implements [Store].
func (m *Memory) Read(name string, limit int) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return within(data, limit)
}

// Write implements [Store].
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = data
	return nil
}

// Rename implements [Store].
func (m *Memory) Rename(from, to string) error { return move(m, from, to) }

// Remove implements [Store].
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// List implements [Store].
func (m *Memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool {
		return !strings.HasPrefix(name, folder+"/")
	}), nil
}

// Lock implements [Store].
func (m *Memory) Lock() (func(), error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

// Where implements [Store].
func (m *Memory) Where(name string) string { return name }

func within(data []byte, limit int) ([]byte, error) {
	if len(data) > limit {
		return nil, ErrTooLarge
	}
	return data, nil
}

// move renames by copying, for stores that have no better way.
func move(s Store, from, to string) error {
	data, err := s.Read(from, math.MaxInt)
	if err != nil {
		return err
	}
	if err := s.Write(to, data); err != nil {
		return err
	}
	return s.Remove(from)
}

// UnlessAbsent returns nil in place of the error of a file that is not there.
func UnlessAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
