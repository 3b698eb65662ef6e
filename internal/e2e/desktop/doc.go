// Package desktop plays the real program in its window. The tests have the build tag e2e.
package desktop
