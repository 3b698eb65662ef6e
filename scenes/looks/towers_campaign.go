package looks

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/towers"
)

func towersCampaign() *Look {
	l := campaignOf(towersClassic(), "towers-campaign")
	l.Blurb = "Twelve waves, five towers and three great spiders."
	l.Ending = "The Widow Queen is dead, and her winter with her. Swallows will nest in the towers."
	l.Controls = append(l.Controls, Control{Buttons: sim.Alt, Does: "SWAP"})
	l.Guide = []Entry{
		{keepIcon(towers.Gun), "GUN", "", "Aims well. For bosses and stragglers."},
		{keepIcon(towers.Scatter), "SCATTER", "", "Shreds whatever you lead close by."},
		{keepIcon(towers.Frost), "FROST", "", "Slows every spider in its reach."},
		{keepIcon(towers.Lightning), "LIGHTNING", "", "Leaps from spider to spider, through armour."},
		{keepIcon(towers.Mortar), "MORTAR", "", "Slow, but it shells crowds from afar."},
		{spriteIcon(meadow, "silk"), "SILK", "25", "Makes your towers grow, and fire faster."},

		{spriteIcon(meadow, "spider"), "SPIDER", "100", "Left alive, any spider turns red and runs."},
		{spriteIcon(meadow, "runner"), "RUNNER", "120", "Frail, and nearly as fast as you."},
		{spriteIcon(meadow, "armoured"), "ARMOURED", "300", "Bolts and pellets barely dent it."},
		{spriteIcon(meadow, "spitter"), "SPITTER", "250", "Hangs back and spits. Take cover."},
		{spriteIcon(meadow, "weaver"), "WEAVER", "300", "Webs a tower. Walk in to tear the web down."},
		{spriteIcon(meadow, "brood-mother"), "BROOD MOTHER", "600", "Leaves an egg sac. Stand near to smother it."},
	}
	l.Tips = []string{
		"Towers grow while they stand, so place them well and wait.",
		"Build beside your own tower to change its design.",
		"You have three towers. A fourth replaces the oldest.",
	}
	l.Medals = [3]Medal{
		{"HUNTER", "Kill the Huntress", func(s Story) bool { return s.count(c.EventBossDeath, "huntress") > 0 }},
		{"MASTER MASON", "Grow a tower to level 6", func(s Story) bool { return s.has(towers.EventGrow, 6) }},
		{"REGICIDE", "Kill the Widow Queen and her brood", won},
	}
	l.under, l.over, l.hud, l.tick = drawGroundMarks, drawSkyMarks, towersCampaignHUD, towersCampaignTick
	l.dialog = func(s *Stage, area ui.Rect) {
		drawLesson(s, area)
		drawPick(s, area)
	}
	l.lives = func(w *sim.World) (hearts int) {
		for hero := range towers.Builder.Each(w) {
			hearts += c.Health.Of(hero).HP
		}
		return hearts
	}
	l.art, l.effects = with(l.art, towersCampaignArt), with(l.effects, towersCampaignEffects)
	return l
}

func towersDaily() *Look {
	return dailyOf(towersCampaign(), [3]Medal{
		{"MORNING WATCH", "Reach the ruins", func(s Story) bool { return s.has(c.EventCleared, 4) }},
		{"NOON WATCH", "Reach the snow", func(s Story) bool { return s.has(c.EventCleared, 8) }},
		{"NIGHT WATCH", "Win a daily run", won},
	})
}

// drawLesson shows a wave's advice on a scroll, for long enough to read it in a fight.
func drawLesson(s *Stage, area ui.Rect) {
	const shown, earliest = 7 * sim.Second, 5 * sim.Second // the controls are shown first
	age := s.Time() - float64(max(c.Wave.First(s.World).Began, earliest))
	if age < 0 || age > shown || s.World.Over {
		return
	}
	text := towers.Lesson(s.World.Wave)
	width := min(ui.Width(text, ui.Normal)+32, area.W-16, 600)
	scroll := ui.Around(area.Centre(), width, 18+ui.LineHeight(ui.Normal)*float64(len(ui.Wrap(text, ui.Normal, width-24))))
	scroll.Y = area.Bottom() - scroll.H - 12
	s.Push()
	s.Tint(ui.White.Fade(min(age, shown-age) / 15))
	s.Panel(scroll, woodShadow.Fade(0.6), towerGold.Fade(0.7))
	s.Paragraph(text, ui.R(scroll.X+12, scroll.Y+9, width-24, 0), ui.Normal, ui.Middle, ui.Ink)
	s.Pop()
}

