// Package profile is what the arcade remembers about its players: [Settings],
// [Scores] with their replays, [Progress], and runs to continue.
//
// Several copies of the arcade can share one profile, since each change reads
// the file afresh under the store's lock. A file that cannot be understood is set
// aside under another name, never written over. docs/formats.md has the formats.
package profile

import "github.com/arcade/arcade/internal/storage"

// Profile is one store's worth of memory.
type Profile struct {
	store   storage.Store
	tell    func(message string)
	pending chan struct{} // closed when the last background job is done
}

// Open returns the profile in a store. tell receives what the player should know
// about its files, and may be called from any goroutine.
func Open(store storage.Store, tell func(message string)) *Profile {
	return &Profile{store: store, tell: tell}
}

// locked runs a change while no other copy of the arcade is making one.
func (p *Profile) locked(change func() error) error {
	unlock, err := p.store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}
