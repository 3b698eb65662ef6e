// Package compat has only tests. They fail if something that a release offered
// breaks: an exported name, a task, a command, a flag, a route, a JSON field or a
// stored file. What each release offered is in a folder of testdata; docs/releases.md
// says how to add one.
package compat
