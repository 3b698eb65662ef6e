package menu

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/games"
)

// placeOf returns where a cabinet stands. Upright, the chosen one is in the middle
// and its neighbours show at the edges.
func (l *Screen) placeOf(i int) ui.Rect {
	n := len(l.cabinets)
	zoom := min(l.row.H/cabinetH, l.row.W/(float64(n)*cabinetW))
	slot, spacing := float64(i)-float64(n-1)/2, l.row.W/float64(n)
	if l.k.Screen.Upright {
		zoom = min(l.row.H/cabinetH, 1.25)
		slot, spacing = float64(kit.Cycle(i, n/2-l.chosen, n)-n/2), cabinetW*zoom+10
	}
	return ui.Around(l.row.Centre().Add(geom.V(slot*spacing, 0)), cabinetW*zoom, cabinetH*zoom)
}

// logo returns its scale, and the height that is kept for it. It is smaller where the cabinets need the room.
func (l *Screen) logo() (scale, height float64) {
	switch {
	case l.k.Screen.Upright && l.k.Screen.H > 16*l.k.RowHeight():
		return 1.5, 104
	case l.k.Low():
		return 0.5, 28
	}
	return 1, 66
}

func (l *Screen) Draw() {
	c, cab := l.k.Canvas, l.cabinets[l.chosen]
	look, place := l.k.Look(cab.game), l.placeOf(l.chosen)
	l.k.Backdrop(place.Bottom()-place.H*0.16, look.Accent)
	scale, _ := l.logo()
	c.Sprite("menu", "logo", ui.Pose{At: geom.V(l.k.Screen.Centre().X, min(place.Y, l.row.Y+40)-39*scale), Scale: geom.V(scale, scale)})
	for i, other := range l.cabinets {
		chosen := i == l.chosen
		draw := func() { other.draw(l.placeOf(i), l.players, chosen && l.menu.Focus == 0, chosen && l.continuing()) }
		if l.k.Screen.Upright && !chosen {
			l.k.Overlay(draw) // it is cut by the screen's edge on purpose
		} else {
			draw()
		}
	}
	caption := l.caption
	c.Passage(l.blurb(cab), caption.CutTop(kit.ByShape(l.k, 20, caption.H), 0), ui.Middle, ui.Ink)
	for i := 0; i < l.players && !l.k.Touching() && !l.k.Screen.Upright; i++ {
		at := geom.V(caption.Centre().X, caption.Bottom()-9-hintsPitch*float64(l.players-1-i))
		l.k.Hints(at, ui.Small, caption.W, l.k.PlayerHints(look, i+1, l.players)...)
	}
	l.menu.Draw(c, look.Accent)
}

// continuing reports whether a press would go on with a saved run.
func (l *Screen) continuing() bool {
	cab := l.cabinets[l.chosen]
	return l.menu.Focus == 0 && cab.continues(l.players) || len(cab.saved()) > 0 && l.menu.Focus == l.firstMode-1
}

// blurb says what a press would start.
func (l *Screen) blurb(cab *cabinet) string {
	saved, look := cab.saved(), l.k.Look(cab.game)
	switch continuing := l.continuing(); {
	case continuing && len(saved) == 1 && saved[0].Mode == games.Daily:
		return l.k.Say("daily.waiting", "run", l.k.RunName(saved[0]), "score", l.k.Number(saved[0].Result.Score))
	case continuing && len(saved) == 1:
		return l.k.Say("menu.one-waiting", "run", l.k.RunName(saved[0]), "score", l.k.Number(saved[0].Result.Score))
	case continuing:
		return l.k.Words.Count("menu.runs-waiting", len(saved))
	case l.players > 1 && !l.k.Input.SeatsTwo():
		return l.k.Say("notice.second-player")
	case cab.twist() != nil:
		_, line := look.Twist(cab.twist().Name)
		return line
	}
	return look.Blurb
}
