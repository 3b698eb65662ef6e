package compat

import (
	"flag"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var release = flag.String("release", "", "list today's exported names in this `FOLDER` of testdata, unless it has a list")

// publicPackages returns those that another module can import.
func publicPackages(t *testing.T) (public []*types.Package) {
	var paths []string
	exports := map[string]string{}
	for line := range strings.Lines(goTool(t, "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Name}} {{.Export}}", "./...")) {
		words := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 3)
		path := words[0]
		exports[path] = words[2]
		if strings.HasPrefix(path, module+"/") && words[1] != "main" && !slices.Contains(strings.Split(path, "/"), "internal") {
			paths = append(paths, path)
		}
	}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range paths {
		pkg, err := compiled.Import(path)
		check(t, err)
		public = append(public, pkg)
	}
	return public
}

func TestReleasedNamesKeepTheirShape(t *testing.T) {
	public := publicPackages(t)
	if *release != "" {
		file, err := os.OpenFile(filepath.Join("testdata", *release, "names.txt"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		check(t, err)
		_, err = io.WriteString(file, strings.Join(listing(public), "\n")+"\n")
		check(t, err)
		check(t, file.Close())
	}
	eachRelease(t, "names.txt", func(t *testing.T, lines []string) {
		for _, fault := range breaks(lines, public) {
			t.Error(fault)
		}
	})
}

// sample is a small module, whose packages import only those before them.
const sample = `package spare

package core
type Status struct{ Score int }
type Run struct{ Status; hidden int }
func (r *Run) Step(n int) []Event { return nil }
type Event struct{ Value int }
func (e Event) Name() string { return "" }
type Store interface{ Read() []byte }
type Part interface{ sealed() }
type Box[T any] struct{ Item T }

package game
import "MODULE/internal/core"
const Lives = 3
type Spec struct{ HP int }
var Boxed core.Box[Spec]
func Start(store core.Store, parts ...core.Part) *core.Run { return nil }
func Stop(run *core.Run) {}
`

// packageSet imports the packages that it holds.
type packageSet map[string]*types.Package

func (set packageSet) Import(path string) (*types.Package, error) { return set[path], nil }

// compile returns the last package of a sample, which alone is public.
func compile(t *testing.T, source string) []*types.Package {
	var pkg *types.Package
	files, set, parts := token.NewFileSet(), packageSet{}, strings.Split(strings.ReplaceAll(source, "MODULE", module), "package ")[1:]
	for i, part := range parts {
		file, err := parser.ParseFile(files, "", "package "+part, 0)
		check(t, err)
		path := module + "/internal/" + file.Name.Name
		if i == len(parts)-1 {
			path = module + "/" + file.Name.Name
		}
		pkg, err = (&types.Config{Importer: set}).Check(path, files, []*ast.File{file}, nil)
		check(t, err)
		set[path] = pkg
	}
	return []*types.Package{pkg}
}

func TestARedesignPassesAndABreakIsNamed(t *testing.T) {
	const spare = `import "MODULE/internal/spare"; import`
	lines := listing(compile(t, sample))
	for _, change := range []struct {
		edits []string // pairs of old and new
		fault string
	}{
		{edits: []string{"package core", "package engine", "/core", "/engine", "core.Run", "engine.Session", "core.", "engine.", "Run", "Session"}},
		{edits: []string{"package spare", "package spare; type Enemy struct{ HP, Speed int }", "import", spare, "Spec struct{ HP int }", "Spec = spare.Enemy"}},
		{edits: []string{"func Stop(run *core.Run) {}", "var Stop = func(*core.Run) {}"}},
		{edits: []string{"hidden int", "Log []string"}},
		{edits: []string{"Status; hidden", "Status; Score"}},
		{edits: []string{"(r *Run) Step(n int)", "(r Run) Step(ticks int)"}},
		{edits: []string{"sealed()", "sealed(); more()"}},

		{[]string{"func Stop", "func Halt"}, "./game Stop func"},
		{[]string{"package game", "package play"}, "./game\n"},
		{[]string{"Lives = 3", "Lives = 4"}, "./game Lives const"},
		{[]string{"...core.Part", "[]core.Part"}, "./game Start func"},
		{[]string{"Stop(run *core.Run)", "Stop(run *core.Event)"}, "./game Stop func"},
		{[]string{"Score int", "Score int64"}, "./internal/core.Run Score promoted"},
		{[]string{"Status; hidden int", "Status; other", "type Event", "type other struct{ Score int }; type Event"}, "./internal/core.Run Score promoted"},
		{[]string{"Value int", "Amount int"}, "./internal/core.Event Value field"},
		{[]string{"Value int }", "inner }; type inner struct{ Value int }"}, "./internal/core.Event Value field"},
		{[]string{"Value int", "Value int; Tags []string"}, "./internal/core.Event _ comparable"},
		{[]string{"(e Event)", "(e *Event)"}, "./internal/core.Event Name method"},
		{[]string{"Step(n int)", "Step(n, m int)"}, "./internal/core.Run Step pointer-method"},
		{[]string{"Read() []byte", "Read() []byte; Close()"}, "./internal/core.Store _ requires"},
		{[]string{"Read() []byte", "Read() []byte; closed()"}, "./internal/core.Store _ requires"},
		{[]string{"Item T", "Item *T"}, "./internal/core.Box Item field"},
	} {
		changed := strings.NewReplacer(change.edits...).Replace(sample)
		faults := strings.Join(breaks(lines, compile(t, changed)), "\n")
		if changed == sample || (faults == "") != (change.fault == "") || !strings.Contains(faults, change.fault) {
			t.Errorf("%q: the faults are %q, want %q", change.edits, faults, change.fault)
		}
	}
}
