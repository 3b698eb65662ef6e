package stage

import (
	"maps"
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/render"
)

// Look is how one mode of one game is shown, in one language. Package looks
// describes the fields that it hands on to the screens.
type Look struct {
	Game  string
	Words *words.Catalogue

	Title, Blurb, Wave, Ending string
	Accent, Ground             ui.Color
	Origin                     geom.Vec
	Solid                      bool
	Controls                   []Control
	Guide                      []Entry // see [Look.AddEntry]
	Tips                       []string
	Lessons                    []Lesson
	Medals                     [3]Medal

	Sheet   ui.Sheet              // of its sprites, if it has any
	Art     map[string]render.Art // by kind
	Effects map[string]Effect     // by the event's name
	Enemies map[string]*Enemy     // by kind; see [Look.AddEnemies]
	ByDepth bool                  // things lower on the field hide those above

	Scenery func(*Stage) // the backdrop, in field pixels
	Under   func(*Stage) // optional: on the backdrop, and kept in high contrast
	Over    func(*Stage) // optional: on top of all but hostile shots, in field pixels
	HUD     func(*Stage) // on the 1024x576 screen, and clear of [Hints.Thumbs]
	Tick    func(*Stage) // optional: trails, loops and drift

	// An upright screen is at least 512 wide, and a phone leaves 680 to 950 of its height over the touch controls.
	// From the top it has [DrawStrip]; the field, as large as leaves MarginNeeds; with an Edge, a row of 26 for its bar,
	// and one of 48 for news if that is to spare; and the margin, which is all the rest, 12 in from each side.
	// On the least phone that is 300 or more under a 1024x520 field, and only MarginNeeds under a 448x576 one.
	// A replay's viewer leaves about 130 less.
	//
	// Margin draws there, in every mode, all of the HUD that the strip lacks. If it is nil the upgrades are drawn.
	Margin      func(s *Stage, room ui.Rect)
	MarginNeeds float64
	// Turns stands a wide field on end on an upright screen, which suits a game that is not steered by the screen's
	// directions. There is no strip then, and Margin is the whole HUD: in a band MarginNeeds high over the field,
	// or in a column of [ColumnWidth] or more beside it.
	Turns bool

	// Edge, if set, is where the banners, bars and hints go, so that none covers the field.
	Edge *Edge
	// Dialog, if set, is drawn over everything, within an area of any shape.
	Dialog func(s *Stage, area ui.Rect)
	// Ghost, if set, draws a rival's avatar from its own world, with nothing that it owns.
	Ghost render.Art
	// Lead, if set, is where the lead in a race goes on the 1024x576 screen.
	Lead ui.Rect
	// Music, if set, names the tune.
	Music func(*sim.World) string
	// Lives, if set, counts them for the strip in place of the world.
	Lives func(*sim.World) int
	// Charging, if set, reports whether a player's weapon is building up a shot.
	Charging func(w *sim.World, player int) bool

	// Pictures are for the screens of a campaign with pilots, by the id of a pilot, a
	// boss, a hazard or a goal. Each is drawn as an [Entry]'s Icon is, and may be shown
	// three times as large. One that is missing is the guide's icon of that id.
	Pictures map[string]func(*render.Frame)

	piloted bool              // see [Piloted]
	attacks map[string]Effect // by name
	entries map[string]Entry  // by id
}

// Control says what some buttons do.
type Control struct {
	Buttons sim.Buttons
	Does    string // 7 letters or fewer, to fit a touch button
	Told    string // if set, what a line of keys says in place of Does
	Stick   bool   // on a touch screen it is on the stick, and has no button
	// Auto lets the autofire setting hold it, and Fine lets fine aim pulse it.
	Auto, Fine bool
}

// Lesson is a hint for a first run, which is given until it has been followed.
type Lesson struct {
	ID     string // stored, and so never changes
	Words  string // the id of its text, in which {fire} is that button
	Needed func(*sim.World) bool
	Done   func(*sim.World) bool // the players have followed it on this tick; nil if it is only to be read
}

// With returns a table with more rows, which replace any of the same name.
func With[V any](table, more map[string]V) map[string]V {
	merged := make(map[string]V, len(table)+len(more))
	maps.Copy(merged, table)
	maps.Copy(merged, more)
	return merged
}

// Tune returns music that never changes.
func Tune(name string) func(*sim.World) string { return func(*sim.World) string { return name } }

// ByPlayer returns a player's own of two things.
func ByPlayer[T string | ui.Color](player int, first, second T) T {
	if player == 2 {
		return second
	}
	return first
}

// Wrap returns x within 0 to size.
func Wrap(x, size float64) float64 { return x - size*math.Floor(x/size) }

// InTurn returns a layer that draws several, any of which may be nil.
func InTurn(layers ...func(*Stage)) func(*Stage) {
	return func(s *Stage) {
		for _, layer := range layers {
			if layer != nil {
				layer(s)
			}
		}
	}
}

// AndThen returns an effect that adds a second to a first, which may be nil.
func AndThen(first, second Effect) Effect {
	return func(s *Stage, e sim.Event) {
		if first != nil {
			first(s, e)
		}
		second(s, e)
	}
}
