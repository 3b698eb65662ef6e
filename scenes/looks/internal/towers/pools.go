package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// drawPools draws bogs, pitch and briars, which well up and fade away.
func drawPools(s *stage.Stage) {
	for e, pool := range rules.Pool.Each(s.World) {
		t := s.See(e)
		pose, size := ui.Pose{At: t.At, Frame: int(t.ID), Color: ui.White}, geom.Ease((t.Age+1)/10)
		if life := c.Lifetime.Value(e); life > 0 {
			pose.Color = ui.White.Fade(min((float64(life)-t.Age)/30, 1))
		}
		if t.Kind != rules.KindBriar { // whose tangles overlap to fill their wake
			size *= 2 * pool.Radius / s.Size(sheet, t.Kind).X
		}
		pose.Scale = geom.V(size, size)
		if t.Kind == rules.KindPitch {
			drawPitch(s.Frame, t, pose, pool.Radius*size)
		} else {
			s.Sprite(sheet, t.Kind, pose)
		}
	}
}

// drawPitch lets the ground show through, so that a dark spider is still seen on it.
func drawPitch(f *render.Frame, t render.Thing, pose ui.Pose, radius float64) {
	colour := pose.Color
	pose.Color = colour.Fade(0.7)
	f.Sprite(sheet, t.Kind, pose)
	for i := range 4 {
		at := t.At.Add(geom.Polar(float64(int(t.ID)+i)*2.4, radius*(0.25+0.15*float64(i))))
		f.Sprite(sheet, "flame", ui.Pose{At: at, Frame: i, Age: t.Age, Color: colour})
	}
}
