package sim

// Buttons is the set of buttons that one player holds.
type Buttons uint8

// The six buttons. Replays store these values.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Fire
	Alt

	AllButtons = Left | Right | Up | Down | Fire | Alt
)

// ButtonNames names the buttons from the lowest bit up.
var ButtonNames = [...]string{"left", "right", "up", "down", "fire", "alt"}

// Has reports whether any of the given buttons is in b.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// MaxPlayers is how many can play at once.
const MaxPlayers = 2

// Input is everything that a tick takes from outside: each player's buttons.
type Input [MaxPlayers]Buttons
