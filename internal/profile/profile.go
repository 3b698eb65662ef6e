// Package profile is what the arcade remembers about its players: [Settings],
// [Scores] with their replays, [Progress], and runs to continue.
//
// Several copies of the arcade can share one profile, since each change reads
// the file afresh under the store's lock. A file that cannot be understood is set
// aside under another name, never written over. docs/formats.md has the formats.
package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arcade/arcade/internal/storage"
)

const (
	version     = 1 // of the JSON files
	maxFileSize = 4 << 20
)

// Profile is one store's worth of memory.
type Profile struct {
	store   storage.Store
	tell    func(message string)
	pending chan struct{} // closed when the last background job is done
}

// Open returns the profile in a store. tell receives what the player should know
// about its files, and may be called from any goroutine.
func Open(store storage.Store, tell func(message string)) *Profile {
	return &Profile{store: store, tell: tell}
}

// fields is a JSON object whose values are still to be judged one by one.
type fields map[string]json.RawMessage

// UnmarshalJSON puts the keys in lower case.
func (f *fields) UnmarshalJSON(data []byte) error {
	var raw map[string]json.RawMessage
	err := json.Unmarshal(data, &raw)
	*f = fields{}
	for key, value := range raw {
		(*f)[strings.ToLower(strings.TrimSpace(key))] = value
	}
	return err
}

// read returns the fields of a JSON file, or nil if there is no such file or
// check finds it unusable. In that case it has been set aside.
func (p *Profile) read(name string, check func(fields) error) (fields, error) {
	data, err := p.store.Read(name, maxFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, storage.ErrTooLarge):
		return nil, p.setAside(name, errors.New("it is larger than 4 MiB"))
	case err != nil:
		return nil, err
	}
	f, err := parse(data)
	if err == nil {
		err = check(f)
	}
	if err != nil {
		return nil, p.setAside(name, err)
	}
	return f, nil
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
	if err := json.Unmarshal(data, &f); err != nil {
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
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.set-aside-%d", name, n)
		if _, err := p.store.Read(aside, 0); err == nil || errors.Is(err, storage.ErrTooLarge) {
			continue
		}
		if err := p.store.Rename(name, aside); err != nil {
			return fmt.Errorf("%s cannot be used (%w) or set aside: %w", name, why, err)
		}
		p.tell(fmt.Sprintf("%s cannot be used: %v. It is kept as %s.", name, why, aside))
		return nil
	}
}

func write[File scoreFile | progressFile | settingsFile](p *Profile, name string, file File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return p.store.Write(name, append(data, '\n'))
}

// locked runs a change while no other copy of the arcade is making one.
func (p *Profile) locked(change func() error) error {
	unlock, err := p.store.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}

// brief quotes a value from a file, short enough for a message.
func brief(value json.RawMessage) string {
	return fmt.Sprintf("%.24s", strings.Join(strings.Fields(string(value)), " "))
}
