package menu

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/games"
)

// placeOf returns where a cabinet stands. Upright, the chosen one is in the middle
// and its neighbours show at the edges.
func (s *Screen) placeOf(i int) ui.Rect {
	n := len(s.cabinets)
	zoom := min(s.row.H/cabinetH, s.row.W/(float64(n)*cabinetW))
	slot, spacing := float64(i)-float64(n-1)/2, s.row.W/float64(n)
	if s.k.Screen.Upright {
		zoom = min(s.row.H/cabinetH, 1.25)
		slot, spacing = float64(kit.Cycle(i, n/2-s.chosen, n)-n/2), cabinetW*zoom+10
	}
	return ui.Around(s.row.Centre().Add(geom.V(slot*spacing, 0)), cabinetW*zoom, cabinetH*zoom)
}

// logo returns its scale, and the height that is kept for it. It is smaller where the cabinets need the room.
func (s *Screen) logo() (scale, height float64) {
	switch {
	case s.k.Screen.Upright && s.k.Screen.H > 16*s.k.RowHeight():
		return 1.5, 104
	case s.k.Low():
		return 0.5, 28
	}
	return 1, 66
}

func (s *Screen) Draw() {
	c, cab := s.k.Canvas, s.cabinets[s.chosen]
	look, place := s.k.Look(cab.game), s.placeOf(s.chosen)
	s.k.Backdrop(place.Bottom()-place.H*0.16, look.Accent)
	scale, _ := s.logo()
	c.Sprite("menu", "logo", ui.Pose{At: geom.V(s.k.Screen.Centre().X, min(place.Y, s.row.Y+40)-39*scale), Scale: geom.V(scale, scale)})
	for i, other := range s.cabinets {
		chosen := i == s.chosen
		draw := func() { other.draw(s.placeOf(i), s.players, chosen && s.menu.Focus == 0, chosen && s.continuing()) }
		if s.k.Screen.Upright && !chosen {
			s.k.Overlay(draw) // it is cut by the screen's edge on purpose
		} else {
			draw()
		}
	}
	caption := s.caption
	c.Passage(s.blurb(cab), caption.CutTop(kit.ByShape(s.k, 20, caption.H), 0), ui.Middle, ui.Ink)
	for i := 0; i < s.players && !s.k.Touching() && !s.k.Screen.Upright; i++ {
		at := geom.V(caption.Centre().X, caption.Bottom()-9-hintsPitch*float64(s.players-1-i))
		s.k.Hints(at, ui.Small, caption.W, s.k.PlayerHints(look, i+1, s.players)...)
	}
	s.menu.Draw(c, look.Accent)
}

// continuing reports whether a press would go on with a saved run.
func (s *Screen) continuing() bool {
	cab := s.cabinets[s.chosen]
	return s.menu.Focus == 0 && cab.continues(s.players) || len(cab.saved()) > 0 && s.menu.Focus == s.firstMode-1
}

// blurb says what a press would start.
func (s *Screen) blurb(cab *cabinet) string {
	saved, look := cab.saved(), s.k.Look(cab.game)
	switch continuing := s.continuing(); {
	case continuing && len(saved) == 1 && saved[0].Mode == games.Daily:
		return s.k.Say("daily.waiting", "run", s.k.RunName(saved[0]), "score", s.k.Number(saved[0].Result.Score))
	case continuing && len(saved) == 1:
		return s.k.Say("menu.one-waiting", "run", s.k.RunName(saved[0]), "score", s.k.Number(saved[0].Result.Score))
	case continuing:
		return s.k.Words.Count("menu.runs-waiting", len(saved))
	case s.players > 1 && !s.k.Input.SeatsTwo():
		return s.k.Say("notice.second-player")
	case cab.twist() != nil:
		_, line := look.Twist(cab.twist().Name)
		return line
	}
	return look.Blurb
}