// drawGroundMarks draws what lies flat, for everything else to walk over.
func drawGroundMarks(s *Stage) {
	for e, g := range towers.Growth.Each(s.World) {
		// A tower shows its reach when it is new, and when its hero is by.
		at, shown := *c.Position.Of(e), 2-float64(s.World.Age(e))/30
		if hero := systems.Avatar(s.World, *c.Player.Of(e)); hero != nil {
			shown = max(shown, (70-c.Position.Of(hero).Sub(at).Len())/25)
		}
		if shown > 0 {
			dotted(&s.Frame, at, g.Reach, 18, s.Time()*0.1, designs[g.Design].colour.Mix(ui.White, 0.5).Fade(min(shown, 0.75)))
		}
	}
	for hero, b := range towers.Builder.Each(s.World) {
		at, brambles := s.See(hero).At, int(b.Thorns/4)
		for i := range brambles {
			angle := s.Time()*0.012 + geom.Turn*float64(i)/float64(brambles)
			s.Sprite(meadow, "thorn", ui.Pose{At: at.Add(geom.Polar(angle, b.Thorns-4)), Angle: angle + geom.Turn/4})
		}
	}
	for e, radius := range towers.Egg.Each(s.World) {
		at, colour := *c.Position.Of(e), broodPink
		if hero, way := systems.NearestAvatar(s.World, at); hero != nil && way.Len() < *radius {
			colour = ui.White
		}
		dotted(&s.Frame, at, *radius, 14, -s.Time()*0.3, colour)
	}
	for e, shell := range towers.Shell.Each(s.World) {
		left := float64(*c.Lifetime.Of(e) - s.World.Age(e))
		s.Disc(c.Position.Of(e).Add(c.Velocity.Of(e).Scale(left*sim.Dt)), shell.Radius, woodShadow.Fade(0.08-left/600))
	}
	for _, mark := range c.Telegraph.Each(s.World) {
		wash, end := bloodRed.Fade(0.3), mark.At.Add(geom.Polar(mark.Angle, mark.Length))
		switch {
		case mark.Attack == towers.AttackCharge: // his body reaches past the end of the line
			s.Line(mark.At, end, 2*mark.Radius, wash)
			s.Arc(end, mark.Radius/2, mark.Angle-geom.Turn/4, geom.Turn/2, mark.Radius, wash)
		case mark.Shape == c.MarkCircle && !harmless(mark):
			s.Disc(mark.At, mark.Radius, wash)
		}
	}
}

// harmless reports whether an attack takes no heart.
func harmless(mark *c.TelegraphData) bool {
	return mark.Attack == towers.AttackWeb || mark.Attack == towers.AttackNet || mark.Attack == towers.AttackEggs
}

// drawSkyMarks draws what no crowd may hide: warnings, what is being thrown, and
// each hero's hand.
func drawSkyMarks(s *Stage) {
	drawHidden(s)
	for _, mark := range c.Telegraph.Each(s.World) {
		colour := alarmRed
		if harmless(mark) {
			colour = ui.White
			drawThrown(s, mark)
		}
		// A dark copy behind it makes it read on grass, sand and snow alike.
		s.Push()
		s.Place(geom.V(2, 2), 1)
		s.Telegraph(*mark, woodShadow)
		s.Pop()
		s.Telegraph(*mark, colour)
	}
	for hero, b := range towers.Builder.Each(s.World) {
		at := s.See(hero).At
		s.Sprite(meadow, designs[b.Design].icon, ui.Pose{At: at.Add(geom.V(0, -38+2*math.Round(s.Pulse(80))))})
		if health := c.Health.Of(hero); health.HP < b.Hearts && (health.HP == 1 || s.World.Tick-health.Last.Tick < 3*sim.Second) {
			hearts(s, at.Add(geom.V(-9*float64(b.Hearts-1), 30)), health.HP, b.Hearts)
		}
	}
}

// drawThrown draws a web or an egg sac in the air, at the end of its warning.
func drawThrown(s *Stage, mark *c.TelegraphData) {
	const flight = 26 // ticks
	flown, thrower := 1-(float64(mark.Lands)-s.Time())/flight, s.World.Find(mark.Attacker)
	if flown <= 0 || thrower == nil {
		return
	}
	from, name, size := *c.Position.Of(thrower), "egg", 1.0
	at := from.Lerp(mark.At, flown).Sub(geom.V(0, 60*arch(flown)))
	if mark.Attack != towers.AttackEggs {
		name, size = "web", geom.Ramp(0.3, 1, flown)
		s.Line(from, at, 2, ui.White.Fade(0.7*(1-flown)))
	}
	s.Sprite(meadow, name, ui.Pose{At: at, Angle: 4 * (1 - flown), Scale: geom.V(size, size)})
}

// arch is the height of a throw, from 0 to 1, at a share of its way.
func arch(flown float64) float64 { return 4 * flown * (1 - flown) }
