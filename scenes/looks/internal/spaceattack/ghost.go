package spaceattack

import (
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems/render"
)

func drawGhost(f *render.Frame, t render.Thing) {
	eachHull(t, func(hull ui.Pose) { f.Sprite(sheet, stage.ByPlayer(t.Player, "ship", "ship2"), hull) })
}

func drawFighterGhost(f *render.Frame, t render.Thing) {
	eachHalf(t, func(hull ui.Pose) { f.Sprite(sheet, t.Sprite.Name, hull) })
}
