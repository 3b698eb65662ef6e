// Package sim is the deterministic core: a run is a pure function of its game,
// its options and the buttons held on each tick.
//
// To define data, declare a [Component]. To make something, pass component
// values to [World.Spawn]. To write behaviour, range over [Component.Each] or a
// [View] inside a [System], and list the systems in a [Game]. To play it, call
// [Start] and then [Run.Step] sixty times for each second.
//
// donburi stores the entities and components. It iterates in an order that
// depends on history and cannot be changed while it iterates, so this package
// adds three rules: entities have rising ids and are always seen in id order;
// spawns and removals take effect between systems; and components are plain
// values, which makes a [Snapshot] a copy.
package sim
