package sim

import (
	"github.com/arcade/arcade/internal/geom"
)

// System is one named stage of a tick. It keeps configuration and scratch
// space only; whatever must outlast a tick belongs in a component.
//
// Run is a named function or a method, never a function literal: Go can copy a
// literal into its maker's caller, where each loop over [Component.Each] would
// allocate. Configuration is the method's receiver.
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
	// Enemies lists every kind of entity that it has a bounty on, so that a test
	// can name one that lacks art or words.
	Enemies []string
	Offers  Offers

	// Setup spawns what is there before the first tick.
	Setup func(*World)
	// Systems returns a tick's stages in order, fresh for each run.
	Systems func() []System
	// Facts adds to the state hash what matters about one entity.
	Facts func(*Hash, *Entity)
	// Bot chooses the buttons of player 1 or 2. It only reads the world.
	Bot func(w *World, player int) Buttons
	// Bots, if set, returns a bot of another skill, or one that goes on into endless play.
	Bots func(skill Skill, endless bool) func(w *World, player int) Buttons
	// Counters, if set, names what a player reads on the HUD and no entity shows, for programs that play.
	Counters func(*World) map[string]int
	// Lazy lists the game's own ways of not really playing, which the balance table must show to fail.
	Lazy []Script
}

// Run is a game being played.
type Run struct {
	*World
	Game    Game
	systems []System
}

// Start begins a run at tick 0. It panics if the options fail [Game.Check].
func Start(game Game, options Options) *Run {
	if err := game.Check(options); err != nil {
		panic("sim: " + err.Error())
	}
	r := &Run{World: newWorld(game.Field, game.Complete(options)), Game: game, systems: game.Systems()}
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

// Apply runs f as it would a system: what f spawns, removes and changes takes
// effect when f returns.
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
