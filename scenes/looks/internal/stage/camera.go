package stage

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/systems/render"
)

// MaxShake is the furthest that the field is shaken, in pixels.
const MaxShake = 10

// Camera shakes the field.
type Camera struct {
	Rumble float64 // what the last tick asks of the pads, from 0 to 1
	shake  float64 // px
}

// Shake shakes the field by so many pixels, and the pads with it.
func (cam *Camera) Shake(px float64) {
	cam.shake = min(max(cam.shake, px), MaxShake)
	cam.Rumble = max(cam.Rumble, min(px/MaxShake, 1))
}

func (cam *Camera) step() { cam.shake, cam.Rumble = cam.shake*0.86, 0 }

func (cam *Camera) place(f *render.Frame) {
	if px := cam.shake * f.Shake; px > 0.3 {
		f.Place(geom.Polar(f.Time()*2.4, px), 1)
	}
}
