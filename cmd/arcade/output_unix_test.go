//go:build unix

package main

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// inShell returns a command line that sh starts as "$@" in a script.
func inShell(t *testing.T, script, line string) *exec.Cmd {
	program := process(t, line)
	cmd := exec.CommandContext(t.Context(), "sh", append([]string{"-c", script, "sh"}, program.Args...)...)
	cmd.Env = program.Env
	return cmd
}

// traced starts a run, and returns its output once it has printed a tick.
func traced(t *testing.T, cmd *exec.Cmd, tick int) io.ReadCloser {
	out, err := cmd.StdoutPipe()
	check(t, cmp.Or(err, cmd.Start()))
	lines := bufio.NewReader(out)
	for range tick + 1 {
		_, err := lines.ReadString('\n')
		check(t, err)
	}
	return out
}

// waiting starts a run that has played some ticks, and waits on a pipe for more.
func waiting(t *testing.T, cmd *exec.Cmd, ticks int) io.WriteCloser {
	in, err := cmd.StdinPipe()
	check(t, err)
	_, err = io.WriteString(in, strings.Repeat("left\n", ticks))
	check(t, err)
	traced(t, cmd, ticks)
	return in
}

func endsBy(t *testing.T, cmd *exec.Cmd, s syscall.Signal) {
	t.Helper()
	equal(t, "its end", fmt.Sprint(cmd.Wait()), "signal: "+s.String())
}

func isProfile(t *testing.T, name string) {
	t.Helper()
	unpacked, err := gzip.NewReader(strings.NewReader(readFile(t, name)))
	check(t, err)
	text, err := io.ReadAll(unpacked)
	check(t, err)
	holds(t, string(text), "nanoseconds")
}

func TestASignalKeepsTheRunThatWaitsOnAPipe(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(s.String(), func(t *testing.T) {
			if signal.Ignored(s) {
				t.Skip("the program would ignore it too")
			}
			newHome(t)
			for _, ticks := range []int{70, 0} { // the second has nothing to replace the first with
				cmd := process(t, "sim towers --input - --trace --record a.replay --cpuprofile cpu")
				waiting(t, cmd, ticks)
				check(t, cmd.Process.Signal(s))
				endsBy(t, cmd, s)
				equal(t, "ticks", stateOf(t, "", "verify a.replay").Tick, 70)
				isProfile(t, "cpu")
			}
		})
	}
}

func TestARunIsKeptWhenNobodyReadsItsTrace(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGPIPE, syscall.SIGTERM} {
		newHome(t)
		cmd := process(t, "sim towers --invincible --trace --record a.replay")
		if out := traced(t, cmd, 70); s == syscall.SIGPIPE {
			check(t, out.Close())
		} else {
			check(t, cmd.Process.Signal(s))
		}
		endsBy(t, cmd, s)
		equal(t, "it has the ticks that were read", stateOf(t, "", "verify a.replay").Tick >= 70, true)
	}
}

func TestAnIgnoredSignalStaysIgnored(t *testing.T) {
	newHome(t)
	cmd := inShell(t, `trap "" HUP; exec "$@"`, "sim towers --input - --trace --record a.replay")
	in := waiting(t, cmd, 1)
	check(t, cmd.Process.Signal(syscall.SIGHUP))
	_, err := io.WriteString(in, "up\n")
	check(t, cmp.Or(err, in.Close(), cmd.Wait()))
	equal(t, "ticks", stateOf(t, "", "verify a.replay").Tick, 2)
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	newHome(t)
	for _, old := range []string{"short", strings.Repeat("long", 9000)} {
		writeFile(t, "old", old)
		for _, try := range []struct{ blocks, line string }{
			{"1", "sim towers --invincible --ticks 9000 --record old"}, // this one fails halfway
			{"0", "sim towers --ticks 1 --record new"},
			{"0", "bench swarm --n 10 --ticks 2 --cpuprofile old"},
		} {
			cmd := inShell(t, "ulimit -f "+try.blocks+`; exec "$@"`, try.line)
			said, _ := cmd.CombinedOutput()
			holds(t, string(said), "file too large")
			equal(t, try.line+": status", cmd.ProcessState.ExitCode(), 1)
			equal(t, try.line+": unchanged", filesHere(t) == "old" && readFile(t, "old") == old, true)
		}
	}
}

func TestAReplayGoesWhereverItsNameLeads(t *testing.T) {
	newHome(t)
	const line = "sim towers --ticks 9 --record"
	state, want := arcade(line+" plain").ends(t, 0), readFile(t, "plain")
	for script, want := range map[string]string{
		`"$@" /dev/stdout`:                                        state + want,
		`"$@" /dev/fd/3 3>a >/dev/null; cat a`:                    want,
		`mkfifo b; "$@" b | { read -r state; cat b; }`:            want,
		`ln -s made c; "$@" c >/dev/null; test -L c && cat made`:  want,
		`echo old >d; ln d twin; "$@" d >/dev/null; cat twin`:     want,
		`umask 027; "$@" e >/dev/null; ls -l e | cut -c-10`:       "-rw-r-----\n",
		`: >f; chmod 604 f; "$@" f >/dev/null; ls -l f|cut -c-10`: "-rw----r--\n",
		`echo up >g; ln -s g h; "$@" h --input g || cat g`:        "up\n",
	} {
		out, err := inShell(t, script, line).Output()
		check(t, err)
		equal(t, script, string(out), want)
	}
}
