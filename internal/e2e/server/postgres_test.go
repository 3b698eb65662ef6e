//go:build e2e && linux

package server

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
)

// cluster is a PostgreSQL of one test's own.
type cluster struct {
	t           testing.TB
	bin, folder string
	port        int
	owner       *syscall.Credential // nil for the user who runs the tests
	process     *exec.Cmd
}

// The signals that stop a cluster.
const (
	fastShutdown = syscall.SIGINT
	// After a crash it has no checkpoint, and recovers from its log as after a power cut.
	crash = syscall.SIGQUIT
)

func newCluster(t testing.TB) *cluster {
	versions, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(versions) == 0 {
		t.Fatal("this test needs Debian's package postgresql")
	}
	folder, err := os.MkdirTemp("", "arcade-postgres") // t.TempDir is closed to another user
	check(t, err)
	c := &cluster{t: t, bin: filepath.Dir(versions[len(versions)-1]), folder: folder, port: freePort(t)}
	t.Cleanup(func() {
		c.stop(crash)
		_ = os.RemoveAll(folder)
	})
	if os.Getuid() == 0 { // whom PostgreSQL will not run as
		owner, err := user.Lookup("postgres")
		check(t, err)
		uid, _ := strconv.Atoi(owner.Uid)
		gid, _ := strconv.Atoi(owner.Gid)
		check(t, os.Chown(folder, uid, gid))
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	ends(t, c.command("initdb", "--username", "arcade", "--auth", "trust", "--encoding", "UTF8", "--no-locale", "--no-sync"), 0)
	c.start()
	return c
}

// freePort is from below the range that Linux gives to clients, one of which could take it during a restart.
func freePort(t testing.TB) int {
	for port := 20000 + os.Getpid()%10000; port < 32768; port++ {
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			check(t, listener.Close())
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}

func (c *cluster) url() string {
	return fmt.Sprintf("postgres://arcade@127.0.0.1:%d/postgres?sslmode=disable", c.port)
}

func (c *cluster) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.bin, name), args...)
	cmd.Dir, cmd.Env = c.folder, []string{"PGDATA=" + filepath.Join(c.folder, "data")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner, Pdeathsig: crash}
	return cmd
}

func (c *cluster) start() {
	c.t.Helper()
	c.process = c.command("postgres", "-h", "127.0.0.1", "-p", strconv.Itoa(c.port), "-k", "")
	c.process.Stderr = logFile(c.t, "PostgreSQL")
	check(c.t, c.process.Start())
	until(c.t, "PostgreSQL to start", func() bool {
		conn, err := pgx.Connect(c.t.Context(), c.url())
		return err == nil && conn.Close(c.t.Context()) == nil
	})
}

func (c *cluster) stop(how syscall.Signal) {
	if c.process != nil {
		_ = c.process.Process.Signal(how)
		_ = c.process.Wait()
		c.process = nil
	}
}
