//go:build e2e && linux

package server

import (
	"database/sql"
	"path/filepath"
	"syscall"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite"
)

// stored counts the runs in a database. A run that was stored twice would be on no board twice.
func stored(t *testing.T, driver, source string) (runs int) {
	db, err := sql.Open(driver, source)
	check(t, err)
	check(t, db.QueryRow("SELECT count(*) FROM runs").Scan(&runs))
	check(t, db.Close())
	return runs
}

func TestKilledFiftyTimesItLosesNoRunAndFilesNoneTwice(t *testing.T) {
	killOften := func(t *testing.T, flags ...string) (taken int) {
		c := newCopy(t, flags...)
		l := newLoad(t, c)
		for i := range 50 {
			l.await(1 + i%8)
			c.stop(syscall.SIGKILL)
			c.start()
		}
		l.settle(c)
		return len(l.taken)
	}
	t.Run("sqlite", func(t *testing.T) {
		data := t.TempDir()
		taken := killOften(t, "--data", data)
		equal(t, "stored runs", stored(t, "sqlite", filepath.Join(data, "arcade.db")), taken)
	})
	t.Run("postgres", func(t *testing.T) {
		url := newCluster(t).url()
		taken := killOften(t, "--database", url)
		equal(t, "stored runs", stored(t, "pgx", url), taken)
	})
}

func TestTwoCopiesShareTheQueueAndOutliveEachOtherAndTheirDatabase(t *testing.T) {
	cluster := newCluster(t)
	one, two := newCopy(t, "--database", cluster.url()), newCopy(t, "--database", cluster.url())
	l := newLoad(t, one) // so all that the other verifies has come through the database
	until(t, "both to verify runs", func() bool { return one.verified() > 3 && two.verified() > 3 })
	l.sendTo(one, two)

	for _, c := range []*copyOf{one, two} {
		equal(t, "the status after draining", c.stop(syscall.SIGTERM), 0)
		l.await(10)
		c.start()
		l.await(10)
		c.stop(syscall.SIGKILL)
		l.await(10)
		c.start()
	}
	for _, how := range []syscall.Signal{fastShutdown, crash} {
		l.await(10)
		cluster.stop(how)
		holds(t, one.get("/healthz"), "cannot do that just now")
		cluster.start()
		before := [2]int{one.verified(), two.verified()}
		until(t, "both to verify again", func() bool { return one.verified() > before[0] && two.verified() > before[1] })
	}
	one.stop(syscall.SIGKILL)
	l.settle(two)
	equal(t, "stored runs", stored(t, "pgx", cluster.url()), len(l.taken))
}
