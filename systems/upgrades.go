package systems

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
)

// Upgrade is a row of a game's table of upgrades. Most need no code here: one of
// the game's systems reads [Level] on each tick and sets weapons to match.
type Upgrade struct {
	Name string // shown on the card, so at most 14 letters
	Icon string
	Line string // at most 60 letters
	Max  int    // how many times it can be taken

	// Offered, if set, reports whether it is of any use yet.
	Offered func(w *sim.World) bool
	// Taken, if set, does what happens only once, such as adding a life.
	Taken func(w *sim.World)
}

// Upgrades is a game's table of upgrades.
type Upgrades []Upgrade

// Level returns how many times the upgrade with a name has been taken.
func Level(w *sim.World, name string) int {
	if owned := ownedUpgrade(w, name); owned != nil {
		return owned.Level
	}
	return 0
}

func ownedUpgrade(w *sim.World, name string) *c.UpgradeData {
	for _, owned := range c.Upgrade.Each(w) {
		if owned.Name == name {
			return owned
		}
	}
	return nil
}

// Grant gives the players one more level of an upgrade. [Level] shows a first
// level only once the running system ends, so grant each name once in a system.
// It panics if the table has no such name.
func (table Upgrades) Grant(w *sim.World, name string) {
	i := slices.IndexFunc(table, func(u Upgrade) bool { return u.Name == name })
	if i < 0 {
		panic("systems: there is no upgrade " + name)
	}
	if owned := ownedUpgrade(w, name); owned != nil {
		owned.Level++
	} else {
		w.Spawn(c.Upgrade.With(table[i].card(1)))
	}
	if table[i].Taken != nil {
		table[i].Taken(w)
	}
}

func (u Upgrade) card(level int) c.UpgradeData {
	return c.UpgradeData{Name: u.Name, Icon: u.Icon, Line: u.Line, Level: level, Max: u.Max}
}

// deal draws three cards, which are all different if three are left.
func (table Upgrades) deal(w *sim.World) (offers [3]c.UpgradeData, ok bool) {
	var deck []c.UpgradeData
	for _, u := range table {
		if level := Level(w, u.Name); level < u.Max && (u.Offered == nil || u.Offered(w)) {
			deck = append(deck, u.card(level+1))
		}
	}
	if len(deck) == 0 {
		return offers, false
	}
	for i := range offers {
		if i < len(deck) {
			j := i + w.Rand.IntN(len(deck)-i)
			deck[i], deck[j] = deck[j], deck[i]
		}
		offers[i] = deck[i%len(deck)]
	}
	return offers, true
}
