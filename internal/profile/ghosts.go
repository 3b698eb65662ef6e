package profile

import (
	"io/fs"
	"slices"

	"github.com/arcade/arcade/internal/replay"
)

const ghostFolder = "ghosts"

func ghostName(id string) string { return ghostFolder + "/" + id + replay.Extension }

// KeepGhost stores the replay that a run is about to race, so that it is there when the
// run is continued. It removes the ghosts that no saved run races.
func (p *Profile) KeepGhost(r *replay.Replay) error {
	p.wait()
	return p.locked(func() error {
		if unused, err := p.unusedGhosts(); err == nil { // else any may be in use
			for _, name := range unused {
				_ = p.store.Remove(name) // it is met again next time
			}
		}
		return p.withRoom(func() error { return p.store.Write(ghostName(r.ID()), r.Encode()) })
	})
}

func (p *Profile) unusedGhosts() ([]string, error) {
	ghosts, err := p.store.List(ghostFolder)
	if err != nil || len(ghosts) == 0 {
		return nil, err
	}
	saves, err := p.store.List(saveFolder)
	for _, name := range saves {
		saved, unread := decodeReplay(p.store.Read(name, replay.MaxSize))
		if isFailure(unread) {
			return nil, unread
		} else if unread == nil {
			ghosts = slices.DeleteFunc(ghosts, func(ghost string) bool { return ghost == ghostName(saved.Ghost) })
		}
	}
	return ghosts, err
}

// Ghost reads the replay with an id that a saved run races.
func (p *Profile) Ghost(id string) (*replay.Replay, error) {
	if p.wait(); !isID(id) {
		return nil, fs.ErrNotExist
	}
	if r, err := decodeReplay(p.store.Read(ghostName(id), replay.MaxSize)); err == nil && r.ID() == id {
		return r, nil
	}
	return p.loadReplay(id)
}
