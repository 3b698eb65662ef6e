//go:build !js

package main

import (
	"os"

	"github.com/arcade/arcade/internal/storage"
)

// realStore returns a store that costs what a player's does, and how to be rid of it.
func realStore() (store storage.Store, remove func(), err error) {
	dir, err := os.MkdirTemp("", "arcade-trace")
	return storage.Folder(dir), func() { _ = os.RemoveAll(dir) }, err
}
