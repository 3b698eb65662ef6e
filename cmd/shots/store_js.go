package main

import "github.com/arcade/arcade/internal/storage"

// realStore returns a store that costs what a player's does, and how to be rid of it.
func realStore() (store storage.Store, remove func(), err error) {
	return storage.Browser{}, func() {}, nil
}
