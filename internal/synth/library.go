package synth

import (
	"fmt"
	"io/fs"
)

// A Library holds sounds, loops and tunes by name. It never changes once
// loaded, so any number of mixers may share one.
type Library struct {
	scores map[string]*score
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
func (l *Library) Has(name string) bool { return l.scores[name] != nil }

// find returns the named score, and panics unless there is one of that kind.
func (l *Library) find(k kind, name string) *score {
	s := l.scores[name]
	if s == nil || s.kind != k {
		panic(fmt.Sprintf("synth: no %s is named %q", k, name))
	}
	return s
}
