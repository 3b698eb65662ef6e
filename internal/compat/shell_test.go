package compat

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// shell runs the real programs in a folder of its own, with no display.
type shell struct {
	bin, dir string
	last     string            // the output of the last step
	kept     map[string]string // what $NAME stands for
}

func newShell(t *testing.T, bin string) *shell {
	return &shell{bin: bin, dir: t.TempDir(), kept: map[string]string{}}
}

func (sh *shell) command(t *testing.T, variables, words []string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), filepath.Join(sh.bin, words[0]), words[1:]...)
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ARCADE_") })
	cmd.Dir = sh.dir
	cmd.Env = slices.Concat(inherited, []string{"ARCADE_HOME=" + filepath.Join(sh.dir, "home"), "DISPLAY=", "WAYLAND_DISPLAY="}, variables)
	return cmd
}

// moves is what each program finds on its standard input, and in moves.txt.
const moves = "up left fire\n\nright, alt\n"

// run does a step, and returns its output, its messages, and its exit status or HTTP status.
func (sh *shell) run(t *testing.T, words []string) (out, messages string, status int) {
	name := slices.IndexFunc(words, func(word string) bool { return !strings.Contains(word, "=") })
	variables, words := words[:name], words[name:]
	file := filepath.Join(sh.dir, words[len(words)-1])
	switch words[0] {
	case "cat":
		return strings.ReplaceAll(readFile(t, file), "\n", ""), "", 0
	case "exists":
		_, err := os.Stat(file)
		check(t, err)
		return "", "", 0
	case "header":
		return headerOf(t, file), "", 0
	case "gunzip":
		gunzip(t, file)
		return "", "", 0
	case "keep":
		sh.keep(t, words[1])
		return sh.last, "", 0
	case "start":
		return sh.start(t, sh.command(t, variables, words[1:])), "", 0
	case http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete:
		out, status = sh.call(t, variables, words)
		for began := time.Now(); status == http.StatusServiceUnavailable && time.Since(began) < time.Minute; {
			time.Sleep(100 * time.Millisecond)
			out, status = sh.call(t, variables, words)
		}
		return out, out, status
	}
	var stdout, stderr strings.Builder
	cmd := sh.command(t, variables, words)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(moves), &stdout, &stderr
	check(t, cmd.Start())
	_ = cmd.Wait() // the status tells
	return stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()
}

// start leaves a program running until the test ends, and returns its first line.
func (sh *shell) start(t *testing.T, cmd *exec.Cmd) string {
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	line, _ := bufio.NewReader(out).ReadString('\n')
	return line
}

// call sends a request to $server, and keeps the answer's body as a file too.
func (sh *shell) call(t *testing.T, variables, words []string) (answer string, status int) {
	body := strings.Join(words[2:], " ")
	if name, ok := strings.CutPrefix(body, "@"); ok {
		file, err := os.ReadFile(filepath.Join(sh.dir, name))
		check(t, err)
		body = string(file)
	}
	request, err := http.NewRequestWithContext(t.Context(), words[0], sh.kept["server"]+words[1], strings.NewReader(body))
	check(t, err)
	for _, variable := range variables {
		request.Header.Set("Authorization", "Bearer "+strings.TrimPrefix(variable, "TOKEN="))
	}
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(sh.dir, "answer"), data, 0o600))
	return string(data), response.StatusCode
}

// keep remembers a field of the last output, or the address that a server has printed.
func (sh *shell) keep(t *testing.T, name string) {
	if address, ok := strings.CutPrefix(sh.last, "listening on "); ok {
		sh.kept[name] = strings.TrimSpace(address)
		return
	}
	var fields map[string]any
	_ = json.Unmarshal([]byte(sh.last), &fields) // what is no object has none
	if sh.kept[name], _ = fields[name].(string); sh.kept[name] == "" {
		t.Fatalf("there is no %s in %.200q", name, sh.last)
	}
}

func (sh *shell) expand(t *testing.T, text string) string {
	return os.Expand(text, func(name string) string {
		if sh.kept[name] == "" {
			t.Fatalf("$%s has not been kept", name)
		}
		return sh.kept[name]
	})
}

// headerOf returns the JSON of a replay's file as it was written.
func headerOf(t *testing.T, name string) string {
	file, err := os.ReadFile(name)
	check(t, err)
	const body = 14 // where it begins; see docs/formats.md
	header, err := bufio.NewReader(flate.NewReader(strings.NewReader(string(file[body:])))).ReadString('\n')
	check(t, err)
	return header
}

func gunzip(t *testing.T, name string) {
	packed, err := os.Open(name)
	check(t, err)
	defer func() { _ = packed.Close() }()
	unpacker, err := gzip.NewReader(packed)
	check(t, err)
	data, err := io.ReadAll(unpacker)
	check(t, err)
	check(t, os.WriteFile(strings.TrimSuffix(name, ".gz"), data, 0o600))
}
