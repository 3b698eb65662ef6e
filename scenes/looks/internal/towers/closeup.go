package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
)

// drawCloseUps fills what is left of an upright screen with the ground round each hero, at twice
// the field's size or more. over takes the place of the look's own, which may have labels for the whole field.
func drawCloseUps(s *stage.Stage, room ui.Rect, over func(*stage.Stage)) {
	const least, mostSeen = 110, 400
	if room.H < least || s.Low { // each draws the field once more
		return
	}
	own, zoom := s.Look.Over, max(room.H/mostSeen, 1)
	s.Look.Over = over
	for player := 1; player <= s.World.Options.Players; player++ {
		frame := room.Column(player-1, s.World.Options.Players, marginGap)
		view := frame.Inset(2)
		at, half := whereabouts(s, player), geom.V(view.W, view.H).Scale(0.5/zoom)
		at = geom.V(geom.Clamp(at.X, half.X, s.World.Field.W-half.X), geom.Clamp(at.Y, half.Y, s.World.Field.H-half.Y))
		s.Border(frame, 2, rimOf(s, player))
		s.Push()
		s.Clip(view)
		s.Place(view.Centre().Sub(at.Scale(zoom)), zoom)
		s.Miniature() // its edges would cut the words, which the field has
		stage.DrawField(s)
		s.Pop()
	}
	s.Look.Over = own
}

// whereabouts returns where a player's hero stands or lies.
func whereabouts(s *stage.Stage, player int) geom.Vec {
	for e, kind := range c.Kind.Each(s.World) {
		if (*kind == "hero" || *kind == c.KindWreck) && c.Player.Value(e) == player {
			return s.See(e).At.Add(heroLift)
		}
	}
	return s.World.Field.Centre()
}
