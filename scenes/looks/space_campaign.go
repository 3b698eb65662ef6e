package looks

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

func spaceCampaign() *Look {
	l := campaignOf(spaceClassic(), "space-campaign")
	l.Wave, l.Blurb = "WAVE", "Twelve waves, three bosses, and a ship that you build."
	l.Ending = "The Empress has fallen, and her swarm scatters. The night sky is yours again."
	l.Controls = append(l.Controls, Control{Buttons: sim.Alt, Does: "BOMB"})
	l.Medals = [3]Medal{
		{"DECLAWED", "Break both claws off the Mantis", func(s Story) bool { return s.scored("mantis-claw") == 2 }},
		{"DAREDEVIL", "Make 150 near misses in a run", func(s Story) bool { return s.count(spaceattack.EventGraze, "") >= 150 }},
		{"REGICIDE", "Defeat the Empress", won},
	}
	more := map[string]render.Art{"bomb": func(f *render.Frame, t render.Thing) {
		f.Ring(t.At, spaceattack.Shock.Of(t.Entity).Radius, 4, spaceCyan)
	}}
	for _, k := range strings.Fields("shielded sniper mine-layer carrier larva space-mine mantis mantis-claw hive hive-pod empress empress-wing empress-cannon wingman capsule-fan capsule-laser capsule-seeker capsule-bomb") {
		more[k] = drawInsect
	}
	l.art = with(l.art, more)
	for _, e := range strings.Fields("deflected mine-laid broken graze bomb-ready bomb erased absorbed") {
		l.effects[e] = ripple("graze", spaceCyan)
	}
	l.over = func(s *Stage) { s.telegraphs(ui.Red) }
	return l
}

func spaceDaily() *Look {
	return dailyOf(spaceCampaign(), [3]Medal{
		{"DAY PATROL", "Defeat the Mantis", func(s Story) bool { return s.count(c.EventBossDeath, "mantis") > 0 }},
		{"SMOKED OUT", "Defeat the Hive", func(s Story) bool { return s.count(c.EventBossDeath, "hive") > 0 }},
		{"CLEAR SKIES", "Win", won},
	})
}
