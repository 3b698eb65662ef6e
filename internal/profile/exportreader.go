package profile

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"strconv"

	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
)

// Export is everything of a player's, as it has been read from a file.
type Export struct {
	settings Settings
	progress progressFile
	logbook  Logbook
	scores   Scores
	replays  []packedReplay // those that matter most first
	saves    []*replay.Replay
	ghosts   []*replay.Replay // that the saved runs race
}

type packedReplay struct {
	id      string
	data    []byte
	foreign bool
}

// Tally counts what it holds.
func (e *Export) Tally() Tally {
	return Tally{Scores: len(e.scores), Replays: len(e.replays), Saves: len(e.saves)}
}

var (
	errExportTooLarge = words.New("export.too-large")
	errExportCutOff   = words.New("export.cut-off")
	errNotAnExport    = words.New("export.not-one")
)

// IsExport reports whether a file that begins with these bytes can only be an export.
func IsExport(file []byte) bool { return bytes.HasPrefix(file, []byte{0x1f, 0x8b}) }

// ReadExport checks the whole of a file. A replay's form is checked, but it is not played.
func ReadExport(file []byte) (*Export, error) {
	if len(file) > replay.MaxSize {
		return nil, errExportTooLarge
	} else if !IsExport(file) {
		return nil, errNotAnExport
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, unpackingError(err)
	}
	limited := &io.LimitedReader{R: unpacked, N: maxUnpacked + 1}
	from := bufio.NewReader(limited)
	if front, err := from.Peek(len(exportMagic) + 1); err != nil && !errors.Is(err, io.EOF) {
		return nil, unpackingError(err)
	} else if string(front) != exportMagic+" " {
		return nil, errNotAnExport
	}
	r := exportReader{seen: map[string]int{}}
	r.judge = Open(new(storage.Memory), func(complaint error) { r.complaint = complaint })
	for n := 1; ; n++ {
		line, err := from.ReadBytes('\n')
		switch {
		case limited.N == 0 || n > maxLines+2*maxRuns:
			return nil, errExportTooLarge
		case errors.Is(err, io.EOF) && len(line) == 0:
			if r.seen["settings"] != 1 || r.seen["progress"] != 1 || r.seen["logbook"] != 1 {
				return nil, errExportCutOff
			}
			return &r.Export, nil
		case err != nil:
			return nil, unpackingError(err)
		}
		kind, value, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
		if err := r.take(string(kind), value); errors.Is(err, errExportTooLarge) || err != nil && n == 1 {
			return nil, err
		} else if err != nil {
			return nil, words.Wrap(err, "export.damaged-at", "n", strconv.Itoa(n))
		}
	}
}

func unpackingError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errExportCutOff
	}
	return words.New("export.damaged")
}

// exportReader takes an export's lines one by one.
type exportReader struct {
	Export
	// judge reads each document as it would its own, and any complaint is damage.
	judge          *Profile
	complaint      error
	seen           map[string]int
	ticks, undated int
}

func (r *exportReader) take(kind string, value []byte) (err error) {
	r.seen[kind]++
	switch kind {
	case exportMagic:
		if string(value) != strconv.Itoa(exportVersion) {
			return words.New("file.newer")
		}
	case "settings", "progress", "logbook":
		if len(value) > maxDocument || r.seen[kind] > 1 {
			return errExportTooLarge
		}
		return r.takeDocument(kind, value)
	case "score":
		return r.takeScore(value)
	case "replay", "save", "ghost":
		return r.takeRun(kind, value)
	}
	return nil // any other kind is a later version's
}

func (r *exportReader) takeDocument(kind string, value []byte) error {
	f, err := parse(value)
	switch {
	case err != nil:
	case kind == "settings":
		var file settingsFile
		file, err = r.judge.takeSettings(f)
		// A later version has more settings, and a wrong one is left at its default, which is never merged.
		r.settings, r.complaint = file.Settings, nil
	case kind == "progress":
		r.progress, err = r.judge.takeProgress(f)
	default:
		r.logbook, err = r.judge.takeLogbook(f)
	}
	return cmp.Or(err, r.complaint)
}

func (r *exportReader) takeScore(value []byte) error {
	const longest = 1 << 10
	if len(value) > longest {
		return errExportTooLarge
	}
	line, fault := parseScore(value)
	if line.Rules == 0 {
		fault = cmp.Or(fault, "rules")
	}
	if fault != "" {
		return words.New("logbook-file.wrong", "field", fault)
	}
	if line.Day == 0 {
		r.undated++
	}
	if r.scores = append(r.scores, line); r.undated > maxUndated || len(r.scores) > maxLines {
		return errExportTooLarge
	}
	return nil
}

func (r *exportReader) takeRun(kind string, value []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, value)
	if err != nil {
		return words.New("replay.not-one")
	}
	run, err := replay.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	switch r.ticks += run.Result.Tick; {
	case r.ticks > maxTicks || r.seen["replay"] > maxRuns || max(r.seen["save"], r.seen["ghost"]) > maxSaves:
		return errExportTooLarge
	case kind == "ghost":
		r.ghosts = append(r.ghosts, run)
	case kind == "replay":
		r.replays = append(r.replays, packedReplay{run.ID(), data, run.Foreign})
	case !isWord(run.Game) || run.Result.Over: // the game names its file
		return words.New("save.not-a-save")
	default:
		r.saves = append(r.saves, run)
	}
	return nil
}
