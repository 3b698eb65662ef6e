package release

import (
	"bytes"
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The test's own program has a table of the same layout, so it is run again without its lines.
func TestAProgramWithNoLinesStillCollectsGarbageAndNamesItsFunctions(t *testing.T) {
	const inChild = "RELEASE_TEST_CHILD"
	if os.Getenv(inChild) != "" {
		runtime.GC() // which reads the tables that must stay
		panic("as planned")
	}
	file, err := os.ReadFile(os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	program, err := elf.NewFile(bytes.NewReader(file))
	if err != nil {
		t.Skip("the table is easily found only in an ELF file")
	}
	dropLines(file[program.Section(".gopclntab").Offset:])
	name := filepath.Join(t.TempDir(), "child")
	if err := os.WriteFile(name, file, 0o700); err != nil {
		t.Fatal(err)
	}
	child := exec.CommandContext(t.Context(), name, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inChild+"=1")
	out, _ := child.CombinedOutput()
	if said := string(out); !strings.Contains(said, "panic: as planned") || !strings.Contains(said, "release."+t.Name()+"(") || strings.Contains(said, "lines_test.go") {
		t.Errorf("it said:\n%s", out)
	}
}
