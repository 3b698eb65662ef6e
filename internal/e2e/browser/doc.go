// Package browser tests the web site in a headless Chromium, with real keys and
// touches. The tests have the build tag e2e:
//
//	go test -tags e2e -count=1 -timeout 30m ./internal/e2e/browser
//
// They see what a player can: the page's title, its text, its pixels and the
// files that it stores. They wait on those, never on the clock. Chromium is found
// on the PATH. If ARCADE_SHOTS names a folder, screenshots are left there.
package browser
