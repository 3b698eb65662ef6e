package stage

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// DrawMultiplier draws the multiplier from a point at its left, 72 pixels wide, over
// the time that it has left. At 1 it is dim.
func DrawMultiplier(s *Stage, at geom.Vec) {
	m, colour := c.Multiplier.First(s.World), ui.Muted.Fade(0.6)
	if m.Level > 1 {
		colour = ui.Gold
	}
	s.Text("×"+strconv.Itoa(m.Level), at, ui.Normal, ui.Left, colour)
	track := ui.R(at.X, at.Y+11, 72, 3)
	s.Fill(track, ui.Muted.Fade(0.25))
	track.W *= float64(m.Left) / float64(m.Window)
	s.Fill(track, colour)
}

// DrawUpgradeGrid draws the players' upgrades in rows from the top left of a rectangle,
// each with a pip for each level. An icon is 32 pixels times scale.
func DrawUpgradeGrid(s *Stage, r ui.Rect, scale float64) {
	side := 32 * scale
	at := r.Min()
	for _, u := range c.Upgrade.Each(s.World) {
		if at.X+side > r.Right() {
			at = geom.V(r.X, at.Y+side+10)
		}
		s.Sprite("menu", u.Icon, ui.Pose{At: at.Add(geom.V(side/2, side/2)), Scale: geom.V(scale, scale)})
		for i := range u.Level {
			s.Fill(ui.Around(at.Add(geom.V(side/2+float64(2*i+1-u.Level)*2.5, side+3)), 3, 3), ui.Gold)
		}
		at.X += side + 4
	}
}

// UpgradeGridHeight returns the height of [DrawUpgradeGrid] in a width.
func UpgradeGridHeight(s *Stage, width, scale float64) float64 {
	inRow := max(int((width+4)/(32*scale+4)), 1)
	return float64((c.Upgrade.Count(s.World)+inRow-1)/inRow) * (32*scale + 10)
}

// UpgradeRowWidth returns the width of the players' upgrades in one row.
func UpgradeRowWidth(s *Stage, scale float64) float64 {
	return float64(c.Upgrade.Count(s.World)) * (32*scale + 4)
}

// DrawUpgradeRow draws the players' upgrades in one row about a point.
func DrawUpgradeRow(s *Stage, centre geom.Vec, scale float64) {
	DrawUpgradeGrid(s, ui.Around(centre.Add(geom.V(2, 0)), UpgradeRowWidth(s, scale), 32*scale+6), scale)
}

// DrawUpgrades draws the players' upgrades in the middle of a strip, as large as fits.
func DrawUpgrades(s *Stage, strip ui.Rect) {
	scale := 1.0
	if UpgradeRowWidth(s, scale) > strip.W {
		scale = 0.5
	}
	DrawUpgradeRow(s, strip.Centre(), scale)
}

// drawBossBars draws a boss's name and health along the top of the field.
func drawBossBars(s *Stage, field ui.Rect) {
	for e := range c.Boss.Each(s.World) {
		bar := ui.Around(geom.V(field.Centre().X, field.Y+33), min(field.W-48, 400), 10)
		s.Overlay.DrawSheer(ui.R(bar.X, bar.Y-22, bar.W, bar.H+24), func() { drawBossBar(s, e, bar) })
	}
}

func drawBossBar(s *Stage, e *sim.Entity, bar ui.Rect) {
	name := s.Names.Of("boss", c.Boss.Of(e).Name).Heading
	s.Text(name, geom.V(bar.Centre().X, bar.Y-13), ui.Fit(name, ui.Normal, bar.W), ui.Middle, ui.Ink)
	drawBossHealth(s, e, bar)
}

// drawBossHealth has a notch where each phase begins, and fills up as the boss arrives.
func drawBossHealth(s *Stage, e *sim.Entity, bar ui.Rect) {
	boss := c.Boss.Of(e)
	s.Fill(bar.Inset(-2), ui.Black.Fade(0.7))
	s.Fill(bar, ui.Red.Times(0.28))
	health, colour := c.Health.Of(e), ui.Red
	if s.World.Tick-health.Last.Tick < 3 && !s.Calm {
		colour = colour.Mix(ui.White, 0.4)
	}
	share := min(float64(health.HP)/float64(boss.Full), geom.Ease(float64(s.World.Age(e))/50))
	s.Gradient(ui.R(bar.X, bar.Y, bar.W*share, bar.H), colour.Mix(ui.Gold, 0.45), colour.Times(0.85))
	for _, threshold := range boss.Thresholds {
		if threshold > 0 {
			s.Fill(ui.R(bar.X+bar.W*float64(threshold)/float64(boss.Full)-1, bar.Y-2, 2, bar.H+4), ui.Ink)
		}
	}
}

// drawTwist names a daily run's twist in its first seconds.
func drawTwist(s *Stage, field ui.Rect) {
	const shown = 6 * sim.Second
	twist, left := c.Twist.First(s.World), shown-s.Time()
	if twist == nil || left <= 0 || s.World.Over {
		return
	}
	if s.Look.piloted && s.Banner.up() { // whose banner leaves no room for both
		return
	}
	name := s.Names.Of("twist", twist.Name)
	if id := "twist." + s.Look.Game + "." + Slug(twist.Name) + ".turned"; s.Turned() && s.Words.Has(id) { // its line names a direction
		name.Line = s.Words.Say(id)
	}
	width, size := min(field.W-24, max(ui.Width(name.Line, ui.Normal), ui.Width(name.Heading, ui.Normal))+32), ui.Normal
	if field.H < 400 {
		size = ui.Small
	}
	lines := float64(len(ui.Wrap(name.Line, size, width-24)))
	plate := ui.Around(field.Centre(), width, 56+lines*ui.LineHeight(size))
	plate.Y = field.Y + field.H*0.3 - 24 - plate.H // above the wave's banner
	if plate.Y < field.Y {
		plate.Y = field.Bottom() - plate.H - 4
	}
	s.Overlay.Draw(plate, func() {
		s.Tint(ui.White.Fade(left / 30))
		s.Panel(plate, ui.Night.Fade(0.6), ui.Gold.Times(0.7))
		s.Text(s.Words.Say("stage.twist"), geom.V(plate.Centre().X, plate.Y+14), ui.Small, ui.Middle, ui.Muted)
		s.Text(name.Heading, geom.V(plate.Centre().X, plate.Y+35), ui.Fit(name.Heading, ui.Normal, width-16), ui.Middle, ui.Gold)
		s.Paragraph(name.Line, ui.R(plate.X+12, plate.Y+48, width-24, 0), size, ui.Middle, ui.Ink)
	})
}
