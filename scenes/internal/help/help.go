// Package help is a mode's how-to-play card: a page of controls, tips and medals,
// and then who is who.
package help

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// Records has the medals.
type Records interface {
	Record(game, mode string) profile.Record
}

// Screen is the card.
type Screen struct {
	k       *kit.Kit
	nav     route.Navigator
	records Records

	game sim.Game
	menu ui.Menu
	page int
	body ui.Rect
	// clock is the world by which the icons move.
	clock sim.World
}

// perPage is how many entries of the guide a page holds.
const perPage = 6

// New returns the card of a mode.
func New(k *kit.Kit, nav route.Navigator, records Records, game sim.Game) *Screen {
	return &Screen{k: k, nav: nav, records: records, game: game}
}

func (s *Screen) Title() string { return s.k.Say("title.help") }

func (s *Screen) box() ui.Rect { return s.k.Room(940, 900) }

func (s *Screen) LayOut() {
	s.body = s.box()
	s.body.CutTop(kit.HeadingHeight, 4)
	pages := 1 + (len(s.k.Look(s.game).Guide)+perPage-1)/perPage
	turner := ui.Item{
		Value: s.k.Say("help.page", "n", s.k.Number(s.page+1), "pages", s.k.Number(pages)),
		Step:  func(by int) { s.page = kit.Cycle(s.page, by, pages) },
	}
	buttons := s.k.Footer(&s.body, 2, s.k.Button("help.next-mode", func() { s.game, s.page = kit.NextMode(s.game, 1), 0 }), s.k.Button("button.back", s.nav.Pop))
	s.menu.Set(s.k.Footer(&s.body, 1, turner), buttons)
}

func (s *Screen) Update() {
	s.clock.Tick++
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Screen) Draw() {
	look := s.k.Look(s.game)
	s.k.Page(s.k.ModeTitle(s.game.ID, s.game.Mode), s.box(), look.Accent)
	if s.page == 0 {
		s.drawRules(look)
	} else {
		entries := look.Guide[(s.page-1)*perPage:]
		entries = entries[:min(len(entries), perPage)]
		columns := kit.ByShape(s.k, 2, 1)
		rows := (len(entries) + columns - 1) / columns
		height := (s.body.H + kit.Gap) / float64(max(rows, perPage/columns-1))
		for i, entry := range entries {
			row := ui.R(s.body.X, s.body.Y+float64(i/columns)*height, s.body.W, height-kit.Gap)
			s.drawEntry(entry, row.Column(i%columns, columns, kit.Gap), look)
		}
	}
	s.menu.Draw(s.k.Canvas, look.Accent)
}

func (s *Screen) drawEntry(entry looks.Entry, r ui.Rect, look *looks.Look) {
	c := s.k.Canvas
	c.Panel(r, ui.Slate, ui.Edge)
	zoom := 1.0
	if r.H >= 112 {
		zoom = 1.5
	}
	socket := ui.R(r.X+12, r.Centre().Y-30*zoom, 60*zoom, 60*zoom)
	c.Fill(socket, look.Ground)
	c.Push()
	c.Clip(socket)
	c.Place(socket.Centre(), zoom)
	entry.Icon(&render.Frame{Canvas: c, World: &s.clock, Options: s.k.Graphics})
	c.Pop()
	c.Border(socket.Inset(-2), 2, ui.Edge)

	text := ui.R(socket.Right()+14, r.Y, r.Right()-socket.Right()-26, r.H)
	size := ui.Normal
	if float64(len(ui.Wrap(entry.Note, size, text.W))+1)*ui.LineHeight(size) > r.H-8 {
		size = ui.Small
	}
	text.Y += (r.H - 24 - float64(len(ui.Wrap(entry.Note, size, text.W)))*ui.LineHeight(size)) / 2
	c.Text(entry.Name, geom.V(text.X, text.Y+10), ui.Normal, ui.Left, look.Accent)
	c.Text(entry.Points, geom.V(text.Right(), text.Y+10), ui.Fit(entry.Points, ui.Normal, text.W-ui.Width(entry.Name, ui.Normal)-8), ui.Right, ui.Gold)
	text.Y += 24
	c.Paragraph(entry.Note, text, size, ui.Left, ui.Ink)
}

func (s *Screen) drawRules(look *looks.Look) {
	c, body := s.k.Canvas, s.body
	if !s.k.Touching() {
		keys := body.CutTop(84, kit.Gap)
		c.Panel(keys, ui.Slate, ui.Edge)
		s.k.Hints(geom.V(keys.Centre().X, keys.Y+26), ui.Normal, keys.W-16, s.k.PlayerHints(look, 1, 1)...)
		for player := 1; player <= sim.MaxPlayers; player++ {
			s.k.Hints(geom.V(keys.Centre().X, keys.Y+34+18*float64(player)), ui.Small, keys.W, s.k.PlayerHints(look, player, sim.MaxPlayers)...)
		}
	}
	var medals ui.Rect
	if s.k.Screen.Upright {
		medals = body.CutBottom(160, kit.Gap)
	} else {
		medals, body.W = ui.R(body.Right()-356, body.Y, 356, body.H), body.W-356-kit.Gap
	}
	c.Panel(medals, ui.Slate, ui.Edge)
	s.k.Medals(look, s.records.Record(s.game.ID, s.game.Mode).Medals, nil, medals.Inset(12))
	c.Panel(body, ui.Slate, ui.Edge)
	body = body.Inset(14)
	body.CutTop(c.Paragraph(look.Blurb, body, ui.Normal, ui.Left, look.Accent), kit.Gap)
	for _, tip := range append(slices.Clone(look.Tips), s.k.Say("help.rewind", "key", s.k.Input.RewindPrompt())) {
		c.Fill(ui.R(body.X, body.Y+7, 6, 6), look.Accent)
		body.CutTop(c.Paragraph(tip, ui.R(body.X+16, body.Y, body.W-16, 0), ui.Normal, ui.Left, ui.Ink), kit.Gap)
	}
}
