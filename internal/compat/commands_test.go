package compat

import (
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// follow checks a transcript, whose form is explained at the top of each.
func (sh *shell) follow(t *testing.T, lines []string, spell func(command string) string) {
	check(t, os.CopyFS(sh.dir, os.DirFS(filepath.Join("testdata", path.Base(t.Name())))))
	check(t, os.WriteFile(filepath.Join(sh.dir, "moves.txt"), []byte(moves), 0o600))
	for _, step := range strings.Split("\n"+strings.Join(lines, "\n"), "\n$ ")[1:] {
		wants := strings.Split(sh.expand(t, step), "\n")
		command, ending, _ := strings.Cut(spell(wants[0]), " ? ")
		if ending == "display" && !displayCanBeTaken() {
			continue
		}
		out, messages, status := sh.run(t, strings.Fields(command))
		sh.last = out
		got := strconv.Itoa(status)
		if status == 0 || status == http.StatusOK {
			got = ""
		} else if status == 1 && strings.Contains(messages, "display") {
			got = "display"
		}
		if got != ending {
			t.Errorf("%s: it ended with status %d, want %q\n%s", command, status, ending, messages)
			continue
		}
		for _, want := range wants[1:] {
			if !strings.ContainsAny(want[:1], "{[") {
				if !strings.Contains(out, want) {
					t.Errorf("%s: %q is not in %.500q", command, want, out)
				}
				continue
			}
			var line string
			line, out, _ = strings.Cut(out, "\n")
			for _, fault := range lacks(t, line, want) {
				t.Errorf("%s: %s", command, fault)
			}
		}
	}
}

func displayCanBeTaken() bool {
	_, err := os.Stat("/dev/fb0")
	return err != nil && runtime.GOOS == "linux"
}

// serves checks that a command line serves a page from a folder, at the address that it prints.
func (sh *shell) serves(t *testing.T, command, folder string) {
	check(t, os.MkdirAll(filepath.Join(sh.dir, folder), 0o700))
	check(t, os.WriteFile(filepath.Join(sh.dir, folder, "index.html"), []byte(folder), 0o600))
	address := sh.start(t, sh.command(t, nil, strings.Fields(command)))
	if !strings.HasPrefix(address, "http://127.0.0.1:") || strings.Contains(address, ":8080/") {
		t.Fatalf("%s printed %q", command, address)
	}
	response, err := http.Get(strings.TrimSpace(address))
	check(t, err)
	defer func() { _ = response.Body.Close() }()
	if page, err := io.ReadAll(response.Body); string(page) != folder {
		t.Errorf("%s served %q, %v", command, page, err)
	}
}

func TestReleasedCommandsFlagsAndFieldsWork(t *testing.T) {
	bin := t.TempDir()
	goTool(t, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", bin, "./cmd/...")
	for name, dashes := range map[string]string{"two dashes": " --", "one dash": " -"} {
		spell := func(command string) string {
			if command == "arcade --version" { // which has no other spelling
				return command
			}
			return strings.ReplaceAll(command, " --", dashes)
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			eachRelease(t, "commands.txt", func(t *testing.T, lines []string) { newShell(t, bin).follow(t, lines, spell) })
			newShell(t, bin).serves(t, spell("arcade serve --addr 127.0.0.1:0"), "dist")
			newShell(t, bin).serves(t, spell("arcade serve site --addr 127.0.0.1:0"), "site")
		})
	}
}
