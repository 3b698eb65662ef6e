package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/words"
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

func (f flaw) Unwrap() error { return f.error }

func isFlaw(err error) bool { return errors.As(err, new(flaw)) }

// isFailure reports whether a file could not be reached, so that what it holds is unknown.
func isFailure(err error) bool { return storage.UnlessAbsent(err) != nil && !isFlaw(err) }

// readFields returns the fields of a JSON file, or nil if there is none.
func (p *Profile) readFields(name string) (fields, error) {
	data, err := p.store.Read(name, maxFileSize)
	if errors.Is(err, storage.ErrTooLarge) {
		return nil, flaw{words.New("file.too-large")}
	} else if err != nil {
		return nil, storage.UnlessAbsent(err)
	}
	f, err := parse(data)
	if err != nil {
		return nil, flaw{err}
	}
	return f, nil
}

func parse(data []byte) (fields, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, words.New("file.empty")
	}
	if json.Valid(data) {
		data = plainNumbers(data)
	}
	var f fields
	if err := json.Unmarshal(data, &f); f == nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, words.Wrap(err, "file.line", "n", strconv.Itoa(bytes.Count(data[:syntax.Offset], []byte("\n"))+1))
		}
		return nil, words.New("file.not-object")
	}
	var written float64
	if json.Unmarshal(f["version"], &written) == nil && written > version {
		return nil, words.New("file.newer")
	}
	delete(f, "version")
	return f, nil
}

// plainNumbers spells whole numbers such as 30.0 and 3e1 as 30, the only way that
// package json takes for an integer.
func plainNumbers(data []byte) (plain []byte) {
	const exact = 1 << 53 // a float64 holds each whole number below it
	tokens, copied := json.NewDecoder(bytes.NewReader(data)), 0
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		number, _ := token.(json.Number)
		if n, err := number.Float64(); err == nil && n == math.Trunc(n) && math.Abs(n) < exact {
			end := int(tokens.InputOffset())
			plain = strconv.AppendInt(append(plain, data[copied:end-len(number)]...), int64(n), 10)
			copied = end
		}
	}
	return append(plain, data[copied:]...)
}

// setAside renames a file to the first free name of its kind.
func (p *Profile) setAside(name string, why error) error {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.set-aside-%d", name, n)
		switch _, err := p.store.Read(aside, 0); {
		case errors.Is(err, fs.ErrNotExist):
			if err = p.withRoom(func() error { return p.store.Rename(name, aside) }); err == nil {
				p.tell(words.Wrap(why, "file.set-aside", "file", name, "aside", aside))
			}
			return err
		case err != nil && !errors.Is(err, storage.ErrTooLarge):
			return err
		}
	}
}

// tellKept is for a file that could not be set aside.
func (p *Profile) tellKept(name string, why error) {
	p.tellOnce(words.Wrap(why, "file.kept", "file", name))
}

// writeJSON refuses a file that could not be read again.
func (p *Profile) writeJSON(name string, data []byte) error {
	if len(data) > maxFileSize {
		return words.New("file.too-large")
	}
	return p.write(name, data)
}

func (p *Profile) write(name string, data []byte) error {
	p.refused = p.withRoom(func() error { return p.store.Write(name, data) })
	return p.refused
}

// brief quotes a value from a file, short enough for a message.
func brief(value json.RawMessage) string {
	return fmt.Sprintf("%.24s", strings.Join(strings.Fields(string(value)), " "))
}

// tidy forgives a word its letter case and the spaces round it.
func tidy(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
