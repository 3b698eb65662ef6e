// Package games lists every game and mode that can be played.
package games

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/games/towers"
)

// All returns every game and mode, in the order of the menu. A mode's rules
// versions stand oldest first: old ones stay, so that their replays still play.
func All() []sim.Game { return slices.Clone(all()) }

// all builds the list once, since a campaign's tables take milliseconds.
var all = sync.OnceValue(func() []sim.Game {
	return []sim.Game{
		asteroids.Classic(), asteroids.Forces(), asteroids.Campaign(), asteroids.Campaign2(), asteroids.Daily(), asteroids.Daily2(),
		towers.Classic(), towers.Campaign(), towers.Campaign2(), towers.Daily(), towers.Daily2(),
		spaceattack.Classic(), spaceattack.Campaign(), spaceattack.Campaign2(), spaceattack.Daily(), spaceattack.Daily2(),
	}
})

// Daily is the mode whose seed is the date.
const Daily = "daily"

// IDs returns the games' names.
func IDs() []string {
	var ids []string
	for _, g := range All() {
		ids = append(ids, g.ID)
	}
	return slices.Compact(ids)
}

// Modes returns a game's modes.
func Modes(id string) []string {
	var modes []string
	for _, g := range All() {
		if g.ID == id {
			modes = append(modes, g.Mode)
		}
	}
	return slices.Compact(modes)
}

// Find returns a mode of a game under its newest rules. Letter case does not
// matter, and the error names the valid choices.
func Find(id, mode string) (sim.Game, error) {
	for _, g := range slices.Backward(All()) {
		if strings.EqualFold(g.ID, id) && strings.EqualFold(g.Mode, mode) {
			return g, nil
		}
	}
	if modes := Modes(strings.ToLower(id)); modes != nil {
		return sim.Game{}, words.New("game.no-mode", "game", strings.ToLower(id), "mode", strconv.Quote(mode), "modes", strings.Join(modes, ", "))
	}
	return sim.Game{}, words.New("game.unknown", "game", strconv.Quote(id), "games", strings.Join(IDs(), ", "))
}

// Under returns a mode of a game under the rules that a replay names.
func Under(id, mode string, rules int) (sim.Game, error) {
	for _, g := range All() {
		if g.ID == id && g.Mode == mode && g.Rules == rules {
			return g, nil
		}
	}
	return sim.Game{}, words.New("game.newer", "game", fmt.Sprintf("%.32q", id), "mode", fmt.Sprintf("%.32q", mode), "rules", strconv.Itoa(rules))
}
