//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"
)

// desktop is this system, as a [scenes.Desktop].
type desktop struct{}

func (desktop) Site() string           { return os.Getenv("ARCADE_SITE") }
func (desktop) Copy(text string) error { return clipboard.WriteAll(text) }
func (desktop) Paste() (string, error) { return clipboard.ReadAll() }

// SaveFile writes into $ARCADE_DOWNLOADS, or else Downloads in the home folder. It
// numbers a name that is taken, as a browser does.
func (desktop) SaveFile(name string, data []byte) (string, error) {
	folder := os.Getenv("ARCADE_DOWNLOADS")
	if folder == "" {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", err
		}
		folder = filepath.Join(home, "Downloads")
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	extension, where := filepath.Ext(name), filepath.Join(folder, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(where, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			where = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = cmp.Or(err, file.Close()); err != nil {
			_ = os.Remove(where)
		}
		return where, err
	}
}
