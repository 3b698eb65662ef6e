package viewer

import (
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/looks"
)

// zoomOf returns how far the wide screen is zoomed to fit an area.
func zoomOf(area ui.Rect) float64 { return min(area.W/ui.WideW, area.H/ui.WideH) }

// miniature reports whether a run in an area is so small that its text, enlarged to be read, would collide.
func miniature(k *kit.Kit, area ui.Rect) bool {
	const pitch = 18 // of the closest lines of a HUD
	zoom := zoomOf(area)
	return !k.Screen.Upright && zoom < 1 && k.Screen.Finger/4 > pitch*zoom // the least text is a quarter of a finger
}

// drawRun leaves the text out of a miniature.
func drawRun(k *kit.Kit, stage *looks.Stage, area ui.Rect, lag float64) {
	k.Canvas.Push()
	if miniature(k, area) {
		k.Canvas.Miniature()
	}
	k.DrawRun(stage, area, lag)
	k.Canvas.Pop()
}
