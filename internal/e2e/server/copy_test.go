//go:build e2e && linux

package server

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/arcade/arcade/internal/client"
)

// copyOf is one copy of the server. It has a new address each time that it starts.
type copyOf struct {
	t       testing.TB
	flags   []string
	log     *os.File
	process *exec.Cmd
	address atomic.Value
}

func newCopy(t testing.TB, flags ...string) *copyOf {
	c := &copyOf{t: t, flags: append(flags, "--addr", "127.0.0.1:0", "--rate", "0"), log: logFile(t, "the server")}
	t.Cleanup(func() { c.stop(syscall.SIGKILL) })
	c.start()
	return c
}

func (c *copyOf) start() {
	c.t.Helper()
	c.process = command(c.t, "arcade-server", c.flags...)
	c.process.Stderr = c.log
	out, err := c.process.StdoutPipe()
	check(c.t, err)
	check(c.t, c.process.Start())
	line, _ := bufio.NewReader(out).ReadString('\n')
	address, ok := strings.CutPrefix(strings.TrimSpace(line), "listening on ")
	if !ok {
		c.t.Fatalf("the server began with %q", line)
	}
	c.address.Store(address)
}

// stop returns the exit status.
func (c *copyOf) stop(how syscall.Signal) int {
	_ = c.process.Process.Signal(how)
	_ = c.process.Wait()
	return c.process.ProcessState.ExitCode()
}

func (c *copyOf) as(token string) client.Client {
	return client.Client{Server: c.address.Load().(string), Token: token}
}

func (c *copyOf) get(path string) string {
	c.t.Helper()
	answer, err := http.Get(c.as("").Server + path)
	check(c.t, err)
	body, err := io.ReadAll(answer.Body)
	check(c.t, err)
	check(c.t, answer.Body.Close())
	return string(body)
}

var verdicts = regexp.MustCompile(`arcade_verdicts_total\{status="verified"\} (\d+)`)

// verified returns how many runs the copy has filed since it started.
func (c *copyOf) verified() int {
	n, err := strconv.Atoi(verdicts.FindStringSubmatch(c.get("/metrics"))[1])
	check(c.t, err)
	return n
}

// logFile returns a file whose end is shown if the test fails.
func logFile(t testing.TB, whose string) *os.File {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	check(t, err)
	t.Cleanup(func() {
		if text, _ := os.ReadFile(file.Name()); t.Failed() {
			t.Logf("the log of %s ends:\n%s", whose, text[max(0, len(text)-3000):])
		}
		_ = file.Close()
	})
	return file
}
