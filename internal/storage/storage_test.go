//go:build !js

package storage

import (
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// contents describes a store's folder "a".
func contents(t *testing.T, s Store) (text string) {
	t.Helper()
	names, err := s.List("a")
	check(t, err)
	for _, name := range names {
		data, err := s.Read(name, 99)
		check(t, err)
		text += name + "=" + string(data) + " "
	}
	return text
}

func stores(t *testing.T) map[string]Store {
	return map[string]Store{"memory": new(Memory), "folder": Folder(filepath.Join(t.TempDir(), "not yet made"))}
}

func TestEveryStoreKeepsFiles(t *testing.T) {
	for name, s := range stores(t) {
		t.Run(name, func(t *testing.T) {
			if _, err := s.Read("a/1", 99); !errors.Is(err, fs.ErrNotExist) || contents(t, s) != "" {
				t.Errorf("an empty store gave %v", err)
			}
			check(t, s.Write("a/2", []byte("old")), s.Write("a/2", []byte("two")), s.Write("ab/1", []byte("one")),
				s.Write("a/3", []byte("three")), s.Rename("ab/1", "a/1"), s.Remove("a/3"), s.Remove("a/never"))
			if got := contents(t, s); got != "a/1=one a/2=two " {
				t.Errorf("it holds %s", got)
			}
			if _, err := s.Read("ab/1", 99); !errors.Is(err, fs.ErrNotExist) {
				t.Errorf("the old name gave %v", err)
			}
			_, within := s.Read("a/1", 3)
			if _, past := s.Read("a/1", 2); within != nil || !errors.Is(past, ErrTooLarge) {
				t.Errorf("at the limit: %v; past it: %v", within, past)
			}
		})
	}
}

func TestEveryStoresLockKeepsOthersOut(t *testing.T) {
	for name, s := range stores(t) {
		check(t, s.Write("a/count", []byte("0")))
		var writers sync.WaitGroup
		for range 8 {
			writers.Go(func() {
				unlock, _ := s.Lock()
				defer unlock()
				count, _ := s.Read("a/count", 1)
				runtime.Gosched()
				_ = s.Write("a/count", []byte{count[0] + 1})
			})
		}
		if writers.Wait(); contents(t, s) != "a/count=8 " {
			t.Errorf("the %s holds %s", name, contents(t, s))
		}
	}
}

func TestHomeIsNamedOrElseInTheConfigurationFolder(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("ARCADE_HOME", "data")
	if home, err := Home(); err != nil || home.Where("a/b") != filepath.Join(dir, "data", "a", "b") {
		t.Errorf("got %q, %v", home, err)
	}
	for _, name := range []string{"ARCADE_HOME", "XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	if _, err := Home(); err == nil || !strings.Contains(err.Error(), "set ARCADE_HOME") {
		t.Errorf("with no home: %v", err)
	}
	t.Setenv("HOME", dir)
	t.Setenv("AppData", dir)
	if home, err := Home(); err != nil || !strings.HasPrefix(string(home), dir) || filepath.Base(string(home)) != "arcade" {
		t.Errorf("got %q, %v", home, err)
	}
}
