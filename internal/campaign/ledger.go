package campaign

import "github.com/arcade/arcade/internal/sim"

// Ledger is the story of a run, for its results. No rule reads it.
var Ledger = sim.NewComponent[LedgerData]()

// LedgerData is the data of [Ledger]. A source is a shot's or a turret's sprite, or any other thing's kind.
type LedgerData struct {
	LastHurt string // the source of the last blow to a player
	Damage   [32]Dealt
	Waves    [LastEndless]WaveEnd // zero for one that has not been cleared
}

// Dealt is the health that one of the players' sources has taken from enemies.
type Dealt struct {
	Source string
	Damage int
}

// WaveEnd is how long a wave took, and the run's score once it had paid.
type WaveEnd struct{ Ticks, Score int }

// AddDamage credits a source, in the order of first use.
func (l *LedgerData) AddDamage(source string, damage int) {
	for i := range l.Damage {
		if d := &l.Damage[i]; d.Source == source || d.Source == "" {
			*d = Dealt{source, d.Damage + damage}
			return
		}
	}
}
