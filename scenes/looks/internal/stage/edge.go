package stage

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// Edge is the places on the 1024x576 screen that a look leaves for notices. Upright,
// they have rows of their own; see [Look.Margin].
type Edge struct {
	News  ui.Rect  // a banner, the twist or a hint: in one line, unless it is 44 or more in height
	Bar   ui.Rect  // a boss's health or a goal's progress; see [Busy]
	Plate ui.Color // behind the news
	// Idle, if set, fills the bar's place while there is no boss and no goal.
	Idle func(s *Stage, bar ui.Rect)
}

// stacked reports whether a place for news has room for several lines.
func stacked(news ui.Rect) bool { return news.H >= 44 }

// newsPlace returns where the news goes, and whether it hides the strip there.
func newsPlace(s *Stage, field, area ui.Rect) (place ui.Rect, hides bool) {
	if !s.Hints.Upright {
		return s.Hints.Thumbs.Above(s.Look.Edge.News), false
	}
	rooms := layUpright(s, field, area)
	return rooms.news, rooms.newsHidesStrip
}

// drawEdge draws the bar and the news.
func drawEdge(s *Stage, field, area ui.Rect) {
	bar := s.Look.Edge.Bar
	if s.Hints.Upright {
		bar = layUpright(s, field, area).bar
	}
	drawEdgeBar(s, bar)
	place, hides := newsPlace(s, field, area)
	if item, ok := currentNews(s); ok {
		drawNews(s, item, place, hides)
	} else if s.Hints.Upright && !hides {
		drawBriefing(s, place)
	}
}

// drawBriefing keeps the wave's name and advice in an upright screen's row for news.
func drawBriefing(s *Stage, row ui.Rect) {
	course, sort := campaign.Course.First(s.World), "design"
	if course == nil || course.Design == "" {
		return
	} else if s.World.Wave%campaign.ActWaves == 0 {
		sort = "boss"
	}
	name := s.Names.Of(sort, course.Design)
	s.Panel(row, s.Look.Edge.Plate, s.Look.Accent.Times(0.3))
	drawNewsStack(s, newsItem{title: name.Heading, line: name.Line, colour: s.Look.Accent.Times(0.7)}, row, ui.Muted)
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
	strip, _ := newsPlace(s, field, area)
	rim := ui.Gold.Mix(ui.White, s.Pulse(60))
	if stacked(strip) {
		s.Cover(strip, s.Look.Edge.Plate)
		s.Panel(strip, s.Look.Edge.Plate, rim)
		s.Passage(text, insideNews(strip), ui.Middle, ui.Gold)
		return
	}
	size := ui.Fit(text, ui.Normal, strip.W-2*newsGap)
	s.Panel(ui.Around(strip.Centre(), ui.Width(text, size)+2*newsGap, strip.H), s.Look.Edge.Plate, rim)
	s.Text(text, strip.Centre(), size, ui.Middle, ui.Gold)
}

const newsGap = 14

func insideNews(box ui.Rect) ui.Rect { return ui.R(box.X+8, box.Y+5, box.W-16, box.H-10) }

func drawNews(s *Stage, item newsItem, box ui.Rect, hides bool) {
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(min(item.age/6, item.left/20)))
	flash := 1 - geom.Ease(item.age/40) // it draws the eye from the fight
	fill := s.Look.Edge.Plate.Mix(item.colour, 0.1+0.5*flash)
	if !stacked(box) {
		drawNewsLine(s, item, box, fill)
		return
	}
	if hides {
		s.Cover(box, s.Look.Edge.Plate)
	}
	s.Panel(box, fill, item.colour)
	drawNewsStack(s, item, box, ui.Ink)
}

// drawNewsStack lays a banner's parts one under another. The first joins the title, or goes, if there is no room.
func drawNewsStack(s *Stage, item newsItem, box ui.Rect, ink ui.Color) {
	const row = 18
	room := insideNews(box)
	spare := room.H - row - ui.Height(item.line, ui.Small, room.W)
	if item.over != "" && spare >= ui.Height(item.over, ui.Small, room.W) {
		room.CutTop(min((spare-ui.Height(item.over, ui.Small, room.W))/6, 6), 0)
		room.CutTop(s.Paragraph(item.over, room, ui.Small, ui.Middle, ink), 0)
		item.over = ""
	}
	head := room
	if item.line != "" {
		head = room.CutTop(row, 0)
		s.Passage(item.line, room, ui.Middle, ink)
	}
	if beside := ui.Width(item.over, ui.Small) + newsGap; item.over != "" && beside+ui.Width(item.title, ui.Narrow) <= head.W {
		title := ui.Width(item.title, ui.Fit(item.title, ui.Normal, head.W-beside))
		head = ui.R(head.Centre().X+(beside-title)/2, head.Y, title, head.H)
		s.Text(item.over, geom.V(head.X-newsGap, head.Centre().Y), ui.Small, ui.Right, ink)
	}
	s.Text(item.title, head.Centre(), ui.Fit(item.title, ui.Normal, head.W), ui.Middle, item.colour.Mix(ui.White, 0.15))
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

// drawEdgeBar draws a boss's or a goal's bar.
func drawEdgeBar(s *Stage, bar ui.Rect) {
	label := func(text string) ui.Rect {
		s.Text(text, geom.V(bar.X, bar.Centre().Y), ui.Small, ui.Left, ui.Ink)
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
