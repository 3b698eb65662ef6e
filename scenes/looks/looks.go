// Package looks is how each mode looks and sounds. Nothing here changes a run.
//
// A [Look] describes a mode to the screens, and a [Stage] shows one run of it. The
// art, effects and HUD are under internal/, in a package for each game and one,
// stage, for what they share. docs/fourth-game.md says how to add a game or an enemy.
//
// To look at any moment of any run, see cmd/shots:
//
//	xvfb-run -a go run ./cmd/shots -game towers -wave 8 -until kill -after 5 -o shot.png
package looks

import (
	"math"
	"sync"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/asteroids"
	"github.com/arcade/arcade/scenes/looks/internal/spaceattack"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/scenes/looks/internal/towers"
	asteroidsrules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

type modeID struct{ game, mode string }

type rulesID struct {
	game, mode string
	rules      int
}

// all holds what builds each mode's look.
var all = map[modeID]func(*words.Catalogue) *stage.Look{
	{"asteroids", "classic"}:  asteroids.Classic,
	{"asteroids", "forces"}:   asteroids.Forces,
	{"asteroids", "campaign"}: asteroids.Campaign,
	{"asteroids", "daily"}:    asteroids.Daily,

	{"towers", "classic"}:  towers.Classic,
	{"towers", "campaign"}: towers.Campaign,
	{"towers", "daily"}:    towers.Daily,

	{"space-attack", "classic"}:  spaceattack.Classic,
	{"space-attack", "campaign"}: spaceattack.Campaign,
	{"space-attack", "daily"}:    spaceattack.Daily,
}

// revised holds the looks of later rules, which take the place of a mode's first.
var revised = map[rulesID]func(*words.Catalogue) *stage.Look{
	{"asteroids", "campaign", 2}: asteroids.Campaign2,
	{"asteroids", "daily", 2}:    asteroids.Daily2,
	{"towers", "campaign", 2}:    towers.Campaign2,
	{"towers", "daily", 2}:       towers.Daily2,

	{"space-attack", "campaign", 2}: spaceattack.Campaign2,
	{"space-attack", "daily", 2}:    spaceattack.Daily2,
}

// Set is the looks in one language.
type Set struct{ looks map[rulesID]func() *Look }

var (
	sets     = map[*words.Catalogue]*Set{}
	setsLock sync.Mutex
)

// In returns the looks in a language. Each is built once, when it is first asked for.
func In(catalogue *words.Catalogue) *Set {
	setsLock.Lock()
	defer setsLock.Unlock()
	if sets[catalogue] == nil {
		set := &Set{map[rulesID]func() *Look{}}
		for id, build := range all {
			set.looks[rulesID{id.game, id.mode, 1}] = sync.OnceValue(func() *Look { return newLook(build(catalogue)) })
		}
		for id, build := range revised {
			set.looks[id] = sync.OnceValue(func() *Look { return newLook(build(catalogue)) })
		}
		sets[catalogue] = set
	}
	return sets[catalogue]
}

// Of returns a mode's look under its newest rules, or nil if it has none.
func (set *Set) Of(game, mode string) *Look { return set.Under(game, mode, math.MaxInt) }

// Under returns a mode's look under a version of its rules: the last that was made for it or before it.
func (set *Set) Under(game, mode string, rules int) *Look {
	newest := 0
	for id := range set.looks {
		if id.game == game && id.mode == mode && newest < id.rules && id.rules <= max(rules, 1) {
			newest = id.rules
		}
	}
	if newest == 0 {
		return nil
	}
	return set.looks[rulesID{game, mode, newest}]()
}

// NewStage returns a stage for a run.
func (set *Set) NewStage(run *sim.Run) *Stage {
	look := set.Under(run.Game.ID, run.Game.Mode, run.Game.Rules)
	if len(run.Game.Offers.Pilots) > 0 {
		own := *look
		own.Controls, look = look.tables.ControlsOf(run.Options.Pilots), &own
	}
	return &Stage{Look: look, Frame: render.Frame{World: run.World}}
}

// Of returns a mode's look in English, or nil if it has none.
func Of(game, mode string) *Look { return In(words.English()).Of(game, mode) }

// NewStage returns a stage for a run, in English.
func NewStage(run *sim.Run) *Stage { return In(words.English()).NewStage(run) }

// Notable reports whether an event belongs in a [Story].
func Notable(e sim.Event) bool {
	return e.Name != c.EventShot && e.Name != c.EventHit && e.Name != asteroidsrules.EventBeat
}
