package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// scoreboard shows the score tables. Each line opens its replay.
type scoreboard struct {
	*App
	table profile.Table
	back  func()
	menu  ui.Menu
	first int // the menu's first line of the table
}

func (s *scoreboard) title() string { return "Scores" }

func (s *scoreboard) box() ui.Rect { return s.room(860, 1000) }

func (s *scoreboard) update() {
	s.mixer.SetMusic("menu")
	room := s.box()
	room.CutTop(headingHeight, 0)
	var modes []sim.Game
	for _, id := range games.IDs() {
		for _, mode := range games.Modes(id) {
			modes = append(modes, gameOf(id, mode))
		}
	}
	shown := slices.IndexFunc(modes, func(g sim.Game) bool { return g.ID == s.table.Game && g.Mode == s.table.Mode })
	items := s.grid(room.CutTop(s.rowHeight(), gap), 1, []ui.Item{{Value: modeTitle(modes[shown]), Step: func(by int) {
		next := modes[cycle(shown, by, len(modes))]
		s.table.Game, s.table.Mode = next.ID, next.Mode
	}}})
	kind := "UNASSISTED"
	if s.table.Assisted {
		kind = "ASSISTED"
	}
	buttons := []ui.Item{
		button(playersLabel(s.table.Players), func() { s.table.Players = s.table.Players%sim.MaxPlayers + 1 }),
		button(kind, func() { s.table.Assisted = !s.table.Assisted }),
	}
	if s.host.Page != nil {
		buttons = append(buttons, button("OPEN REPLAY", s.host.Page.ChooseFile))
	}
	items = append(items, s.footer(&room, choose(s.App, 4, 2), append(buttons, button("BACK", s.back))...)...)

	s.menu.Window, s.first = room, len(items)
	for rank, line := range s.scores.In(s.table) {
		items = append(items, ui.Item{Rect: s.lineAt(rank), Bare: true, Scrolls: true, Do: func() { s.show(line) }})
	}
	s.operate(&s.menu, items, s.back)
}

func playersLabel(players int) string { return []string{"1 PLAYER", "2 PLAYERS"}[players-1] }

func (s *scoreboard) lineAt(rank int) ui.Rect {
	room := s.menu.Window.Inset(2)
	height := room.H / profile.TableSize
	if s.touching() {
		height = max(height, s.rowHeight()+2)
	}
	return ui.R(room.X, room.Y+float64(rank)*height, room.W, height-2)
}

func (s *scoreboard) show(line profile.Score) {
	r, err := s.profile.Replay(line.Replay)
	if err != nil {
		s.Tell("That replay cannot be shown: " + err.Error() + ".")
		return
	}
	s.watch(r, func() { s.enter(s) })
}

func (s *scoreboard) draw() {
	c, look, lines := s.canvas, looks.Of(s.table.Game, s.table.Mode), s.scores.In(s.table)
	s.page("HIGH SCORES", s.box(), look.Accent)
	s.menu.DrawEach(c, func(item ui.Item, i int, focused bool) {
		if i >= s.first {
			item.Draw(c, look.Accent, focused)
			s.scoreLine(item.Rect, look, lines, i-s.first)
			if !s.screen.Upright {
				c.Text("WATCH", geom.V(item.Right()-14, item.Centre().Y), ui.Normal, ui.Right, look.Accent.Times(0.8))
			}
		}
	})
	for rank := len(lines); rank < profile.TableSize && s.lineAt(rank).Bottom() <= s.menu.Window.Bottom(); rank++ {
		c.Fill(s.lineAt(rank), ui.Slate.Fade(0.6))
		s.scoreLine(s.lineAt(rank), look, lines, rank)
	}
	s.menu.Draw(c, look.Accent)
}

// scoreLine draws a place in a table, counted from 0, which may be empty.
func (a *App) scoreLine(r ui.Rect, look *looks.Look, lines profile.Scores, rank int) {
	ink := ui.Ink
	if rank >= len(lines) {
		ink = ui.Muted.Times(0.55)
	} else if rank == 0 {
		ink = ui.Gold
	}
	write := func(text string, x float64, align ui.Align, ink ui.Color) {
		a.canvas.Text(text, geom.V(r.X+x, r.Centre().Y), ui.Normal, align, ink)
	}
	write(strconv.Itoa(rank+1), 44, ui.Right, ink)
	if rank >= len(lines) {
		write("---", 72, ui.Left, ink)
		return
	}
	line := lines[rank]
	write(line.Name, 72, ui.Left, ink)
	write(ui.Thousands(line.Score), 300, ui.Right, ink)
	reached := fmt.Sprintf("%s %d", look.Wave, line.Wave)
	if line.Won {
		reached = "VICTORY"
	}
	if a.screen.Upright {
		write(reached, r.W-14, ui.Right, ui.Muted)
		return
	}
	write(reached, r.W*0.48, ui.Left, ui.Muted)
	write(ui.Clock(line.Ticks), r.W*0.82, ui.Right, ui.Muted)
}
