package kit

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// NewStage returns a stage for a run, with the score to beat.
func (k *Kit) NewStage(run *sim.Run, best int) *looks.Stage {
	stage := k.Looks.NewStage(run)
	stage.Canvas, stage.Best, stage.Options = k.Canvas, best, k.Graphics
	stage.Prompt = k.Input.Prompt
	stage.Step(run.Events())
	return stage
}

// Listen plays the sounds of a stage's last tick.
func (k *Kit) Listen(stage *looks.Stage) {
	for _, sound := range stage.Sounds {
		k.Audio.Play(sound.Name, sound.Pan)
	}
}

// FieldOnScreen returns where a run's field goes when the run is shown in an
// area: in its place on the wide screen, or upright as large as there is room for.
func (k *Kit) FieldOnScreen(stage *looks.Stage, area ui.Rect) ui.Rect {
	if k.Screen.Upright {
		return stage.UprightField(area)
	}
	field := stage.Area()
	frame := wideFrame(area)
	zoom := frame.W / ui.WideW
	corner := frame.Min().Add(stage.Look.Origin.Scale(zoom))
	return ui.R(corner.X, corner.Y, field.W*zoom, field.H*zoom)
}

// Viewport returns a run's field as it is shown in a rectangle, where it may be turned.
func Viewport(stage *looks.Stage, field ui.Rect) ui.Viewport {
	return ui.Viewport{Rect: field, Picture: geom.V(stage.Area().W, stage.Area().H)}
}

// wideFrame returns the largest rectangle of the wide screen's shape in an area.
func wideFrame(area ui.Rect) ui.Rect {
	zoom := min(area.W/ui.WideW, area.H/ui.WideH)
	return ui.Around(area.Centre(), ui.WideW*zoom, ui.WideH*zoom)
}

// DrawRun draws a run with its HUD in an area.
func (k *Kit) DrawRun(stage *looks.Stage, area ui.Rect, lag float64) {
	c, field := k.Canvas, k.FieldOnScreen(stage, area)
	stage.Options, stage.Touch, stage.Fire = k.Graphics, k.Touching(), k.Input.Prompt(sim.Fire, 0)
	stage.Upright = k.Screen.Upright
	c.Push()
	Viewport(stage, field).Enter(c)
	stage.DrawField(c, lag)
	if k.Inspecting {
		stage.HitShapes()
	}
	c.Pop()
	if k.Screen.Upright {
		c.Border(field.Inset(-2), 2, stage.Look.Accent.Times(0.4))
		if !Viewport(stage, field).Turned() {
			stage.DrawStrip(ui.R(area.X, field.Y-looks.StripHeight, area.W, looks.StripHeight))
		}
		stage.DrawNotices(field, area)
		return
	}
	frame := wideFrame(area)
	if stage.Look.Solid {
		c.Solid(frame)
	}
	c.Border(frame.Inset(-2), 2, ui.Edge.Times(0.6))
	c.Push()
	c.Place(frame.Min(), frame.W/ui.WideW)
	stage.DrawHUD()
	screen := ui.R(0, 0, ui.WideW, ui.WideH)
	stage.DrawNotices(k.FieldOnScreen(stage, screen), screen)
	c.Pop()
}
