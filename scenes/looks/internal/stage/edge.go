package stage

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Edge is the places on the 1024x576 screen that a look leaves for notices. Upright,
// they go above and below the field.
type Edge struct {
	News  ui.Rect  // one line high: a banner, the twist or a hint
	Bar   ui.Rect  // a boss's health or a goal's progress; see [Busy]
	Plate ui.Color // behind the news
}

func (e *Edge) news(field, area ui.Rect) ui.Rect {
	if area.W >= ui.WideW {
		return e.News
	}
	return ui.R(area.X, max(area.Y, field.Y-StripHeight-e.News.H), area.W, e.News.H)
}

// newsItem is what the strip says, and how long it has said it and will.
type newsItem struct {
	over, title, line string
	colour            ui.Color
	age, left         float64
}

// currentNews gives a banner longer than it has over the field, since it is out of
// the way and may be noticed late. The twist follows the first.
func currentNews(s *Stage) (item newsItem, ok bool) {
	const bannerShown, twistShown = bannerTime + 2*lineTime, 4 * sim.Second
	b, twist := &s.Banner, c.Twist.First(s.World)
	twistAge := s.Time() - bannerShown - lineTime
	switch age := float64(b.age) + 1 - s.Lag; {
	case s.World.Over:
	case b.title != "" && b.age < bannerShown+b.longer:
		return newsItem{b.Over, b.title, b.Line, b.colour, age, float64(bannerShown+b.longer) - age}, true
	case twist != nil && twistAge < twistShown:
		name := s.Names.Of("twist", twist.Name)
		return newsItem{s.Words.Say("stage.twist"), name.Heading, name.Line, ui.Gold, twistAge, twistShown - twistAge}, true
	}
	return item, false
}

// Announcing reports whether a look's strip for news is in use.
func Announcing(s *Stage) bool {
	if s.Look.Edge == nil {
		return false
	}
	_, ok := currentNews(s)
	return ok
}

// DrawHint draws a line of advice in the strip for news, unless that is in use.
func DrawHint(s *Stage, text string, field, area ui.Rect) {
	if Announcing(s) {
		return
	}
	strip := s.Look.Edge.news(field, area)
	size := ui.Fit(text, ui.Normal, strip.W-2*newsGap)
	s.Panel(ui.Around(strip.Centre(), ui.Width(text, size)+2*newsGap, strip.H), s.Look.Edge.Plate, ui.Gold.Mix(ui.White, s.Pulse(60)))
	s.Text(text, strip.Centre(), size, ui.Middle, ui.Gold)
}

const newsGap = 14

// drawNews lays a banner's three parts in one line. The lesser ones shrink, or go, to fit.
func drawNews(s *Stage, strip ui.Rect) {
	item, ok := currentNews(s)
	if !ok {
		return
	}
	span := func(text string, size float64) float64 {
		if text == "" {
			return 0
		}
		return ui.Width(text, size) + newsGap
	}
	titleSize := ui.Normal
	room := strip.W - newsGap - span(item.title, titleSize)
	if span(item.over, ui.Small)+span(item.line, ui.Small) > room {
		if item.over = ""; span(item.line, ui.Small) > room {
			titleSize, room = ui.Small, strip.W-newsGap-span(item.title, ui.Small)
		}
	}
	room -= span(item.over, ui.Small)
	lineSize := ui.Fit(item.line, titleSize, room-newsGap)
	plate := ui.Around(strip.Centre(), strip.W-room+span(item.line, lineSize), strip.H)

	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min(item.age/6, item.left/20)))
	flash := 1 - geom.Ease(item.age/40) // it draws the eye from the fight
	s.Panel(plate, s.Look.Edge.Plate.Mix(item.colour, 0.1+0.5*flash), item.colour)
	at := geom.V(plate.X+newsGap, plate.Centre().Y)
	write := func(text string, size float64, ink ui.Color) {
		if text != "" {
			s.Text(text, at, size, ui.Left, ink)
			at.X += span(text, size)
		}
	}
	write(item.over, ui.Small, ui.Ink)
	write(item.title, titleSize, item.colour.Mix(ui.White, 0.15))
	write(item.line, lineSize, ui.Ink)
}

// drawEdgeBar draws a boss's or a goal's bar, and under an upright field the rest of the HUD with it.
func drawEdgeBar(s *Stage, field, area ui.Rect) {
	const leastMargin, mostOwn, upgrades = 60, 184, 40
	bar := s.Look.Edge.Bar
	if area.W < ui.WideW {
		margin := ui.R(area.X+12, min(field.Bottom()+8, area.Bottom()-leastMargin), area.W-24, 0)
		margin.H = area.Bottom() - margin.Y
		bar = margin.CutTop(bar.H, 8)
		if s.Look.Margin != nil {
			s.Look.Margin(s, margin.CutTop(min(margin.H, mostOwn), 4))
		}
		if margin.H >= upgrades {
			DrawUpgrades(s, margin.CutTop(upgrades, 0))
		}
	}
	label := func(text string) ui.Rect {
		s.Text(text, along(bar, ui.Left), ui.Small, ui.Left, ui.Ink)
		used := ui.Width(text, ui.Small) + 8
		return ui.R(bar.X+used, bar.Y+2, bar.W-used, bar.H-4)
	}
	if boss, data := c.Boss.Find(s.World, func(*sim.Entity, *c.BossData) bool { return true }); boss != nil {
		drawBossHealth(s, boss, label(s.Names.Of("boss", data.Name).Heading))
	} else if goal := shownGoal(s); goal != nil {
		drawGoalSteps(s, goal, label(goalName(s, goal)))
	}
}
