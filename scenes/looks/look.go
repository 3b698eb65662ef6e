package looks

import (
	"maps"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// Look is how one mode of one game is shown.
type Look struct {
	Title  string   // of the game
	Accent ui.Color // of its cabinet and menus
	Blurb  string   // what the mode is, in 60 letters or fewer
	Wave   string   // what it calls a wave
	Ending string   // what it says to those who win, in 90 letters or fewer

	Controls []Control
	Guide    []Entry  // the how-to-play card: 6 to a page
	Tips     []string // 3 or fewer, of 60 letters or fewer
	Medals   [3]Medal // bronze, silver and gold

	// Origin is where the field's corner is on the 1024x576 screen.
	Origin geom.Vec
	// Solid says that its scenery and HUD paint over the whole of that screen.
	Solid bool
	// Ground is a plain colour to draw its things on: in high contrast, and on its card.
	Ground ui.Color

	scenery func(*Stage) // the backdrop, in field pixels
	byDepth bool         // things lower on the field hide those above
	art     map[string]render.Art
	under   func(*Stage) // optional: on the backdrop, and kept in high contrast
	over    func(*Stage) // optional: on top of all but hostile shots, in field pixels
	hud     func(*Stage) // on the 1024x576 screen; an upright one has a plain strip instead
	// lives, if set, counts them for that strip in place of the world.
	lives func(*sim.World) int
	// dialog, if set, is drawn over everything, within an area of any shape.
	dialog func(s *Stage, area ui.Rect)

	effects map[string]effect // by the event's name
	tick    func(*Stage)      // optional: trails, loops and drift
	music   func(*sim.World) string
}

// effect is what is seen and heard of an event.
type effect func(s *Stage, e sim.Event)

// Control says what some buttons do.
type Control struct {
	Buttons sim.Buttons
	Does    string // 7 letters or fewer, to fit a touch button
	Stick   bool   // on a touch screen it is on the stick, and has no button
	// Auto lets the autofire setting hold it, and Fine lets fine aim pulse it.
	Auto, Fine bool
}

// Entry is a row of a how-to-play card.
type Entry struct {
	// Icon draws it about the origin, within 24 pixels each way. The frame's
	// world is there for its clock alone.
	Icon   func(f *render.Frame)
	Name   string // 14 letters or fewer
	Points string // 11 or fewer
	Note   string // 50 or fewer
}

// Medal is a named feat.
type Medal struct {
	Name   string // 14 letters or fewer; it is stored, so it never changes
	Feat   string // 36 or fewer
	Earned func(Story) bool
}

// Story is a run so far: its world, and its events but for shots and hits.
type Story struct {
	*sim.World
	Log []replay.Moment
}

// Notable reports whether an event belongs in a [Story].
func Notable(e sim.Event) bool {
	return e.Name != c.EventShot && e.Name != c.EventHit && e.Name != asteroids.EventBeat
}

// count returns how often an event has happened to a kind, or with "" to any.
func (s Story) count(event, kind string) (n int) {
	for _, m := range s.Log {
		if m.Name == event && (kind == "" || m.Kind == kind) {
			n++
		}
	}
	return n
}

// scored returns how many of a kind the players have killed.
func (s Story) scored(kind string) (n int) {
	for _, m := range s.Log {
		if m.Name == c.EventKill && m.Kind == kind && m.Value > 0 {
			n++
		}
	}
	return n
}

// has reports whether an event has happened with at least a value.
func (s Story) has(event string, value int) bool {
	return slices.ContainsFunc(s.Log, func(m replay.Moment) bool { return m.Name == event && m.Value >= value })
}

// all holds each mode's look, by "game/mode".
var all = map[string]*Look{
	"asteroids/classic":  asteroidsClassic(),
	"asteroids/forces":   asteroidsForces(),
	"asteroids/campaign": asteroidsCampaign(),
	"asteroids/daily":    asteroidsDaily(),

	"towers/classic":  towersClassic(),
	"towers/campaign": towersCampaign(),
	"towers/daily":    towersDaily(),

	"space-attack/classic":  spaceClassic(),
	"space-attack/campaign": spaceCampaign(),
	"space-attack/daily":    spaceDaily(),
}

// Of returns a mode's look, or nil if it has none.
func Of(game, mode string) *Look { return all[game+"/"+mode] }

// with returns a table with more rows, which replace any of the same name.
func with[V render.Art | effect](table, more map[string]V) map[string]V {
	merged := maps.Clone(table)
	maps.Copy(merged, more)
	return merged
}

func tune(name string) func(*sim.World) string { return func(*sim.World) string { return name } }

func spriteIcon(sheet ui.Sheet, name string) func(*render.Frame) {
	return func(f *render.Frame) {
		size := f.Size(sheet, name)
		fit := min(1, 48/max(size.X, size.Y))
		f.Sprite(sheet, name, ui.Pose{Age: f.Time(), Scale: geom.V(fit, fit)})
	}
}

func outlineIcon(name string, radius, spin float64, colour ui.Color) func(*render.Frame) {
	return func(f *render.Frame) {
		f.Vector(render.Outline(name, int(radius)), geom.Vec{}, f.Time()*spin, radius, colour)
	}
}
