package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// drawGroundMarks draws what lies flat, for everything else to walk over.
func drawGroundMarks(s *stage.Stage) {
	for e, g := range rules.Growth.Each(s.World) {
		// A tower shows its reach when it is new, and when its hero is by.
		at, shown := *c.Position.Of(e), 2-float64(s.World.Age(e))/30
		if hero := systems.Avatar(s.World, *c.Player.Of(e)); hero != nil {
			shown = max(shown, (70-c.Position.Of(hero).Sub(at).Len())/25)
		}
		if shown > 0 {
			drawDottedRing(s.Frame, at, g.Reach, 18, s.Time()*0.1, designs[g.Design].colour.Mix(ui.White, 0.5).Fade(min(shown, 0.75)))
		}
	}
	drawPatches(s)
}

// drawPatches draws the ground that thorns, eggs, shells and attacks will cover.
func drawPatches(s *stage.Stage) {
	for hero, b := range rules.Builder.Each(s.World) {
		at, brambles := s.See(hero).At, int(b.Thorns/4)
		for i := range brambles {
			angle := s.Time()*0.012 + geom.Turn*float64(i)/float64(brambles)
			s.Sprite(sheet, "thorn", ui.Pose{At: at.Add(geom.Polar(angle, b.Thorns-4)), Angle: angle + geom.Turn/4})
		}
	}
	for e, radius := range rules.Egg.Each(s.World) {
		at, colour := *c.Position.Of(e), broodPink
		if hero, way := systems.NearestAvatar(s.World, at); hero != nil && way.Len() < *radius {
			colour = ui.White
		}
		drawDottedRing(s.Frame, at, *radius, 14, -s.Time()*0.3, colour)
	}
	for e, shell := range rules.Shell.Each(s.World) {
		left := float64(*c.Lifetime.Of(e) - s.World.Age(e))
		s.Disc(c.Position.Of(e).Add(c.Velocity.Of(e).Scale(left*sim.Dt)), shell.Radius, woodShadow.Fade(0.08-left/600))
	}
	for _, mark := range c.Telegraph.Each(s.World) {
		wash, end := bloodRed.Fade(0.42), mark.At.Add(geom.Polar(mark.Angle, mark.Length))
		switch {
		case mark.Attack == rules.AttackCharge, mark.Attack == rules.AttackSwoop: // the body reaches past the end of the line
			s.Line(mark.At, end, 2*mark.Radius, wash)
			s.Arc(end, mark.Radius/2, mark.Angle-geom.Turn/4, geom.Turn/2, mark.Radius, wash)
		case mark.Shape == c.MarkCircle && !harmless(mark):
			s.Disc(mark.At, mark.Radius, wash)
		}
	}
}

// harmless reports whether an attack takes no heart.
func harmless(mark *c.TelegraphData) bool {
	return mark.Attack == rules.AttackWeb || mark.Attack == rules.AttackNet || mark.Attack == rules.AttackEggs || mark.Attack == rules.AttackCobweb
}

// drawSkyMarks draws what no crowd may hide: warnings, what is being thrown, and
// each hero's hand.
func drawSkyMarks(s *stage.Stage) {
	drawHidden(s)
	for _, mark := range c.Telegraph.Each(s.World) {
		if harmless(mark) {
			drawThrown(s, mark)
		}
		drawWarning(s, mark)
	}
	for hero, b := range rules.Builder.Each(s.World) {
		at := s.See(hero).At
		hand := geom.V(0, -38+2*math.Round(s.Pulse(80)))
		if at.Y < 48 {
			hand = geom.V(math.Copysign(28, s.World.Field.W/2-at.X), -4)
		}
		s.Sprite(sheet, designs[b.Design].icon, ui.Pose{At: at.Add(hand)})
		drawWounds(s, hero)
	}
}

// drawWounds shows a hero's hearts at their feet when they have just lost one, or are on their last.
func drawWounds(s *stage.Stage, hero *sim.Entity) {
	at, b := s.See(hero).At, rules.Builder.Of(hero)
	if health := c.Health.Of(hero); health.HP < b.Hearts && (health.HP == 1 || s.World.Tick-health.Last.Tick < 3*sim.Second) {
		drawHearts(s, s.World.Field.Clamp(at.Add(geom.V(-9*float64(b.Hearts-1), 34)), 10), health.HP, b.Hearts)
	}
}

// drawWarning draws a mark on a dark copy, which makes it read on grass, sand and snow alike.
func drawWarning(s *stage.Stage, mark *c.TelegraphData) {
	colour := alarmRed
	if harmless(mark) {
		colour = ui.White
	}
	s.Push()
	s.Place(geom.V(2, 2), 1)
	s.Telegraph(*mark, woodShadow)
	s.Pop()
	if s.Telegraph(*mark, colour); !harmless(mark) {
		drawTape(s, mark)
	}
}

// drawThrown draws a web or an egg sac in the air, at the end of its warning.
func drawThrown(s *stage.Stage, mark *c.TelegraphData) {
	const flight = 26 // ticks
	flown, thrower := 1-(float64(mark.Lands)-s.Time())/flight, s.World.Find(mark.Attacker)
	if flown <= 0 || thrower == nil {
		return
	}
	from, name, size := *c.Position.Of(thrower), "egg", 1.0
	at := from.Lerp(mark.At, flown).Sub(geom.V(0, 60*arch(flown)))
	if mark.Attack != rules.AttackEggs {
		name, size = "web", geom.Ramp(0.3, 1, flown)
		s.Line(from, at, 2, ui.White.Fade(0.7*(1-flown)))
	}
	s.Sprite(sheet, name, ui.Pose{At: at, Angle: 4 * (1 - flown), Scale: geom.V(size, size)})
}

// arch is the height of a throw, from 0 to 1, at a share of its way.
func arch(flown float64) float64 { return 4 * flown * (1 - flown) }
