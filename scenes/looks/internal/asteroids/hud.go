package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
)

// drawHUD draws the figures in the corners of the wide field, each of which thins as something passes.
func drawHUD(s *stage.Stage) {
	const mostShips, vanePitch = 6, 22
	w, points, record := s.World, stage.Score(s), stage.BestScore(s)
	s.Overlay.DrawSheer(ui.R(24, 14, max(ui.Width(points, ui.Large), 48), 44), func() {
		stage.DrawStat(s, s.Words.Say("stage.score"), points, geom.V(24, 44), ui.Large, ui.Left, shipCyan)
	})
	s.Overlay.DrawSheer(ui.R(24, 66, reserveStep*float64(min(max(systems.Reserve(w), 1), mostShips)), 24), func() {
		drawReserve(s, geom.V(32, 78), mostShips)
	})
	if !stage.Busy(s) {
		s.Overlay.DrawSheer(ui.Around(geom.V(512, 31), ui.Width(record, ui.Normal), 34), func() {
			stage.DrawStat(s, s.Words.Say("stage.best"), record, geom.V(512, 41), ui.Normal, ui.Middle, shipCyan)
		})
	}
	vane := geom.V(992, 78)
	s.Overlay.DrawSheer(ui.R(900, 14, 100, 64), func() {
		if stage.DrawStat(s, s.Look.Wave, waveFigure(s), geom.V(1000, 44), ui.Large, ui.Right, shipCyan); hasPilots(s) {
			stage.DrawTier(s, geom.V(1000, 70), ui.Right)
			vane.Y += 18
		}
	})
	s.Overlay.DrawSheer(ui.R(880, vane.Y-vanePitch/2, 120, vanePitch*float64(c.Force.Count(w))), func() {
		for _, force := range c.Force.Each(w) {
			s.Text(forceName(s, force), vane.Sub(geom.V(18, 0)), ui.Normal, ui.Right, rockPale)
			drawVane(s, force, vane)
			vane.Y += vanePitch
		}
	})
	if inCampaign(s) {
		s.Overlay.DrawSheer(ui.R(24, 98, 72, 24), func() { stage.DrawMultiplier(s, geom.V(24, 106)) })
		drawFoot(s)
	}
}

// drawFoot draws a campaign's gauges, upgrades and crystals. On a touch screen they close
// up between the thumbs, and the upgrades go under the best score to make room.
func drawFoot(s *stage.Stage) {
	const altWidth = 120
	foot, upgrades := ui.R(24, 524, ui.WideW-48, 38), geom.V(512, 556)
	if s.Hints.Thumbs.Cover(foot) {
		foot, upgrades.Y = s.Hints.Thumbs.Between(foot), 70
		foot.X, foot.W = foot.X+8, foot.W-16
	}
	s.Overlay.DrawSheer(ui.Around(upgrades, stage.UpgradeRowWidth(s, 0.5), 22), func() { stage.DrawUpgradeRow(s, upgrades, 0.5) })
	for ship := range c.Pilot.Each(s.World) {
		box := ui.R(foot.X+float64(*c.Player.Of(ship)-1)*(altWidth+12), foot.Bottom()-altHeight, altWidth, altHeight)
		s.Overlay.DrawSheer(box, func() { drawAlt(s, ship, box) })
	}
	s.Overlay.DrawSheer(ui.R(foot.Right()-holdWidth, foot.Y, holdWidth, foot.H), func() { drawHold(s, geom.V(foot.Right(), foot.Bottom()-8), ui.Right) })
	if left := overdriveLeft(s); left != "" {
		width := ui.Width(left, ui.Normal)
		s.Overlay.DrawSheer(ui.R(foot.Right()-width, foot.Y-22, width, 20), func() {
			s.Text(left, geom.V(foot.Right(), foot.Y-12), ui.Normal, ui.Right, lootGreen)
		})
	}
}
