package towers

import (
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// The middles of the HUD's two rows, and the height of a part that has both.
const upperRow, lowerRow, panelHeight = 13, 33, 46

func drawPlanks(s *stage.Stage) {
	for x := 16.0; x < ui.WideW; x += 32 {
		s.Sprite(sheet, "hud-plank", ui.Pose{At: geom.V(x, 28)})
	}
	s.Gradient(ui.R(0, 56, ui.WideW, 8), woodShadow.Fade(0.45), ui.Color{})
}

// drawFigure draws a figure in a panel's lower row, under its caption.
func drawFigure(s *stage.Stage, caption, figure string, r ui.Rect, align ui.Align) {
	x := r.X + r.W*float64(align)
	s.Text(caption, geom.V(x, r.Y+upperRow), ui.Small, align, towerGold)
	s.Text(figure, geom.V(x, r.Y+lowerRow), ui.Fit(figure, ui.Normal, r.W), align, ui.Ink)
}

func drawHUDBar(s *stage.Stage) {
	drawPlanks(s)
	drawFigure(s, s.Words.Say("stage.score"), stage.Score(s), ui.R(16, 0, 144, panelHeight), ui.Left)
	drawFigure(s, s.Words.Say("stage.best"), stage.BestScore(s), ui.R(864, 0, 144, panelHeight), ui.Right)
}

func playerTag(s *stage.Stage, player int) string {
	return stage.ByPlayer(player, s.Words.Say("towers.player-1"), s.Words.Say("towers.player-2"))
}

// towerCount returns how many towers a player has.
func towerCount(w *sim.World, player int) (n int) {
	for e := range rules.Tower.Each(w) {
		if *c.Player.Of(e) == player {
			n++
		}
	}
	return n
}

func drawClassicHUD(s *stage.Stage) {
	drawHUDBar(s)
	for player := 1; player <= s.World.Options.Players; player++ {
		drawStandingTowers(s, player, geom.V(float64(132+100*player), 0))
	}
	drawFigure(s, s.Words.Say("stage.time"), ui.Clock(s.Played()), ui.R(464, 0, 96, panelHeight), ui.Middle)
	drawWaveClock(s, ui.R(640, 0, 140, panelHeight))
}

// drawStandingTowers shows how many of their three a classic player has built, from its top left.
func drawStandingTowers(s *stage.Stage, player int, corner geom.Vec) {
	caption := s.Words.Say("towers.standing")
	if s.World.Options.Players > 1 {
		caption = playerTag(s, player)
	}
	s.Text(caption, corner.Add(geom.V(0, upperRow)), ui.Small, ui.Left, towerGold)
	for i := range 3 {
		colour := stage.ByPlayer(player, ui.White, ui.RGB(0xffe0a0))
		if i >= towerCount(s.World, player) {
			colour = ui.Black.Fade(0.45)
		}
		s.Sprite(sheet, "hud-tower", ui.Pose{At: corner.Add(geom.V(float64(8+22*i), lowerRow+1)), Color: colour})
	}
}

// drawWaveClock shows how soon the classic game's next wave comes.
func drawWaveClock(s *stage.Stage, r ui.Rect) {
	s.Text(stage.WaveTitle(s, s.World.Wave), geom.V(r.X, r.Y+upperRow), ui.Small, ui.Left, towerGold)
	s.Gauge(ui.R(r.X+2, r.Y+lowerRow-5, r.W-4, 10), float64(s.Played()-c.Wave.First(s.World).Began)/(30*sim.Second), ichor)
}

func drawCampaignHUD(s *stage.Stage) {
	drawHUDBar(s)
	stage.DrawMultiplier(s, geom.V(166, upperRow-2))
	drawSurge(s, geom.V(166, lowerRow+3))
	for player := 1; player <= s.World.Options.Players; player++ {
		drawBuilderPanel(s, player, geom.V(float64(84+player*170), 0))
	}
	if s.World.Options.Players == 1 {
		drawDesignInHand(s, ui.R(420, 0, 160, panelHeight))
	}
	drawWaveLeft(s, geom.V(596, 0), ui.Left)
	stage.DrawUpgradeGrid(s, ui.R(712, 1, 140, 48), 0.5)
}

// drawSurge shows how long the last silk will hasten the towers, 72 pixels wide from a point at its left.
func drawSurge(s *stage.Stage, at geom.Vec) {
	surge := rules.Surge.First(s.World)
	s.Sprite(sheet, "silk", ui.Pose{At: at.Add(geom.V(7, 0))})
	s.Gauge(ui.R(at.X+20, at.Y-3, 50, 6), float64(surge.Left)/float64(surge.Most), crystal)
}

// drawWaveLeft draws the wave of rules 1 over how many of its spiders are left, from a point at its top.
func drawWaveLeft(s *stage.Stage, at geom.Vec, align ui.Align) {
	w := s.World
	left := rules.Spider.Count(w)
	for _, order := range c.Spawner.Each(w) {
		left += order.Count - order.Made
	}
	wave := s.Words.Say("towers.wave-of", "wave", strconv.Itoa(w.Wave), "last", strconv.Itoa(*c.Campaign.First(w)))
	s.Text(wave, at.Add(geom.V(0, upperRow)), ui.Small, align, towerGold)
	s.Text(s.Words.Count("towers.to-kill", left), at.Add(geom.V(0, lowerRow)), ui.Small, align, ui.Ink)
}

func drawDesignInHand(s *stage.Stage, r ui.Rect) {
	if b := rules.Builder.First(s.World); b != nil {
		drawFigure(s, s.Words.Say("towers.in-hand"), s.Look.Entry(b.Design.String()).Name, r, ui.Left)
	}
}

const builderPanelWidth = 150

// drawBuilderPanel draws a player's hearts, towers and designs under rules 1, from its top left.
func drawBuilderPanel(s *stage.Stage, player int, corner geom.Vec) {
	hero, colour := systems.Avatar(s.World, player), stage.ByPlayer(player, heroRed, heroBlue)
	if hero == nil {
		fallen := s.Words.Say("towers.fallen")
		s.Sprite(sheet, stage.ByPlayer(player, "hero-fallen", "hero2-fallen"), ui.Pose{At: corner.Add(geom.V(22, 25))})
		s.Text(fallen, corner.Add(geom.V(52, 25)), ui.Fit(fallen, ui.Normal, builderPanelWidth-52), ui.Left, colour.Mix(ui.White, 0.4))
		return
	}
	b := rules.Builder.Of(hero)
	drawHearts(s, corner.Add(geom.V(10, 10)), c.Health.Of(hero).HP, b.Hearts)
	for i := range b.Slots {
		slot, fill := ui.R(corner.X+builderPanelWidth-float64(8*(b.Slots-i)), corner.Y+6, 6, 10), ui.Black.Fade(0.6)
		if i < towerCount(s.World, player) {
			fill = stoneGrey
		}
		s.Fill(slot, fill)
	}
	for d, design := range designs {
		box, shade := ui.R(corner.X+float64(30*d), corner.Y+20, 28, 28), ui.White.Times(0.6)
		s.Fill(box, ui.Black.Fade(0.3))
		if rules.Design(d) == b.Design {
			shade = ui.White
			s.Panel(box, colour.Times(0.7), ui.White)
		}
		s.Sprite(sheet, design.icon, ui.Pose{At: box.Centre(), Color: shade})
	}
}

// drawHearts draws a row of them, from the middle of the first.
func drawHearts(s *stage.Stage, at geom.Vec, full, all int) {
	for i := range all {
		name := "heart"
		if i >= full {
			name = "heart-lost"
		}
		s.Sprite(sheet, name, ui.Pose{At: at.Add(geom.V(float64(18*i), 0))})
	}
}

// heartsLeft returns how many the heroes have between them.
func heartsLeft(w *sim.World) (hearts int) {
	for hero := range rules.Builder.Each(w) {
		hearts += c.Health.Of(hero).HP
	}
	return hearts
}

func waveLesson(s *stage.Stage) string {
	return s.Words.Say("towers.lesson." + strconv.Itoa(s.World.Wave))
}

// drawLesson shows a wave's advice on a scroll, for long enough to read it in a fight. Upright, the margin has it.
func drawLesson(s *stage.Stage, area ui.Rect) {
	const shown, earliest = 7 * sim.Second, 5 * sim.Second // the controls are shown first
	age := s.Time() - float64(max(c.Wave.First(s.World).Began, earliest))
	if age < 0 || age > shown || s.World.Over || s.Hints.Upright {
		return
	}
	text, foot := waveLesson(s), s.Hints.Thumbs.Between(area.CutBottom(96, 0))
	width := min(ui.Width(text, ui.Normal)+32, foot.W-16, 600)
	scroll := ui.Around(foot.Centre(), width, 18+ui.Height(text, ui.Normal, width-24))
	scroll.Y = foot.Bottom() - scroll.H - 12
	s.Overlay.Draw(scroll, func() {
		s.Tint(ui.White.Fade(min(age, shown-age) / 15))
		s.Panel(scroll, woodShadow.Fade(0.6), towerGold.Fade(0.7))
		s.Paragraph(text, ui.R(scroll.X+12, scroll.Y+9, width-24, 0), ui.Normal, ui.Middle, ui.Ink)
	})
}
