package asteroids

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

func drawPilotHUD(s *stage.Stage) {
	w, points, record := s.World, stage.Score(s), stage.BestScore(s)
	s.Overlay.DrawSheer(ui.R(24, 18, max(ui.Width(points, ui.Large), 48), 40), func() {
		stage.DrawStat(s, s.Words.Say("stage.score"), points, geom.V(24, 44), ui.Large, ui.Left, shipCyan)
	})
	s.Overlay.DrawSheer(ui.R(24, 66, 22*float64(min(max(systems.Reserve(w), 1), 6)), 24), func() {
		stage.DrawIconRow(s, systems.Reserve(w), 6, geom.V(32, 78), 22, func(at geom.Vec) {
			s.Vector(pilotOf(w, 1).outline(), at, geom.Up, 8, shipCyan.Fade(0.8))
		})
	})
	s.Overlay.DrawSheer(ui.R(24, 98, 72, 24), func() { stage.DrawMultiplier(s, geom.V(24, 106)) })
	if !stage.Busy(s) {
		s.Overlay.DrawSheer(ui.Around(geom.V(512, 33), ui.Width(record, ui.Normal), 30), func() {
			stage.DrawStat(s, s.Words.Say("stage.best"), record, geom.V(512, 40), ui.Normal, ui.Middle, shipCyan)
		})
	}
	s.Overlay.DrawSheer(ui.R(900, 18, 100, 56), func() {
		stage.DrawStat(s, s.Look.Wave, stage.WaveCount(s), geom.V(1000, 44), ui.Large, ui.Right, shipCyan)
		stage.DrawTier(s, geom.V(1000, 68), ui.Right)
	})
	s.Overlay.DrawSheer(ui.R(900, 80, 100, 24*float64(c.Force.Count(w))), func() { drawVanes(s, geom.V(992, 92)) })
	s.Overlay.DrawSheer(ui.Around(geom.V(512, 556), stage.UpgradeRowWidth(s, 0.5), 22), func() { stage.DrawUpgradeRow(s, geom.V(512, 556), 0.5) })

	s.Overlay.DrawSheer(ui.R(900, 530, 100, 32), func() { drawHold(s, geom.V(1000, 552)) })
	if overdriven(w) && !w.Over {
		left := s.Words.Say("asteroids.overdrive-left", "seconds", strconv.Itoa((rules.Hold.First(w).Overdrive-w.Tick)/sim.Second+1))
		s.Overlay.DrawSheer(ui.R(860, 506, 140, 20), func() { s.Text(left, geom.V(1000, 516), ui.Normal, ui.Right, lootGreen) })
	}
	for ship := range c.Pilot.Each(w) {
		drawAltGauge(s, ship, ui.R(26+float64(*c.Player.Of(ship)-1)*116, 552, 96, 6))
	}
}

// drawPilotMargin has what the strip above an upright field leaves out.
func drawPilotMargin(s *stage.Stage, strip ui.Rect) {
	for ship := range c.Pilot.Each(s.World) {
		drawAltGauge(s, ship, ui.R(strip.X+float64(*c.Player.Of(ship)-1)*112, strip.Y+20, 100, 6))
	}
	drawHold(s, geom.V(strip.Right(), strip.Y+16))
	if c.Force.Count(s.World) == 1 { // there is room for no more
		drawVanes(s, geom.V(strip.Right()-130, strip.Y+16))
	}
}

// drawHold counts the crystals toward the next ship, leftward from a point.
func drawHold(s *stage.Stage, at geom.Vec) {
	hold := rules.Hold.First(s.World)
	s.Vector(render.Outline("crystal", 0), at.Sub(geom.V(7, 1)), 0, 6, lootGreen)
	s.Text(s.Words.Say("asteroids.next-ship"), at.Sub(geom.V(0, 16)), ui.Small, ui.Right, lootGreen)
	s.Text(strconv.Itoa(hold.Crystals)+"/"+strconv.Itoa(hold.Price), at.Sub(geom.V(22, 0)), ui.Normal, ui.Right, ui.Ink)
}

// drawVanes names the forces in a column, each with an arrow that turns as it does.
func drawVanes(s *stage.Stage, at geom.Vec) {
	for _, force := range c.Force.Each(s.World) {
		s.Text(forceName(s, force), at.Sub(geom.V(18, 0)), ui.Normal, ui.Right, rockPale)
		way := force.Push.WithLen(8)
		s.Line(at.Sub(way), at.Add(way), 2, windTeal)
		s.Wire(render.Outline("pointer", 0), at.Add(way.Scale(0.7)), way.Angle(), 5, windTeal)
		at.Y += 24
	}
}

// drawAltGauge names a pilot's alt, over its charge.
func drawAltGauge(s *stage.Stage, ship *sim.Entity, bar ui.Rect) {
	player, charge := *c.Player.Of(ship), shieldCharge(s.World, ship)
	caption, colour := s.Look.AltName(pilotOf(s.World, player).id), shipColour(player).Times(0.55)
	if charge == 1 {
		caption, colour = s.Words.Say("asteroids.alt-ready", "alt", caption), shipColour(player)
	}
	s.Overlay.DrawSheer(ui.R(bar.X, bar.Y-16, bar.W, 24), func() {
		s.Text(caption, geom.V(bar.X, bar.Y-11), ui.Small, ui.Left, shipColour(player))
		s.Gauge(bar, charge, colour)
	})
}
