package towers

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// hudEdge puts the news on the brass edge of the bar.
var hudEdge = stage.Edge{News: ui.R(8, 45, ui.WideW-16, 24), Bar: ui.R(584, 26, 264, 14), Plate: woodShadow, Idle: drawSpidersLeft}

const heroPanelWidth, purseWidth = 148, 122

func drawHeroesHUD(s *stage.Stage) {
	players, points := s.World.Options.Players, stage.Score(s)
	drawPlanks(s)
	s.Text(points, geom.V(10, upperRow), ui.Fit(points, ui.Normal, 132), ui.Left, ui.Ink)
	stage.DrawMultiplier(s, geom.V(10, lowerRow-2))
	drawSpareLives(s, geom.V(96, lowerRow))
	if players == 1 {
		drawFigure(s, s.Words.Say("stage.best"), stage.BestScore(s), ui.R(156, 0, 132, panelHeight), ui.Left)
	}
	for player := 1; player <= players; player++ {
		drawHeroPanel(s, player, geom.V(298-(heroPanelWidth+4)*float64(players-player), 0))
	}
	drawPurse(s, ui.R(452, 2, purseWidth, panelHeight-4))
	drawCourse(s, ui.R(hudEdge.Bar.X, upperRow, hudEdge.Bar.W, 0))
	drawUpgradeRack(s, ui.R(858, 3, 160, 40), 2)
}

func drawSpidersLeft(s *stage.Stage, bar ui.Rect) {
	if left := spidersLeft(s.World); left > 0 {
		s.Text(s.Words.Count("towers.to-kill", left), geom.V(bar.X, bar.Centre().Y), ui.Normal, ui.Left, ui.Ink)
	}
}

// drawCourse draws the wave and the tier at the two ends of a line.
func drawCourse(s *stage.Stage, line ui.Rect) {
	wave, y := stage.WaveCount(s), line.Centre().Y
	if !s.World.Endless { // whose name needs the room
		wave = s.Words.Say("stage.wave-number", "wave", wave)
	}
	room := line.W - ui.Width(stage.TierName(s), ui.Small) - 8
	s.Text(wave, geom.V(line.X, y), ui.Fit(wave, ui.Normal, room), ui.Left, towerGold)
	stage.DrawTier(s, geom.V(line.Right(), y), ui.Right)
}

func spidersLeft(w *sim.World) int {
	left := rules.Spider.Count(w)
	return left + rules.Coming(w)
}

// drawUpgradeRack draws the upgrades in so many rows, which close up as they fill.
func drawUpgradeRack(s *stage.Stage, r ui.Rect, rows int) {
	const side, pitch = 16, 20
	perRow, i := max((c.Upgrade.Count(s.World)+rows-1)/rows, int(r.W/pitch)), 0
	for _, u := range c.Upgrade.Each(s.World) {
		at := geom.V(r.X+side/2+(r.W-side)*float64(i%perRow)/float64(perRow-1), r.Y+side/2+pitch*float64(i/perRow))
		s.Sprite("menu", u.Icon, ui.Pose{At: at, Scale: geom.V(0.5, 0.5)})
		for level := range u.Level {
			s.Fill(ui.Around(at.Add(geom.V(float64(2*level+1-u.Level)*2, side/2+2)), 2, 2), ui.Gold)
		}
		i++
	}
}

func drawSpareLives(s *stage.Stage, at geom.Vec) {
	if spare := systems.Reserve(s.World); spare > 0 {
		s.Sprite(sheet, "hud-life", ui.Pose{At: at})
		s.Text("×"+strconv.Itoa(spare), at.Add(geom.V(12, 0)), ui.Normal, ui.Left, ui.Ink)
	}
}

// drawHeroPanel draws a player's hearts, towers and special, from its top left.
func drawHeroPanel(s *stage.Stage, player int, corner geom.Vec) {
	hero, colour := systems.Avatar(s.World, player), stage.ByPlayer(player, heroRed, heroBlue)
	s.Fill(ui.R(corner.X, corner.Y+2, heroPanelWidth, panelHeight-4), woodShadow.Fade(0.5))
	if s.World.Options.Players > 1 {
		s.Fill(ui.R(corner.X, corner.Y+2, 2, panelHeight-4), colour)
		s.Text(playerTag(s, player), corner.Add(geom.V(heroPanelWidth-3, upperRow-2)), ui.Small, ui.Right, colour.Mix(ui.White, 0.4))
	}
	if hero == nil {
		s.Text(s.Words.Say("towers.fallen"), corner.Add(geom.V(heroPanelWidth/2, lowerRow-1)), ui.Normal, ui.Middle, colour.Mix(ui.White, 0.4))
		return
	}
	b := rules.Builder.Of(hero)
	for i := b.Hearts - 1; i >= 0; i-- {
		name := "heart"
		if i >= c.Health.Of(hero).HP {
			name = "heart-lost"
		}
		s.Sprite(sheet, name, ui.Pose{At: corner.Add(geom.V(14+float64(i)*min(18, math.Floor(56/float64(b.Hearts))*2), upperRow-1))})
	}
	built, ink := towerCount(s.World, player), ui.Ink
	if built >= b.Slots {
		ink = refusedInk
	}
	s.Sprite(sheet, "hud-keep", ui.Pose{At: corner.Add(geom.V(13, lowerRow-1))})
	s.Text(s.Words.Say("towers.hud.towers", "built", strconv.Itoa(built), "most", strconv.Itoa(b.Slots)), corner.Add(geom.V(24, lowerRow)), ui.Small, ui.Left, ink)

	special, gauge := rules.Special.Of(hero), ui.R(corner.X+68, corner.Y+lowerRow-11, heroPanelWidth-70, 22)
	if s.World.Tick >= special.Ready {
		s.Panel(gauge, leafGreen.Times(0.6), ui.Green)
		ink = ui.White
	} else {
		s.Panel(gauge, woodShadow, stoneGrey.Times(0.6))
		fill := gauge.Inset(2)
		fill.W *= float64(s.World.Tick-special.Used) / float64(special.Ready-special.Used)
		s.Fill(fill, leafGreen.Times(0.55))
		ink = stoneGrey
	}
	s.Text(s.Look.AltName(s.World.Options.Pilots[player-1]), gauge.Centre(), ui.Small, ui.Middle, ink)
}
