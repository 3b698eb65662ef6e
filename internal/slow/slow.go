// Package slow sets apart the long tests, which run only with $ARCADE_SLOW, as they do in CI.
// That keeps "go test ./..." under five minutes on two cores, with nothing built yet.
package slow

import (
	"os"
	"testing"
)

// Wanted reports whether the long tests are to run.
func Wanted() bool { return os.Getenv("ARCADE_SLOW") != "" }

// Only skips a test unless they are.
func Only(t testing.TB) {
	t.Helper()
	if !Wanted() {
		t.Skip("set ARCADE_SLOW to run this long test")
	}
}
