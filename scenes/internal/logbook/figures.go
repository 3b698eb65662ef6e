package logbook

import (
	"math"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/games"
)

// figures is the page of what all the runs add up to, and of each pilot's best.
type figures struct {
	k    *kit.Kit
	in   *Screen
	room ui.Rect
}

func (p *figures) layOut(room ui.Rect) []ui.Item {
	p.room = room
	return nil
}

func (p *figures) draw() {
	all, room := p.in.book.Lifetime(p.in.game.ID), p.room
	minutes := all.Ticks / sim.Second / 60
	played := ui.Clock(all.Ticks)
	if minutes >= 60 {
		played = p.k.Say("logbook.hours", "hours", p.k.Number(minutes/60), "minutes", p.k.Number(minutes%60))
	}
	totals := [][2]string{
		{p.k.Say("logbook.figure.runs"), p.k.Number(all.Runs)}, {p.k.Say("logbook.figure.wins"), p.k.Number(all.Wins)},
		{p.k.Say("logbook.figure.time"), played}, {p.k.Say("logbook.figure.points"), p.k.Number(all.Points)},
		{p.k.Say("logbook.figure.waves"), p.k.Number(all.Waves)}, {p.k.Say("logbook.figure.kills"), p.k.Number(all.Kills)},
		{p.k.Say("logbook.figure.bosses"), p.k.Number(all.Bosses)},
		{p.k.Say("logbook.figure.streak"), p.k.Number(p.in.records.Record(p.in.game.ID, games.Daily).Longest())},
	}
	columns, area := kit.ByShape(p.k, 4, 2), room.CutTop(room.H*0.42, kit.Gap)
	for i, total := range totals {
		r := kit.Cell(area, i, len(totals), columns)
		p.k.Canvas.Panel(r, ui.Slate, ui.Edge)
		p.k.Canvas.Text(total[0], r.Centre().Add(geom.V(0, -14)), ui.Small, ui.Middle, ui.Muted)
		p.k.Canvas.Text(total[1], r.Centre().Add(geom.V(0, 10)), ui.Fit(total[1], ui.Large, r.W-12), ui.Middle, ui.Gold)
	}
	for i, id := range p.in.game.Offers.Pilots {
		p.drawPilot(id, kit.Cell(room, i, len(p.in.game.Offers.Pilots), columns))
	}
}

// drawPilot lights a pip for each tier up to the highest that a pilot has won.
func (p *figures) drawPilot(id string, r ui.Rect) {
	c, feats := p.k.Canvas, p.in.book.Pilot(p.in.game.ID, id)
	edge, ink, best := ui.Edge, ui.Muted, p.k.Say("logbook.pilot-new")
	if feats.Won {
		edge, ink, best = ui.Gold.Times(0.7), ui.Gold, p.k.Say("logbook.pilot-won", "tier", p.k.Number(feats.Tier))
	} else if feats.Wave > 0 {
		ink, best = ui.Ink, p.k.Say("logbook.pilot-reached", "wave", p.in.look.Wave, "n", p.k.Number(feats.Wave))
	}
	c.Panel(r, ui.Slate, edge)
	bay := r.Inset(4)
	pips := bay.CutBottom(12, 0).Inset(3)
	for i, tier := range p.in.game.Offers.Tiers {
		colour := ui.Edge
		if feats.Won && tier <= feats.Tier {
			colour = ui.Gold
		}
		c.Fill(pips.Column(i, len(p.in.game.Offers.Tiers), 4), colour)
	}
	c.Text(best, bay.CutBottom(22, 0).Centre(), ui.Fit(best, ui.Normal, bay.W), ui.Middle, ink)
	name := strings.ToUpper(p.k.Lore(p.in.game).Pilot(id).Name)
	c.Text(name, bay.CutBottom(24, 2).Centre(), ui.Fit(name, ui.Normal, bay.W), ui.Middle, p.in.look.Accent)
	c.Fill(bay, p.in.look.Ground)
	p.in.portrait(id, bay, geom.Clamp(math.Floor(bay.H/26)/2, 1, 2))
}
