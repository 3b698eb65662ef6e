// Package manual has only tests. They fail if a table of content in docs/ differs
// from the newest rules, or if a link in the docs or the README leads nowhere.
package manual
