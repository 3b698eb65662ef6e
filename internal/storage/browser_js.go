package storage

import (
	"encoding/base64"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"

	"github.com/arcade/arcade/internal/words"
)

// Browser is the page's local storage. It holds text, so files are in base64.
type Browser struct{}

// prefix keeps clear of other pages on the same host.
const prefix = "arcade/"

// local uses the local storage. What a browser throws when that is blocked or
// full reaches Go as a panic, which is returned as an error.
func local(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = words.New("storage.blocked")
			if e, ok := thrown.(js.Error); ok && e.Get("name").String() == "QuotaExceededError" {
				err = ErrFull
			}
		}
	}()
	// Even reading the property can throw, and only calls pass that on to Go.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

// Read implements [Store].
func (Browser) Read(name string, limit int) ([]byte, error) {
	var item js.Value
	if err := local(func(s js.Value) { item = s.Call("getItem", prefix+name) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	// An item that is not base64 reads as a cut-off file, and is set aside as one.
	data, _ := base64.StdEncoding.DecodeString(item.String())
	return within(data, limit)
}

// Write implements [Store].
func (Browser) Write(name string, data []byte) error {
	return local(func(s js.Value) { s.Call("setItem", prefix+name, base64.StdEncoding.EncodeToString(data)) })
}

// Rename implements [Store].
func (b Browser) Rename(from, to string) error { return move(b, from, to) }

// Remove implements [Store].
func (Browser) Remove(name string) error {
	return local(func(s js.Value) { s.Call("removeItem", prefix+name) })
}

// List implements [Store].
func (Browser) List(folder string) (names []string, err error) {
	err = local(func(s js.Value) {
		for i := range s.Get("length").Int() {
			if key := s.Call("key", i).String(); strings.HasPrefix(key, prefix+folder+"/") {
				names = append(names, key[len(prefix):])
			}
		}
	})
	slices.Sort(names)
	return names, err
}

// Lock implements [Store]. A change is made within one turn of the page's event
// loop, and a player ends a run in one tab at a time.
func (Browser) Lock() (func(), error) { return func() {}, nil }

// Where implements [Store].
func (Browser) Where(name string) string { return name + " in the browser's storage" }
