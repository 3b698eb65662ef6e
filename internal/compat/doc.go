// Package compat has only tests. They fail if something that a release offered
// breaks: an exported name, a task, a command, a flag or a JSON field. What each
// release offered is in a folder of testdata; docs/releases.md says how to add one.
package compat
