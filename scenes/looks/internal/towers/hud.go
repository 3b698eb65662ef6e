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

// The rows of the HUD: captions, and what they name.
const captionRow, figureRow = 14, 31

func drawHUDBar(s *stage.Stage) {
	for x := 16.0; x < ui.WideW; x += 32 {
		s.Sprite(sheet, "hud-plank", ui.Pose{At: geom.V(x, 28)})
	}
	s.Gradient(ui.R(0, 56, ui.WideW, 8), woodShadow.Fade(0.45), ui.Color{})
	stage.DrawStat(s, s.Words.Say("stage.score"), stage.Score(s), geom.V(16, figureRow), ui.Normal, ui.Left, towerGold)
	stage.DrawStat(s, s.Words.Say("stage.best"), stage.BestScore(s), geom.V(1008, figureRow), ui.Normal, ui.Right, towerGold)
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
	w := s.World
	drawHUDBar(s)
	stage.DrawStat(s, s.Words.Say("stage.time"), ui.Clock(s.Played()), geom.V(512, figureRow), ui.Normal, ui.Middle, towerGold)
	s.Text(stage.WaveTitle(s, w.Wave), geom.V(640, captionRow), ui.Small, ui.Left, towerGold)
	s.Gauge(ui.R(642, figureRow-5, 140, 10), float64(s.Played()-c.Wave.First(w).Began)/(30*sim.Second), ichor)
	for player := 1; player <= w.Options.Players; player++ {
		x, caption := float64(140+100*player), s.Words.Say("towers.standing")
		if w.Options.Players > 1 {
			caption = stage.ByPlayer(player, s.Words.Say("towers.player-1"), s.Words.Say("towers.player-2"))
		}
		s.Text(caption, geom.V(x-8, 8), ui.Small, ui.Left, towerGold)
		for i := range 3 {
			colour := stage.ByPlayer(player, ui.White, ui.RGB(0xffe0a0))
			if i >= towerCount(w, player) {
				colour = ui.Black.Fade(0.45)
			}
			s.Sprite(sheet, "hud-tower", ui.Pose{At: geom.V(x+float64(i*22), 30), Color: colour})
		}
	}
}

func drawCampaignHUD(s *stage.Stage) {
	w := s.World
	drawHUDBar(s)
	stage.DrawMultiplier(s, geom.V(166, 20))
	for player := 1; player <= w.Options.Players; player++ {
		drawPlayerHUD(s, player, float64(84+player*170))
	}

	left := rules.Spider.Count(w)
	for _, order := range c.Spawner.Each(w) {
		left += order.Count - order.Made
	}
	wave := s.Words.Say("towers.wave-of", "wave", strconv.Itoa(w.Wave), "last", strconv.Itoa(*c.Campaign.First(w)))
	s.Text(wave, geom.V(596, 10), ui.Small, ui.Left, towerGold)
	s.Text(s.Words.Count("towers.to-kill", left), geom.V(596, 22), ui.Small, ui.Left, ui.Ink)
	surge := rules.Surge.First(w)
	s.Sprite(sheet, "silk", ui.Pose{At: geom.V(603, 37)})
	s.Gauge(ui.R(618, 34, 66, 6), float64(surge.Left)/float64(surge.Most), crystal)
	stage.DrawUpgradeGrid(s, ui.R(712, 1, 140, 48), 0.5)
}

// drawPlayerHUD draws a player's hearts, towers and designs, 150 pixels wide.
func drawPlayerHUD(s *stage.Stage, player int, x float64) {
	hero, colour := systems.Avatar(s.World, player), stage.ByPlayer(player, heroRed, heroBlue)
	if hero == nil {
		s.Sprite(sheet, stage.ByPlayer(player, "hero-fallen", "hero2-fallen"), ui.Pose{At: geom.V(x+22, 25)})
		s.Text(s.Words.Say("towers.fallen"), geom.V(x+52, 25), ui.Normal, ui.Left, colour)
		return
	}
	b := rules.Builder.Of(hero)
	drawHearts(s, geom.V(x+10, 10), c.Health.Of(hero).HP, b.Hearts)
	for i := range b.Slots {
		slot, fill := ui.R(x+150-float64(8*(b.Slots-i)), 6, 6, 10), ui.Black.Fade(0.6)
		if i < towerCount(s.World, player) {
			fill = stoneGrey
		}
		s.Fill(slot, fill)
	}
	for d, design := range designs {
		box, shade := ui.R(x+float64(30*d), 20, 28, 28), ui.White.Times(0.6)
		s.Fill(box, ui.Black.Fade(0.3))
		if rules.Design(d) == b.Design {
			shade = ui.White
			s.Panel(box, colour.Times(0.7), ui.White)
		}
		s.Sprite(sheet, design.icon, ui.Pose{At: box.Centre(), Color: shade})
	}
	if s.World.Options.Players == 1 {
		stage.DrawStat(s, s.Words.Say("towers.in-hand"), s.Look.Entry(b.Design.String()).Name, geom.V(x+166, figureRow), ui.Normal, ui.Left, towerGold)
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

// drawLesson shows a wave's advice on a scroll, for long enough to read it in a fight.
func drawLesson(s *stage.Stage, area ui.Rect) {
	const shown, earliest = 7 * sim.Second, 5 * sim.Second // the controls are shown first
	age := s.Time() - float64(max(c.Wave.First(s.World).Began, earliest))
	if age < 0 || age > shown || s.World.Over {
		return
	}
	text := s.Words.Say("towers.lesson." + strconv.Itoa(s.World.Wave))
	width := min(ui.Width(text, ui.Normal)+32, area.W-16, 600)
	scroll := ui.Around(area.Centre(), width, 18+ui.LineHeight(ui.Normal)*float64(len(ui.Wrap(text, ui.Normal, width-24))))
	scroll.Y = area.Bottom() - scroll.H - 12
	s.Overlay.Draw(scroll, func() {
		s.Tint(ui.White.Fade(min(age, shown-age) / 15))
		s.Panel(scroll, woodShadow.Fade(0.6), towerGold.Fade(0.7))
		s.Paragraph(text, ui.R(scroll.X+12, scroll.Y+9, width-24, 0), ui.Normal, ui.Middle, ui.Ink)
	})
}
