package games

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/systems/internal/rig"
)

// releasedContent is how many rows each released mode's tables have. It shows that
// survey misses none.
var releasedContent = map[string]census{
	"asteroids-classic-1":     {enemies: 5},
	"asteroids-forces-1":      {enemies: 5},
	"asteroids-campaign-1":    {twists: 6, levels: 34, phases: 8, enemies: 14},
	"towers-classic-1":        {enemies: 1},
	"towers-campaign-1":       {twists: 6, levels: 32, phases: 7, enemies: 10},
	"space-attack-classic-1":  {enemies: 5},
	"space-attack-campaign-1": {twists: 6, levels: 25, phases: 8, enemies: 18},

	"asteroids-campaign-2":    {twists: 6, levels: 53, phases: 16, enemies: 23, pilots: 4, tiers: 14, designs: 30, hazards: 6, choices: 6, traits: 4},
	"towers-campaign-2":       {twists: 6, levels: 52, phases: 15, enemies: 18, pilots: 4, tiers: 14, designs: 30, hazards: 6, choices: 6, traits: 4, towers: 15},
	"space-attack-campaign-2": {twists: 6, levels: 48, phases: 16, enemies: 30, pilots: 4, tiers: 14, designs: 30, hazards: 6, choices: 6, traits: 4},
}

func TestAllReleasedContentIsPlayedInAReplay(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	families := map[string][]sim.Game{} // a daily shares its campaign's tables
	for _, game := range All() {
		if folder := folderOf(game); slices.Contains(released(t), folder) {
			family := strings.Replace(folder, Daily, "campaign", 1)
			families[family] = append(families[family], game)
		}
	}
	for family, modes := range families {
		t.Run(family, func(t *testing.T) {
			t.Parallel()
			all, played := content{}, content{}
			for _, game := range modes {
				all.survey(game)
				for _, k := range takesOf(game) {
					played.addPlayed(game, golden(t, game, k.name))
				}
			}
			maps.Copy(all, played) // so that what the survey misses is counted too
			all.checkListed(t, modes)
			rig.Equal(t, "content found", all.census(), releasedContent[family])
			for _, name := range slices.Sorted(maps.Keys(all)) {
				if !played[name] {
					t.Errorf("%s is in no golden replay", name)
				}
			}
		})
	}
}

// checkListed fails unless each mode lists the enemies that were met, and no others.
func (set content) checkListed(t *testing.T, modes []sim.Game) {
	var met []string
	for _, name := range slices.Sorted(maps.Keys(set)) {
		if kind, ok := strings.CutPrefix(name, "enemy "); ok {
			met = append(met, kind)
		}
	}
	for _, game := range modes {
		if listed := slices.Sorted(slices.Values(game.Enemies)); !slices.Equal(listed, met) {
			t.Errorf("%s lists the enemies %q, and its waves bring %q", game.Mode, listed, met)
		}
	}
}
