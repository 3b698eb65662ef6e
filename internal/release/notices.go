package release

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	noticesName = "NOTICES.txt"
	engine      = "github.com/hajimehoshi/ebiten/v2"
)

var (
	noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.md|\.txt)?$`)
	// Ebitengine's list of its fonts gives the licence's text once, under another of them.
	fontNotice = regexp.MustCompile("(?s)## PressStart2P[^`]*```(.*?)```.*?\n(-+\nSIL OPEN FONT LICENSE.*?)```")
)

// notices returns the licences of all that is built into some programs for a
// target: Go, each module that they link, and the typeface.
func (t Target) notices(programs ...string) ([]byte, error) {
	text := bytes.NewBufferString("Arcade contains the following, under these terms.\n")
	section := func(title string, terms []byte) {
		fmt.Fprintf(text, "\n\n%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), bytes.TrimSpace(terms))
	}
	// Debian and Homebrew move the licence out of Go's own folder. The Go project's modules have the same one.
	goModule, err := t.goCommand("list", "-f", "{{.Module.Dir}}", "golang.org/x/sync/errgroup")
	if err != nil {
		return nil, err
	}
	terms, err := termsIn(string(goModule))
	if err != nil {
		return nil, err
	}
	section("Go, its runtime and standard library", terms)
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}"
	listed, err := t.goCommand(append([]string{"list", "-deps", "-f", eachModule}, programs...)...)
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' })
	for _, module := range slices.Compact(slices.Sorted(slices.Values(modules))) {
		fields := strings.SplitN(module, " ", 3)
		path, version, dir := fields[0], fields[1], fields[2]
		terms, err := termsIn(dir)
		if err != nil {
			return nil, err
		}
		if section(path+" "+version, terms); path == engine {
			if terms, err = fontTerms(dir); err != nil {
				return nil, err
			}
			section("The typeface Press Start 2P", terms)
		}
	}
	return text.Bytes(), nil
}

// termsIn returns the licence and notices at the top of a module.
func termsIn(dir string) (terms []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if noticeFile.MatchString(entry.Name()) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			terms = append(append(terms, text...), '\n')
		}
	}
	if terms == nil {
		return nil, fmt.Errorf("%s has no licence file, so it cannot be released", dir)
	}
	return terms, nil
}

func fontTerms(engineDir string) ([]byte, error) {
	name := filepath.Join(engineDir, "examples/resources/fonts/license.md")
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	found := fontNotice.FindSubmatch(text)
	if found == nil {
		return nil, fmt.Errorf("%s no longer has the typeface's licence", name)
	}
	return bytes.Join(found[1:], []byte("\n")), nil
}
