package stage

import (
	"cmp"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// Enemy is all that is seen and heard of one kind of enemy, or of something that
// one leaves behind. Its words are guide.GAME.KIND.name and .note in the catalogue.
type Enemy struct {
	Kind   string
	Art    render.Art
	Color  ui.Color // of its debris
	Radius float64  // likewise

	Death  Effect // what is seen of it
	Sound  string // and heard
	Common bool   // it dies too often for its points to be shown

	Loop  string                        // optional: heard while it lives
	Trail func(s *Stage, e *sim.Entity) // optional: what it sheds on each tick
	// Effects are for events about it, by name. They replace its game's.
	Effects map[string]Effect
	// Attacks shows those that it brings as they land, by name. Later enemies can use them too.
	Attacks map[string]Effect

	Points     []int   // in the guide, with a stroke between them
	IconRadius float64 // if set, the guide shows its Art at this size, and not the sprite of its name
	Unlisted   bool    // it has no entry in the guide, and so needs no words
}

// AddEnemies adds rows to a look's tables, and in this order to its guide.
func (l *Look) AddEnemies(rows ...Enemy) {
	l.Art, l.Enemies = With(l.Art, nil), With(l.Enemies, nil)
	for _, row := range rows {
		l.Art[row.Kind], l.Enemies[row.Kind], l.attacks = row.Art, &row, With(l.attacks, row.Attacks)
		icon := SpriteIcon(l.Sheet, row.Kind)
		if row.IconRadius > 0 {
			icon = ArtIcon(row.Kind, row.Art, row.IconRadius)
		}
		if !row.Unlisted {
			l.AddEntry(row.Kind, icon, row.Points...)
		}
	}
}

var noEnemy Enemy

// Enemy returns a kind's row, or an empty one.
func (l *Look) Enemy(kind string) *Enemy { return cmp.Or(l.Enemies[kind], &noEnemy) }

// EffectOf returns what shows an event, or nil.
func (l *Look) EffectOf(e sim.Event) Effect {
	if own := l.Enemy(e.Kind).Effects[e.Name]; own != nil {
		return own
	}
	if e.Name == c.EventAttack && l.attacks[e.Cause] != nil {
		return l.attacks[e.Cause]
	}
	return l.Effects[e.Name]
}

// Kill shows an enemy's death as its row says, but not its points.
func Kill(s *Stage, e sim.Event) {
	enemy := s.Look.Enemy(e.Kind)
	if enemy.Death != nil {
		enemy.Death(s, e)
	}
	s.Audio.Play(enemy.Sound, e.At)
}

func playEnemyLoops(s *Stage) {
	for e, kind := range c.Kind.Each(s.World) {
		if loop := s.Look.Enemy(*kind).Loop; loop != "" {
			s.Audio.Loop(loop, *c.Position.Of(e))
		}
	}
}

func addEnemyTrails(s *Stage) {
	for e, kind := range c.Kind.Each(s.World) {
		if trail := s.Look.Enemy(*kind).Trail; trail != nil {
			trail(s, e)
		}
	}
}
