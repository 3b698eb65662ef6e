package scenes

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/render"
)

// newStage returns a stage for a run.
func (a *App) newStage(run *sim.Run) *looks.Stage {
	stage := looks.NewStage(run)
	stage.Best = a.scores.Best(profile.Table{Game: run.Game.ID, Mode: run.Game.Mode, Players: run.Options.Players})
	stage.Options = a.renderOptions()
	stage.Step(run.Events())
	return stage
}

func (a *App) renderOptions() render.Options {
	s := a.settings
	return render.Options{
		Low:  s.Quality == profile.Low || s.Quality == profile.Auto && a.slow,
		Calm: s.ReducedFlashing, Contrast: s.HighContrast, Shake: float64(s.Shake) / 100,
	}
}

// listen plays the sounds of a stage's last tick.
func (a *App) listen(stage *looks.Stage) {
	for _, sound := range stage.Sounds {
		a.mixer.Play(sound.Name, sound.Pan)
	}
}

// fieldOnScreen returns where a run's field goes when the run is shown in an
// area: in its place on the wide screen, or upright as wide as there is room for.
func (a *App) fieldOnScreen(stage *looks.Stage, area ui.Rect) ui.Rect {
	field := stage.Area()
	if a.screen.Upright {
		zoom := min(area.W/field.W, (area.H-looks.StripHeight)/field.H)
		spare := area.H - looks.StripHeight - field.H*zoom
		return ui.R(area.Centre().X-field.W*zoom/2, area.Y+looks.StripHeight+spare/2, field.W*zoom, field.H*zoom)
	}
	frame := wideFrame(area)
	zoom := frame.W / ui.WideW
	corner := frame.Min().Add(stage.Look.Origin.Scale(zoom))
	return ui.R(corner.X, corner.Y, field.W*zoom, field.H*zoom)
}

// wideFrame returns the largest rectangle of the wide screen's shape in an area.
func wideFrame(area ui.Rect) ui.Rect {
	zoom := min(area.W/ui.WideW, area.H/ui.WideH)
	return ui.Around(area.Centre(), ui.WideW*zoom, ui.WideH*zoom)
}

// showRun draws a run with its HUD in an area.
func (a *App) showRun(stage *looks.Stage, area ui.Rect, lag float64) {
	c, field := a.canvas, a.fieldOnScreen(stage, area)
	stage.Options, stage.Touch, stage.Fire = a.renderOptions(), a.touching(), a.in.Prompt(sim.Fire, 0)
	c.Push()
	c.Place(field.Min(), field.W/stage.Area().W)
	stage.DrawField(c, lag)
	if a.inspector.on {
		stage.HitShapes()
	}
	c.Pop()
	if a.screen.Upright {
		c.Border(field.Inset(-2), 2, stage.Look.Accent.Times(0.4))
		stage.DrawStrip(ui.R(area.X, field.Y-looks.StripHeight, area.W, looks.StripHeight))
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
	stage.DrawNotices(a.fieldOnScreen(stage, screen), screen)
	c.Pop()
}

// demo is a mode being played by its bot, over and over.
type demo struct {
	run    *sim.Run
	stage  *looks.Stage
	camera geom.Vec // follows the player, for a screen too small for the field
	over   int      // ticks since the run ended
}

func (a *App) newDemo(game sim.Game) *demo {
	const wave, headStart = 5, 4 * sim.Second // so that there is something to see at once
	run := sim.Start(game, sim.Options{Seed: a.seedFor(game), Players: 1, Wave: wave})
	for range headStart {
		run.Step(run.BotInput())
	}
	return &demo{run: run, stage: a.newStage(run), camera: run.Field.Centre()}
}

func (d *demo) update(a *App) {
	if d.run.Over {
		if d.over++; d.over > 2*sim.Second {
			*d = *a.newDemo(d.run.Game)
		}
	}
	d.stage.Step(d.run.Step(d.run.BotInput()))
	if avatar := systems.Avatar(d.run.World, 1); avatar != nil {
		d.camera = d.camera.Lerp(*c.Position.Of(avatar), 0.04)
	}
}
