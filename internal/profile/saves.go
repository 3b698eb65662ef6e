package profile

import (
	"errors"
	"io/fs"

	"github.com/arcade/arcade/internal/replay"
)

func saveName(game string) string { return "saves/" + game + replay.Extension }

// SaveRun keeps a run as the one to continue in its game. The packing and writing
// are done in the background, so that no frame waits for them; see [Profile.Flush].
func (p *Profile) SaveRun(r *replay.Replay) {
	kept := r.Clone()
	p.later(func() error { return p.store.Write(saveName(kept.Game), kept.EncodeQuickly()) })
}

// DropRun forgets a game's run to continue.
func (p *Profile) DropRun(game string) {
	p.later(func() error { return p.store.Remove(saveName(game)) })
}

// SavedRun returns a game's run to continue, or nil.
func (p *Profile) SavedRun(game string) (*replay.Replay, error) {
	p.Flush()
	r, err := p.readReplay(saveName(game))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.As(err, new(flaw)):
		return nil, p.SetRunAside(game, err)
	case err == nil && (r.Game != game || r.Result.Over):
		return nil, p.SetRunAside(game, errors.New("it is not an unfinished run of that game"))
	}
	return r, err
}

// SetRunAside moves away a saved run that cannot be continued, and says why.
func (p *Profile) SetRunAside(game string, why error) error {
	return p.locked(func() error { return p.setAside(saveName(game), why) })
}

// Flush waits until the runs that were saved or dropped are so on disk.
func (p *Profile) Flush() {
	if p.pending != nil {
		<-p.pending
	}
}

// later does a job in the background, after those before it.
func (p *Profile) later(job func() error) {
	before, done := p.pending, make(chan struct{})
	p.pending = done
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if err := job(); err != nil {
			p.tell("The run cannot be saved: " + err.Error())
		}
	}()
}
