package results

import (
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

const (
	summaryWidth  = 880
	scoreHeight   = 48
	factsHeight   = 28
	figuresHeight = 136
	medalsHeight  = 190
)

// remark is a sentence under the score.
type remark struct {
	text string
	ink  ui.Color
}

func (s *summary) remarks() []remark {
	remarks, result := []remark{{s.standing(), ui.Ink}}, s.Replay.Result
	if result.Won && result.Endless {
		remarks = append(remarks, remark{s.winStanding(), ui.Gold})
	}
	if s.with.Delivery != nil {
		remarks = append(remarks, s.onlineRemark())
	}
	if result.Won && s.story == nil {
		remarks = append(remarks, remark{s.Stage.Look.Ending, s.Stage.Look.Accent})
	}
	return remarks
}

// height is what all but the buttons need, in a run with no story.
func (s *summary) height() float64 {
	height := kit.HeadingHeight + scoreHeight + factsHeight + s.shelfHeight() + medalsHeight
	for _, r := range s.remarks() {
		height += ui.Height(r.text, ui.Normal, s.k.Room(summaryWidth, 0).W)
	}
	return height + kit.ByShape(s.k, 0.0, figuresHeight+kit.Gap)
}

// shelfHeight is the room for a campaign's upgrades.
func (s *summary) shelfHeight() float64 { return 46 * float64(min(c.Upgrade.Count(s.Stage.World), 1)) }

func (s *summary) Draw() {
	if s.story != nil {
		s.drawStory()
		return
	}
	c, look, r, body := s.k.Canvas, s.Stage.Look, s.Replay, s.body
	s.k.Dialog(s.k.Verdict(r.Result), s.box, look.Accent)
	c.Text(s.k.Number(r.Result.Score), body.CutTop(scoreHeight, 0).Centre(), ui.Huge, ui.Middle, ui.Gold)
	for _, remark := range s.remarks() {
		body.CutTop(c.Paragraph(remark.text, body, ui.Normal, ui.Middle, remark.ink), 0)
	}
	facts := s.k.Say("results.seed", "mode", s.k.ModeTitle(r.Game, r.Mode), "seed", strconv.FormatUint(r.Seed, 10))
	if day := s.dayName(); day != "" {
		facts = s.k.Say("results.day", "mode", s.k.ModeTitle(r.Game, r.Mode), "date", day)
	}
	c.Text(facts, body.CutTop(factsHeight, 0).Centre(), ui.Fit(facts, ui.Narrow, body.W), ui.Middle, ui.Muted)

	s.Stage.DrawUpgrades(body.CutTop(s.shelfHeight(), 0))

	figures, medals := body.Column(0, 2, kit.Gap), body.Column(1, 2, kit.Gap)
	if s.k.Screen.Upright {
		figures = body.CutTop(figuresHeight, kit.Gap)
		medals = body
	}
	c.Panel(figures, ui.Slate, ui.Edge)
	c.Panel(medals, ui.Slate, ui.Edge)
	if medals = ui.Around(medals.Centre(), medals.W-24, medals.H-12); !keeper.WinsMedals(r.Header) {
		note := s.k.Say("results.no-medals")
		c.Text(note, medals.CutBottom(20, 0).Centre(), ui.Fit(note, ui.Narrow, medals.W), ui.Middle, ui.Gold)
	}
	s.k.Medals(look, s.with.Records.Record(r.Game, r.Mode).Medals, s.Outcome.Medals, medals)
	lines := s.statistics()
	figures = figures.Inset(12)
	for i, line := range lines {
		y := figures.Y + figures.H*(float64(i)+0.5)/float64(len(lines))
		c.Text(line.label, geom.V(figures.X, y), ui.Fit(line.label, ui.Normal, figures.W-ui.Width(line.value+" ", ui.Normal)), ui.Left, ui.Muted)
		c.Text(line.value, geom.V(figures.Right(), y), ui.Normal, ui.Right, ui.Ink)
	}
	s.menu.Draw(c, look.Accent)
}

// standing says how the run ranks.
func (s *summary) standing() string {
	if profile.TableOf(s.Replay.Header).Practice {
		return s.k.Say("daily.standing", "standing", s.place())
	}
	return s.place()
}

// dayName names a daily's day, or is "" in any other mode.
func (s *summary) dayName() string {
	if table := profile.TableOf(s.Replay.Header); table.Day != 0 {
		return strings.ToUpper(s.k.Date(table.Day))
	}
	return ""
}

func (s *summary) place() string {
	o, score := s.Outcome, s.Replay.Result.Score
	say := func(name string, points int) string {
		pairs := []string{"rank", s.k.Number(o.Entry.Rank), "points", s.k.Number(points)}
		if o.Entry.Line.Assisted {
			return s.k.Say("assisted-standing."+name, pairs...)
		}
		return s.k.Say("standing."+name, pairs...)
	}
	switch record := score > o.Best && !s.Replay.Foreign && !o.Entry.Known; {
	case score == 0:
		return s.k.Say("results.no-points")
	case o.Entry.Known && o.Entry.Line.Score > score:
		return s.k.Say("results.ended-better", "points", s.k.Number(o.Entry.Line.Score))
	case o.Entry.Known && o.Entry.Rank > 0:
		return say("known", 0)
	case record && o.Entry.Rank == 1:
		return say("new-best", 0)
	case record && o.Entry.Rank > 1:
		return say("own-best-ranked", 0)
	case record:
		return say("own-best", 0)
	case o.Entry.Rank == 1:
		return say("first", 0)
	case o.Entry.Rank > 1:
		return say("ranked", o.Top-score)
	case o.Best > 0:
		return say("best-is", o.Best)
	}
	return say("unranked", 0)
}

type statistic struct{ label, value string }

func (s *summary) statistics() []statistic {
	result, kills := s.Replay.Result, 0
	for _, seat := range c.Seat.Each(s.Stage.World) {
		kills += seat.Kills
	}
	shots, hits, _ := looks.Accuracy(s.Stage.World)
	return []statistic{
		{s.Stage.Look.Wave, s.k.Number(result.Wave)},
		{s.k.Say("results.time"), ui.Clock(result.Tick)},
		{s.k.Say("results.kills"), s.k.Number(kills)},
		{s.k.Say("results.hits"), s.k.Number(hits) + "/" + s.k.Number(shots)},
		{s.k.Say("results.accuracy"), s.accuracy(shots, hits)},
	}
}

func (s *summary) accuracy(shots, hits int) string {
	if shots == 0 {
		return "-"
	}
	return s.percent(min(100*hits/shots, 100))
}

func (s *summary) percent(n int) string { return s.k.Say("number.percent", "n", strconv.Itoa(n)) }
