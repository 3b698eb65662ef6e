package looks

import (
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/synth"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

// Stage shows a run. It holds what lives outside the world and feeds on its
// events: particles, shake, banners and sound.
type Stage struct {
	render.Frame
	Look  *Look
	Best  int    // the score to beat
	Touch bool   // hints are for a touch screen
	Fire  string // what hints call the button that fires
	Hasty bool   // the players are still firing, and cannot take a card yet
	Photo bool   // the picture is for a card, and leaves out what only helps a player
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
	p.Best, p.Hints, p.Audio.Sounds = s.Best, stage.Hints{Upright: s.Upright, Thumbs: s.Thumbs, Touch: s.Touch, Photo: s.Photo, Fire: s.Fire, Hasty: s.Hasty, Prompt: s.Prompt}, s.Sounds
	return p
}

// Step takes in a tick that has been played. An event with no effect is not shown.
func (s *Stage) Step(events []sim.Event) {
	s.synced().Step(events)
	s.Sounds, s.Loops, s.Jolt = s.parts.Audio.Sounds, s.parts.Audio.Loops, s.parts.Camera.Rumble
}

// Race shows a rival: its ghost, the lead and the splits.
func (s *Stage) Race(r *race.Shown) { s.parts.Race = r }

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

// Announcing reports whether its look's strip for news is in use.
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

// StripHeight is the height of [Stage.DrawStrip].
const StripHeight = stage.StripHeight

// Accuracy returns how many shots the players have fired and landed, and the
// percentage as text.
func Accuracy(w *sim.World) (shots, hits int, percent string) { return stage.Accuracy(w) }

// Cards returns where the cards are when a pick is drawn in an area.
func Cards(area ui.Rect) []ui.Rect { return stage.Cards(area) }
