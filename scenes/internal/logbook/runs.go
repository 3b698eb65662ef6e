package logbook

import (
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// runs is the page of the last runs, the latest first.
type runs struct {
	*Screen
	list []profile.Logged
	kept []string
	room ui.Rect
}

func newRuns(s *Screen) *runs {
	p := &runs{Screen: s, kept: s.records.KeptReplays()}
	for _, run := range slices.Backward(s.book.Runs) {
		if run.Line.Game == s.game.ID && slices.Contains(games.Modes(s.game.ID), run.Line.Mode) { // a file may name any
			p.list = append(p.list, run)
		}
	}
	return p
}

func (p *runs) layOut(room ui.Rect) (items []ui.Item) {
	const gap = 4
	p.room, p.menu.Window = room, room
	room, height := room.Inset(2), max(p.RowHeight(), 46)
	for _, run := range p.list {
		items = append(items, ui.Item{Rect: room.CutTop(height, gap), Bare: true, Scrolls: true, Do: func() { p.watch(run.Line) }})
	}
	return items
}

func (p *runs) watch(line profile.Score) {
	if !slices.Contains(p.kept, line.Replay) {
		p.Notices.Notify(p.Say("daily.result-only"))
	} else if r, err := p.records.Replay(line); err != nil {
		p.Notices.Tell(p.Say("notice.bad-replay", "cause", p.Words.Explain(err)))
	} else {
		p.nav.Go(route.Watch{Replay: r})
	}
}

func (p *runs) draw() {
	if len(p.list) == 0 {
		p.Canvas.Panel(p.room, ui.Slate.Fade(0.7), ui.Edge)
		p.Canvas.Passage(p.Say("logbook.no-runs"), p.room.Inset(16), ui.Middle, ui.Muted)
	}
	p.menu.DrawEach(p.Canvas, func(item ui.Item, i int, focused bool) {
		if i -= p.first; i >= 0 && i < len(p.list) {
			item.Draw(p.Canvas, p.look.Accent, focused)
			p.drawRun(p.list[i], item.Rect)
		}
	})
}

func (p *runs) drawRun(run profile.Logged, r ui.Rect) {
	c, line, y := p.Canvas, run.Line, r.Centre().Y
	socket := ui.R(r.X+5, y-19, 38, 38)
	c.Fill(socket, p.look.Ground)
	if pilots := p.game.Offers.Pilots; len(pilots) > 0 { // the first is the ship of the modes that have no choice
		p.portrait(pilots[max(slices.Index(pilots, line.Pilots[0]), 0)], socket, 0.75)
	}
	x, name := socket.Right()+10, strings.ToUpper(p.TableName(line.Table))
	c.Text(name, geom.V(x, y-7), ui.Fit(name, ui.Normal, 250), ui.Left, p.look.Accent)
	c.Text(p.circumstances(run), geom.V(x, y+12), ui.Small, ui.Left, ui.Muted)

	result, ink := p.Say("scores.reached", "wave", p.look.Wave, "n", p.Number(line.Wave)), ui.Ink
	if line.Endless {
		result, ink = p.Say("logbook.endless", "n", p.Number(line.Wave)), ui.Green
	} else if line.Won {
		result, ink = p.Say("play.victory"), ui.Green
	}
	score, right := p.Number(line.Score), r.Right()-34
	if slices.Contains(p.kept, line.Replay) {
		tip := geom.V(r.Right()-10, y)
		c.Quad(tip.Add(geom.V(-13, -8)), tip, tip.Add(geom.V(-13, 8)), tip, p.look.Accent, p.look.Accent)
	}
	if p.Kit.Screen.Upright {
		c.Text(score, geom.V(right, y-7), ui.Fit(score, ui.Normal, 190), ui.Right, ui.Gold)
		c.Text(result, geom.V(right, y+12), ui.Small, ui.Right, ink)
		return
	}
	c.Text(score, geom.V(right-350, y), ui.Fit(score, ui.Normal, 170), ui.Right, ui.Gold)
	c.Text(result, geom.V(right-310, y), ui.Normal, ui.Left, ink)
	c.Text(ui.Clock(line.Ticks), geom.V(right-8, y), ui.Normal, ui.Right, ui.Muted)
}

// circumstances says when and how a run was played.
func (p *runs) circumstances(run profile.Logged) string {
	line, facts := run.Line, []string{p.Say("logbook.earlier")}
	if run.Ended > 0 {
		facts[0] = p.Date(profile.DayAt(time.Unix(run.Ended, 0)))
	}
	if line.Players > 1 {
		facts = append(facts, p.Words.Count("button.players", line.Players))
	} else if pilot := p.PilotNames(line.Game, line.Pilots); pilot != "" {
		facts = append(facts, pilot)
	}
	if line.Pilots[0] != "" && line.Mode != games.Daily {
		facts = append(facts, p.Say("logbook.tier", "tier", p.Number(line.Tier)))
	}
	if line.Assisted {
		facts = append(facts, p.Say("logbook.assisted"))
	}
	return strings.ToUpper(strings.Join(facts, ", "))
}

// portrait draws a pilot or an enemy in the middle of a socket, and no further.
func (s *Screen) portrait(id string, socket ui.Rect, zoom float64) {
	s.Canvas.Push()
	s.Canvas.Clip(socket)
	if sheet := s.game.ID; s.look.Picture(id) == nil && assets.Sprites()[sheet][id] != nil { // no guide lists it
		s.Canvas.Sprite(ui.Sheet(sheet), id, ui.Pose{At: socket.Centre(), Age: float64(s.Ticks), Scale: geom.V(zoom, zoom)})
	}
	s.Overlay(func() { s.Picture(s.look, id, socket.Centre(), zoom) })
	s.Canvas.Pop()
}
