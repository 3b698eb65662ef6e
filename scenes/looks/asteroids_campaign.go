package looks

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/asteroids"
)

func asteroidsCampaign() *Look {
	l := campaignOf(asteroidsClassic(), "asteroids-campaign")
	l.Blurb = "Twelve waves, three bosses, and upgrades between."
	l.over = func(s *Stage) { s.telegraphs(ui.Red) }
	l.art = with(l.art, nil)
	for _, kind := range strings.Fields("rock-armoured rock-explosive fuse comet mine hunter tooth drone well wind-lane nebula crystal pickup-overdrive pickup-bomb pickup-life boss-colossus boss-mothership boss-maw") {
		l.art[kind] = drawRock
	}
	for _, event := range []string{asteroids.EventShieldUp, asteroids.EventShieldReady, asteroids.EventBump, asteroids.EventPing, asteroids.EventArm, asteroids.EventSwallow} {
		l.effects[event] = chime("armour-ping")
	}
	l.effects[c.EventKill] = func(s *Stage, e sim.Event) { s.shatter(e, "rock", 20, rockPale) }
	return l
}

func asteroidsDaily() *Look { l := asteroidsCampaign(); return dailyOf(l, l.Medals) }
