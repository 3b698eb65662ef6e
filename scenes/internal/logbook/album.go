package logbook

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/arcade/arcade/assets"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/looks"
)

// find is something that can be met.
type find struct {
	sort, name, line string
	colour           ui.Color
	met              bool
	// An enemy has a picture, and a card that has been met an icon.
	picture, icon string
}

// enemies lists the common ones, and then the bosses.
func (s *Screen) enemies() (finds []find) {
	bosses := s.game.Offers.Bosses
	common := slices.DeleteFunc(slices.Clone(s.game.Enemies), func(kind string) bool { return slices.Contains(bosses, kind) })
	for _, kind := range append(common, bosses...) {
		f := find{sort: s.k.Say("logbook.sort.enemy"), colour: s.look.Accent, picture: kind}
		_, f.met = s.book.Met[profile.Find(s.game.ID, profile.EnemyFind, kind)]
		if name := "guide." + s.game.ID + "." + kind + ".name"; slices.Contains(bosses, kind) {
			boss := s.k.Lore(s.game).Boss(kind)
			f.sort, f.colour, f.name, f.line = s.k.Say("logbook.sort.boss"), ui.Red, strings.ToUpper(boss.Name), boss.Line
		} else if s.k.Words.Has(name) {
			f.name = s.k.Say(name)
		}
		if i := slices.IndexFunc(s.look.Guide, func(e looks.Entry) bool { return e.Name == f.name }); i >= 0 {
			f.line = cmp.Or(f.line, s.look.Guide[i].Note)
		} else if f.name != "" { // only another mode's guide has it
			f.line = cmp.Or(f.line, s.k.Say("guide."+s.game.ID+"."+kind+".note"))
		}
		if note := "logbook.unlisted." + s.game.ID + "." + kind; s.k.Words.Has(note) {
			f.name, f.line = strings.ToUpper(s.k.Lore(s.game).Source(kind)), s.k.Say(note)
		}
		if f.line != "" { // or else it is a part of a boss
			finds = append(finds, f)
		}
	}
	return finds
}

// cards lists the upgrades, and then the evolutions.
func (s *Screen) cards() (finds []find) {
	for _, name := range slices.Concat(s.game.Offers.Upgrades, s.game.Offers.Evolutions) {
		card := s.k.Lore(s.game).Card(name)
		f := find{sort: s.k.Say("logbook.sort.upgrade"), colour: s.look.Accent, name: strings.ToUpper(card.Name), line: card.Line}
		if cost := s.k.Lore(s.game).Cost(name); cost != "" {
			f.line = s.k.Say("pause.bargain", "gain", f.line, "cost", cost)
		}
		if slices.Contains(s.game.Offers.Evolutions, name) {
			f.sort, f.colour = s.k.Say("logbook.sort.evolution"), lore.Evolved
		}
		if f.icon, f.met = s.book.Met[profile.Find(s.game.ID, profile.CardFind, name)]; assets.Sprites()["menu"][f.icon] == nil {
			f.icon = "" // a file may name any
		}
		finds = append(finds, f)
	}
	return finds
}

// album is a page of finds: a tile for each, and a panel about the one in focus.
type album struct {
	k     *kit.Kit
	in    *Screen
	finds []find
	shown int
	tiles []ui.Rect
	about ui.Rect
}

func (p *album) layOut(room ui.Rect) (items []ui.Item) {
	if p.k.Screen.Upright {
		p.about = room.CutBottom(176, kit.Gap)
	} else {
		const width = 300
		p.about, room.W = ui.R(room.Right()-width, room.Y, width, room.H), room.W-width-kit.Gap
	}
	n := len(p.finds)
	side := func(columns int) float64 { return min(room.W/float64(columns), room.H/float64((n+columns-1)/columns)) }
	columns := 1
	for more := 2; more <= n; more++ {
		if side(more) > side(columns) {
			columns = more
		}
	}
	p.tiles = p.tiles[:0]
	for i := range n {
		p.tiles = append(p.tiles, kit.Cell(room, i, n, columns))
		items = append(items, ui.Item{Rect: p.tiles[i].Inset(-kit.Gap/2 + 0.5), Bare: true})
	}
	if i := p.in.menu.Focus - p.in.first; i >= 0 && i < n {
		p.shown = i
	}
	return items
}

func (p *album) draw() {
	c, met := p.k.Canvas, 0
	for i, r := range p.tiles {
		f := p.finds[i]
		edge := f.colour.Times(0.35)
		if f.met {
			met, edge = met+1, f.colour.Times(0.7)
		}
		if p.in.menu.Focus == p.in.first+i {
			c.Border(r.Inset(-3), 3, ui.Gold)
		} else if i == p.shown {
			edge = ui.White
		}
		c.Panel(r, ui.Slate, edge)
		p.drawPicture(f, r.Inset(3))
	}
	if len(p.finds) > 0 {
		p.drawAbout(p.finds[p.shown], met)
	}
}

// drawPicture shows only the shadow of an enemy that has not been met, and nothing of a card.
func (p *album) drawPicture(f find, socket ui.Rect) {
	c, side := p.k.Canvas, min(socket.W, socket.H)
	zoom := geom.Clamp(math.Floor(side/25)/2, 0.75, 3)
	switch {
	case f.picture != "" && f.met:
		c.Fill(socket, p.in.look.Ground)
		p.in.portrait(f.picture, socket, zoom)
	case f.picture != "":
		c.Fill(socket, ui.Slate.Mix(ui.Edge, 0.45))
		c.Push()
		c.Tint(ui.Black.Fade(0.85))
		p.in.portrait(f.picture, socket, zoom)
		c.Pop()
	case f.icon != "":
		c.Glow(socket.Centre(), side/2, f.colour.Fade(0.25))
		scale := geom.Clamp(math.Floor(side/28), 1, 4)
		c.Sprite("menu", f.icon, ui.Pose{At: socket.Centre(), Scale: geom.V(scale, scale)})
	default:
		c.Text("?", socket.Centre(), ui.Large, ui.Middle, ui.Edge.Mix(f.colour, 0.2))
	}
}

func (p *album) drawAbout(f find, met int) {
	c, body := p.k.Canvas, p.about.Inset(12)
	c.Panel(p.about, ui.Slate, ui.Edge)
	c.Gauge(body.CutBottom(6, 4), float64(met)/float64(len(p.finds)), p.in.look.Accent)
	c.Text(p.k.Say("logbook.met", "n", p.k.Number(met), "all", p.k.Number(len(p.finds))), body.CutBottom(18, 4).Centre(), ui.Small, ui.Middle, ui.Ink)
	var socket ui.Rect
	if p.k.Screen.Upright {
		socket = ui.R(body.X, body.Y, body.H, body.H)
		body.X, body.W = socket.Right()+12, body.W-socket.W-12
	} else {
		socket = body.CutTop(max(body.H-160, body.H*0.4), kit.Gap)
	}
	c.Fill(socket, ui.Night)
	p.drawPicture(f, socket)
	if !f.met {
		f.name, f.line = p.k.Say("logbook.unknown"), p.k.Say("logbook.unmet")
	}
	c.Text(f.sort, body.CutTop(18, 0).Centre(), ui.Small, ui.Middle, ui.Muted)
	c.Text(f.name, body.CutTop(24, 2).Centre(), ui.Fit(f.name, ui.Normal, body.W), ui.Middle, f.colour)
	c.Passage(f.line, body, ui.Middle, ui.Ink)
}
