package looks

import (
	"fmt"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

func asteroidsCampaign() *Look {
	l := campaignOf(asteroidsClassic(), "asteroids-campaign")
	l.Blurb = "Twelve waves, three bosses, and a ship that you build."
	l.Ending = "The Maw is shut and the lanes are clear. Set a course for home, pilot."
	l.Controls[len(l.Controls)-1].Does = "SHIELD"
	l.Guide = []Entry{
		{artIcon("rock-large", 22), "ROCK", "20 TO 100", "Splits twice. Small ones may leave a crystal."},
		{artIcon("rock-armoured", 22), "ARMOURED ROCK", "150", "Shoot through the gap in its plates."},
		{artIcon("rock-explosive", 19), "EXPLOSIVE ROCK", "80", "Blows up all that is in its ring, you too."},
		{artIcon("mine", 11), "MINE", "150", "Wakes when you are near. Sidestep it."},
		{artIcon("hunter", 17), "HUNTER", "600", "Stops to aim: leave its line, and fire."},
		{artIcon("comet", 11), "COMET", "500", "Keeps to its line, and carries a pickup."},

		{artIcon(asteroids.KindCrystal, 0), "CRYSTAL", "50", "Charges your shield. 100 buy a ship."},
		{artIcon(asteroids.KindOverdrive, 0), "OVERDRIVE", "", "You fire twice as fast for 7 seconds."},
		{artIcon(asteroids.KindBomb, 0), "BOMB", "", "Goes off at once, and wipes out shots too."},
		{artIcon("boss-colossus", 22), "THE COLOSSUS", "5,000", "Throws rocks, and then itself."},
		{artIcon("boss-mothership", 16), "THE MOTHERSHIP", "10,000", "Stands still while it aims its beams."},
		{artIcon("boss-maw", 15), "THE MAW", "20,000", "Its teeth stop shots. Thrust against its pull."},
	}
	l.Tips = []string{
		"Red marks show where an attack is about to land.",
		"The ring round your ship is your shield's charge.",
		"Wells pull, lanes blow and nebulae drag: shots as well.",
	}
	l.Medals = [3]Medal{
		{"GIANT KILLER", "Destroy the Colossus", func(s Story) bool { return s.scored("boss-colossus") > 0 }},
		{"HOMEWARD", "Destroy the Maw", won},
		{"VOID ACE", "Win with no more than 2 ships lost", func(s Story) bool { return s.Won && s.count(c.EventDeath, "") <= 2 }},
	}
	l.art, l.effects = with(l.art, vectorCampaignArt), with(l.effects, vectorCampaignEffects)
	l.under, l.hud, l.tick = drawWayHome, vectorCampaignHUD, vectorCampaignTick
	l.over = func(s *Stage) {
		drawDust(s)
		s.telegraphs(dangerRed)
	}
	return l
}

func asteroidsDaily() *Look {
	return dailyOf(asteroidsCampaign(), [3]Medal{
		{"DAY TRIPPER", "Reach wave 5", func(s Story) bool { return s.Wave >= 5 }},
		{"HIGH NOON", "Destroy the Mothership", func(s Story) bool { return s.scored("boss-mothership") > 0 }},
		{"DAY SAVED", "Win a daily run", won},
	})
}

// artIcon draws a kind on the how-to-play card. Its art is given no entity.
func artIcon(kind string, radius float64) func(*render.Frame) {
	draw := with(asteroidsArt, vectorCampaignArt)[kind]
	return func(f *render.Frame) {
		draw(f, render.Thing{Kind: kind, Radius: radius, Age: f.Time() + sim.Second, Angle: f.Time() * 0.01})
	}
}

func vectorCampaignHUD(s *Stage) {
	w := s.World
	vectorHUD(s, fmt.Sprintf("%d/%d", w.Wave, *c.Campaign.First(w)))
	s.yielding(ui.R(24, 98, 72, 24), func() { s.multiplier(geom.V(24, 106)) })
	s.yielding(ui.Around(geom.V(512, 556), s.ownedWidth(0.5), 22), func() { s.ownedAbout(geom.V(512, 556), 0.5) })

	hold := asteroids.Hold.First(w)
	s.yielding(ui.R(860, 520, 140, 40), func() {
		s.Vector(render.Outline("crystal", 0), geom.V(993, 551), 0, 6, lootGreen)
		s.Text(fmt.Sprintf("%d/%d", hold.Crystals, hold.Price), geom.V(978, 552), ui.Normal, ui.Right, ui.Ink)
		if overdriven(w) && !w.Over {
			s.Text(fmt.Sprintf("OVERDRIVE %d", (hold.Overdrive-w.Tick)/sim.Second+1), geom.V(1000, 528), ui.Normal, ui.Right, lootGreen)
		}
	})

	for ship := range c.Pilot.Each(w) {
		player, charge := *c.Player.Of(ship), shieldCharge(w, ship)
		caption, colour := "SHIELD", shipColour(player).Times(0.55)
		if charge == 1 {
			caption, colour = "SHIELD READY", shipColour(player)
		}
		bar := ui.R(26+float64(player-1)*116, 552, 96, 6)
		s.yielding(ui.R(bar.X, bar.Y-16, bar.W, 24), func() {
			s.Text(caption, geom.V(bar.X, bar.Y-11), ui.Small, ui.Left, shipColour(player))
			s.Gauge(bar, charge, colour)
		})
	}
}
