package compat

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// A database that has had a migration never has it again, so an edit would reach only new ones.
func TestReleasedMigrationsAreNeverEdited(t *testing.T) {
	lists, err := filepath.Glob("testdata/*/migrations.txt")
	if check(t, err); len(lists) == 0 {
		t.Fatal("no release lists its migrations")
	}
	for _, list := range lists {
		for _, line := range readLines(t, list) {
			sum, name, _ := strings.Cut(line, "  ")
			text := readFile(t, filepath.Join(root, "internal/server/database/migrations", name))
			if fmt.Sprintf("%x", sha256.Sum256([]byte(text))) != sum {
				t.Errorf("%s has been edited since its release; make the change in a new migration", name)
			}
		}
	}
}
