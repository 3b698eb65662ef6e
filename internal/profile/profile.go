// Package profile is what the arcade remembers about its players: [Settings],
// [Scores] with their replays, [Progress], [Careers], a [Logbook], and runs to continue.
//
// Several copies of the arcade can share one profile, since each change is made
// to the file as it is read afresh under the store's lock. A change that cannot
// be stored stays pending: reads show it, and it is tried again. A file that
// cannot be understood is set aside under another name, never written over.
// docs/formats.md has the formats.
package profile

import (
	"maps"
	"slices"
	"sync/atomic"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

// Profile is one store's worth of memory. It and its slots are for one goroutine.
type Profile struct {
	store storage.Store
	tell  func(message error)
	// busy is closed when the last background save is done. Until then the fields
	// below are that save's, so each method that uses them begins with wait.
	busy chan struct{}

	settings document[settingsFile]
	progress document[progressFile]
	scores   document[scoreFile]
	logbook  document[Logbook]
	entering map[string]bool           // the ids of the runs whose lines are still to be written
	unstored map[string]*replay.Replay // by id, the replays that are still to be written
	unsigned map[string]string         // by id, the names that are still to be put in them
	slots    []*Slot                   // those with a change that is still to be stored

	underRules1 map[string]bool // by id, the replays that need not be read again to know that

	told    map[string]bool
	faults  map[string]error // by file, why its last use failed, or nil
	refused error            // why the last write failed, or nil
	unsaved atomic.Pointer[error]
}

// Open returns the profile in a store. tell receives what the player should know
// about its files, as a [words.Message], and may be called from any goroutine.
func Open(store storage.Store, tell func(message error)) *Profile {
	p := &Profile{
		store: store, tell: tell, told: map[string]bool{}, faults: map[string]error{}, underRules1: map[string]bool{},
		entering: map[string]bool{}, unstored: map[string]*replay.Replay{}, unsigned: map[string]string{},
	}
	p.settings = newDocument(p, settingsName, settingsFile{version, Defaults()}, p.takeSettings)
	p.progress = newDocument(p, progressName, progressFile{version, Progress{}, Careers{}}, p.takeProgress)
	p.scores = newDocument(p, scoresName, scoreFile{Version: version}, p.takeScores)
	p.logbook = newDocument(p, logbookName, blankLogbook(), p.takeLogbook)
	p.scores.first, p.scores.write, p.scores.done = p.beforeScores, p.writeScores, func() { clear(p.entering) }
	return p
}

// Unsaved returns why something is only in memory, or nil. It never waits.
func (p *Profile) Unsaved() error {
	if err := p.unsaved.Load(); err != nil {
		return *err
	}
	return nil
}

// Retry tries again to store what is pending. It is free when nothing is.
func (p *Profile) Retry() {
	if p.Unsaved() != nil {
		p.Flush()
	}
}

// Flush waits for the saves in the background, and tries to store what is pending.
func (p *Profile) Flush() {
	p.wait()
	p.storeSlots() // first, since a dropped run makes room
	p.settings.retry()
	p.progress.retry()
	p.logbook.retry()
	if p.faults[replayFolder] != nil { // replays are stored along with the tables
		p.scores.commit()
	} else {
		p.scores.retry()
	}
	p.report()
}

// report tells the player when saving starts to fail, and when all is stored again.
func (p *Profile) report() {
	for _, name := range slices.Sorted(maps.Keys(p.faults)) {
		if err := p.faults[name]; err != nil {
			if p.unsaved.Swap(&err) == nil {
				p.tell(words.Wrap(err, "saving.fails"))
			}
			return
		}
	}
	// A change that is given up, such as the save of a run that has ended, proves nothing.
	if p.refused == nil && p.unsaved.Swap(nil) != nil {
		p.tell(words.New("saving.works"))
	}
}

// tellOnce is for what a file holds, which is met each time that it is read.
func (p *Profile) tellOnce(message error) {
	if !p.told[message.Error()] {
		p.told[message.Error()] = true
		p.tell(message)
	}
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

// later does a job in the background, after those before it.
func (p *Profile) later(job func()) {
	before, done := p.busy, make(chan struct{})
	p.busy = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		job()
	}()
}

func (p *Profile) wait() {
	if p.busy != nil {
		<-p.busy
	}
}
