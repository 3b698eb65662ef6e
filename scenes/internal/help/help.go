// Package help is a mode's how-to-play card: a page of controls, tips and medals,
// then who is who, and in a campaign its bosses, upgrades and evolutions.
package help

import (
	"slices"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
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

	game     sim.Game
	sections []section
	open     place
	menu     ui.Menu
	body     ui.Rect
	// clock is the world by which the icons move.
	clock sim.World
}

// place is a section and one of its entries, so it holds when a page's size changes.
type place struct{ section, entry int }

// New returns the card of a mode.
func New(k *kit.Kit, nav route.Navigator, records Records, game sim.Game) *Screen {
	s := &Screen{k: k, nav: nav, records: records}
	s.show(game)
	return s
}

func (s *Screen) show(game sim.Game) {
	s.game, s.sections, s.open = game, sectionsOf(s.k, game), place{}
}

func (s *Screen) Title() string { return s.k.Say("title.help") }

func (s *Screen) box() ui.Rect { return s.k.Room(940, 900) }

func (s *Screen) LayOut() {
	s.body = s.box()
	s.body.CutTop(kit.HeadingHeight, 0)
	tabs := s.layOutTabs()
	foot := []ui.Item{{}, s.k.Button("help.next-mode", func() { s.show(kit.NextMode(s.game, 1)) }), s.k.Button("button.back", s.nav.Pop)}
	if s.k.Screen.Upright {
		s.k.Footer(&s.body, 2, foot[1:]...)
		s.k.Footer(&s.body, 1, foot[:1]...)
	} else {
		s.k.Footer(&s.body, len(foot), foot...)
	}

	pages := s.pages()
	page := slices.Index(pages, s.top())
	foot[0].Value = s.k.Say("help.page", "n", s.k.Number(page+1), "pages", s.k.Number(len(pages)))
	foot[0].Step = func(by int) { s.open = pages[kit.Cycle(page, by, len(pages))] }
	s.menu.Set(foot, tabs)
}

// layOutTabs cuts a button for each section from the top of the body.
func (s *Screen) layOutTabs() (tabs []ui.Item) {
	for i, section := range s.sections {
		tabs = append(tabs, ui.Item{Label: section.name, Lit: i == s.open.section, Do: func() { s.open = place{section: i} }})
	}
	rest := s.body
	s.k.Flow(&rest, tabs...)
	rise := tabs[0].Y - s.body.Y
	for i := range tabs {
		tabs[i].Y -= rise
	}
	s.body.CutTop(s.body.H-rest.H, 0)
	return tabs
}

// pages returns where each one begins.
func (s *Screen) pages() (pages []place) {
	for i, section := range s.sections {
		for first := 0; first < max(len(section.entries), 1); first += s.perPage() {
			pages = append(pages, place{i, first})
		}
	}
	return pages
}

// top returns where the open page begins.
func (s *Screen) top() place { return place{s.open.section, s.open.entry / s.perPage() * s.perPage()} }

func (s *Screen) Update() {
	s.clock.Tick++
	s.k.Operate(&s.menu, s.nav.Pop)
}

func (s *Screen) Draw() {
	look := s.k.Look(s.game)
	s.k.Page(s.k.ModeTitle(s.game.ID, s.game.Mode), s.box(), look.Accent)
	if entries := s.sections[s.open.section].entries[s.top().entry:]; len(entries) > 0 {
		s.drawEntries(entries[:min(len(entries), s.perPage())], look)
	} else {
		s.drawBasics(look)
	}
	s.menu.Draw(s.k.Canvas, look.Accent)
}
