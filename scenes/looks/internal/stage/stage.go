// Package stage is what the games' looks share.
//
// A [Look] is one mode's tables, and an [Enemy] a row of them. A [Stage] shows one
// run with its look, through parts that have one job each: [Audio], [Camera],
// [Backdrop], [Banner], [Overlay], [Names] and [Memory]. The functions here are effects and
// pieces of HUD that any game can use.
package stage

import (
	"cmp"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// Stage holds what lives outside a run's world and feeds on its events.
type Stage struct {
	*render.Frame
	Look  Look
	Words *words.Catalogue
	Hints Hints
	Best  int         // the score to beat
	Ended int         // the tick of game over, or 0
	Race  *race.Shown // if there is a rival

	Particles render.Particles
	Audio     Audio
	Camera    Camera
	Backdrop  Backdrop
	Banner    Banner
	Overlay   Overlay
	Names     Names
	Memory    Memory

	ghost    render.Frame // of the rival's world
	labels   [12]label    // the newest first
	goalsMet []string     // the kinds that a banner has explained
}

// Hints is what a look must know of the screen and the players' devices.
type Hints struct {
	Upright bool // the screen is, and so a wide field is shown at about half its size
	Thumbs  Thumbs
	Touch   bool
	Photo   bool   // it is for a card, where no one is offered anything
	Fire    string // the name of the button that fires
	Hasty   bool   // they are still firing, and cannot take a card yet
	// Prompt, if set, names what presses some buttons for a player, or with 0 for a lone one.
	Prompt func(buttons sim.Buttons, player int) string
}

// Attach gives a stage its frame and look. It keeps the effects that are under way.
func (s *Stage) Attach(f *render.Frame, look *Look) {
	s.Frame, s.Audio.world, s.Overlay.frame, s.Memory.frame = f, f.World, f, f
	s.Look, s.Words = *look, look.Words
	s.Names.use(look)
}

// Step takes in a tick that has been played.
func (s *Stage) Step(events []sim.Event) {
	push, _ := systems.NetForce(s.World, 0)
	s.Particles.Sparse = s.Low
	s.Particles.Step(s.World.Field, push)
	s.Audio.clear()
	s.Audio.turned = s.Turned()
	s.Camera.step()
	if !s.Look.piloted || c.Pick.Count(s.World) == 0 { // else it waits behind the cards
		s.Banner.step()
	}
	if s.World.Over && s.Ended == 0 {
		s.Ended = s.World.Tick
	}
	for _, e := range events {
		if show := s.Look.EffectOf(e); show != nil {
			show(s, e)
		}
	}
	playEnemyLoops(s)
	if s.Look.Tick != nil {
		s.Look.Tick(s)
	}
	addEnemyTrails(s)
	s.Backdrop.step()
}

// Reset drops the effects, after the run has jumped in time.
func (s *Stage) Reset() {
	s.Particles.Clear()
	s.Audio.clear()
	s.Banner.Drop()
	clear(s.Memory.notes)
	clear(s.labels[:])
	s.Ended, s.Camera.shake, s.Backdrop.Shocks = 0, 0, nil
}

// Played returns how long the run has lasted. The world's clock goes on after it ends.
func (s *Stage) Played() int { return cmp.Or(s.Ended, s.World.Tick) }

// viewport returns a world's field as it is shown in a rectangle.
func viewport(w *sim.World, field ui.Rect) ui.Viewport {
	return ui.Viewport{Rect: field, Picture: geom.V(w.Field.W, w.Field.H)}
}

// Area returns the field, in its own pixels.
func (s *Stage) Area() ui.Rect { return ui.R(0, 0, s.World.Field.W, s.World.Field.H) }
