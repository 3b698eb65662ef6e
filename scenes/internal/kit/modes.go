package kit

import (
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// Look returns a mode's.
func (k *Kit) Look(game sim.Game) *looks.Look { return k.Looks.Under(game.ID, game.Mode, game.Rules) }

// ModeName returns what a mode is called within a sentence.
func (k *Kit) ModeName(mode string) string { return k.Say("mode." + mode) }

// ModeLabel returns what a mode is called on a button.
func (k *Kit) ModeLabel(mode string) string { return strings.ToUpper(k.ModeName(mode)) }

// ModeTitle names a game and its mode.
func (k *Kit) ModeTitle(game, mode string) string {
	return k.Say("title.mode", "game", k.Looks.Of(game, mode).Title, "mode", k.ModeLabel(mode))
}

// RunName names a saved run within a sentence, as in "two-player 25 Dec daily".
func (k *Kit) RunName(r *replay.Replay) string {
	name := k.TableName(profile.TableOf(r.Header))
	if r.Players > 1 {
		return k.Say("run.for-two", "mode", name)
	}
	return name
}

// GameOf returns the newest rules of a mode that is known to exist.
func GameOf(id, mode string) sim.Game {
	game, err := games.Find(id, mode)
	if err != nil {
		panic(err)
	}
	return game
}

// NextMode returns the mode that is by away among a game's.
func NextMode(game sim.Game, by int) sim.Game {
	modes := games.Modes(game.ID)
	return GameOf(game.ID, modes[Cycle(slices.Index(modes, game.Mode), by, len(modes))])
}

// Tables returns an unassisted table for each mode of each game, and for endless play
// where there is any: under the newest rules, at the default tier, and of a day.
func Tables(players int, day profile.Day) (tables []profile.Table) {
	for _, id := range games.IDs() {
		for _, mode := range games.Modes(id) {
			game := GameOf(id, mode)
			table := profile.TableFor(game, players, sim.DefaultTier).On(uint64(day))
			if tables = append(tables, table); game.Offers.Endless {
				table.Endless = true
				tables = append(tables, table)
			}
		}
	}
	return tables
}
