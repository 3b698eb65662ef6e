package compat

import (
	"bufio"
	"compress/flate"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// shell runs the real programs in an empty folder, with no display.
type shell struct{ bin, dir string }

func (sh shell) command(t *testing.T, words []string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), filepath.Join(sh.bin, words[0]), words[1:]...)
	cmd.Dir, cmd.Env = sh.dir, append(os.Environ(), "ARCADE_HOME="+filepath.Join(sh.dir, "home"), "DISPLAY=", "WAYLAND_DISPLAY=")
	return cmd
}

// moves is what each program finds on its standard input, and in moves.txt.
const moves = "up left fire\n\nright, alt\n"

// run does a command line, and returns its output, messages and exit status.
func (sh shell) run(t *testing.T, words []string) (out, messages string, status int) {
	switch words[0] {
	case "cat":
		return strings.ReplaceAll(readFile(t, filepath.Join(sh.dir, words[1])), "\n", ""), "", 0
	case "exists":
		_, err := os.Stat(filepath.Join(sh.dir, words[1]))
		check(t, err)
		return "", "", 0
	case "header":
		file, err := os.ReadFile(filepath.Join(sh.dir, words[1]))
		check(t, err)
		const body = 14 // where it begins; see docs/formats.md
		header, err := bufio.NewReader(flate.NewReader(strings.NewReader(string(file[body:])))).ReadString('\n')
		check(t, err)
		return header, "", 0
	}
	var stdout, stderr strings.Builder
	cmd := sh.command(t, words)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(moves), &stdout, &stderr
	check(t, cmd.Start())
	_ = cmd.Wait() // the status tells
	return stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()
}

// follow checks a transcript, whose form is explained at the top of each.
func (sh shell) follow(t *testing.T, lines []string, spell func(command string) string) {
	check(t, os.WriteFile(filepath.Join(sh.dir, "moves.txt"), []byte(moves), 0o600))
	for _, step := range strings.Split("\n"+strings.Join(lines, "\n"), "\n$ ")[1:] {
		wants := strings.Split(step, "\n")
		command, ending, _ := strings.Cut(spell(wants[0]), " ? ")
		if ending == "display" && !displayCanBeTaken() {
			continue
		}
		out, messages, status := sh.run(t, strings.Fields(command))
		got := strconv.Itoa(status)
		if status == 0 {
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
func (sh shell) serves(t *testing.T, command, folder string) {
	check(t, os.MkdirAll(filepath.Join(sh.dir, folder), 0o700))
	check(t, os.WriteFile(filepath.Join(sh.dir, folder, "index.html"), []byte(folder), 0o600))
	cmd := sh.command(t, strings.Fields(command))
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	address, _ := bufio.NewReader(out).ReadString('\n')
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
			eachRelease(t, "commands.txt", func(t *testing.T, lines []string) { shell{bin, t.TempDir()}.follow(t, lines, spell) })
			shell{bin, t.TempDir()}.serves(t, spell("arcade serve --addr 127.0.0.1:0"), "dist")
			shell{bin, t.TempDir()}.serves(t, spell("arcade serve site --addr 127.0.0.1:0"), "site")
		})
	}
}
