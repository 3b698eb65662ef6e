package viewer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

func (v *Screen) Draw() {
	accent, lag := v.stage.Look.Accent, 0.0
	if !v.stopped && !v.scrubbing {
		lag = geom.Clamp(1-v.due-speeds[v.speed]*(1-v.k.Lag), 0, 1)
	}
	v.k.Canvas.Fill(v.k.Screen.Full, ui.Night)
	if drawRun(v.k, v.stage, v.area, lag); v.enlarged {
		return
	}
	if miniature(v.k, v.area) {
		v.drawMargin(accent)
	}
	v.drawInfo(accent)
	v.drawTimeline(accent)
	v.menu.Draw(v.k.Canvas, accent)
}

// drawMargin says beside a miniature what its HUD cannot, and how to enlarge it.
func (v *Screen) drawMargin(accent ui.Color) {
	c, r, run := v.k.Canvas, v.margin, v.session.Run
	for _, figure := range [...][2]string{{v.k.Say("stage.score"), v.k.Number(run.Score)}, {v.stage.Look.Wave, v.k.Number(run.Wave)}} {
		c.Text(figure[0], r.CutTop(24, 0).Centre(), ui.Fit(figure[0], ui.Normal, r.W), ui.Middle, accent)
		c.Text(figure[1], r.CutTop(32, 16).Centre(), ui.Fit(figure[1], ui.Large, r.W), ui.Middle, ui.Ink)
	}
	c.Passage(v.k.Say("viewer.enlarge"), r.CutBottom(84, 0), ui.Middle, ui.Muted)
	if last := len(v.menu.Items) - 1; v.menu.Focus == last {
		c.Border(v.menu.Place(last).Inset(-2), 2, accent)
	}
}

// drawInfo shows the time, the speed and the buttons that are held.
func (v *Screen) drawInfo(accent ui.Color) {
	c, run, info := v.k.Canvas, v.session.Run, v.info
	speed := v.k.Say("viewer.speed", "times", v.k.Words.Decimal(speeds[v.speed]))
	times := fmt.Sprintf("%s %s%s%02d/%s %s", v.session.Replay.Name, ui.Clock(run.Tick), v.k.Say("number.decimal"), run.Tick%sim.Second*100/sim.Second, ui.Clock(v.session.Len()), speed)
	c.Text(strings.TrimSpace(times), geom.V(info.X+12, info.Y+14), ui.Normal, ui.Left, ui.Ink)
	if v.session.Replay.Assisted() {
		at := geom.V(info.X+12+ui.Width(times, ui.Normal)+16, info.Y+14)
		if v.k.Screen.Upright {
			at = geom.V(info.X+12, info.Bottom()-14)
		}
		c.Text(v.k.Say("scores.assisted"), at, kit.ByShape(v.k, ui.Normal, ui.Small), ui.Left, ui.Gold)
	}
	at := geom.V(info.Right()-24, info.Bottom()-14)
	for player := run.Options.Players - 1; player >= 0; player-- {
		for b, sign := range slices.Backward([]string{"←", "→", "↑", "↓", v.k.Say("viewer.fire"), v.k.Say("viewer.alt")}) {
			ui.Item{Rect: ui.Around(at, 26, 26), Label: sign}.Draw(c, accent, run.Input[player].Has(1<<b))
			at.X -= 30
		}
		at.X -= 16
	}
}

func (v *Screen) timeline() timeline { return timeline{v.k.Canvas, v.bar, v.session} }

func (v *Screen) drawTimeline(accent ui.Color) {
	line, now := v.timeline(), v.session.Run.Tick
	line.draw(&v.menu, now, accent)
	v.k.Canvas.Panel(ui.Around(geom.V(line.xOf(now), v.bar.Centre().Y), 10, 24), ui.White, accent)
}
