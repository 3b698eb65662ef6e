package stage

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// Overlay draws what lies over the field, so that it hides no player or hostile shot.
type Overlay struct {
	frame *render.Frame
	field ui.Rect // where that is, among what is being drawn over it
}

// Draw draws something, which fades while a player or a hostile shot is near its box.
func (o *Overlay) Draw(box ui.Rect, draw func()) {
	o.frame.Push()
	o.frame.Tint(ui.White.Fade(o.Opacity(box)))
	draw()
	o.frame.Pop()
}

// Opacity returns how strongly a box is drawn.
func (o *Overlay) Opacity(box ui.Rect) float64 {
	const faintest, near, far = 0.25, 8, 44
	if !overlap(box, o.field) || o.frame.World.Over {
		return 1
	}
	clearance := o.frame.Clearance(viewport(o.frame.World, o.field).Part(box))
	return geom.Ramp(faintest, 1, (min(clearance, far)-near)/(far-near))
}
