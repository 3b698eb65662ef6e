package storage

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Forgiving returns a store that never fails to change. After the first change
// that s refuses, s is left as it is, later changes are kept in memory, and
// failed is called, once.
func Forgiving(s Store, failed func(error)) Store { return &forgiving{Store: s, failed: failed} }

type forgiving struct {
	Store
	failed func(error)

	mu      sync.Mutex
	changes map[string][]byte // nil until a failure; a nil file has been removed
}

// change tries to change the real store, and failing that notes the changes.
func (f *forgiving) change(real func() error, changes map[string][]byte) error {
	f.mu.Lock()
	sound := f.changes == nil
	f.mu.Unlock() // the real store may be slow, or wait for a lock
	var err error
	if sound {
		if err = real(); err == nil {
			return nil
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.changes == nil {
		f.changes = map[string][]byte{}
		f.failed(err)
	}
	maps.Copy(f.changes, changes)
	return nil
}

func (f *forgiving) Write(name string, data []byte) error {
	return f.change(func() error { return f.Store.Write(name, data) }, map[string][]byte{name: data})
}

func (f *forgiving) Rename(from, to string) error {
	return f.change(func() error { return f.Store.Rename(from, to) }, map[string][]byte{from: nil})
}

func (f *forgiving) Remove(name string) error {
	return f.change(func() error { return f.Store.Remove(name) }, map[string][]byte{name: nil})
}

func (f *forgiving) Lock() (func(), error) {
	unlock := func() {}
	err := f.change(func() error {
		real, err := f.Store.Lock()
		if err == nil {
			unlock = real
		}
		return err
	}, nil)
	return unlock, err
}

func (f *forgiving) Read(name string, limit int) ([]byte, error) {
	f.mu.Lock()
	data, changed := f.changes[name]
	f.mu.Unlock()
	if !changed {
		data, err := f.Store.Read(name, limit)
		if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrTooLarge) {
			return data, err
		}
		// What cannot be read must not be written over.
		_ = f.change(func() error { return err }, nil)
	}
	if data == nil {
		return nil, fs.ErrNotExist
	}
	return within(data, limit)
}

func (f *forgiving) List(folder string) ([]string, error) {
	names, err := f.Store.List(folder)
	_ = f.change(func() error { return err }, nil)
	f.mu.Lock()
	defer f.mu.Unlock()
	for name, data := range f.changes {
		names = slices.DeleteFunc(names, func(listed string) bool { return listed == name })
		if data != nil && strings.HasPrefix(name, folder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}
