package scenes

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// viewer shows a replay, at any speed and from any tick.
type viewer struct {
	*App
	tape  *replay.Tape
	stage *looks.Stage
	back  func()
	menu  ui.Menu

	stopped   bool
	speed     int     // an index into speeds
	due       float64 // ticks
	scrubbing bool

	area, info, bar ui.Rect
}

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

const normalSpeed = 2

func (v *viewer) title() string { return "Replay" }

func (v *viewer) update() {
	v.operate(&v.menu, v.items(), v.back)
	if v.scene != scene(v) {
		return
	}
	for _, key := range v.in.Typed() {
		switch key {
		case ',':
			v.nudge(-1)
		case '.':
			v.nudge(1)
		case '-':
			v.changeSpeed(-1)
		case '+', '=':
			v.changeSpeed(1)
		}
	}
	pointer := v.in.Nav().Pointer
	if v.scrubbing = pointer.Down && (v.scrubbing || pointer.Pressed && v.menu.Place(0).Holds(pointer.At)); v.scrubbing {
		v.seek(int(geom.Ramp(0, float64(v.tape.Len()), (pointer.At.X-v.bar.X)/v.bar.W)))
	} else if !v.stopped {
		v.roll()
	}
	v.mixer.SetMusic("")
}

func (v *viewer) roll() {
	audible := speeds[v.speed] <= 2
	for v.due += speeds[v.speed]; v.due >= 1 && !v.atEnd(); v.due-- {
		if v.stage.Step(v.tape.Forward()); audible {
			v.listen(v.stage)
		}
	}
	if v.atEnd() {
		v.stopped, v.due = true, 0
	} else if audible {
		v.loops = append(v.loops, v.stage.Loops...)
	}
}

func (v *viewer) atEnd() bool { return v.tape.Run.Tick == v.tape.Len() }

func (v *viewer) seek(tick int) {
	v.tape.Seek(tick)
	v.stage.Reset()
}

func (v *viewer) nudge(by int) {
	if v.stopped = true; by < 0 {
		v.seek(v.tape.Run.Tick - 1)
	} else if !v.atEnd() {
		v.stage.Step(v.tape.Forward())
	}
}

func (v *viewer) changeSpeed(by int) { v.speed = min(max(v.speed+by, 0), len(speeds)-1) }

func (v *viewer) toggle() {
	if v.stopped = !v.stopped; v.atEnd() {
		v.seek(0)
	}
}

// takeOver hands the run to the player from the tick that is shown.
func (v *viewer) takeOver() {
	if v.tape.Run.Over {
		v.seek(v.tape.Len() - 3*sim.Second)
	}
	v.tape.Cut()
	v.tape.Replay.Rewound = true
	v.resumeRun(v.tape)
}

func (v *viewer) items() []ui.Item {
	const skip = 5 * sim.Second
	playLabel := "PAUSE"
	if v.stopped {
		playLabel = "PLAY"
	}
	buttons := []ui.Item{
		button(playLabel, v.toggle),
		button("<TICK", func() { v.nudge(-1) }),
		button("TICK>", func() { v.nudge(1) }),
		button("SLOWER", func() { v.changeSpeed(-1) }),
		button("FASTER", func() { v.changeSpeed(1) }),
	}
	last := []ui.Item{button("TAKE OVER", v.takeOver), button("BACK", v.back)}
	if page := v.host.Page; page != nil {
		last = slices.Insert(last, 1, button("SAVE", func() { download(page, v.tape.Replay) }))
	}
	room := v.room(ui.WideW, 2000)
	buttons = append(buttons, last...)
	if v.screen.Upright {
		v.footer(&room, 3, buttons...)
	} else {
		shareRow(room.CutBottom(v.rowHeight(), gap), buttons)
	}
	line := room.CutBottom(v.rowHeight(), 0)
	v.bar = ui.Around(line.Centre(), line.W-24, 8)
	v.info = room.CutBottom(choose(v.App, 28.0, 56), 4)
	v.area = ui.R(v.screen.X, 4, v.screen.W, room.Bottom()-4)
	timeline := ui.Item{Rect: line, Bare: true, Step: func(by int) { v.seek(v.tape.Run.Tick + by*skip) }, Do: func() {
		if v.in.Nav().Choose { // a click has scrubbed
			v.toggle()
		}
	}}
	return append([]ui.Item{timeline}, buttons...)
}

// shareRow gives items widths that follow their labels.
func shareRow(row ui.Rect, items []ui.Item) {
	spare := row.W + gap
	for _, item := range items {
		spare -= ui.Width(item.Label, ui.Normal)
	}
	for i := range items {
		width := ui.Width(items[i].Label, ui.Normal) + spare/float64(len(items))
		items[i].Rect = ui.R(row.X, row.Y, width-gap, row.H)
		row.X += width
	}
}
