package towers

import (
	"github.com/arcade/arcade/systems/render"
)

func drawGhost(f *render.Frame, t render.Thing) {
	name, pose := classicStride(t)
	f.Sprite(sheet, name, pose)
}

func drawNamedGhost(f *render.Frame, t render.Thing) {
	view, pose := stride(t)
	f.Sprite(sheet, heroSprite(f.World, t.Player, view), pose)
}
