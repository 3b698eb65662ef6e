package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// eachNode visits the program's source, tests aside. visit says whether to go into a node.
func eachNode(t *testing.T, folder string, visit func(place string, node ast.Node) bool) {
	t.Helper()
	fset, read := token.NewFileSet(), 0
	err := filepath.WalkDir(filepath.Join("../..", folder), func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "screentest") {
			return err
		}
		file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
		if read++; err == nil {
			ast.Inspect(file, func(node ast.Node) bool { return node != nil && visit(fset.Position(node.Pos()).String(), node) })
		}
		return err
	})
	if err != nil || read == 0 {
		t.Fatalf("read %d files of %s: %v", read, folder, err)
	}
}

func literal(node ast.Node) (text string, ok bool) {
	if lit, ok := node.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

// called returns the name that a call goes by, with its package if that is this one.
func called(call *ast.CallExpr) string {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return fun.Name
	case *ast.SelectorExpr:
		if pkg, ok := fun.X.(*ast.Ident); ok && pkg.Name == "words" {
			return "words." + fun.Sel.Name
		}
		return fun.Sel.Name
	}
	return ""
}

func placeholders(text string) (names []string) {
	rewrite(text, strings.Clone, func(name string) string {
		names = append(names, name)
		return ""
	})
	return names
}

// askers are the calls that name an entry: which arguments are its id and its first
// pair, and the placeholder that the call fills itself.
var askers = map[string]struct {
	id, pairs int
	fills     string
}{"Say": {0, 1, ""}, "Count": {0, 2, "count"}, "Button": {0, 2, ""}, "words.New": {0, 1, ""}, "words.Wrap": {1, 2, "cause"}}

func TestEachEntryThatIsAskedForExistsAndHasItsPlaceholdersFilled(t *testing.T) {
	t.Parallel()
	asked := 0
	eachNode(t, ".", func(place string, node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return true
		}
		asker, ok := askers[called(call)]
		if !ok || len(call.Args) < asker.pairs {
			return true
		}
		id, ok := literal(call.Args[asker.id])
		if !ok {
			return true // the tests in the pseudo language meet those that are put together
		}
		asked++
		e, ok := English().entries[id]
		if !ok {
			t.Errorf("%s: the catalogue has no %q", place, id)
			return true
		}
		given, wanted := []string{asker.fills}, placeholders(strings.Join(e[:], ""))
		for pair := range slices.Chunk(call.Args[asker.pairs:], 2) {
			name, _ := literal(pair[0])
			if given = append(given, name); !slices.Contains(wanted, name) && !call.Ellipsis.IsValid() {
				t.Errorf("%s: %q has no {%s}", place, id, name)
			}
		}
		for _, name := range wanted {
			if !slices.Contains(given, name) && !call.Ellipsis.IsValid() {
				t.Errorf("%s: nothing fills {%s} of %q", place, name, id)
			}
		}
		return true
	})
	if asked < 200 {
		t.Errorf("only %d calls ask for an entry", asked)
	}
}

func TestEachEntryIsAskedFor(t *testing.T) {
	t.Parallel()
	unused, described := English().IDs(), []string{"upgrade", "twist", "boss"} // the looks' tests count those
	eachNode(t, ".", func(_ string, node ast.Node) bool {
		if text, ok := literal(node); ok {
			unused = slices.DeleteFunc(unused, func(id string) bool {
				return id == text || (strings.HasSuffix(text, ".") || slices.Contains(described, text)) && strings.HasPrefix(id, text)
			})
		}
		return true
	})
	if len(unused) > 0 {
		t.Errorf("nothing asks for %q", unused)
	}
}

// Ids start in lower case and have no spaces, so a capital or a phrase is meant to be read.
func TestNoScreenOrLookHasWordsOfItsOwn(t *testing.T) {
	t.Parallel()
	readable := regexp.MustCompile(`(^|[^.\w])[A-Z][A-Za-z]|[a-z] [a-z]`)
	const pauseSign = "II"
	for _, folder := range []string{"scenes", "systems/render"} {
		eachNode(t, folder, func(place string, node ast.Node) bool {
			if text, ok := literal(node); ok && readable.MatchString(text) && text != pauseSign {
				t.Errorf("%s: %q belongs in the catalogue", place, text)
			}
			// A panic is for programmers. A medal's stored name is a released id, as are the cards in HELP's table.
			if table, ok := node.(*ast.ValueSpec); ok && table.Names[0].Name == "campaigns" && strings.Contains(place, "help") {
				return false
			}
			call, ok := node.(*ast.CallExpr)
			return !ok || called(call) != "panic" && called(call) != "Medal"
		})
	}
}
