package stage

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Edge is the places on the 1024x576 screen that a look leaves for notices. Upright,
// they go above and below the field.
type Edge struct {
	News  ui.Rect  // a banner, the twist or a hint: in one line, unless it has room for several
	Bar   ui.Rect  // a boss's health or a goal's progress; see [Busy]
	Plate ui.Color // behind the news
	// Margin is the most height that [Look.Margin] has a use for.
	Margin float64
	// Idle, if set, fills the bar's place while there is no boss and no goal.
	Idle func(s *Stage, bar ui.Rect)
}

// LeastMargin is the room that a look with an [Edge] needs under an upright field.
const LeastMargin = 68

// stacked reports whether the news has room for several lines.
func (e *Edge) stacked() bool { return e.News.H > ui.Huge }

func (e *Edge) news(field, area ui.Rect) ui.Rect {
	if area.W >= ui.WideW {
		return e.News
	}
	const least, most = 26, 72
	height := e.News.H
	if e.stacked() {
		height = geom.Clamp(field.Y-StripHeight-area.Y, least, most)
	}
	return ui.R(area.X, max(area.Y, field.Y-StripHeight-height), area.W, height)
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
	strip, rim := s.Look.Edge.news(field, area), ui.Gold.Mix(ui.White, s.Pulse(60))
	if s.Look.Edge.stacked() {
		s.Panel(strip, s.Look.Edge.Plate, rim)
		s.Passage(text, insideNews(strip), ui.Middle, ui.Gold)
		return
	}
	size := ui.Fit(text, ui.Normal, strip.W-2*newsGap)
	s.Panel(ui.Around(strip.Centre(), ui.Width(text, size)+2*newsGap, strip.H), s.Look.Edge.Plate, rim)
	s.Text(text, strip.Centre(), size, ui.Middle, ui.Gold)
}

const newsGap = 14

func insideNews(box ui.Rect) ui.Rect { return box.Inset(min(math.Floor(box.H/8), 10)) }

func drawNews(s *Stage, box ui.Rect) {
	item, ok := currentNews(s)
	if !ok {
		return
	}
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min(item.age/6, item.left/20)))
	flash := 1 - geom.Ease(item.age/40) // it draws the eye from the fight
	if fill := s.Look.Edge.Plate.Mix(item.colour, 0.1+0.5*flash); s.Look.Edge.stacked() {
		s.Panel(box, fill, item.colour)
		drawNewsStack(s, item, insideNews(box))
	} else {
		drawNewsLine(s, item, box, fill)
	}
}

// drawNewsStack lays a banner's three parts one under another. The first goes if there is no room.
func drawNewsStack(s *Stage, item newsItem, room ui.Rect) {
	const roomForAll = 50
	gap, size := min(math.Floor(room.H/8), 6), ui.Fit(item.title, min(room.H/2, ui.Normal), room.W)
	if size < ui.Normal {
		size = ui.Small
	}
	if item.over != "" && room.H >= roomForAll {
		s.Text(item.over, room.CutTop(ui.Small, gap).Centre(), ui.Small, ui.Middle, ui.Ink)
	}
	head := room
	if item.line != "" {
		head = room.CutTop(size, gap)
		s.Passage(item.line, room, ui.Middle, ui.Ink)
	}
	s.Text(item.title, head.Centre(), size, ui.Middle, item.colour.Mix(ui.White, 0.15))
}

// drawNewsLine lays a banner's three parts in one line. The lesser ones shrink, or go, to fit.
func drawNewsLine(s *Stage, item newsItem, strip ui.Rect, fill ui.Color) {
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

	s.Panel(plate, fill, item.colour)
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
	const gap, upgrades = 8, 40
	bar := s.Look.Edge.Bar
	if area.W < ui.WideW {
		margin := ui.R(area.X+12, min(field.Bottom(), area.Bottom()-LeastMargin)+gap, area.W-24, 0)
		margin.H = area.Bottom() - margin.Y
		bar = margin.CutTop(bar.H, 8)
		if s.Look.Margin != nil {
			s.Look.Margin(s, margin.CutTop(min(margin.H, s.Look.Edge.Margin), 4))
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
	} else if s.Look.Edge.Idle != nil {
		s.Look.Edge.Idle(s, bar)
	}
}
