// Package choice is the flags that choose a run's rules, pilots, tier and bot, as
// the commands and links share them.
package choice

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games"
)

// Run holds --rules, --pilot and --tier as they were typed, since only the mode
// knows their valid values. Each is nil unless it was given.
type Run struct{ rules, pilots, tier *string }

// AddRun defines the flags.
func AddRun(set *flag.FlagSet) *Run {
	f := new(Run)
	addText(set, &f.rules, "rules", "the rules `VERSION`, a number or latest (default: 1 with a seed, unless a pilot or tier is named)")
	addText(set, &f.pilots, "pilot", "the pilot's `ID`, or two with a comma; \"arcade games\" lists them (default: the game's first)")
	addText(set, &f.tier, "tier", "the difficulty `TIER`, from 0 to 5 (default: 1)")
	return f
}

func addText(set *flag.FlagSet, to **string, name, usage string) {
	set.Func(name, usage, func(text string) error {
		*to = new(strings.ToLower(strings.TrimSpace(text)))
		return nil
	})
}

// Named reports whether any of the flags was given.
func (f *Run) Named() bool { return *f != Run{} }

// Game returns a mode under the rules that were asked for. A run whose seed is
// known stays under rules 1 unless a flag says otherwise, so that it is the run
// that it always was.
func (f *Run) Game(id, mode string, seeded bool) (sim.Game, error) {
	newest, err := games.Find(strings.TrimSpace(id), strings.TrimSpace(mode))
	if err != nil {
		return newest, err
	}
	versions := Versions(newest)
	switch {
	case seeded && !f.Named():
		return games.Under(newest.ID, newest.Mode, versions[0])
	case f.rules == nil || *f.rules == "latest":
		return newest, nil
	}
	if n, err := strconv.Atoi(*f.rules); err == nil && slices.Contains(versions, n) {
		return games.Under(newest.ID, newest.Mode, n)
	}
	return sim.Game{}, words.New("options.bad-rules", "game", newest.ID, "mode", newest.Mode, "rules", quote(*f.rules), "versions", List(versions))
}

// Options returns some options with the pilots and tier that were asked for. They pass [sim.Game.Check].
func (f *Run) Options(game sim.Game, o sim.Options) (sim.Options, error) {
	if len(game.Offers.Pilots) == 0 {
		if f.pilots != nil || f.tier != nil {
			lack := words.New("options.no-pilots", "game", game.ID, "mode", game.Mode, "rules", strconv.Itoa(game.Rules))
			return o, words.Wrap(lack, "options.only-in", "modes", modesThat(func(g sim.Game) bool { return len(g.Offers.Pilots) > 0 }))
		}
		return o, game.Check(o)
	}
	if o.Tier = sim.DefaultTier; f.tier != nil {
		var err error
		if o.Tier, err = strconv.Atoi(*f.tier); err != nil || !slices.Contains(game.Offers.Tiers, o.Tier) {
			return o, words.New("options.bad-tier", "tier", quote(*f.tier), "tiers", List(game.Offers.Tiers))
		}
	}
	if f.pilots != nil {
		for seat, id := range strings.Split(*f.pilots, ",") {
			if id = strings.TrimSpace(id); id == "" {
				return o, words.New("options.bad-pilot", "pilot", quote(id), "pilots", strings.Join(game.Offers.Pilots, ", "))
			} else if seat >= min(o.Players, sim.MaxPlayers) {
				return o, words.Wrap(words.New("options.spare-pilot"), "options.one-each", "pilots", strings.Join(game.Offers.Pilots, ", "))
			}
			o.Pilots[seat] = id
		}
	}
	return o, game.Check(o)
}

// Versions returns the rules that a game's mode has had, oldest first.
func Versions(game sim.Game) (versions []int) {
	for _, g := range games.All() {
		if g.ID == game.ID && g.Mode == game.Mode {
			versions = append(versions, g.Rules)
		}
	}
	return versions
}

// modesThat names the modes that have something, with their rules.
func modesThat(has func(sim.Game) bool) string {
	var modes []string
	for _, g := range games.All() {
		if has(g) {
			modes = append(modes, words.English().Say("options.mode-under", "game", g.ID, "mode", g.Mode, "rules", strconv.Itoa(g.Rules)))
		}
	}
	return strings.Join(modes, ", ")
}

// List writes numbers with commas between them.
func List(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

func quote(typed string) string { return fmt.Sprintf("%.32q", typed) }
