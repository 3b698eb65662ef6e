package looks

// The names of the first release, which hand their work to internal/stage.

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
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

// Stage shows a run. It holds what lives outside the world and feeds on its
// events: particles, shake, banners and sound.
type Stage struct {
	render.Frame
	Look  *Look
	Best  int    // the score to beat
	Touch bool   // hints are for a touch screen
	Fire  string // what hints call the button that fires
	Hasty bool   // the players are still firing, and cannot take a card yet
	// Upright says that the screen is, and so has a margin in place of the HUD.
	Upright bool
	// Thumbs are the places that touch controls take on the 1024x576 screen. The HUD keeps out of them.
	Thumbs []ui.Rect
	// Prompt, if set, names what presses some buttons for a player, or with 0 for a lone one.
	Prompt func(buttons sim.Buttons, player int) string

	// What the last tick asks of the speaker and the pads.
	Sounds []Sound
	Loops  []synth.Loop
	Jolt   float64 // from 0 to 1

	// parts does the work. It is not embedded, so that what games use of it is not public.
	parts stage.Stage
}

// synced returns the parts, once they have the fields above, which callers may set at any time.
func (s *Stage) synced() *stage.Stage {
	p := &s.parts
	p.Attach(&s.Frame, s.Look.tables)
	p.Look.Accent, p.Look.Ground, p.Look.Origin, p.Look.Wave = s.Look.Accent, s.Look.Ground, s.Look.Origin, s.Look.Wave
	p.Best, p.Hints, p.Audio.Sounds = s.Best, stage.Hints{Upright: s.Upright, Thumbs: s.Thumbs, Touch: s.Touch, Fire: s.Fire, Hasty: s.Hasty, Prompt: s.Prompt}, s.Sounds
	return p
}

// Step takes in a tick that has been played. An event with no effect is not shown.
func (s *Stage) Step(events []sim.Event) {
	s.synced().Step(events)
	s.Sounds, s.Loops, s.Jolt = s.parts.Audio.Sounds, s.parts.Audio.Loops, s.parts.Camera.Rumble
}

// Race shows a rival: its ghost, the lead and the splits.
func (s *Stage) Race(r *race.Race) { s.parts.Race = r }

// Reset drops the effects, after the run has jumped in time.
func (s *Stage) Reset() {
	s.synced().Reset()
	s.Sounds, s.Loops = s.parts.Audio.Sounds, s.parts.Audio.Loops
}

// Cheer gives good news over a player's head, where they are looking.
func (s *Stage) Cheer(news, sound string, colour ui.Color) {
	stage.Cheer(s.synced(), news, sound, colour)
	s.Sounds = s.parts.Audio.Sounds
}

// DropBanner takes the announcement down.
func (s *Stage) DropBanner() { s.parts.Banner.Drop() }

// Music returns the tune to play, or "".
func (s *Stage) Music() string {
	if s.Look.tables.Music == nil || s.World.Over {
		return ""
	}
	return s.Look.tables.Music(s.World)
}

// Charging reports whether a player's weapon is building up a shot, which it does
// only while fire is let go. Autofire waits for it.
func (s *Stage) Charging(player int) bool {
	return s.Look.tables.Charging != nil && s.Look.tables.Charging(s.World, player)
}

// Particles returns how many there are.
func (s *Stage) Particles() int { return s.parts.Particles.Len() }

// Area returns the field, in its own pixels.
func (s *Stage) Area() ui.Rect { return ui.R(0, 0, s.World.Field.W, s.World.Field.H) }

// DrawField draws the field and what is on it, in field pixels, a lag behind the world.
func (s *Stage) DrawField(canvas *ui.Canvas, lag float64) {
	s.Canvas, s.Lag = canvas, lag
	stage.DrawField(s.synced())
}

// Legible outlines text until the next Pop, if this look's field is bright.
func (s *Stage) Legible() { stage.Legible(s.synced()) }

// DrawHUD draws what surrounds the field on the 1024x576 screen, after [Stage.DrawField].
func (s *Stage) DrawHUD() { stage.DrawHUD(s.synced()) }

// DrawStrip draws the HUD of an upright screen: one strip, the same for all games.
func (s *Stage) DrawStrip(r ui.Rect) { stage.DrawStrip(s.synced(), r) }

// UprightField returns where the field goes in an upright area. One that stays level has the strip just
// above it. A wide one that is given a tall place is to be turned, as a [ui.Viewport] does, and has no strip.
func (s *Stage) UprightField(area ui.Rect) ui.Rect { return stage.UprightField(s.synced(), area) }

// DrawNotices draws the bars and banners of a field, wherever that is on the screen; the
// margin of an upright one; and any dialog within an area.
func (s *Stage) DrawNotices(field, area ui.Rect) { stage.DrawNotices(s.synced(), field, area) }

// KeepsFieldClear reports whether the look has a strip for news, and lets no notice cover its field.
func (l *Look) KeepsFieldClear() bool { return l.tables.Edge != nil }

// Announcing reports whether its strip for news is in use.
func (s *Stage) Announcing() bool { return stage.Announcing(s.synced()) }

// DrawHint draws a line of advice in that strip, unless it is in use.
func (s *Stage) DrawHint(text string, field, area ui.Rect) {
	stage.DrawHint(s.synced(), text, field, area)
}

// DrawCountIn shows how many beats are left before play goes on, and rings each player.
func (s *Stage) DrawCountIn(field ui.Rect, beats float64) {
	stage.DrawCountIn(s.synced(), field, beats)
}

// DrawUpgrades draws the players' upgrades in the middle of a strip, as large as fits.
func (s *Stage) DrawUpgrades(strip ui.Rect) { stage.DrawUpgrades(s.synced(), strip) }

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

// StripHeight is the height of [Stage.DrawStrip].
const StripHeight = stage.StripHeight

// Of returns a mode's look in English, or nil if it has none.
func Of(game, mode string) *Look { return In(words.English()).Of(game, mode) }

// NewStage returns a stage for a run, in English.
func NewStage(run *sim.Run) *Stage { return In(words.English()).NewStage(run) }

// Accuracy returns how many shots the players have fired and landed, and the
// percentage as text.
func Accuracy(w *sim.World) (shots, hits int, percent string) { return stage.Accuracy(w) }

// Cards returns where the cards are when a pick is drawn in an area.
func Cards(area ui.Rect) []ui.Rect { return stage.Cards(area) }
