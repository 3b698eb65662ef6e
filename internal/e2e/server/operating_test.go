//go:build e2e && linux

package server

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/arcade/arcade/internal/api"
)

func TestABackupUnderLoadCanBeServed(t *testing.T) {
	data, restored := t.TempDir(), t.TempDir()
	backUp := []string{"backup", filepath.Join(restored, "arcade.db"), "--data", data}
	ends(t, command(t, "arcade-server", backUp...), 1, "--data")
	l := newLoad(t, newCopy(t, "--data", data))
	l.await(20)
	l.mu.Lock()
	var before []string
	for id := range l.taken {
		before = append(before, id)
	}
	l.mu.Unlock()
	ends(t, command(t, "arcade-server", backUp...), 0)
	ends(t, command(t, "arcade-server", backUp...), 1, "already there")
	l.stop()

	c := newCopy(t, "--data", restored)
	for _, id := range before {
		run, err := c.as("").Verdict(t.Context(), id)
		check(t, err)
		equal(t, "a run from before the backup", run.Status, api.Verified)
	}
}

func TestRunsAreSentListedAndModeratedFromTheCommandLine(t *testing.T) {
	data, home, files := t.TempDir(), t.TempDir(), t.TempDir()
	c := newCopy(t, "--data", data)
	arcade := func(status int, args ...string) string {
		cmd := command(t, "arcade", args...)
		cmd.Dir, cmd.Env = files, append(cmd.Env, "ARCADE_HOME="+home, "ARCADE_SERVER="+c.as("").Server)
		return ends(t, cmd, status)
	}
	moderate := func(status int, args ...string) {
		cmd := command(t, "arcade-server", args...)
		cmd.Env = append(cmd.Env, "ARCADE_SERVER_DATA="+data)
		ends(t, cmd, status)
	}
	top := func() (line api.Entry) {
		page, err := c.as("").Board(t.Context(), api.Query{Board: api.Board{Game: board.Game, Mode: board.Mode}})
		if check(t, err); len(page.Entries) > 0 {
			line = page.Entries[0]
		}
		return line
	}
	for name, seed := range map[string]int{"low": 1, "high": 49} {
		r := botRun(t, seed)
		r.Bot = false
		check(t, os.WriteFile(filepath.Join(files, name), r.Encode(), 0o600))
	}
	var low, high api.Run
	check(t, json.Unmarshal([]byte(arcade(0, "submit", "low", "--name", `<b>'";--`)), &low))
	check(t, json.Unmarshal([]byte(arcade(0, "submit", "high")), &high))
	equal(t, "the top", top().Run, high.ID)
	holds(t, arcade(0, "scores", board.Game, "--mode", board.Mode, "--server", c.as("").Server), `<b>'";--`)
	equal(t, "the card is a PNG", strings.HasPrefix(c.get("/r/"+high.ID+"/card.png"), "\x89PNG"), true)

	moderate(0, "remove", high.ID)
	equal(t, "the top after a removal", top().Run, low.ID)
	holds(t, arcade(1, "submit", "high"), "moderator removed")
	moderate(2, "rename", top().Player, "\u3164")
	moderate(0, "rename", top().Player, "Polite")
	equal(t, "the name", top().Name, "Polite")
	moderate(1, "ban", "nobody")
	moderate(0, "ban", top().Player)
	equal(t, "the top after a ban", top(), api.Entry{})
	holds(t, arcade(1, "submit", "low"), "banned")

	equal(t, "the status after draining", c.stop(syscall.SIGTERM), 0)
	log, err := os.ReadFile(c.log.Name())
	check(t, err)
	for line := range strings.Lines(string(log)) {
		equal(t, line+" is JSON", json.Valid([]byte(line)), true)
	}
}

func TestWrongUsageIsExplained(t *testing.T) {
	for args, message := range map[string]string{
		"serve": "no command", "--addr 8080": "HOST:PORT", "--database mysql://x": "postgres://", "--rate -1": "--rate",
		"--public-url ftp://x": "--public-url", "ban": "usage:", "backup x --database postgres://x": "pg_dump",
	} {
		ends(t, command(t, "arcade-server", strings.Fields(args)...), 2, message)
	}
	ends(t, command(t, "arcade-server", "--site", "absent"), 1, "no browser build")
}
