//go:build !linux || android

package speaker

// silenceDriver has work to do only on Linux.
func silenceDriver() {}
