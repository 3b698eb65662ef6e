// Package components declares the data that the three games share. Components
// have no behaviour: package archetypes puts them together into entities, and
// package systems acts on them. Data that only one game needs is declared in
// that game's package.
//
// Each component is a plain value, so that a snapshot is a copy: a picture is a
// name and a link to another entity is its id. Distances are pixels, speeds are
// pixels a second, and durations are ticks.
package components
