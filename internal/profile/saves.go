package profile

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

const saveFolder = "saves"

// saveName names a game's nth slot, from 1.
func saveName(game string, n int) string {
	if n > 1 {
		game += "." + strconv.Itoa(n)
	}
	return saveFolder + "/" + game + replay.Extension
}

// Slot is the place of one run to continue. It touches its file only while that
// holds what it last read or wrote, so it never undoes another window's play.
type Slot struct {
	Run *replay.Replay // as it was read; nil for a new slot

	p    *Profile
	game string
	file saveFile
	// The pending change is to save next, or else to be rid of the file: by setting
	// it aside if it has a flaw, and by removing it if not.
	next *replay.Replay
	flaw error
}

// saveFile is a slot's file as it was last read or written.
type saveFile struct {
	number int    // 0 if there is no file
	data   []byte // nil if it is too large to read
	run    *replay.Replay
}

// NewSlot returns a slot for a game, which gets a file when it is first saved to.
func (p *Profile) NewSlot(game string) *Slot { return &Slot{p: p, game: game} }

// SavedRuns reads a game's runs to continue, the latest begun first. It sets aside
// the files that hold none.
func (p *Profile) SavedRuns(game string) (slots []*Slot) {
	p.wait()
	var unusable []*Slot
	numbers, unread := p.saveNumbers(game)
	for _, n := range numbers {
		data, err := p.store.Read(saveName(game, n), replay.MaxSize)
		if slices.ContainsFunc(p.slots, func(s *Slot) bool {
			return s.game == game && s.file.number == n && bytes.Equal(s.file.data, data)
		}) {
			continue // a pending change stands in its place
		}
		r, err := decodeReplay(data, err)
		s := &Slot{p: p, game: game, file: saveFile{n, data, r}}
		switch {
		case isFlaw(err):
			s.flaw, unusable = err, append(unusable, s)
		case err != nil:
			unread = cmp.Or(unread, storage.UnlessAbsent(err))
		case r.Game != game || r.Result.Over:
			s.flaw, unusable = words.New("save.not-a-save"), append(unusable, s)
		default:
			s.Run = r.Clone()
			slots = append(slots, s)
		}
	}
	if unread != nil && p.Unsaved() == nil {
		p.tellOnce(words.Wrap(unread, "save.unread"))
	}
	for _, s := range p.slots {
		if s.game == game && s.next != nil {
			s.Run = s.next.Clone()
			slots = append(slots, s)
		}
	}
	slices.SortStableFunc(slots, func(a, b *Slot) int {
		return cmp.Compare(cmp.Or(a.file.number, math.MaxInt), cmp.Or(b.file.number, math.MaxInt))
	})
	slices.Reverse(slots)
	for _, s := range unusable {
		s.SetAside(s.flaw)
	}
	return slots
}

// saveNumbers returns the numbers of a game's files.
func (p *Profile) saveNumbers(game string) (numbers []int, err error) {
	names, err := p.store.List(saveFolder)
	for _, name := range names {
		digits := strings.TrimPrefix(strings.TrimSuffix(name, replay.Extension), saveFolder+"/"+game+".")
		n, _ := strconv.Atoi(digits)
		if n = max(n, 1); name == saveName(game, n) && n < math.MaxInt {
			numbers = append(numbers, n)
		}
	}
	return numbers, err
}

// Save keeps a run in the slot. The packing and writing are done in the
// background, so that no frame waits for them; see [Profile.Flush].
func (s *Slot) Save(r *replay.Replay) {
	kept, p := r.Clone(), s.p
	p.later(func() {
		if s.next = kept; !slices.Contains(p.slots, s) {
			p.slots = append(p.slots, s)
		}
		p.storeSlots()
		p.report()
	})
}

// Drop forgets the slot's run. The slot can be saved to again.
func (s *Slot) Drop() { s.empty(nil) }

// SetAside moves away a run that cannot be continued, and says why.
func (s *Slot) SetAside(why error) { s.empty(why) }

// empty hands the file to a slot of its own, whose pending change no later Save
// can replace.
func (s *Slot) empty(flaw error) {
	p := s.p
	p.wait()
	p.slots = slices.DeleteFunc(p.slots, func(pending *Slot) bool { return pending == s })
	if s.file.number > 0 {
		p.slots = slices.Insert(p.slots, 0, &Slot{p: p, game: s.game, file: s.file, flaw: flaw})
	}
	s.file, s.next = saveFile{}, nil
	p.Flush()
}

// Overtaken reports whether another window has played the slot's run on, or
// finished it.
func (s *Slot) Overtaken() bool {
	p := s.p
	p.wait()
	if held, err := s.holdsFile(); held || err != nil || s.file.run == nil {
		return false
	}
	run := cmp.Or(s.next, s.file.run)
	continues := func(r *replay.Replay) bool { return r.Continues(run) }
	if slices.ContainsFunc(p.SavedRuns(s.game), func(other *Slot) bool { return other != s && continues(other.Run) }) {
		return true
	}
	return p.findReplay(p.Scores(), run, continues) != nil
}

// holdsFile reports whether the slot's file is as the slot left it.
func (s *Slot) holdsFile() (bool, error) {
	if s.file.number == 0 {
		return false, nil
	}
	data, err := s.p.store.Read(saveName(s.game, s.file.number), replay.MaxSize)
	if errors.Is(err, storage.ErrTooLarge) {
		return s.file.data == nil, nil
	}
	return err == nil && bytes.Equal(data, s.file.data), storage.UnlessAbsent(err)
}

// storeSlots tries the pending change of each slot.
func (p *Profile) storeSlots() {
	var failed error
	p.slots = slices.DeleteFunc(p.slots, func(s *Slot) bool {
		store := s.discard
		if s.next != nil {
			store = s.write
		}
		err := store()
		if failed = cmp.Or(failed, err); err == nil {
			s.next = nil
		}
		return err == nil
	})
	p.faults[saveFolder] = failed
}

func (s *Slot) write() error {
	if was := s.file.run; was != nil && was.Header == s.next.Header && slices.Equal(was.Inputs, s.next.Inputs) {
		return nil
	}
	file := saveFile{s.file.number, s.next.EncodeQuickly(), s.next}
	return s.p.locked(func() error {
		held, err := s.holdsFile()
		if err != nil {
			return err
		}
		if !held {
			taken, err := s.p.saveNumbers(s.game)
			if err != nil {
				return err
			}
			file.number = slices.Max(append(taken, 0)) + 1
		}
		if err := s.p.write(saveName(s.game, file.number), file.data); err != nil {
			return err
		}
		s.file = file
		return nil
	})
}

func (s *Slot) discard() error {
	name := saveName(s.game, s.file.number)
	err := s.p.locked(func() error {
		if held, err := s.holdsFile(); !held {
			return err
		}
		if s.flaw != nil {
			return s.p.setAside(name, s.flaw)
		}
		return s.p.store.Remove(name)
	})
	if err != nil && s.flaw != nil {
		s.p.tellKept(name, s.flaw)
	}
	return err
}
