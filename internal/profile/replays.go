package profile

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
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
	if !isID(id) {
		return nil, fs.ErrNotExist
	}
	return p.readReplay(replayName(id))
}

// ReplayPath says where the replay with an id is.
func (p *Profile) ReplayPath(id string) string { return p.store.Where(replayName(id)) }

func (p *Profile) readReplay(name string) (*replay.Replay, error) {
	data, err := p.store.Read(name, replay.MaxSize)
	if errors.Is(err, storage.ErrTooLarge) {
		return nil, flaw{errors.New("it is larger than 16 MiB")}
	} else if err != nil {
		return nil, err
	}
	r, err := replay.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, flaw{err}
	}
	return r, nil
}

// keepReplay stores a replay under its id. A sound one that is there already is
// replaced only if that is asked for.
func (p *Profile) keepReplay(r *replay.Replay, replace bool) error {
	name := replayName(r.ID())
	_, err := p.readReplay(name)
	if err == nil && !replace {
		return nil
	}
	if errors.As(err, new(flaw)) {
		if err := p.setAside(name, err); err != nil {
			return err
		}
	}
	return p.store.Write(name, r.Encode())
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

// sortSpare lists as spare the newest of the stored replays that are in no table,
// and returns the others.
func (f *scoreFile) sortSpare(stored []string) (pruned []string) {
	age := map[string]int{}
	for i, id := range f.Spare {
		age[id] = len(f.Spare) - i
	}
	spare := slices.DeleteFunc(stored, func(id string) bool { return f.Scores.index(id) >= 0 })
	slices.SortStableFunc(spare, func(a, b string) int { return cmp.Compare(age[b], age[a]) })
	excess := max(len(spare)-spareReplays, 0)
	f.Spare = append([]string{}, spare[excess:]...)
	return spare[:excess]
}
