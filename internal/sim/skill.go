package sim

// Skill is how well a bot plays. It changes its reactions, aim and choices, never its powers.
type Skill string

// The skills.
const (
	Novice  Skill = "novice"
	Regular Skill = "regular"
	Expert  Skill = "expert"

	// Dodger is a yardstick and no player's skill: a regular that holds fire, and moves only to get out of the way.
	Dodger Skill = "dodger"
)

// Skills lists them, worst first.
var Skills = []Skill{Novice, Regular, Expert}

// Script is a way of playing that should get nowhere.
type Script struct {
	Name        string
	Play        func(w *World, player int) Buttons
	NeverClears int // a wave; or 0, if it need only seldom win
}
