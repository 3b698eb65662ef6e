package looks

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// Look is how one mode of one game is shown. It has what the screens need of the
// mode's tables, which stay in internal/stage.
type Look struct {
	Title  string   // of the game
	Accent ui.Color // of its cabinet and menus
	Blurb  string   // what the mode is, in 60 letters or fewer
	Wave   string   // what it calls a wave
	Ending string   // what it says to those who win, in 90 letters or fewer

	Controls []Control
	Guide    []Entry  // the rows of its how-to-play card
	Tips     []string // 3 or fewer, of 60 letters or fewer
	Medals   [3]Medal // bronze, silver and gold
	Lessons  []Lesson // the most pressing first

	// Origin is where the field's corner is on the 1024x576 screen.
	Origin geom.Vec
	// Solid says that its scenery and HUD paint over the whole of that screen.
	Solid bool
	// Ground is a plain colour to draw its things on: in high contrast, and on its card.
	Ground ui.Color

	tables *stage.Look
}

func newLook(l *stage.Look) *Look {
	return &Look{
		Title: l.Title, Accent: l.Accent, Blurb: l.Blurb, Wave: l.Wave, Ending: l.Ending,
		Controls: l.Controls, Guide: l.Guide, Tips: l.Tips, Medals: l.Medals, Lessons: l.Lessons,
		Origin: l.Origin, Solid: l.Solid, Ground: l.Ground, tables: l,
	}
}

// Upgrade returns the shown words for an upgrade's name in the rules.
func (l *Look) Upgrade(name string) (title, line string) { return l.tables.Describe("upgrade", name) }

// Twist returns the shown words for a twist's name in the rules.
func (l *Look) Twist(name string) (title, line string) { return l.tables.Describe("twist", name) }

// Picture returns what draws a pilot or a boss, by its id, as an [Entry]'s Icon does; or nil.
func (l *Look) Picture(id string) func(*render.Frame) { return l.tables.Picture(id) }

// KeepsFieldClear reports whether the look has a strip for news, and lets no notice cover its field.
func (l *Look) KeepsFieldClear() bool { return l.tables.Edge != nil }

// Whatever is exported from these types is public, so they are plain data.
type (
	// Control says what some buttons do.
	Control = stage.Control
	// Entry is a row of a how-to-play card.
	Entry = stage.Entry
	// Lesson is a hint for a first run.
	Lesson = stage.Lesson
	// Medal is a named feat. Its Name is stored, and its Title shown.
	Medal = stage.Medal
	// Story is a run so far: its world, and its events but for shots and hits.
	Story = stage.Story
	// Sound is one to play, and where from -1 (left) to 1.
	Sound = stage.Sound
)
