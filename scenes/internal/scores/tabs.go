package scores

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/games"
)

// tab opens one of a mode's tables, and shows its top score.
type tab struct {
	ui.Rect
	table profile.Table
}

// stripItem is the place in the menu of the strip of tabs, which keys work as one item.
const stripItem = 1

// siblings returns the tables of the mode that differ in tier or rules, the newest
// rules first. Older rules are left out for a player who has no score under them.
func (s *Screen) siblings() (tables []profile.Table) {
	for _, game := range slices.Backward(games.All()) {
		if game.ID != s.table.Game || game.Mode != s.table.Mode || s.table.Endless && !game.Offers.Endless {
			continue
		}
		played := func(line profile.Score) bool {
			return line.Game == game.ID && line.Mode == game.Mode && line.Rules == game.Rules && line.Day == s.table.Day
		}
		if len(tables) > 0 && game.Rules != s.table.Rules && !slices.ContainsFunc(s.records.Lines(s.table), played) {
			continue
		}
		for _, table := range profile.Tiers(game, s.table.Players) {
			table.Assisted, table.Endless, table.Day, table.Practice = s.table.Assisted, s.table.Endless, s.table.Day, s.table.Practice
			tables = append(tables, table)
		}
	}
	return tables
}

// layOutTabs cuts their strip from the top of a room, unless there is only one table.
func (s *Screen) layOutTabs(room *ui.Rect) []ui.Item {
	tables := s.siblings()
	if s.tabs = s.tabs[:0]; len(tables) < 2 {
		return nil
	}
	const gap, mostUpright = kit.Gap / 2, 4
	rows, height := kit.ByShape(s.k, 1, (len(tables)+mostUpright-1)/mostUpright), max(s.k.RowHeight(), 48)
	strip := room.CutTop(float64(rows)*(height+gap)-gap, kit.Gap)
	items := []ui.Item{{Rect: strip, Bare: true, Step: func(by int) {
		s.table = tables[kit.Cycle(slices.Index(tables, s.table), by, len(tables))]
	}}}
	for row := range slices.Chunk(tables, (len(tables)+rows-1)/rows) {
		line := strip.CutTop(height, gap)
		for i, table := range row {
			t := tab{line.Column(i, len(row), gap), table}
			s.tabs = append(s.tabs, t)
			// Each reaches over the gaps, so that no click falls through to the strip.
			items = append(items, ui.Item{Rect: t.Inset(-gap / 2), Bare: true, Pointed: true, Do: func() { s.table, s.menu.Focus = table, stripItem }})
		}
	}
	return items
}

func (s *Screen) drawTabs(accent ui.Color) {
	size := ui.Normal
	for _, t := range s.tabs {
		size = ui.Fit(s.tabLabel(t.table), size, t.W-12)
	}
	for _, t := range s.tabs {
		open, ink, top := t.table == s.table, ui.Muted, "-"
		if open {
			ink = ui.White
		}
		if lines := s.lines(t.table); len(lines) > 0 {
			top = s.k.Number(lines[0].Score)
		}
		ui.Item{Rect: t.Rect, Lit: open}.Draw(s.k.Canvas, accent, open && s.menu.Focus == stripItem)
		if open {
			s.k.Canvas.Fill(ui.R(t.X, t.Bottom()-3, t.W, 3), accent)
		}
		s.k.Canvas.Text(s.tabLabel(t.table), t.Centre().Add(geom.V(0, -kit.HalfLine)), size, ui.Middle, ink)
		s.k.Canvas.Text(top, t.Centre().Add(geom.V(0, kit.HalfLine)), ui.Small, ui.Middle, ui.Gold)
	}
}

// tabLabel names a table by its tier, if others share its rules.
func (s *Screen) tabLabel(table profile.Table) string {
	if slices.ContainsFunc(s.tabs, func(t tab) bool { return t.table.Rules == table.Rules && t.table != table }) {
		return s.k.Say("scores.tier", "n", s.k.Number(table.Tier))
	}
	return s.k.Say("scores.rules", "n", s.k.Number(table.Rules))
}
