//go:build !js

package main

import (
	"os"
	"strings"
	"testing"
)

func TestAnExportCarriesTheScoresToAnotherFolder(t *testing.T) {
	first := newHome(t)
	for _, seed := range []string{"20280228", "20280229", "1"} {
		arcade("sim towers --mode daily --rules 1 --ticks 600 --record "+seed+".replay --seed "+seed).ends(t, 0)
		holds(t, arcade("import "+seed+".replay").ends(t, 0), "points is number 1 in towers daily, rules 1")
	}
	listed := arcade("scores").ends(t, 0)
	holds(t, listed, "\n  2028-02-29\n  1 ", "\n  2028-02-28\n  1 ", "\n  other seeds, practice\n  1 ")
	for range 2 { // an older export gives way
		arcade("export all.arcade").ends(t, 0, "all.arcade holds scores: 3, replays: 3, saved runs: 0")
	}
	run := readFile(t, "1.replay")
	arcade("export 1.replay").ends(t, 1, "is there already")
	equal(t, "the replay", readFile(t, "1.replay"), run)

	second := t.TempDir()
	t.Setenv("ARCADE_HOME", second)
	writeFile(t, "cut.arcade", readFile(t, "all.arcade")[:200])
	arcade("import cut.arcade").ends(t, 1, "cut.arcade: the export is cut off")
	if made, _ := os.ReadDir(second); len(made) > 0 {
		t.Errorf("a refused import made %v", made)
	}
	holds(t, arcade("import all.arcade all.arcade").ends(t, 0), "new scores: 3, replays: 3", "new scores: 0, replays: 0")
	equal(t, "the scores", arcade("scores").ends(t, 0), strings.ReplaceAll(listed, first, second))
}
