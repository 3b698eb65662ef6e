package main

import (
	"math/rand/v2"
	"time"

	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes"
)

// newHost returns what the arcade needs from any system.
func newHost(store storage.Store, tell func(string)) scenes.Host {
	return scenes.Host{
		Store: store, Tell: tell, Now: time.Now,
		Seed: func() uint64 { return rand.Uint64N(1e9) }, // short enough to read out
	}
}
