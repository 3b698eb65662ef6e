// Package sim is the deterministic core: a run is a pure function of its game,
// its options and the buttons held on each tick.
//
// To define data, declare a [Component], or for a marker a [Tag]. To make
// something, pass them to [World.Spawn]; for a state that passes, call their Add
// and Remove. To write behaviour, range over [Component.Each], a [Query] or a
// [View] inside a [System], and list the systems in a [Game]. To play it, call
// [Start] and then [Run.Step] sixty times for each second.
//
// The component types, tags, archetypes, storage and filters are donburi's. This
// package adds what a replay needs and donburi lacks:
//
//   - Id order. donburi iterates in an order that depends on past removals, so a
//     view keeps its own rows. Its filter is matched once against each layout.
//   - Deferred changes. donburi cannot be changed while it iterates, so entities
//     and components come and go between systems.
//   - Recycled entries, because donburi allocates each component of a new one.
//   - A [Snapshot], which is a copy because components are plain values.
//
// donburi's Create, Get, GetValue, HasComponent, AddComponent and Query.Iter are
// here Spawn, Of, Value, Has, Add, and Each or Rows.
package sim
