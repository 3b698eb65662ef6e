package towers

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// The rows under an upright field.
const (
	marginGap = 6
	rackRow   = 22
	lessonRow = 48
	briefHand = branchSide + 4 + linePitch + 6 // with no line for its keys

	classicMargin  = marginGap + panelHeight
	campaignMargin = classicMargin + 2*marginGap + rackRow + lessonRow
	heroesMargin   = classicMargin + marginGap + rackRow + sim.MaxPlayers*(marginGap+briefHand)
)

// rimOf returns the colour round what is one player's.
func rimOf(s *stage.Stage, player int) ui.Color {
	if s.World.Options.Players == 1 {
		return towerGold.Times(0.4)
	}
	return stage.ByPlayer(player, heroRed, heroBlue)
}

// insideMargin keeps clear of the field and of the touch controls.
func insideMargin(room ui.Rect) ui.Rect {
	return ui.R(room.X, room.Y+marginGap, room.W, room.H-2*marginGap)
}

func drawClassicMargin(s *stage.Stage, room ui.Rect) {
	room = insideMargin(room)
	row := room.CutTop(panelHeight, marginGap)
	s.Fill(row, plankBrown)
	for player := 1; player <= s.World.Options.Players; player++ {
		drawStandingTowers(s, player, geom.V(row.X+10+88*float64(player-1), row.Y))
	}
	drawFigure(s, s.Words.Say("stage.time"), ui.Clock(s.Played()), ui.Around(row.Centre(), 96, row.H), ui.Middle)
	drawWaveClock(s, ui.R(row.Right()-150, row.Y, 140, row.H))
	drawCloseUps(s, room, s.Look.Over)
}

func drawCampaignMargin(s *stage.Stage, room ui.Rect) {
	const pitch = builderPanelWidth + 20
	room = insideMargin(room)
	row := room.CutTop(panelHeight+4, 2)
	s.Fill(row, plankBrown)
	for player := 1; player <= s.World.Options.Players; player++ {
		drawBuilderPanel(s, player, geom.V(row.X+6+pitch*float64(player-1), row.Y))
	}
	if s.World.Options.Players == 1 {
		drawDesignInHand(s, ui.R(row.X+6+pitch, row.Y+2, builderPanelWidth, panelHeight))
	}
	drawWaveLeft(s, geom.V(row.Right()-8, row.Y+2), ui.Right)

	rack := room.CutTop(rackRow, marginGap)
	drawSurge(s, geom.V(rack.Right()-72, rack.Centre().Y))
	rack.W -= 84
	drawUpgradeRack(s, rack, 1)

	scroll := room.CutTop(lessonRow, marginGap)
	s.Panel(scroll, woodShadow, towerGold.Times(0.3))
	s.Passage(waveLesson(s), ui.R(scroll.X+8, scroll.Y+3, scroll.W-16, scroll.H-6), ui.Middle, ui.Ink)
	drawCloseUps(s, room, s.Look.Over)
}

func drawHeroesMargin(s *stage.Stage, room ui.Rect) {
	room, players := insideMargin(room), s.World.Options.Players
	row := room.CutTop(panelHeight, 2)
	s.Fill(row, plankBrown)
	drawPurse(s, ui.R(row.X+2, row.Y+2, purseWidth, row.H-4))
	drawSpareLives(s, geom.V(row.X+purseWidth+16, row.Centre().Y))
	for player := 1; player <= players; player++ {
		drawHeroPanel(s, player, geom.V(row.Right()+2-(heroPanelWidth+4)*float64(players-player+1), row.Y))
	}

	rack := room.CutTop(rackRow, 4)
	stage.DrawTier(s, geom.V(rack.Right(), rack.Centre().Y), ui.Right)
	rack.W -= ui.Width(stage.TierName(s), ui.Small) + 12
	drawUpgradeRack(s, rack, 1)

	height := min((room.H+marginGap)/float64(players)-marginGap, briefHand+linePitch)
	var plates [sim.MaxPlayers]ui.Rect
	for i := range players {
		plates[i] = room.CutTop(height, marginGap)
		s.Panel(plates[i], woodShadow, rimOf(s, i+1))
	}
	eachHand(s, func(hand *rules.HandData, player int, _ geom.Vec) { drawLevelHand(s, hand, player, plates[player-1]) })
	drawCloseUps(s, room, drawCloseUpOver)
}

// drawLevelHand draws the options beside the chosen one's name, and the rest of its words under both.
func drawLevelHand(s *stage.Stage, hand *rules.HandData, player int, plate ui.Rect) {
	said, room := describeHand(s, hand, player), ui.R(plate.X+10, plate.Y+4, plate.W-20, plate.H-6)
	head := room.CutTop(branchSide+4, 0)
	drawCells(s, hand, player, head.Column(0, 2, 0).Centre())
	drawTitle(s, hand, player, said, head.Column(1, 2, 0).Centre().Sub(geom.V(titleWidth(said)/2, 0)))
	write := func(line string, ink ui.Color) {
		if line != "" {
			s.Text(line, room.CutTop(linePitch, 0).Centre(), ui.Fit(line, ui.Narrow, room.W), ui.Middle, ink)
		}
	}
	twoLines := room.H >= 2*linePitch
	if twoLines || said.refusal == "" {
		write(said.note, ui.White)
	}
	if said.refusal != "" {
		write(said.refusal, refusedInk)
	} else if twoLines {
		write(said.keys, ui.Gold)
	}
}

func drawCloseUpOver(s *stage.Stage) {
	drawFieldOver(s)
	drawNestPointers(s)
	drawHolds(s)
}
