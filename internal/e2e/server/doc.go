// Package server tests the real arcade-server as its operator meets it: killed under
// load, as two copies on one database, backed up, and moderated. The runs are the
// bots' own. The tests have the build tag e2e, and need Linux and Debian's postgresql:
//
//	go test -tags e2e -count=1 ./internal/e2e/server
//
// They start their own clusters, on loopback, and wait on conditions, never on the clock.
package server
