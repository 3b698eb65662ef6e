package spaceattack

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

// The heights that the margins need under an upright field. Its strip has the score, the best, the multiplier, the wave and the ships.
const classicMargin, campaignMargin = 30, 76

const marginGap = 24

// drawClassicMargin has a line for the swarm and the next bonus stage, or where there is room two plates under that stage's.
func drawClassicMargin(s *stage.Stage, room ui.Rect) {
	const least, most = 120, 168 // of the plates' height
	line := room.CutTop(classicMargin, 0)
	y, bonus := line.Centre().Y, bonusNote(s)
	s.Text(bonus, geom.V(line.Right(), y), ui.Small, ui.Right, ui.Gold)
	if room.H = min(room.H-plateGap, most); room.H >= least {
		drawBadges(s, line.Column(0, 2, 0))
		swarm, record := room.Column(0, 2, plateGap), room.Column(1, 2, plateGap)
		swarmPlate(s, &swarm, room.H)
		recordPlate(s, &record, room.H)
		return
	}
	const wordsWidth = 112 // on each side of the lamps
	_, note, lit, colour := swarmCount(s)
	s.Text(note, geom.V(line.X, y), ui.Small, ui.Left, ui.Ink)
	drawLampGauge(s, ui.Around(line.Centre(), line.W-2*wordsWidth, 14), swarmSize, float64(lit)/swarmSize, colour)
}

func drawCampaignMargin(s *stage.Stage, room ui.Rect) {
	cutBays(s, &room, drawBombs, drawWeaponLeft)
	drawLinksAndUpgrades(s, room, s.Words.Say("space-attack.multiplier"))
}

func drawPilotedMargin(s *stage.Stage, room ui.Rect) {
	cutBays(s, &room, drawCharges, drawCapsuleAndBarrier)
	if room.H < chainHeight+2*plateGap {
		drawLinksAndUpgrades(s, room, chainAdvice(s))
		return
	}
	room.CutTop(plateGap, 0)
	room.CutBottom(plateGap, 0)
	chain := room.Column(0, 2, marginGap)
	drawChain(s, chain.CutTop(chainHeight, 0))
	drawUpgrades(s, room.Column(1, 2, marginGap))
}

// cutBays draws two lines for each player at the top of a margin. A lone player's stand side by side.
func cutBays(s *stage.Stage, room *ui.Rect, first, second func(*stage.Stage, ui.Rect, *rules.BayData)) {
	room.CutTop(3, 0)
	upper := room.CutTop(24, 3)
	if s.World.Options.Players == 1 {
		for _, bay := range rules.Bay.Each(s.World) {
			first(s, upper.Column(0, 2, marginGap), bay)
			second(s, upper.Column(1, 2, marginGap), bay)
		}
		room.CutTop(4, 0)
		return
	}
	lower := room.CutTop(18, 4)
	for _, bay := range rules.Bay.Each(s.World) {
		first(s, upper.Column(bay.Player-1, 2, marginGap), bay)
		second(s, lower.Column(bay.Player-1, 2, marginGap), bay)
	}
}

// drawCapsuleAndBarrier shows a barrier by its card's icon, which is faint while it mends.
func drawCapsuleAndBarrier(s *stage.Stage, r ui.Rect, bay *rules.BayData) {
	drawCapsuleLeft(s, r, bay)
	pose := ui.Pose{At: geom.V(r.Right()-bayGaugeWidth-14, r.Centre().Y), Scale: geom.V(0.5, 0.5)}
	if !bay.Barrier {
		pose.Color = ui.White.Fade(0.15 + 0.35*bay.Mending)
	}
	if bay.Barrier || bay.Mending > 0 {
		s.Sprite("menu", "icon-barrier", pose)
	}
}

// drawLinksAndUpgrades fills the rest of a margin. The links have their caption if there is room.
func drawLinksAndUpgrades(s *stage.Stage, room ui.Rect, caption string) {
	const linksWidth, roomForCaption = 136, 36
	room.CutBottom(4, 0)
	links := ui.R(room.X, room.Y, linksWidth, room.H)
	if room.H >= roomForCaption {
		s.Text(caption, geom.V(links.X, links.CutTop(18, 0).Centre().Y), ui.Small, ui.Left, ui.Muted)
	}
	drawLinks(s, ui.R(links.X, links.Y+3, links.W, 14))
	drawUpgrades(s, ui.R(links.Right()+marginGap, room.Y, room.W-linksWidth-marginGap, room.H))
}
