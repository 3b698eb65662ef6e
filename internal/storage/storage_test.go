//go:build !js

package storage

import (
	"errors"
	"io/fs"
	"path/filepath"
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

func TestEveryStoreKeepsFiles(t *testing.T) {
	folder := func() Folder { return Folder(filepath.Join(t.TempDir(), "not yet made")) }
	for name, s := range map[string]Store{
		"memory": new(Memory), "folder": folder(), "forgiving": Forgiving(folder(), func(err error) { t.Error(err) }),
	} {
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

func TestAFoldersLockKeepsOthersOut(t *testing.T) {
	folder := Folder(t.TempDir())
	s := Forgiving(folder, func(err error) { t.Error(err) })
	check(t, s.Write("a/count", []byte("0")))
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			unlock, _ := s.Lock()
			defer unlock()
			count, _ := s.Read("a/count", 1)
			_ = s.Write("a/count", []byte{count[0] + 1})
		})
	}
	if writers.Wait(); contents(t, folder) != "a/count=8 " {
		t.Errorf("it holds %s", contents(t, folder))
	}
}

func TestAForgivingStoreSaysSoOnceAndLeavesTheRealOneAlone(t *testing.T) {
	// A folder where a file should be stops any user, even one who may write anywhere.
	for obstacle, meet := range map[string]func(Store) error{
		"file": func(s Store) error { return s.Write("file", []byte("new")) },
		"lock": func(s Store) error {
			unlock, err := s.Lock()
			unlock()
			return err
		},
		"unreadable": func(s Store) error {
			_, err := s.Read("unreadable", 99)
			return unlessAbsent(err)
		},
	} {
		folder, failures := Folder(t.TempDir()), 0
		s := Forgiving(folder, func(error) { failures++ })
		check(t, folder.Write(obstacle+"/within", nil), s.Write("a/1", []byte("one")), s.Write("a/2", []byte("two")), s.Write("a/3", []byte("three")))
		check(t, meet(s), s.Write("a/0", []byte("zero")), s.Write("a/1", []byte("new")), s.Remove("a/2"), meet(s))
		if got := contents(t, s); failures != 1 || got != "a/0=zero a/1=new a/3=three " {
			t.Errorf("%s: after %d failures it holds %s", obstacle, failures, got)
		}
		if got := contents(t, folder); got != "a/1=one a/2=two a/3=three " {
			t.Errorf("%s: the folder holds %s", obstacle, got)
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
