package sim

import (
	"fmt"

	"github.com/arcade/arcade/internal/geom"
)

// System is one named stage of a tick. It keeps configuration and scratch
// space only; whatever must outlast a tick belongs in a component.
//
// A constructor whose Run is a closure is marked go:noinline. When Go 1.26 inlines
// a function that holds a closure, it inlines nothing within the copy, and each
// loop over [Component.Each] there would allocate on every tick. A Run that is a
// named function or method needs no mark.
type System struct {
	Name  string
	Run   func(*World)
	Start func(*World) // optional: runs once, after the game's Setup
}

// Game is one mode of one game, under one version of its rules.
type Game struct {
	ID    string
	Mode  string
	Rules int
	Field geom.Field

	// Setup spawns what is there before the first tick.
	Setup func(*World)
	// Systems returns a tick's stages in order, fresh for each run.
	Systems func() []System
	// Facts adds to the state hash what matters about one entity.
	Facts func(*Hash, *Entity)
	// Bot chooses the buttons of player 1 or 2. It only reads the world.
	Bot func(w *World, player int) Buttons
}

// MaxWave is the latest wave that a run can start on.
const MaxWave = 999

// Options are the choices made before a run.
type Options struct {
	Seed       uint64
	Players    int
	Wave       int // the first wave, from 1
	Invincible bool
}

// Check says what is wrong with options that came from outside.
func (o Options) Check() error {
	if o.Players < 1 || o.Players > MaxPlayers {
		return fmt.Errorf("players must be 1 or 2, not %d", o.Players)
	}
	if o.Wave < 1 || o.Wave > MaxWave {
		return fmt.Errorf("wave must be from 1 to %d, not %d", MaxWave, o.Wave)
	}
	return nil
}

// Run is a game being played.
type Run struct {
	*World
	Game    Game
	systems []System
}

// Start begins a run at tick 0. It panics if the options fail their Check.
func Start(game Game, options Options) *Run {
	if err := options.Check(); err != nil {
		panic("sim: " + err.Error())
	}
	r := &Run{World: newWorld(game.Field, options), Game: game, systems: game.Systems()}
	r.Apply(game.Setup)
	for _, s := range r.systems {
		if s.Start != nil {
			r.Apply(s.Start)
		}
	}
	return r
}

// Step plays one tick and returns its events. It may be called after game over,
// when the world carries on with the score frozen.
func (r *Run) Step(input Input) []Event { return r.StepWatched(input, func(string) {}) }

// StepWatched is [Run.Step] with a call to done after each system. It lets a
// caller time the systems while the simulation itself reads no clock.
func (r *Run) StepWatched(input Input, done func(system string)) []Event {
	r.Tick++
	r.Input = input
	r.events = r.events[:0]
	for _, s := range r.systems {
		r.Apply(s.Run)
		done(s.Name)
	}
	return r.events
}

// Apply runs f as it would a system: what f spawns and removes takes effect
// when f returns.
func (r *Run) Apply(f func(*World)) {
	f(r.World)
	r.Commit()
}

// BotInput returns what the game's bot would press for each player.
func (r *Run) BotInput() Input {
	var input Input
	for i := range r.Options.Players {
		input[i] = r.Game.Bot(r.World, i+1)
	}
	return input
}
