package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/render"
)

// help is a mode's how-to-play card: a page of controls, tips and medals, and
// then who is who.
type help struct {
	*App
	game sim.Game
	back func()
	menu ui.Menu
	leaf int
	body ui.Rect
	// clock is the world by which the icons move.
	clock sim.World
}

// perLeaf is how many entries of the guide a page holds.
const perLeaf = 6

func (s *help) title() string { return "How to play" }

func (s *help) box() ui.Rect { return s.room(940, 900) }

func (s *help) leaves() int { return 1 + (len(lookOf(s.game).Guide)+perLeaf-1)/perLeaf }

func (s *help) update() {
	s.clock.Tick++
	s.body = s.box()
	s.body.CutTop(headingHeight, 4)
	turner := ui.Item{Value: fmt.Sprintf("PAGE %d/%d", s.leaf+1, s.leaves()), Step: func(by int) { s.leaf = cycle(s.leaf, by, s.leaves()) }}
	back := s.footer(&s.body, 2, button("NEXT MODE", func() { s.game, s.leaf = nextMode(s.game, 1), 0 }), button("BACK", s.back))
	s.operate(&s.menu, append(s.footer(&s.body, 1, turner), back...), s.back)
}

func (s *help) draw() {
	look := lookOf(s.game)
	s.page(modeTitle(s.game), s.box(), look.Accent)
	if s.leaf == 0 {
		s.drawRules(look)
	} else {
		entries := look.Guide[(s.leaf-1)*perLeaf:]
		entries = entries[:min(len(entries), perLeaf)]
		columns := choose(s.App, 2, 1)
		rows := (len(entries) + columns - 1) / columns
		height := (s.body.H + gap) / float64(max(rows, perLeaf/columns-1))
		for i, entry := range entries {
			row := ui.R(s.body.X, s.body.Y+float64(i/columns)*height, s.body.W, height-gap)
			s.drawEntry(entry, row.Column(i%columns, columns, gap), look)
		}
	}
	s.menu.Draw(s.canvas, look.Accent)
}

func (s *help) drawEntry(entry looks.Entry, r ui.Rect, look *looks.Look) {
	c := s.canvas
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
	entry.Icon(&render.Frame{Canvas: c, World: &s.clock, Options: s.renderOptions()})
	c.Pop()
	c.Border(socket.Inset(-2), 2, ui.Edge)

	words := ui.R(socket.Right()+14, r.Y, r.Right()-socket.Right()-26, r.H)
	size := ui.Normal
	if float64(len(ui.Wrap(entry.Note, size, words.W))+1)*ui.LineHeight(size) > r.H-8 {
		size = ui.Small
	}
	words.Y += (r.H - 24 - float64(len(ui.Wrap(entry.Note, size, words.W)))*ui.LineHeight(size)) / 2
	c.Text(entry.Name, geom.V(words.X, words.Y+10), ui.Normal, ui.Left, look.Accent)
	c.Text(entry.Points, geom.V(words.Right(), words.Y+10), ui.Fit(entry.Points, ui.Normal, words.W-ui.Width(entry.Name, ui.Normal)-8), ui.Right, ui.Gold)
	words.Y += 24
	c.Paragraph(entry.Note, words, size, ui.Left, ui.Ink)
}

func (s *help) drawRules(look *looks.Look) {
	c, body := s.canvas, s.body
	if !s.touching() {
		keys := body.CutTop(84, gap)
		c.Panel(keys, ui.Slate, ui.Edge)
		s.hints(geom.V(keys.Centre().X, keys.Y+26), ui.Normal, keys.W-16, s.controlHints(look, 0)...)
		for player := 1; player <= sim.MaxPlayers; player++ {
			hints := append([]hint{{"P" + strconv.Itoa(player), ""}}, s.controlHints(look, player)...)
			s.hints(geom.V(keys.Centre().X, keys.Y+34+18*float64(player)), ui.Small, keys.W, hints...)
		}
	}
	var medals ui.Rect
	if s.screen.Upright {
		medals = body.CutBottom(160, gap)
	} else {
		medals, body.W = ui.R(body.Right()-356, body.Y, 356, body.H), body.W-356-gap
	}
	c.Panel(medals, ui.Slate, ui.Edge)
	s.medals(s.game, medals.Inset(12), nil)
	c.Panel(body, ui.Slate, ui.Edge)
	body = body.Inset(14)
	body.CutTop(c.Paragraph(look.Blurb, body, ui.Normal, ui.Left, look.Accent), gap)
	for _, tip := range append(slices.Clone(look.Tips), "Hold "+s.in.Prompts().Rewind+" to turn back time. Such a run is ranked apart.") {
		c.Fill(ui.R(body.X, body.Y+7, 6, 6), look.Accent)
		body.CutTop(c.Paragraph(tip, ui.R(body.X+16, body.Y, body.W-16, 0), ui.Normal, ui.Left, ui.Ink), gap)
	}
}
