package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arcade/arcade/internal/storage"
)

const (
	version     = 1 // of the JSON files
	maxFileSize = 4 << 20
)

// fields is a JSON object whose values are still to be judged one by one.
type fields map[string]json.RawMessage

// UnmarshalJSON tidies the keys. It leaves null as nil.
func (f *fields) UnmarshalJSON(data []byte) error {
	var raw map[string]json.RawMessage
	err := json.Unmarshal(data, &raw)
	if raw == nil {
		return err
	}
	*f = fields{}
	for _, key := range slices.Sorted(maps.Keys(raw)) {
		(*f)[tidy(key)] = raw[key]
	}
	return err
}

// flaw is an error in what a file holds, rather than in reaching it.
type flaw struct{ error }

// tryFile calls use with the fields of a JSON file, or with nil if there is none.
func (p *Profile) tryFile(name string, use func(fields) error) error {
	data, err := p.store.Read(name, maxFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return use(nil)
	case errors.Is(err, storage.ErrTooLarge):
		return flaw{errors.New("it is larger than 4 MiB")}
	case err != nil:
		return err
	}
	f, err := parse(data)
	if err != nil {
		return flaw{err}
	}
	return use(f)
}

// withFile is tryFile under the lock, which the caller holds: a file with a flaw
// is set aside, and use is then called with nil.
func (p *Profile) withFile(name string, use func(fields) error) error {
	err := p.tryFile(name, use)
	if why, ok := errors.AsType[flaw](err); ok {
		if err := p.setAside(name, why); err != nil {
			return err
		}
		return use(nil)
	}
	return err
}

// lookAt is withFile for a caller that changes nothing. It takes the lock only to
// set a file aside, so a read-only folder will do.
func (p *Profile) lookAt(name string, use func(fields) error) error {
	if err := p.tryFile(name, use); !errors.As(err, new(flaw)) {
		return err
	}
	return p.locked(func() error { return p.withFile(name, use) })
}

func parse(data []byte) (fields, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("it is empty")
	}
	var f fields
	if err := json.Unmarshal(data, &f); f == nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d: %w", bytes.Count(data[:syntax.Offset], []byte("\n"))+1, err)
		}
		return nil, errors.New("it is not a JSON object")
	}
	var written float64
	if json.Unmarshal(f["version"], &written) == nil && written > version {
		return nil, errors.New("it is from a newer version of Arcade")
	}
	delete(f, "version")
	return f, nil
}

// setAside renames a file to the first free name of its kind.
func (p *Profile) setAside(name string, why error) error {
	aside := ""
	for n := 1; aside == "" || p.has(aside); n++ {
		aside = fmt.Sprintf("%s.set-aside-%d", name, n)
	}
	if err := p.store.Rename(name, aside); err != nil {
		return fmt.Errorf("%s cannot be used (%w) or set aside: %w", name, why, err)
	}
	if !p.has(aside) { // a forgiving store only pretended
		aside = "it is"
	}
	p.tell(fmt.Sprintf("%s cannot be used: %v. It is kept as %s.", name, why, aside))
	return nil
}

func (p *Profile) has(name string) bool {
	_, err := p.store.Read(name, 0)
	return err == nil || errors.Is(err, storage.ErrTooLarge)
}

func write[File scoreFile | progressFile | settingsFile](p *Profile, name string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return p.store.Write(name, append(data, '\n'))
}

// brief quotes a value from a file, short enough for a message.
func brief(value json.RawMessage) string {
	return fmt.Sprintf("%.24s", strings.Join(strings.Fields(string(value)), " "))
}

// tidy forgives a word its letter case and the spaces round it.
func tidy(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
