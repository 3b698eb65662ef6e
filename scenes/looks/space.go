package looks

import (
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
)

const space ui.Sheet = "space"

var (
	spacePink   = ui.RGB(0xf448c8)
	spaceCyan   = ui.RGB(0x2cd4f8)
	spaceAmber  = ui.RGB(0xff8c20)
	spaceSteel  = ui.RGB(0x565e94)
	spaceGreen  = ui.RGB(0x62e448)
	spaceTeal   = ui.RGB(0x20ccb0)
	spaceViolet = ui.RGB(0xb890ff)
	spaceBlue   = ui.RGB(0x3c9cff)
)

// spaceEntry is the row of a how-to-play card for a kind that has a sprite of its name.
func spaceEntry(kind, points, note string) Entry {
	return Entry{spriteIcon(space, kind), strings.ToUpper(kind), points, note}
}

var (
	droneEntry   = spaceEntry("drone", "50/100", "Sweeps in, and loops low behind you.")
	guardEntry   = spaceEntry("guard", "80/160", "Weaves down, and comes back from the top.")
	captiveEntry = spaceEntry("captive", "", "Shoot its warden in a dive to fly as twins.")
)

func spaceClassic() *Look {
	return &Look{
		Title: "SPACE ATTACK", Accent: spacePink, Wave: "STAGE", Origin: geom.V(288, 0),
		Blurb: "Thin the swarm. Win back your captured ship.",
		Controls: []Control{
			{Buttons: sim.Left | sim.Right, Does: "MOVE", Stick: true},
			{Buttons: sim.Fire, Does: "FIRE", Auto: true},
		},
		Guide: []Entry{
			droneEntry, guardEntry,
			spaceEntry("warden", "150/400", "Takes two hits. With escorts, 800 or 1,600."),
			spaceEntry("splitter", "160", "1,000 more for all three."),
			captiveEntry,
			{spriteIcon(space, "ship"), "EXTRA SHIP", "", "At 20,000, 70,000 and every 70,000."},
		},
		Tips: []string{"Enemies are worth more in flight than at rest.", "Every fourth stage from the third is a bonus stage."},
		Medals: [3]Medal{
			{"DEFENDER", "Reach stage 5", func(s Story) bool { return s.Wave >= 5 }},
			{"WINGMATES", "Win back a captured ship", func(s Story) bool { return s.has(spaceattack.EventDocked, 0) }},
			{"PERFECT", "Destroy all 40 in a bonus stage", func(s Story) bool { return s.has(spaceattack.EventTally, 40) }},
		},
		Ground: ui.Black, scenery: spaceSky, hud: spaceHUD, tick: spaceTick,
		art: spaceArt, effects: with(sharedEffects, spaceEffects), music: tune("space-attack"),
	}
}

var (
	wardenEntry    = spaceEntry("warden", "150/400", "When it stops low, keep out of its beam.")
	shieldedEntry  = spaceEntry("shielded", "120/240", "Its tail is plated. Shoot it as it dives.")
	sniperEntry    = spaceEntry("sniper", "200/300", "It draws a line, then fires. Step off the line.")
	mineLayerEntry = spaceEntry("mine-layer", "150/350", "It sows mines as it crosses. Kill it early.")
	mineEntry      = Entry{spriteIcon(space, "space-mine"), "MINE", "30", "Shoot it, or leave its circle before it bursts."}
	carrierEntry   = spaceEntry("carrier", "600/800", "It hatches larvae that chase you. Kill it first.")
	larvaEntry     = spaceEntry("larva", "20", "It steers for you until it is near. Dodge late.")
	mantisEntry    = spaceEntry("mantis", "5,000", "Shoot its claws off to stop the sickles.")
	hiveEntry      = spaceEntry("hive", "10,000", "Its pods take your shots. Fire between them.")
	empressEntry   = spaceEntry("empress", "25,000", "Break her cannons and wings to disarm her.")
	bombEntry      = Entry{spriteIcon(space, "hud-bomb"), "BOMB", "", "Puts out shots. Ten near misses earn another."}
)

func spaceCampaign() *Look {
	l := spaceClassic()
	l.Wave, l.Blurb = "WAVE", "Twelve waves, three bosses, and a ship that you build."
	l.Ending = "The Empress has fallen, and her swarm scatters. Turn for home, pilot."
	l.Controls = append(l.Controls, Control{Buttons: sim.Alt, Does: "BOMB"})
	l.Guide = []Entry{
		droneEntry, guardEntry, wardenEntry, captiveEntry, shieldedEntry, sniperEntry,
		mineLayerEntry, mineEntry, carrierEntry, larvaEntry, bombEntry,
		{spriteIcon(space, "ship"), "EXTRA SHIP", "", "At 50,000, 200,000 and every 200,000."},
		{spriteIcon(space, spaceattack.CapsuleFan), "FAN", "", "Three rockets at once, for 7 seconds."},
		{spriteIcon(space, spaceattack.CapsuleLaser), "LASER", "", "Quick shots that pierce, for 7 seconds."},
		{spriteIcon(space, spaceattack.CapsuleSeeker), "SEEKER", "", "Homing missiles, for 7 seconds."},
		mantisEntry, hiveEntry, empressEntry,
	}
	l.Tips = []string{
		"What falls between your ship's brackets is a near miss.",
		"Quick kills raise the multiplier, up to ×5.",
		"A limb shot off a boss takes its attack with it.",
	}
	l.Medals = [3]Medal{
		{"DECLAWED", "Break both claws off the Mantis", func(s Story) bool { return s.scored("mantis-claw") == 2 }},
		{"DAREDEVIL", "Make 150 near misses in a run", func(s Story) bool { return s.count(spaceattack.EventGraze, "") >= 150 }},
		{"REGICIDE", "Defeat the Empress", won},
	}
	l = campaignOf(l, "space-campaign")
	l.art, l.effects = with(l.art, spaceCampaignArt), with(l.effects, spaceCampaignEffects)
	l.over, l.hud, l.tick = spaceWarnings, spaceCampaignHUD, spaceCampaignTick
	return l
}

func spaceDaily() *Look {
	return dailyOf(spaceCampaign(), [3]Medal{
		{"DAY PATROL", "Defeat the Mantis", func(s Story) bool { return s.count(c.EventBossDeath, "mantis") > 0 }},
		{"SMOKED OUT", "Defeat the Hive", func(s Story) bool { return s.count(c.EventBossDeath, "hive") > 0 }},
		{"CLEAR SKIES", "Win", won},
	})
}
