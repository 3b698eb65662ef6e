package asteroids

import (
	"fmt"
	"math"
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

func drawClassicHUD(s *stage.Stage) { drawHUD(s, strconv.Itoa(s.World.Wave)) }

func drawHUD(s *stage.Stage, wave string) {
	w, points, record := s.World, stage.Score(s), stage.BestScore(s)
	s.Overlay.Draw(ui.R(24, 18, max(ui.Width(points, ui.Large), 80), 70), func() {
		stage.DrawStat(s, s.Words.Say("stage.score"), points, geom.V(24, 44), ui.Large, ui.Left, shipCyan)
		stage.DrawIconRow(s, systems.Reserve(w), 8, geom.V(32, 78), 22, func(at geom.Vec) {
			s.Vector(render.Outline("ship", 0), at, geom.Up, 9, shipCyan.Fade(0.8))
		})
	})
	if c.Boss.Count(w) == 0 { // its bar goes here
		s.Overlay.Draw(ui.Around(geom.V(512, 33), ui.Width(record, ui.Normal), 30), func() {
			stage.DrawStat(s, s.Words.Say("stage.best"), record, geom.V(512, 40), ui.Normal, ui.Middle, shipCyan)
		})
	}
	s.Overlay.Draw(ui.R(880, 18, 120, 40+24*float64(c.Force.Count(w))), func() {
		stage.DrawStat(s, s.Look.Wave, wave, geom.V(1000, 44), ui.Large, ui.Right, shipCyan)
		drawForces(s, geom.V(1000, 78))
	})
}

// drawForces names the forces in a column, from the right of the first.
func drawForces(s *stage.Stage, at geom.Vec) {
	for _, force := range c.Force.Each(s.World) {
		s.Text(forceName(s, force), at.Sub(geom.V(26, 0)), ui.Normal, ui.Right, rockPale)
		sign := "~"
		if force.Type != c.Damping {
			sign = [...]string{"→", "↓", "←", "↑"}[int(math.Round(force.Push.Angle()/geom.Turn*4)+4)%4]
		}
		s.Text(sign, at, ui.Normal, ui.Right, hostileGold)
		at.Y += 24
	}
}

func forceName(s *stage.Stage, force *c.ForceData) string {
	return s.Words.Say("asteroids.force." + force.Name)
}

func drawCampaignHUD(s *stage.Stage) {
	w := s.World
	drawHUD(s, fmt.Sprintf("%d/%d", w.Wave, *c.Campaign.First(w)))
	s.Overlay.Draw(ui.R(24, 98, 72, 24), func() { stage.DrawMultiplier(s, geom.V(24, 106)) })
	s.Overlay.Draw(ui.Around(geom.V(512, 556), stage.UpgradeRowWidth(s, 0.5), 22), func() { stage.DrawUpgradeRow(s, geom.V(512, 556), 0.5) })

	hold := rules.Hold.First(w)
	s.Overlay.Draw(ui.R(860, 520, 140, 40), func() {
		s.Vector(render.Outline("crystal", 0), geom.V(993, 551), 0, 6, lootGreen)
		s.Text(fmt.Sprintf("%d/%d", hold.Crystals, hold.Price), geom.V(978, 552), ui.Normal, ui.Right, ui.Ink)
		if overdriven(w) && !w.Over {
			s.Text(s.Words.Say("asteroids.overdrive-left", "seconds", strconv.Itoa((hold.Overdrive-w.Tick)/sim.Second+1)), geom.V(1000, 528), ui.Normal, ui.Right, lootGreen)
		}
	})

	for ship := range c.Pilot.Each(w) {
		player, charge := *c.Player.Of(ship), shieldCharge(w, ship)
		caption, colour := s.Words.Say("asteroids.shield"), shipColour(player).Times(0.55)
		if charge == 1 {
			caption, colour = s.Words.Say("asteroids.shield-ready"), shipColour(player)
		}
		bar := ui.R(26+float64(player-1)*116, 552, 96, 6)
		s.Overlay.Draw(ui.R(bar.X, bar.Y-16, bar.W, 24), func() {
			s.Text(caption, geom.V(bar.X, bar.Y-11), ui.Small, ui.Left, shipColour(player))
			s.Gauge(bar, charge, colour)
		})
	}
}
