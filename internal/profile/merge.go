package profile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
)

// headroom is what a merge that fills the store gives back, so that play can still be saved.
const headroom = 256 << 10

// Merge adds an export to the profile, and counts what was new. Of two records the
// better stands, so merging the same export again changes nothing.
func (p *Profile) Merge(e *Export) (added Tally) {
	p.logbook.change(func(b *Logbook) { b.merge(e.logbook) }) // before the tables, from which a new one begins
	p.ChangeSettings(func(s *Settings) { s.merge(e.settings) })
	p.progress.change(func(file *progressFile) { file.merge(e.progress) })
	added.Scores = p.mergeScores(e.scores)
	raced := map[string]bool{}
	for _, run := range e.saves {
		if p.mergeSave(run) {
			added.Saves, raced[run.Ghost] = added.Saves+1, true
		}
	}
	added.Replays, added.LeftOut = p.mergeReplays(e.replays)
	for _, ghost := range e.ghosts {
		if raced[ghost.ID()] && p.KeepGhost(ghost) != nil {
			added.LeftOut++
		}
	}
	return added
}

// merge takes the other's value for each setting that is still at its default.
func (s *Settings) merge(other Settings) {
	other.Server = "" // only a player chooses a server
	var ours, theirs, defaults map[string]json.RawMessage
	// Each is what marshal made.
	_, _, _ = json.Unmarshal(marshal(*s), &ours), json.Unmarshal(marshal(other), &theirs), json.Unmarshal(marshal(Defaults()), &defaults)
	for key := range theirs {
		if !bytes.Equal(ours[key], defaults[key]) {
			delete(theirs, key)
		}
	}
	taken, _ := json.Marshal(theirs)
	_ = json.Unmarshal(taken, s)
	s.Learnt = union(s.Learnt, other.Learnt)
}

func union(list, more []string) []string {
	listed := map[string]bool{}
	for _, item := range list {
		listed[item] = true
	}
	for _, item := range more {
		if !listed[item] {
			list, listed[item] = append(list, item), true
		}
	}
	return list
}

func (f *progressFile) merge(other progressFile) {
	for mode, theirs := range other.Modes {
		r := f.Modes[mode]
		r.Reached, r.Medals = max(r.Reached, theirs.Reached), union(r.Medals, theirs.Medals)
		if r.addDays(theirs.Stretches(), max(DayOf(r.Day), DayOf(theirs.Day))); r.Day == theirs.Day {
			r.DayBest = max(r.DayBest, theirs.DayBest)
		}
		f.Modes[mode] = r
	}
	for game, theirs := range other.Games {
		ours := f.Games[game]
		f.Games[game] = Career{ours.Feats.Join(theirs.Feats), cmp.Or(ours.Chosen, theirs.Chosen)}
	}
}

func (p *Profile) mergeScores(lines Scores) (added int) {
	before, _ := p.AllScores() // what is out of reach is joined when its day is put away
	had := map[string]Score{}
	for _, line := range before {
		had[line.Replay] = line
	}
	var fresh Scores
	for _, line := range slices.Concat(before, lines).ownFirst().ranked() {
		if old, known := had[line.Replay]; !known || old.Foreign != line.Foreign {
			fresh = append(fresh, line)
		}
	}
	p.scores.change(func(file *scoreFile) { file.Scores = append(file.Scores, fresh...).ownFirst().ranked() })
	return len(fresh)
}

// mergeSave keeps a run to continue, unless it has been played as far here.
func (p *Profile) mergeSave(run *replay.Replay) bool {
	further := func(other *replay.Replay) bool { return other.Continues(run) }
	slot := p.NewSlot(run.Game)
	for _, saved := range p.SavedRuns(run.Game) {
		if further(saved.Run) {
			return false
		} else if run.Continues(saved.Run) {
			slot = saved
		}
	}
	if p.findReplay(p.Scores(), run, further) != nil {
		return false
	}
	slot.Save(run)
	p.Flush()
	return true
}

// mergeReplays stores the replays of the tables' lines and of the latest runs. They
// come last, so that a store with too little room loses no result.
func (p *Profile) mergeReplays(replays []packedReplay) (added, leftOut int) {
	file := p.scores.read()
	wanted := map[string]bool{}
	for _, line := range file.Scores {
		wanted[line.Replay] = true
	}
	spare := len(file.Spare)
	for _, run := range slices.Backward(p.Logbook().Runs) {
		id := run.Line.Replay
		if spare < spareReplays && !wanted[id] && !slices.Contains(file.Spare, id) && slices.ContainsFunc(replays, func(r packedReplay) bool { return r.id == id }) {
			wanted[id], spare = true, spare+1
		}
	}
	var missing []packedReplay
	for _, r := range replays {
		if !wanted[r.id] {
			continue
		}
		// A run of the player's own may have come here first as a guest's.
		kept, err := p.readReplay(r.id)
		if errors.Is(err, fs.ErrNotExist) || kept != nil && kept.Foreign && !r.foreign {
			missing, wanted[r.id] = append(missing, r), false
		}
	}
	if len(missing) == 0 {
		return 0, 0
	}
	_ = p.locked(func() (err error) { // what is not written is counted
		for ; added < len(missing); added++ {
			if err = p.store.Write(replayName(missing[added].id), missing[added].data); err != nil {
				break
			}
		}
		for freed := 0; errors.Is(err, storage.ErrFull) && freed < headroom && added > 0; freed += len(missing[added].data) {
			added--
			_ = p.store.Remove(replayName(missing[added].id))
		}
		return err
	})
	return added, len(missing) - added
}
