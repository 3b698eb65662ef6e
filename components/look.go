package components

import "github.com/arcade/arcade/internal/sim"

// Kind is what players and scripts call an entity, such as "rock-large".
// Entities with no Kind are bookkeeping, and are not on the field.
var Kind = sim.NewComponent[string]()

// The kinds that shared code spawns.
const (
	KindShot      = "shot"
	KindEnemyShot = "enemy-shot"
	KindWreck     = "wreck"
)

// Sprite names an entity's picture. Animation runs on the entity's age, so it
// needs no state.
var Sprite = sim.NewComponent[SpriteData]()

// SpriteData is the data of [Sprite].
type SpriteData struct {
	Name    string
	Variant int // picks among the picture's variants
}
