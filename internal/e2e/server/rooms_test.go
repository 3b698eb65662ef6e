//go:build e2e && linux

package server

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/server/servertest"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games"
)

// headless is the arcade in a room, with no window.
type headless struct {
	t    testing.TB
	cmd  *exec.Cmd
	out  *json.Decoder
	said bytes.Buffer
}

// lastState is what it prints as it ends.
type lastState struct {
	Tick, Score int
	Seed        uint64
	Hash        string
	Pilots      []string
	Net         *struct {
		Rollbacks, Deepest, StalledTicks, InputDelay, RTTMs, BytesPerSecond int
		Depths                                                              []int
	}
}

func startHeadless(t testing.TB, server string, args ...string) *headless {
	h := &headless{t: t, cmd: command(t, "arcade", append(args, "--headless", "--server", server)...)}
	h.cmd.Env, h.cmd.Stderr = append(h.cmd.Env, "ARCADE_HOME="+t.TempDir()), &h.said
	out, err := h.cmd.StdoutPipe()
	check(t, err)
	check(t, h.cmd.Start())
	t.Cleanup(func() { _ = h.cmd.Process.Kill() })
	h.out = json.NewDecoder(bufio.NewReader(out))
	return h
}

func hostHeadless(t testing.TB, server string, args ...string) (*headless, room.Opened) {
	h := startHeadless(t, server, append([]string{"host"}, args...)...)
	var opened room.Opened
	if err := h.out.Decode(&opened); err != nil {
		_ = h.cmd.Wait()
		t.Fatalf("%v: %s", err, &h.said)
	}
	return h, opened
}

func (h *headless) end(status int) (last lastState) {
	h.t.Helper()
	err := h.out.Decode(&last)
	if _ = h.cmd.Wait(); err != nil || h.cmd.ProcessState.ExitCode() != status {
		h.t.Fatalf("%v ended with %v, %v: %s", h.cmd, h.cmd.ProcessState, err, &h.said)
	}
	return last
}

func verified(t testing.TB, file string) (last lastState) {
	check(t, json.Unmarshal([]byte(ends(t, command(t, "arcade", "verify", file), 0)), &last))
	return last
}

func TestTwoCopiesHostARoomThatIsJoinedThroughTheOther(t *testing.T) {
	t.Parallel()
	cluster := newCluster(t)
	first, second := newCopy(t, "--database", cluster.url()), newCopy(t, "--database", cluster.url())
	file := filepath.Join(t.TempDir(), "guest.replay")
	host, opened := hostHeadless(t, first.as("").Server, "space-attack", "--mode", "campaign", "--ticks", "600", "--name", "Ada")
	equal(t, "the link", opened.Link, first.as("").Server+"/?room="+opened.Room)
	pilot := must(games.Find("space-attack", "campaign")).Offers.Pilots[1]
	guest := startHeadless(t, second.as("").Server, "join", strings.ToLower(room.Spaced(opened.Room)), "--name", "Bob", "--pilot", pilot, "--record", file)
	spectator := startHeadless(t, second.as("").Server, "spectate", opened.Watch)
	want := host.end(0)
	equal(t, "the ticks", want.Tick, 600)
	equal(t, "the guest's pilot", want.Pilots[1], pilot)
	for _, got := range []lastState{guest.end(0), spectator.end(0), verified(t, file)} {
		equal(t, "the state", got.Hash, want.Hash)
	}
	holds(t, second.get("/metrics"), "arcade_rooms 0")
	until(t, "a witnessed line for each", func() bool {
		board := api.Board{Game: "space-attack", Mode: "campaign", Players: 2, Tier: 1, Assisted: true}
		page, err := second.as("").Board(t.Context(), api.Query{Board: board, Witnessed: true})
		check(t, err)
		return len(page.Entries) == 2 && page.Entries[0].Score == want.Score && page.Entries[1].Score == want.Score
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestScriptsInARoomGiveTheRunThatSimDoes(t *testing.T) {
	t.Parallel()
	server := servertest.Distant(t, newCopy(t).as("").Server, 150*time.Millisecond, 20*time.Millisecond)
	var scripts [3]string
	for tick := range 300 {
		one, two := []string{"left fire", "up"}[tick/20%2], []string{"right", "fire", ""}[tick/7%3]
		scripts = [...]string{scripts[0] + one + "\n", scripts[1] + two + "\n", scripts[2] + one + "|" + two + "\n"}
	}
	for i, script := range scripts {
		scripts[i] = filepath.Join(t.TempDir(), "script")
		check(t, os.WriteFile(scripts[i], []byte(script), 0o600))
	}
	var want lastState
	check(t, json.Unmarshal([]byte(ends(t, command(t, "arcade", "sim", "asteroids", "--seed", "7", "--players", "2", "--input", scripts[2]), 0)), &want))
	host, opened := hostHeadless(t, server, "asteroids", "--seed", "7", "--input", scripts[0])
	ends(t, command(t, "arcade", "join", opened.Watch, "--headless", "--server", server), 1, "no such room")
	guest := startHeadless(t, server, "join", opened.Room, "--input", scripts[1])
	for _, got := range []lastState{host.end(0), guest.end(0)} {
		equal(t, "the state", got.Hash, want.Hash)
		if got.Net.Rollbacks == 0 || got.Net.InputDelay != 2 || got.Net.RTTMs < 110 {
			t.Errorf("the connection is given as %+v", *got.Net)
		}
	}
}

func TestAServerThatStopsLeavesBothWithTheRunSoFar(t *testing.T) {
	t.Parallel()
	server, folder := newCopy(t), t.TempDir()
	host, opened := hostHeadless(t, server.as("").Server, "towers", "--record", filepath.Join(folder, "0"))
	guest := startHeadless(t, server.as("").Server, "join", opened.Room, "--record", filepath.Join(folder, "1"))
	startHeadless(t, server.as("").Server, "spectate", opened.Watch, "--ticks", "100").end(0)
	equal(t, "the server's status", server.stop(syscall.SIGTERM), 0)
	for seat, h := range []*headless{host, guest} {
		last := h.end(1)
		holds(t, h.said.String(), "the server is stopping")
		if got := verified(t, filepath.Join(folder, fmt.Sprint(seat))); got.Hash != last.Hash || got.Tick < 100 {
			t.Errorf("seat %d ended on tick %d, and its replay on %d", seat, last.Tick, got.Tick)
		}
	}
}

// BenchmarkDistantBots has two bots play each campaign for three minutes, each 150 ms from the server.
func BenchmarkDistantBots(b *testing.B) {
	const ticks = 3 * 60 * sim.Second
	server := servertest.Distant(b, newCopy(b).as("").Server, 150*time.Millisecond, 20*time.Millisecond)
	for b.Loop() {
		var seats []*headless
		for _, id := range []string{"asteroids", "towers", "space-attack"} {
			host, opened := hostHeadless(b, server, id, "--mode", "campaign", "--ticks", fmt.Sprint(ticks))
			seats = append(seats, host, startHeadless(b, server, "join", opened.Room))
		}
		for i, seat := range seats {
			last := seat.end(0)
			b.Logf("%s, seat %d: %d ticks, %+v", seats[i&^1].cmd.Args[2], i%2+1, last.Tick, *last.Net)
			if last.Net.StalledTicks*100 >= last.Tick {
				b.Errorf("%d ticks were stalled", last.Net.StalledTicks)
			}
		}
	}
}
