package asteroids

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// The height of each mode's figures, in a band over the turned field.
const (
	classicBand  = 52
	forcesBand   = 74
	campaignBand = 136
)

const statHeight, lineHeight = 42, 20

// margin hands out room for figures: down one column beside the field, or down four in a band.
type margin struct {
	columns [4]ui.Rect
	single  bool
}

func (m *margin) cut(column int, height float64) ui.Rect {
	if m.single {
		return m.columns[0].CutTop(height, 10)
	}
	return m.columns[column].CutTop(height, 0)
}

// drawMargin is the whole HUD of an upright screen.
func drawMargin(s *stage.Stage, room ui.Rect) {
	room.CutTop(4, 0)
	m := margin{columns: [4]ui.Rect{room}, single: room.H > room.W}
	for i := 0; i < len(m.columns) && !m.single; i++ {
		m.columns[i] = room.Column(i, len(m.columns), 10)
	}
	stat := func(box ui.Rect, caption, figure string) {
		stage.DrawStat(s, caption, figure, geom.V(box.X, box.Y+29), ui.Fit(figure, ui.Normal, box.W), ui.Left, shipCyan)
	}
	stat(m.cut(0, statHeight), s.Words.Say("stage.score"), stage.Score(s))
	stat(m.cut(1, statHeight), s.Words.Say("stage.best"), stage.BestScore(s))
	lives := m.cut(2, statHeight)
	stat(lives, s.Words.Say("stage.lives"), "")
	drawReserve(s, geom.V(lives.X+8, lives.Y+31), int(lives.W/reserveStep))
	if !inCampaign(s) {
		stat(m.cut(3, statHeight), s.Look.Wave, waveFigure(s))
		drawMarginForces(s, &m, 1)
		return
	}
	wave, tier := m.columns[3], ""
	if hasPilots(s) {
		tier = stage.TierName(s)
	}
	if m.single {
		wave = m.columns[0]
	}
	wave = m.cut(3, statHeight+ui.Height(tier, ui.Small, wave.W))
	stat(wave.CutTop(statHeight, -3), s.Look.Wave, waveFigure(s))
	s.Paragraph(tier, wave, ui.Small, ui.Left, ui.Muted)
	drawCampaignMargin(s, &m)
	drawMarginForces(s, &m, 0)
	if m.single {
		drawUpgradeColumn(s, m.columns[0])
	} else {
		stage.DrawUpgradeRow(s, room.CutBottom(30, 0).Centre(), min(0.5, room.W/max(stage.UpgradeRowWidth(s, 0.5), 1)*0.5))
	}
}

func drawCampaignMargin(s *stage.Stage, m *margin) {
	multiplier := m.cut(3, 0)
	if m.single {
		multiplier = m.cut(3, 16)
	}
	stage.DrawMultiplier(s, geom.V(multiplier.X, multiplier.Y+6))
	alts := m.cut(1, float64(s.World.Options.Players)*(altHeight+2))
	for ship := range c.Pilot.Each(s.World) {
		drawAlt(s, ship, ui.R(alts.X, alts.Y+2+float64(*c.Player.Of(ship)-1)*(altHeight+2), alts.W, altHeight))
	}
	hold := m.cut(2, statHeight+lineHeight)
	drawHold(s, geom.V(hold.X, hold.Y+29), ui.Left)
	s.Text(overdriveLeft(s), geom.V(hold.X, hold.Y+49), ui.Small, ui.Left, lootGreen)
}

// drawMarginForces names each, so many columns on from the last.
func drawMarginForces(s *stage.Stage, m *margin, step int) {
	column := 0
	for _, force := range c.Force.Each(s.World) {
		line, name := m.cut(column%len(m.columns), lineHeight), forceName(s, force)
		drawVane(s, force, geom.V(line.X+8, line.Centre().Y))
		s.Text(name, geom.V(line.X+22, line.Centre().Y), ui.Fit(name, ui.Narrow, line.W-22), ui.Left, rockPale)
		column += step
	}
}

// drawUpgradeColumn stands the upgrades on the foot of a column, as large as fits.
func drawUpgradeColumn(s *stage.Stage, room ui.Rect) {
	for _, scale := range [...]float64{1, 0.5} {
		if height := stage.UpgradeGridHeight(s, room.W, scale); height <= room.H || scale < 1 {
			stage.DrawUpgradeGrid(s, room.CutBottom(min(height, room.H), 0), scale)
			return
		}
	}
}
