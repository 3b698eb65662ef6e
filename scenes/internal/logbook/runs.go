package logbook

import (
	"slices"
	"strings"
	"time"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/systems/games"
)

// runs is the page of the last runs, the latest first.
type runs struct {
	k    *kit.Kit
	in   *Screen
	list []profile.Logged
	kept []string
	room ui.Rect
}

func newRuns(s *Screen) *runs {
	p := &runs{k: s.k, in: s, kept: s.records.KeptReplays()}
	for _, run := range slices.Backward(s.book.Runs) {
		if run.Line.Game == s.game.ID && slices.Contains(games.Modes(s.game.ID), run.Line.Mode) { // a file may name any
			p.list = append(p.list, run)
		}
	}
	return p
}

func (p *runs) layOut(room ui.Rect) (items []ui.Item) {
	const gap = 4
	p.room, p.in.menu.Window = room, room
	room, height := room.Inset(2), max(p.k.RowHeight(), kit.ByShape(p.k, 48.0, 70))
	for _, run := range p.list {
		items = append(items, ui.Item{Rect: room.CutTop(height, gap), Bare: true, Scrolls: true, Do: func() { p.watch(run.Line) }})
	}
	return items
}

func (p *runs) watch(line profile.Score) {
	if !slices.Contains(p.kept, line.Replay) {
		p.k.Notices.Notify(p.k.Say("daily.result-only"))
	} else if r, err := p.in.records.Replay(line); err != nil {
		p.k.RefuseReplay(err)
	} else {
		p.in.nav.Go(route.Watch{Replay: r})
	}
}

func (p *runs) draw() {
	if len(p.list) == 0 {
		p.k.Canvas.Panel(p.room, ui.Slate.Fade(0.7), ui.Edge)
		p.k.Canvas.Passage(p.k.Say("logbook.no-runs"), p.room.Inset(16), ui.Middle, ui.Muted)
	}
	p.in.menu.DrawEach(p.k.Canvas, func(item ui.Item, i int, focused bool) {
		if i -= p.in.first; i >= 0 && i < len(p.list) {
			item.Draw(p.k.Canvas, p.in.look.Accent, focused)
			p.drawRun(p.list[i], item.Rect)
		}
	})
}

func (p *runs) drawRun(run profile.Logged, r ui.Rect) {
	c, line, y := p.k.Canvas, run.Line, r.Centre().Y
	socket := ui.R(r.X+5, y-19, 38, 38)
	c.Fill(socket, p.in.look.Ground)
	if pilots := p.in.game.Offers.Pilots; len(pilots) > 0 { // the first is the ship of the modes that have no choice
		p.in.portrait(pilots[max(slices.Index(pilots, line.Pilots[0]), 0)], socket, 0.75)
	}
	result, ink := p.k.Say("scores.reached", "wave", p.in.look.Wave, "n", p.k.Number(line.Wave)), ui.Ink
	if line.Endless {
		result, ink = p.k.Say("logbook.endless", "n", p.k.Number(line.Wave)), ui.Green
	} else if line.Won {
		result, ink = p.k.Say("play.victory"), ui.Green
	}
	score, right := p.k.Number(line.Score), r.Right()-34
	if slices.Contains(p.kept, line.Replay) {
		tip := geom.V(r.Right()-10, y)
		c.Quad(tip.Add(geom.V(-13, -8)), tip, tip.Add(geom.V(-13, 8)), tip, p.in.look.Accent, p.in.look.Accent)
	}
	x, name := socket.Right()+10, strings.ToUpper(p.k.TableName(line.Table))
	if p.k.Screen.Upright {
		const pitch = 20
		size := ui.Fit(name+" "+score, ui.Normal, right-x)
		c.Text(name, geom.V(x, y-pitch), size, ui.Left, p.in.look.Accent)
		c.Text(score, geom.V(right, y-pitch), size, ui.Right, ui.Gold)
		c.Text(p.date(run), geom.V(x, y), ui.Small, ui.Left, ui.Ink)
		c.Text(result, geom.V(right, y), ui.Small, ui.Right, ink)
		c.Text(list(p.circumstances(line)), geom.V(x, y+pitch), ui.Small, ui.Left, ui.Muted)
		c.Text(ui.Clock(line.Ticks), geom.V(right, y+pitch), ui.Small, ui.Right, ui.Muted)
		return
	}
	c.Text(name, geom.V(x, y-kit.HalfLine), ui.Fit(name, ui.Normal, 330), ui.Left, p.in.look.Accent)
	c.Text(list(slices.Insert(p.circumstances(line), 0, p.date(run))), geom.V(x, y+kit.HalfLine), ui.Small, ui.Left, ui.Muted)
	c.Text(score, geom.V(right-340, y), ui.Fit(score, ui.Normal, 170), ui.Right, ui.Gold)
	c.Text(result, geom.V(right-310, y), ui.Fit(result, ui.Normal, 196), ui.Left, ink)
	c.Text(ui.Clock(line.Ticks), geom.V(right-8, y), ui.Normal, ui.Right, ui.Muted)
}

func list(facts []string) string { return strings.ToUpper(strings.Join(facts, ", ")) }

func (p *runs) date(run profile.Logged) string {
	if run.Ended <= 0 {
		return p.k.Say("logbook.earlier")
	}
	return strings.ToUpper(p.k.Date(profile.DayAt(time.Unix(run.Ended, 0))))
}

// circumstances says how a run was played.
func (p *runs) circumstances(line profile.Score) (facts []string) {
	if line.Players > 1 {
		facts = append(facts, p.k.Words.Count("button.players", line.Players))
	} else if pilot := p.k.PilotNames(line.Game, line.Pilots); pilot != "" {
		facts = append(facts, pilot)
	}
	if line.Pilots[0] != "" && line.Mode != games.Daily {
		facts = append(facts, p.k.Say("logbook.tier", "tier", p.k.Number(line.Tier)))
	}
	if line.Assisted {
		facts = append(facts, p.k.Say("logbook.assisted"))
	}
	return facts
}

// portrait draws a pilot or an enemy in the middle of a socket, and no further.
func (s *Screen) portrait(id string, socket ui.Rect, zoom float64) {
	s.k.Canvas.Push()
	s.k.Canvas.Clip(socket)
	if sheet := s.game.ID; s.look.Picture(id) == nil && assets.Sprites()[sheet][id] != nil { // no guide lists it
		s.k.Canvas.Sprite(ui.Sheet(sheet), id, ui.Pose{At: socket.Centre(), Age: float64(s.k.Ticks), Scale: geom.V(zoom, zoom)})
	}
	s.k.Overlay(func() { s.k.Picture(s.look, id, socket.Centre(), zoom) })
	s.k.Canvas.Pop()
}
