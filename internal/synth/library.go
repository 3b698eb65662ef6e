package synth

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"
)

// A Library holds sounds, loops and tunes by name. Any number of mixers may share one.
type Library struct {
	scores map[string]*score
	// The tunes that [Open] has put off, and how many of them Prepare has been through.
	later    []laterTune
	prepared atomic.Int64
}

type laterTune struct {
	name string
	read func() *score // once
}

// Open is [Load], but puts off each tune until it is played or prepared, and then
// panics if it has a fault. Each must be in a file of its own name.
func Open(fsys fs.FS) (*Library, error) {
	l := &Library{scores: map[string]*score{}}
	if err := l.read(fsys, "sounds/*.txt", parseRecipes); err != nil {
		return nil, err
	}
	err := l.read(fsys, "music/*.txt", func(file, text string) ([]*score, error) {
		name := strings.TrimSuffix(path.Base(file), ".txt")
		l.later = append(l.later, laterTune{name, sync.OnceValue(func() *score { return mustParseTune(name, file, text) })})
		return nil, nil
	})
	if err != nil {
		return nil, err
	}
	return l, nil
}

func mustParseTune(name, file, text string) *score {
	tune, err := parseTune(file, text)
	if err == nil && tune.name != name {
		err = tune.origin.wrap(fmt.Errorf("%q is not the name of its file", tune.name))
	}
	if err != nil {
		panic("synth: " + err.Error())
	}
	return tune
}

// Prepare reads one more of the tunes that were put off, if any is left, so that
// no frame of a fight has to.
func (l *Library) Prepare() {
	if next := l.prepared.Add(1) - 1; next < int64(len(l.later)) {
		l.later[next].read()
	}
}

// Load reads the sounds and loops in sounds/*.txt and the tunes in music/*.txt.
// Names are taken in lower case, and no two may be the same. An error in a
// recipe begins with its file and line.
func Load(fsys fs.FS) (*Library, error) {
	l := &Library{scores: map[string]*score{}}
	if err := l.read(fsys, "sounds/*.txt", parseRecipes); err != nil {
		return nil, err
	}
	err := l.read(fsys, "music/*.txt", func(file, text string) ([]*score, error) {
		tune, err := parseTune(file, text)
		return []*score{tune}, err
	})
	if err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Library) read(fsys fs.FS, glob string, parse func(file, text string) ([]*score, error)) error {
	files, err := fs.Glob(fsys, glob)
	if err != nil {
		return fmt.Errorf("listing %s: %w", glob, err)
	}
	for _, file := range files {
		text, err := fs.ReadFile(fsys, file)
		if err != nil {
			return fmt.Errorf("loading sound: %w", err)
		}
		scores, err := parse(file, string(text))
		if err != nil {
			return err
		}
		for _, s := range scores {
			if first := l.scores[s.name]; first != nil {
				return s.origin.wrap(fmt.Errorf("%q is already defined at %s:%d", s.name, first.origin.file, first.origin.number))
			}
			l.scores[s.name] = s
		}
	}
	return nil
}

// Has reports whether name is a sound, a loop or a tune in the library.
func (l *Library) Has(name string) bool { return l.named(name) != nil }

func (l *Library) named(name string) *score {
	for _, tune := range l.later {
		if tune.name == name {
			return tune.read()
		}
	}
	return l.scores[name]
}

// find returns the named score, and panics unless there is one of that kind.
func (l *Library) find(k kind, name string) *score {
	s := l.named(name)
	if s == nil || s.kind != k {
		panic(fmt.Sprintf("synth: no %s is named %q", k, name))
	}
	return s
}
