package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func sample(t testing.TB) *Catalogue {
	c, err := load(fstest.MapFS{"a.json": {Data: []byte("\uFEFF" + `{
		"language.plurals": {"one": "1", "other": "*"}, "number.thousands": " ", "won": "{name} beat {rival}", "failed": "No {what}: {cause}.", "full": "it is full",
		"runs": {"one": "a run for {name}", "other": "{count} runs for {name}"}}`)}}, "*.json")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestPlaceholdersPluralsAndCausesAreFilled(t *testing.T) {
	c := sample(t)
	for _, line := range [][2]string{
		{c.Say("won", "rival", "BO", "name", "AL"), "AL beat BO"},
		{c.Say("won", "name", "{rival}", "rival", "BO"), "{rival} beat BO"},
		{c.Count("runs", 1, "name", "AL"), "a run for AL"},
		{c.Count("runs", 0, "name", "AL"), "0 runs for AL"},
		{c.Count("runs", 1234567, "name", "AL"), "1 234 567 runs for AL"},
		{c.Number(-123), "-123"},
		{c.Say("missing"), "missing"},
		{c.Explain(Wrap(fmt.Errorf("%w", New("full")), "failed", "what", "save")), "No save: it is full."},
		{c.Explain(Wrap(fs.ErrPermission, "failed", "what", "save")), "No save: permission denied."},
	} {
		if line[0] != line[1] {
			t.Errorf("got %q, want %q", line[0], line[1])
		}
	}
	if !errors.Is(Wrap(fs.ErrPermission, "failed"), fs.ErrPermission) {
		t.Error("a message hides its cause")
	}
}

func TestAnIDInTwoFilesIsRefused(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(`{"twice": "x"}`)}
	if _, err := load(fstest.MapFS{"a.json": file, "b.json": file}, "*.json"); err == nil || !strings.Contains(err.Error(), "twice") {
		t.Errorf("the error is %v", err)
	}
}

func FuzzFill(f *testing.F) {
	f.Add("a {b} {c", "{b}")
	f.Fuzz(func(t *testing.T, text, value string) {
		if got := fill(text, []string{"}", value}); got != text { // no placeholder can have that name
			t.Errorf("%q became %q", text, got)
		}
		if got := fill("<{v}>", []string{"v", value}); got != "<"+value+">" {
			t.Errorf("%q became %q", value, got)
		}
	})
}
