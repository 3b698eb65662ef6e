package profile

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

const (
	replayFolder = "replays"
	// spareReplays is how many replays that are in no table are kept.
	spareReplays = 20
)

func replayName(id string) string { return replayFolder + "/" + id + replay.Extension }

func isID(text string) bool { return len(text) == 16 && strings.Trim(text, "0123456789abcdef") == "" }

// Replay reads the replay with an id.
func (p *Profile) Replay(id string) (*replay.Replay, error) {
	p.wait()
	return p.loadReplay(id)
}

// KeptReplays lists the ids of those that can be asked for.
func (p *Profile) KeptReplays() []string {
	p.wait()
	ids, _ := p.replayIDs() // what is out of reach cannot be
	return slices.AppendSeq(ids, maps.Keys(p.unstored))
}

// ReplayPath says where the replay with an id is.
func (p *Profile) ReplayPath(id string) string { return p.store.Where(replayName(id)) }

// Owns reports whether a run plays out the same as a kept one of the player's own.
func (p *Profile) Owns(r *replay.Replay) bool {
	return p.findReplay(p.Scores(), r, func(kept *replay.Replay) bool { return !kept.Foreign && kept.PlaysAs(r) }) != nil
}

// loadReplay reads a replay, with its pending changes.
func (p *Profile) loadReplay(id string) (*replay.Replay, error) {
	r, err := p.readReplay(id)
	if err != nil {
		if p.unstored[id] == nil {
			return nil, err
		}
		r = p.unstored[id].Clone()
	}
	r.Name = cmp.Or(p.unsigned[id], r.Name)
	return r, nil
}

// soundReplay returns the replay with an id, or nil if there is none that makes a
// sound line. It fails only if the file is out of reach.
func (p *Profile) soundReplay(id string) (*replay.Replay, error) {
	r, err := p.loadReplay(id)
	if isFailure(err) {
		return nil, err
	}
	if r != nil && (r.ID() != id || scoreOf(r).fault() != "") {
		r = nil
	}
	return r, nil
}

func (p *Profile) readReplay(id string) (*replay.Replay, error) {
	if !isID(id) {
		return nil, fs.ErrNotExist
	}
	return decodeReplay(p.store.Read(replayName(id), replay.MaxSize))
}

// decodeReplay makes a replay of what a store has read.
func decodeReplay(data []byte, err error) (*replay.Replay, error) {
	if errors.Is(err, storage.ErrTooLarge) {
		return nil, flaw{words.New("file.replay-too-large")}
	} else if err != nil {
		return nil, err
	}
	r, err := replay.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, flaw{err}
	}
	return r, nil
}

// findReplay returns a kept replay that matches, or nil: one in a table if it can.
// Of those it reads only the ones that have the game and seed of like.
func (p *Profile) findReplay(scores Scores, like *replay.Replay, matches func(*replay.Replay) bool) *replay.Replay {
	var ids []string
	for _, line := range scores {
		if line.Game == like.Game && line.Seed == like.Seed {
			ids = append(ids, line.Replay)
		}
	}
	stored, _ := p.replayIDs() // what is out of reach matches nothing
	others := slices.AppendSeq(stored, maps.Keys(p.unstored))
	slices.Sort(others)
	ids = append(ids, slices.DeleteFunc(others, func(id string) bool { return scores.index(id) >= 0 })...)
	for _, id := range ids {
		if r, _ := p.loadReplay(id); r != nil && matches(r) && r.ID() == id {
			return r
		}
	}
	return nil
}

// storeReplays writes the pending replays and names, if it has the lock.
func (p *Profile) storeReplays(lockErr error) {
	var failed error
	ids := slices.AppendSeq(slices.Collect(maps.Keys(p.unstored)), maps.Keys(p.unsigned))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		err := lockErr
		if err == nil {
			err = p.storeReplay(id)
		}
		if failed = cmp.Or(failed, err); err == nil {
			delete(p.unstored, id)
			delete(p.unsigned, id)
		}
	}
	p.faults[replayFolder] = failed
}

// storeReplay changes nothing but the name in a sound replay that is there already.
func (p *Profile) storeReplay(id string) error {
	r, err := p.readReplay(id)
	switch {
	case isFailure(err):
		return err
	case err == nil && cmp.Or(p.unsigned[id], r.Name) == r.Name, err != nil && p.unstored[id] == nil:
		return nil
	case isFlaw(err):
		if err := p.setAside(replayName(id), err); err != nil {
			return err
		}
	}
	r = cmp.Or(r, p.unstored[id])
	r.Name = cmp.Or(p.unsigned[id], r.Name)
	return p.write(replayName(id), r.Encode())
}

func (p *Profile) replayIDs() ([]string, error) {
	names, err := p.store.List(replayFolder)
	var ids []string
	for _, name := range names {
		if id, ok := strings.CutSuffix(path.Base(name), replay.Extension); ok && isID(id) {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// spareOf returns those of the stored replays that are in no table, oldest first.
func (f *scoreFile) spareOf(stored []string) []string {
	age := map[string]int{}
	for i, id := range f.Spare {
		age[id] = len(f.Spare) - i
	}
	spare := slices.DeleteFunc(stored, func(id string) bool { return f.Scores.index(id) >= 0 })
	slices.SortStableFunc(spare, func(a, b string) int { return cmp.Compare(age[b], age[a]) })
	return spare
}

// prune removes a spare replay. One that stays is met again at the next pruning.
func (p *Profile) prune(id string) {
	// What cannot be read may be a newer version's, and is not ours to remove.
	if _, unread := p.readReplay(id); unread == nil {
		_ = p.store.Remove(replayName(id))
	}
}

// withRoom makes a change under the lock. While the store is too full for it, the
// spare replays give way, oldest first.
func (p *Profile) withRoom(change func() error) error {
	err := change()
	if !errors.Is(err, storage.ErrFull) {
		return err
	}
	var file scoreFile
	if f, _ := p.readFields(scoresName); p.takeLines(f, &file) != nil {
		return err // without sound tables, no replay is known to be spare
	}
	ids, _ := p.replayIDs()
	for _, id := range file.spareOf(ids) {
		if errors.Is(err, storage.ErrFull) && !p.entering[id] {
			p.prune(id)
			err = change()
		}
	}
	return err
}
