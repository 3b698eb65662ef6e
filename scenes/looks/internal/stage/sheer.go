package stage

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// DrawSheer is [Overlay.Draw] for what stays up all through a fight. In a campaign
// with pilots it also thins while an enemy or a pickup passes under it.
func (o *Overlay) DrawSheer(box ui.Rect, draw func()) {
	o.frame.Push()
	o.frame.Tint(ui.White.Fade(min(o.Opacity(box), o.Sheerness(box))))
	draw()
	o.frame.Pop()
}

// Sheerness returns how strongly the enemies and pickups let a box be drawn.
func (o *Overlay) Sheerness(box ui.Rect) float64 {
	const faintest, fadeOver = 0.35, 16
	w := o.frame.World
	if !overlap(box, o.field) || w.Over || campaign.Course.Count(w) == 0 {
		return 1
	}
	under, least := viewport(w, o.field).Part(box), float64(fadeOver)
	for e, body := range c.Collider.Each(w) {
		if body.Layer == c.LayerEnemy || body.Layer == c.LayerTerrain || body.Layer == c.LayerPickup {
			way := w.Field.Delta(under.Centre(), *c.Position.Of(e))
			least = min(least, geom.V(max(math.Abs(way.X)-under.W/2, 0), max(math.Abs(way.Y)-under.H/2, 0)).Len()-body.Radius)
		}
	}
	return geom.Ramp(faintest, 1, least/fadeOver)
}
