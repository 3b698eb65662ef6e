// Package window runs the real program in a real window, under Xvfb, with keys from xdotool, for
// the tests that have the build tag e2e. It waits on the window's title and on stored files, never
// on seconds. With ARCADE_SHOTS set to a folder, and ImageMagick, it leaves screenshots there.
package window
