// Package systems holds the behaviour that the games share, a system to a file.
//
// A game lists its systems in this order, with its own in between:
//
//	Input      buttons steer the avatars and hold their triggers
//	Forces     thrust, damping and world forces change velocities
//	Movement   velocities change positions, and the edges act
//	Firing     weapons spawn shots
//	Waves      a cleared wave gives way to the next
//	Spawning   standing orders bring enemies on
//	Collision  things that touch hurt each other
//	Kills      dead enemies pay their bounty
//	Lives      dead players lose a life, return, or end the run
//	Expiry     things past their lifetime leave
//
// A campaign has [Campaign] in the place of Waves, and adds:
//
//	Picking      after Input: the buttons choose an upgrade, which [Level] then reports
//	Guiding      before Movement: shots home and bounce
//	Magnetism    before Movement: pickups fly to the avatars
//	Attacking    beside Firing: announced attacks land
//	Bosses       before Kills: bosses change phase and announce attacks
//	Multiplying  after Kills: the multiplier fades
//
// A campaign with pilots takes its waves and its picking from systems/internal/frame.
//
// Each constructor only names a function or a method; see [sim.System].
//
// No system asks which game it is in. Games differ by the data in their
// components and by the tables that they hand to these constructors.
package systems
