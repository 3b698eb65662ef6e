package towers

import (
	"cmp"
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
var hudEdge = stage.Edge{News: ui.R(8, 44, ui.WideW-16, 24), Bar: ui.R(584, 26, 264, 14), Plate: woodShadow, Margin: 184}

const (
	upperRow, lowerRow = 13, 33
	heroPanelWidth     = 136
)

func drawHeroesHUD(s *stage.Stage) {
	w := s.World
	for x := 16.0; x < ui.WideW; x += 32 {
		s.Sprite(sheet, "hud-plank", ui.Pose{At: geom.V(x, 28)})
	}
	s.Gradient(ui.R(0, 56, ui.WideW, 8), woodShadow.Fade(0.45), ui.Color{})
	points := stage.Score(s)
	s.Text(points, geom.V(10, upperRow), ui.Fit(points, ui.Normal, 148), ui.Left, ui.Ink)
	stage.DrawMultiplier(s, geom.V(10, lowerRow-2))
	drawSpareLives(s, geom.V(102, lowerRow))
	if w.Options.Players == 1 {
		stage.DrawStat(s, s.Words.Say("stage.best"), stage.BestScore(s), geom.V(166, figureRow), ui.Fit(stage.BestScore(s), ui.Normal, heroPanelWidth), ui.Left, towerGold)
	}
	for player := 1; player <= w.Options.Players; player++ {
		drawHeroPanel(s, player, geom.V(308-144*float64(w.Options.Players-player), 0))
	}
	drawPurse(s, ui.R(452, 3, 122, 39))

	bar, wave := hudEdge.Bar, stage.WaveCount(s)
	if !w.Endless { // whose name needs the room
		wave = s.Words.Say("stage.wave-number", "wave", wave)
	}
	s.Text(wave, geom.V(bar.X, upperRow), ui.Normal, ui.Left, towerGold)
	if left := spidersLeft(w); !stage.Busy(s) && left > 0 {
		s.Text(s.Words.Count("towers.to-kill", left), geom.V(bar.X, lowerRow), ui.Normal, ui.Left, ui.Ink)
	}
	stage.DrawTier(s, geom.V(bar.Right(), upperRow), ui.Right)
	drawUpgradeRack(s, ui.R(858, 3, 160, 40))
}

func spidersLeft(w *sim.World) int {
	left := rules.Spider.Count(w)
	return left + rules.Coming(w)
}

// drawUpgradeRack draws the upgrades in two rows, which close up as they fill.
func drawUpgradeRack(s *stage.Stage, r ui.Rect) {
	const side, roomFor = 16, 8
	perRow, i := max((c.Upgrade.Count(s.World)+1)/2, roomFor), 0
	for _, u := range c.Upgrade.Each(s.World) {
		at := geom.V(r.X+side/2+(r.W-side)*float64(i%perRow)/float64(perRow-1), r.Y+side/2+r.H/2*float64(i/perRow))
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
	s.Fill(ui.R(corner.X, corner.Y+3, heroPanelWidth, 39), woodShadow.Fade(0.5))
	if s.World.Options.Players > 1 {
		s.Fill(ui.R(corner.X, corner.Y+3, 2, 39), colour)
		s.Text(stage.ByPlayer(player, s.Words.Say("towers.player-1"), s.Words.Say("towers.player-2")), corner.Add(geom.V(heroPanelWidth-3, upperRow)), ui.Small, ui.Right, colour.Mix(ui.White, 0.4))
	}
	if hero == nil {
		s.Text(s.Words.Say("towers.fallen"), corner.Add(geom.V(heroPanelWidth/2, lowerRow-4)), ui.Normal, ui.Middle, colour)
		return
	}
	b := rules.Builder.Of(hero)
	for i := b.Hearts - 1; i >= 0; i-- {
		name := "heart"
		if i >= c.Health.Of(hero).HP {
			name = "heart-lost"
		}
		s.Sprite(sheet, name, ui.Pose{At: corner.Add(geom.V(14+float64(i)*min(18, math.Floor(52/float64(b.Hearts))*2), upperRow))})
	}
	built, ink := towerCount(s.World, player), ui.Ink
	if built >= b.Slots {
		ink = refusedInk
	}
	s.Sprite(sheet, "hud-keep", ui.Pose{At: corner.Add(geom.V(13, lowerRow-1))})
	s.Text(s.Words.Say("towers.hud.towers", "built", strconv.Itoa(built), "most", strconv.Itoa(b.Slots)), corner.Add(geom.V(24, lowerRow)), ui.Small, ui.Left, ink)

	special, gauge := rules.Special.Of(hero), ui.R(corner.X+70, corner.Y+lowerRow-8, heroPanelWidth-74, 15)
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

// drawHeroesMargin has what the strip above an upright field leaves out, and the hands, which are too small on it.
func drawHeroesMargin(s *stage.Stage, strip ui.Rect) {
	row, players := strip.CutTop(42, 8), s.World.Options.Players
	drawPurse(s, ui.R(row.X, row.Y+3, 122, 39))
	drawSpareLives(s, geom.V(row.X+142, row.Y+22))
	for player := 1; player <= players; player++ {
		drawHeroPanel(s, player, geom.V(row.Right()-heroPanelWidth-144*float64(players-player), row.Y))
	}
	eachHand(s, func(hand *rules.HandData, player int, _ geom.Vec) {
		said, r := describeHand(s, hand, player), strip.Column(player-1, players, 8)
		for _, size := range [...]float64{ui.Normal, ui.Small} {
			if handSize(hand, said, size).Y <= r.H {
				drawHand(s, hand, player, said, r, size)
				return
			}
		}
		if r.H >= ui.Small {
			s.Text(said.name+" "+cmp.Or(said.refusal, said.price), geom.V(r.Centre().X, r.Y+ui.Small/2), ui.Small, ui.Middle, ui.Ink)
		}
	})
}
