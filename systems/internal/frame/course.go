package frame

import (
	"slices"
	"time"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
)

// routes returns the two ways through an act. They differ in boss, hazard and
// reward, and no hazard comes twice in a run if the game has six.
func (p *Plan) routes(w *sim.World, act int) (routes [2]campaign.Route) {
	bosses := shuffled(Stream(w, "bosses", act), p.Bosses[act][:])
	hazards := shuffled(Stream(w, "hazards"), p.Hazards)
	rewards := shuffled(Stream(w, "rewards", act), []string{campaign.RewardLife, campaign.RewardRerolls, campaign.RewardCard})
	for i := range routes {
		routes[i] = campaign.Route{Boss: bosses[i], Hazard: hazards[(2*act+i)%len(hazards)], Reward: rewards[i]}
	}
	return routes
}

// waveOf returns the design or boss of the wave that is beginning, and its hazard.
// A run's first wave has none, and nor has a boss's.
func (p *Plan) waveOf(w *sim.World, course *campaign.CourseData) (design, hazard string) {
	lap, place := (w.Wave-1)/campaign.ActWaves, (w.Wave-1)%campaign.ActWaves
	act := campaign.ActOf(w.Wave)
	route, designs := course.Routes[act], p.Designs[act]
	if w.Wave > campaign.LastWave {
		bosses := shuffled(Stream(w, "endless-bosses"), p.Offers().Bosses)
		route = campaign.Route{Boss: bosses[lap%len(bosses)], Hazard: shuffled(Stream(w, "endless-hazard", lap), p.Hazards)[0]}
		designs = slices.Concat(p.Designs[1:]...)
	}
	switch {
	case place == campaign.ActWaves-1:
		return route.Boss, ""
	case w.Wave == 1:
		route.Hazard = ""
	}
	designs = shuffled(Stream(w, "designs", lap, slices.Index(p.Bosses[act][:], route.Boss)), designs)
	if first := slices.IndexFunc(designs, func(id string) bool { return !slices.Contains(p.Harsh, id) }); lap == 0 {
		designs[0], designs[first] = designs[first], designs[0]
	}
	return designs[place], route.Hazard
}

// dayOf counts the days to a seed that is a date, as in 20261225, so that each day's
// is one more than the last, across the end of a month too.
func dayOf(seed uint64) int {
	const day, epoch = 24 * 60 * 60, 800_000 // days from before year 0 to 1970
	date := time.Date(int(seed/10000%10000), time.Month(seed/100%100), int(seed%100), 0, 0, 0, 0, time.UTC)
	return int(date.Unix()/day) + epoch
}

// dayPilot skips one now and then, so that each pilot meets each twist.
func (p *Plan) dayPilot(seed uint64) string {
	day := dayOf(seed)
	return p.Pilots[(day+day/(2*len(p.Twists)))%len(p.Pilots)]
}
