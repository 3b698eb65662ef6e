// Package release builds what is handed to players: the web [Site], and an
// [Archive] for each desktop. It runs the go command, from anywhere in a checkout.
package release

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const (
	arcade  = "github.com/arcade/arcade"
	program = arcade + "/cmd/arcade"
	server  = arcade + "/cmd/arcade-server"
)

// Files are the contents of a folder, by name.
type Files map[string][]byte

// Names lists the files in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// Write puts the files in a folder, which it makes if need be.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, name := range f.Names() {
		if err := os.WriteFile(filepath.Join(dir, name), f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Target is a system to build for, as Go names it.
type Target struct{ OS, Arch string }

// goCommand runs the go command for a target, and returns what it prints.
func (t Target) goCommand(args ...string) ([]byte, error) {
	cmd, complaint := exec.Command("go", args...), new(bytes.Buffer)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=0"), complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s/%s: %w\n%s", args[0], t.OS, t.Arch, err, complaint)
	}
	return bytes.TrimSpace(out), nil
}

// build returns a program, without the symbols that only a debugger reads.
func (t Target) build(main string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "arcade-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	built := filepath.Join(dir, "arcade")
	if _, err := t.goCommand(slices.Concat([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", built}, flags, []string{main})...); err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}

// fromGo returns a file of the Go installation.
func (t Target) fromGo(name string) ([]byte, error) {
	root, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(string(root), name))
}
