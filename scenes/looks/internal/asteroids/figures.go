package asteroids

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// The figures that the wide HUD and the upright one share.

func inCampaign(s *stage.Stage) bool { return c.Campaign.Count(s.World) > 0 }

func hasPilots(s *stage.Stage) bool { return campaign.Course.Count(s.World) > 0 }

func waveFigure(s *stage.Stage) string {
	switch {
	case hasPilots(s):
		return stage.WaveCount(s)
	case inCampaign(s):
		return strconv.Itoa(s.World.Wave) + "/" + strconv.Itoa(*c.Campaign.First(s.World))
	}
	return strconv.Itoa(s.World.Wave)
}

const reserveStep = 22

// drawReserve draws the spare ships, from the middle of the first.
func drawReserve(s *stage.Stage, at geom.Vec, most int) {
	outline, size := render.Outline("ship", 0), 9.0
	if hasPilots(s) {
		outline, size = pilotOf(s.World, 1).outline(), 8
	}
	stage.DrawIconRow(s, systems.Reserve(s.World), most, at, reserveStep, func(at geom.Vec) {
		s.Vector(outline, at, geom.Up, size, shipCyan.Fade(0.8))
	})
}

func forceName(s *stage.Stage, force *c.ForceData) string {
	return s.Words.Say("asteroids.force." + force.Name)
}

// drawVane draws an arrow that points the way that a force is seen to push, or a swell if it has none.
func drawVane(s *stage.Stage, force *c.ForceData, at geom.Vec) {
	if force.Push == (geom.Vec{}) {
		s.Text("~", at, ui.Normal, ui.Middle, hostileGold)
		return
	}
	way := s.OnScreen(force.Push.WithLen(7))
	s.Line(at.Sub(way), at.Add(way), 2, hostileGold)
	s.Wire(render.Outline("pointer", 0), at.Add(way.Scale(0.7)), way.Angle(), 5, hostileGold)
}

// holdWidth is the most that [drawHold] takes.
const holdWidth = 108

// drawHold counts the crystals toward the next ship, under a caption. at is the figure's end.
func drawHold(s *stage.Stage, at geom.Vec, align ui.Align) {
	const gem = 20
	hold, inward := rules.Hold.First(s.World), 1-2*float64(align)
	count := strconv.Itoa(hold.Crystals) + "/" + strconv.Itoa(hold.Price)
	s.Text(s.Words.Say("asteroids.next-ship"), at.Sub(geom.V(0, 19)), ui.Small, align, lootGreen)
	s.Vector(render.Outline("crystal", 0), at.Add(geom.V(7*inward, 0)), 0, 6, lootGreen)
	s.Text(count, at.Add(geom.V(gem*inward, 0)), ui.Fit(count, ui.Normal, holdWidth-gem), align, ui.Ink)
}

// overdriveLeft says how long overdrive will last, or is "".
func overdriveLeft(s *stage.Stage) string {
	if w := s.World; overdriven(w) && !w.Over {
		return s.Words.Say("asteroids.overdrive-left", "seconds", strconv.Itoa((rules.Hold.First(w).Overdrive-w.Tick)/sim.Second+1))
	}
	return ""
}

// altHeight is that of [drawAlt].
const altHeight = 28

// drawAlt names a ship's shield, or its pilot's alt, over its charge.
func drawAlt(s *stage.Stage, ship *sim.Entity, box ui.Rect) {
	player, charge := *c.Player.Of(ship), shieldCharge(s.World, ship)
	name, colour := s.Words.Say("asteroids.shield"), shipColour(player).Times(0.55)
	if hasPilots(s) {
		name = s.Look.AltName(pilotOf(s.World, player).id)
	}
	if charge == 1 {
		ready := s.Words.Say("asteroids.shield-ready")
		if colour = shipColour(player); hasPilots(s) {
			ready = s.Words.Say("asteroids.alt-ready", "alt", name)
		}
		if ui.Width(ready, ui.Small) <= box.W { // else the bright gauge must say it
			name = ready
		}
	}
	s.Text(name, geom.V(box.X, box.Y+8), ui.Small, ui.Left, shipColour(player))
	s.Gauge(ui.R(box.X+2, box.Y+21, box.W-4, 5), charge, colour)
}
