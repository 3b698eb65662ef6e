package help

import (
	"slices"

	"github.com/arcade/arcade/internal/sim"
)

// contents is what a campaign deals, and the bosses that it sends, by their ids in its rules.
type contents struct {
	upgrades   []card
	evolutions []evolution
	bosses     []string // act by act
}

type card struct{ name, icon string }

type evolution struct {
	card
	needs [2]string
}

type rulesID struct {
	game  string
	rules int
}

func contentsOf(game sim.Game) contents {
	if !slices.Contains([]string{"campaign", "daily"}, game.Mode) {
		return contents{}
	}
	found := campaigns[rulesID{game.ID, game.Rules}]
	if found.bosses == nil {
		found.bosses = game.Offers.Bosses
	}
	return found
}

// campaigns has what the rules show only as they deal it. Released rules are frozen, and a test compares this with their runs.
var campaigns = map[rulesID]contents{
	{"asteroids", 1}: {
		upgrades: []card{
			{"Split Shot", "spread"}, {"Lance", "pierce"}, {"Rapid Fire", "rapid"}, {"Tail Gun", "rear"},
			{"Seekers", "homing"}, {"Arc", "chain"}, {"Flak", "blast"}, {"Ricochet", "ricochet"},
			{"Slugs", "heavy"}, {"Drone", "drone"}, {"Afterburner", "thrusters"}, {"Capacitor", "capacitor"},
			{"Ram", "ram"}, {"Nova", "nova"}, {"Magnet", "magnet"}, {"Spare Ship", "life"},
		},
		bosses: []string{"boss-colossus", "boss-mothership", "boss-maw"},
	},
	{"asteroids", 2}: {
		upgrades: []card{
			{"Lance", "pierce"}, {"Ricochet", "ricochet"}, {"Split Shot", "spread"}, {"Rapid Fire", "rapid"},
			{"Tail Gun", "rear"}, {"Long Barrel", "barrel"}, {"Afterburner", "thrusters"}, {"Capacitor", "capacitor"},
			{"Magnet", "magnet"}, {"Cue Ball", "cue"}, {"Slipstream", "slipstream"}, {"Spare Ship", "life"},
			{"Slugs", "heavy"}, {"Seekers", "homing"}, {"Flak", "blast"}, {"Drone", "drone"},
			{"Nova", "nova"}, {"Tractor", "tractor"}, {"Arc", "chain"}, {"Hair Trigger", "hair"},
			{"Ram", "ram"}, {"Repulsor", "repulsor"}, {"Siege Guns", "siege"}, {"Escort Wing", "wing"},
		},
		evolutions: []evolution{
			{card{"Starburst", "star"}, [2]string{"Split Shot", "Tail Gun"}},
			{card{"Sunlance", "sunlance"}, [2]string{"Lance", "Slugs"}},
			{card{"Ball Lightning", "ball-lightning"}, [2]string{"Arc", "Seekers"}},
			{card{"Starshell", "starshell"}, [2]string{"Flak", "Nova"}},
			{card{"Hornets", "hornet"}, [2]string{"Drone", "Rapid Fire"}},
			{card{"Avalanche", "boulder"}, [2]string{"Cue Ball", "Tractor"}},
		},
	},
	{"towers", 1}: {
		upgrades: []card{
			{"Mason", "slot"}, {"Volley", "spread"}, {"Bodkins", "pierce"}, {"Ricochet", "ricochet"},
			{"Storm", "chain"}, {"Blight", "blight"}, {"Spyglass", "spyglass"}, {"Deep Roots", "growth"},
			{"Demolition", "demolition"}, {"Deep Freeze", "frost"}, {"Thorns", "thorns"}, {"Wisp", "wisp"},
			{"Spindle", "reel"}, {"Swift Boots", "boots"}, {"Stout Heart", "heart"},
		},
		bosses: []string{"huntress", "ironback", "queen"},
	},
	{"towers", 2}: {
		upgrades: []card{
			{"Whetstone", "whetstone"}, {"Clockwork", "clockwork"}, {"Spyglass", "spyglass"}, {"Bodkins", "pierce"},
			{"Ricochet", "ricochet"}, {"Spindle", "reel"}, {"Swift Boots", "boots"}, {"Thrift", "thrift"},
			{"Fine Thread", "thread"}, {"Second Wind", "wind"}, {"Torch", "torch"}, {"Stout Heart", "heart"},
			{"Pawned Heart", "pawn"}, {"Volley", "spread"}, {"Storm", "chain"}, {"Blight", "blight"},
			{"Deep Freeze", "frost"}, {"Thorns", "thorns"}, {"Wisp", "wisp"}, {"Loom", "loom"},
			{"Deep Roots", "growth"}, {"Banner", "banner"}, {"Overcharge", "overcharge"}, {"Greed", "greed"},
		},
		evolutions: []evolution{
			{card{"Ley Lines", "ley"}, [2]string{"Storm", "Spyglass"}},
			{card{"Starfall", "starfall"}, [2]string{"Volley", "Whetstone"}},
			{card{"Sawmill", "sawmill"}, [2]string{"Bodkins", "Ricochet"}},
			{card{"Long Winter", "winter"}, [2]string{"Deep Freeze", "Blight"}},
			{card{"Briar Wake", "briars"}, [2]string{"Thorns", "Swift Boots"}},
			{card{"Fireflies", "fireflies"}, [2]string{"Wisp", "Spindle"}},
		},
	},
	{"space-attack", 1}: {
		upgrades: []card{
			{"Rapid fire", "rapid"}, {"Side guns", "spread"}, {"Piercing", "pierce"}, {"Guidance", "homing"},
			{"Arc coil", "chain"}, {"Flak", "blast"}, {"Rebound", "ricochet"}, {"Capacitor", "capacitor"},
			{"Wingman", "drone"}, {"Thrusters", "thrusters"}, {"Riposte", "graze"}, {"Nova", "nova"},
			{"Barrier", "barrier"}, {"Magnet", "magnet"},
		},
		bosses: []string{"mantis", "hive", "empress"},
	},
	{"space-attack", 2}: {
		upgrades: []card{
			{"Piercing", "pierce"}, {"Rapid fire", "rapid"}, {"Side guns", "spread"}, {"Thrusters", "thrusters"},
			{"Magnet", "magnet"}, {"Riposte", "graze"}, {"Point blank", "point-blank"}, {"Headhunter", "headhunter"},
			{"Wildfire", "wildfire"}, {"Capacitor", "capacitor"}, {"Rebound", "ricochet"}, {"Warhead", "heavy"},
			{"Guidance", "homing"}, {"Arc coil", "chain"}, {"Flak", "blast"}, {"Wingman", "drone"},
			{"Decoy", "decoy"}, {"Twin link", "twin-link"}, {"Spare ship", "life"}, {"Overclock", "hair"},
			{"Barrier", "barrier"}, {"Clean sweep", "sweep"}, {"Glass hull", "glass"}, {"Press gang", "press-gang"},
		},
		evolutions: []evolution{
			{card{"Peacock", "feather"}, [2]string{"Rapid fire", "Side guns"}},
			{card{"Scythe", "scythe"}, [2]string{"Point blank", "Thrusters"}},
			{card{"Boomerang", "disc"}, [2]string{"Rebound", "Piercing"}},
			{card{"Brimstone", "ember"}, [2]string{"Flak", "Wildfire"}},
			{card{"Gemini", "helix"}, [2]string{"Decoy", "Twin link"}},
			{card{"Kingslayer", "dagger"}, [2]string{"Guidance", "Headhunter"}},
		},
	},
}
