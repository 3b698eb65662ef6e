package games

import (
	"fmt"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/games/towers"
)

// extras hold the content that a mode's other takes miss. The seed deals a late start
// its upgrades, a daily its twist, and a campaign with pilots its designs and routes.
var extras = map[string][]take{
	"asteroids-daily-1": {
		extra(534, 11, 35), extra(340, 11, 35), extra(609, 11, 35), extra(605, 11, 35), extra(905, 10, 35), extra(597, 11, 35),
	},
	"towers-daily-1": {
		extra(1007, 11, 35), extra(400, 10, 35), extra(36, 11, 35), extra(100, 11, 35), extra(442, 11, 35),
	},
	"space-attack-daily-1": {
		extra(936, 11, 35), extra(119, 11, 35), extra(616, 11, 35),
		extra(207, 12, 119), // a barrier falls, is rebuilt and falls again
	},

	"asteroids-campaign-2": {
		stint(810, 2, 39, 0, "shepherd"), stint(1852, 3, 41, 5, "bull"), stint(3993, 3, 39, 0, "shepherd", "bull"),
		stint(855, 5, 52, 2, "shepherd"), stint(627, 6, 48, 1, "bull"), stint(4787, 6, 49, 3, "scout"),
		stint(178, 7, 71, 4, "scout"), stint(118, 8, 69, 1, "scout"), stint(124, 8, 95, 5, "shepherd"),
		stint(2682, 8, 44, 3, "shepherd"), stint(115, 10, 50, 0, "lancer"), stint(93, 11, 38, 0, "bull"),
		stint(112, 12, 69, 2, "shepherd"), stint(1208, 12, 83, 4, "shepherd", "lancer"), stint(1003, 13, 31, 0, "shepherd"),
		stint(4297, 16, 38, 0, "bull", "lancer"), stint(4291, 38, 20, 2, "scout"),
		stint(6018, 30, 22, 3, "bull"),  // a repulsor of the second level goes off twice
		stint(7014, 9, 49, 0, "lancer"), // the gentle tier makes good a lost ship
		mashed(7000, 4, 190, c.EventOvertime),
	},
	"asteroids-daily-2": {
		stint(7012, 2, 43, 1), stint(667, 3, 35, 1), stint(4474, 3, 44, 1), stint(7004, 3, 39, 1),
		stint(7017, 3, 37, 1), stint(673, 10, 39, 1), stint(3033, 11, 47, 1), stint(3926, 12, 30, 1),
	},
	"towers-campaign-2": {
		stint(18, 2, 45, 3, "mason"), stint(138, 2, 45, 5, "tinker"), stint(116, 4, 53, 3, "mason"),
		stint(174, 4, 34, 5, "piper"), stint(596, 5, 46, 3, "mason"), stint(3205, 5, 48, 4, "tinker"),
		stint(39, 6, 50, 4, "piper"), stint(73, 6, 47, 2, "tinker"), stint(13, 7, 58, 5, "porter"),
		stint(123, 8, 41, 4, "piper"), stint(16, 9, 56, 5, "porter", "tinker"), stint(93, 11, 50, 0, "piper"),
		stint(168, 11, 56, 0, "porter"), stint(500, 12, 57, 2, "piper"), stint(68, 16, 85, 0, "piper"),
		stint(4771, 40, 20, 3, "tinker"),
		stint(7019, 7, 53, 5, "piper", "porter"), // the end of the wave raises a fallen hero
		stint(7200, 1, 45, 0, "mason"),           // Deep Roots is taken, and towers grow
		mashed(7003, 6, 10, towers.EventSell), mashed(7000, 4, 130, c.EventOvertime),
	},
	"towers-daily-2": {
		stint(7012, 2, 43, 1), stint(7013, 2, 40, 1), stint(4899, 3, 42, 1), stint(7002, 3, 42, 1),
		stint(7004, 3, 45, 1), stint(1927, 8, 30, 1), stint(3518, 10, 53, 1),
	},
	"space-attack-campaign-2": {
		stint(810, 2, 37, 0, "trident"), stint(617, 3, 24, 0, "falcon"), stint(3844, 3, 89, 5, "falcon"),
		stint(3993, 3, 22, 0, "trident", "prism"), stint(1169, 4, 59, 3, "prism"), stint(178, 7, 93, 4, "falcon"),
		stint(188, 7, 67, 1, "falcon"), stint(124, 8, 95, 5, "trident"), stint(2919, 8, 47, 4, "trident"),
		stint(930, 11, 68, 2, "angler"), stint(1328, 11, 39, 3, "falcon"), stint(112, 12, 50, 2, "trident"),
		stint(1298, 13, 37, 0, "angler"), stint(2500, 13, 57, 0, "falcon"), stint(4220, 13, 46, 1, "trident"),
		stint(827, 16, 17, 0, "trident"), stint(4560, 37, 20, 3, "trident"),
		stint(6016, 24, 36, 3, "prism"),   // a barrier falls, is rebuilt and falls again
		stint(6002, 12, 9, 2, "falcon"),   // the Empress throws splitters
		stint(7021, 10, 25, 0, "trident"), // the gentle tier makes good a lost ship
		mashed(7030, 4, 190, c.EventOvertime),
	},
	"space-attack-daily-2": {
		stint(7008, 2, 31, 1), stint(7015, 3, 22, 1), stint(278, 5, 33, 1), stint(440, 9, 114, 1),
		stint(1042, 11, 54, 1), stint(416, 12, 47, 1),
	},
}

func extra(seed uint64, wave, seconds int) take {
	ticks := seconds * sim.Second
	return take{name: fmt.Sprint("extra-", seed), options: sim.Options{Seed: seed, Players: 1, Wave: wave}, bot: ticks, limit: ticks}
}

// stint is an extra of a campaign with pilots, for a player with each. A daily chooses its own.
func stint(seed uint64, wave, seconds, tier int, pilots ...string) take {
	k := extra(seed, wave, seconds)
	k.expert, k.options.Tier, k.options.Players = true, tier, max(len(pilots), 1)
	copy(k.options.Pilots[:], pilots)
	return k
}

// mashed is an extra of a campaign with pilots in which an invincible player presses
// random buttons, and so reaches events that no bot does.
func mashed(seed uint64, wave, seconds int, reaches ...string) take {
	k := extra(seed, wave, seconds)
	k.bot, k.reaches, k.options.Tier, k.options.Invincible = 0, reaches, sim.DefaultTier, true
	return k
}
