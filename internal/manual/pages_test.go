package manual

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../..")
	codeBlock  = regexp.MustCompile("(?ms)^```.*?^```$")
	tableBlock = regexp.MustCompile(`(?m)(^\|.*\n)+`)
)

// page is a file of Markdown, without its blocks of code.
type page struct{ name, text string }

func read(t *testing.T, name string) page {
	t.Helper()
	text, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return page{name, codeBlock.ReplaceAllString(strings.ReplaceAll(string(text), "\r\n", "\n"), "")}
}

// table is rows by their first cell, in lower case.
type table map[string]row

// row is cells by the heads of their columns.
type row map[string]string

func (rows table) add(name string, cells row) { rows[strings.ToLower(name)] = cells }

func cellsOf(line string) (cells []string) {
	for cell := range strings.SplitSeq(strings.Trim(line, "|"), "|") {
		cells = append(cells, strings.Trim(cell, " `"))
	}
	return cells
}

// table returns the rows of all those whose first column has a head.
func (p page) table(head string) table {
	rows := table{}
	for _, block := range tableBlock.FindAllString(p.text, -1) {
		lines := strings.Split(strings.TrimSpace(block), "\n")
		heads := cellsOf(lines[0])
		if heads[0] != head {
			continue
		}
		for _, line := range lines[2:] {
			cells := row{}
			for i, cell := range cellsOf(line) {
				cells[heads[i]] = cell
			}
			rows.add(cells[head], cells)
		}
	}
	return rows
}

// expect fails unless a table has just the rows that are wanted, and in them the cells that are.
func (p page) expect(t *testing.T, head string, want table) {
	t.Helper()
	got := p.table(head)
	for _, name := range slices.Sorted(maps.Keys(got)) {
		if _, ok := want[name]; !ok {
			t.Errorf("%s: %s %q is not in the rules", p.name, head, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if got[name] == nil {
			t.Errorf("%s: %s %q has no row", p.name, head, name)
			continue
		}
		for column, cell := range want[name] {
			if !strings.EqualFold(got[name][column], cell) {
				t.Errorf("%s: %s %q has %q under %s, want %q", p.name, head, name, got[name][column], column, cell)
			}
		}
	}
}
