package logbook

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Import is the question before an export is merged, which cannot be undone.
type Import struct {
	k     *kit.Kit
	nav   route.Navigator
	holds profile.Tally
	merge func()

	menu   ui.Menu
	counts ui.Rect
}

const countsHeight = 64

// NewImport returns the question about an export that holds so much.
func NewImport(k *kit.Kit, nav route.Navigator, holds profile.Tally, merge func()) *Import {
	return &Import{k: k, nav: nav, holds: holds, merge: merge}
}

func (s *Import) Title() string { return s.k.Say("title.import") }

func (s *Import) Dims() bool { return true }

func (s *Import) box() ui.Rect {
	return s.k.QuestionBox(640, s.k.Say("import.question"), countsHeight+s.k.RowHeight())
}

func (s *Import) LayOut() {
	room := s.box()
	s.menu.Set(s.k.Footer(&room, 2, s.k.Button("button.back", s.nav.Pop), s.k.Button("import.merge", s.merge)))
	s.counts = room.CutBottom(countsHeight, 0)
}

func (s *Import) Update() { s.k.Operate(&s.menu, s.nav.Pop) }

func (s *Import) Draw() {
	s.k.Question(s.k.Say("import.heading"), s.k.Say("import.question"), s.box(), &s.menu, ui.Gold)
	labels := []string{s.k.Say("import.scores"), s.k.Say("import.replays"), s.k.Say("import.saves")}
	for i, n := range []int{s.holds.Scores, s.holds.Replays, s.holds.Saves} {
		r := s.counts.Column(i, len(labels), kit.Gap)
		s.k.Canvas.Text(s.k.Number(n), r.Centre().Add(geom.V(0, -10)), ui.Large, ui.Middle, ui.Gold)
		s.k.Canvas.Text(labels[i], r.Centre().Add(geom.V(0, 16)), ui.Small, ui.Middle, ui.Muted)
	}
}
