// Package viewer shows a replay, at any speed and from any tick.
package viewer

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// Screen is the viewer.
type Screen struct {
	*kit.Kit
	nav      route.Navigator
	download func(*replay.Replay)

	session *session.Session
	stage   *looks.Stage
	menu    ui.Menu

	stopped   bool
	speed     int     // an index into speeds
	due       float64 // ticks
	scrubbing bool

	area, info, bar ui.Rect
}

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

const normalSpeed = 2

// New returns the viewer of a loaded session, at its start. download may be nil.
func New(k *kit.Kit, nav route.Navigator, download func(*replay.Replay), s *session.Session, best int) *Screen {
	s.Seek(0)
	return &Screen{Kit: k, nav: nav, download: download, session: s, stage: k.NewStage(s.Run, best), speed: normalSpeed}
}

func (v *Screen) Title() string { return v.Say("title.replay") }

// Update works the menu last, since that may hand the session to the players.
func (v *Screen) Update() {
	for _, key := range v.Input.Typed() {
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
	pointer := v.Input.Nav().Pointer
	if v.scrubbing = pointer.Down && (v.scrubbing || pointer.Pressed && v.menu.Place(0).Holds(pointer.At)); v.scrubbing {
		v.seek(int(geom.Ramp(0, float64(v.session.Len()), (pointer.At.X-v.bar.X)/v.bar.W)))
	} else if !v.stopped {
		v.roll()
	}
	v.Audio.SetMusic("")
	v.Operate(&v.menu, v.nav.Pop)
}

func (v *Screen) roll() {
	audible := speeds[v.speed] <= 2
	for v.due += speeds[v.speed]; v.due >= 1 && !v.atEnd(); v.due-- {
		if v.stage.Step(v.session.Forward()); audible {
			v.Listen(v.stage)
		}
	}
	if v.atEnd() {
		v.stopped, v.due = true, 0
	} else if audible {
		v.Audio.Loop(v.stage.Loops...)
	}
}

func (v *Screen) atEnd() bool { return v.session.Run.Tick == v.session.Len() }

func (v *Screen) seek(tick int) {
	v.session.Seek(tick)
	v.stage.Reset()
}

func (v *Screen) nudge(by int) {
	if v.stopped = true; by < 0 {
		v.seek(v.session.Run.Tick - 1)
	} else if !v.atEnd() {
		v.stage.Step(v.session.Forward())
	}
}

func (v *Screen) changeSpeed(by int) { v.speed = min(max(v.speed+by, 0), len(speeds)-1) }

func (v *Screen) toggle() {
	if v.stopped = !v.stopped; v.atEnd() {
		v.seek(0)
	}
}

func (v *Screen) LayOut() {
	const skip = 5 * sim.Second
	buttons := []ui.Item{
		v.Button("viewer.pause", v.toggle),
		v.Button("viewer.tick-back", func() { v.nudge(-1) }),
		v.Button("viewer.tick-on", func() { v.nudge(1) }),
		v.Button("viewer.slower", func() { v.changeSpeed(-1) }),
		v.Button("viewer.faster", func() { v.changeSpeed(1) }),
		v.Button("viewer.take-over", func() { v.nav.Go(route.TakeOver{Session: v.session}) }),
	}
	if v.stopped {
		buttons[0].Label = v.Say("viewer.play")
	}
	if v.download != nil {
		buttons = append(buttons, v.Button("viewer.save", func() { v.download(v.session.Replay) }))
	}
	room := v.Room(ui.WideW, 2000)
	buttons = append(buttons, v.Button("button.back", v.nav.Pop))
	if v.Screen.Upright {
		v.Footer(&room, 3, buttons...)
	} else {
		shareRow(room.CutBottom(v.RowHeight(), kit.Gap), buttons)
	}
	line := room.CutBottom(v.RowHeight(), 0)
	v.bar = ui.Around(line.Centre(), line.W-24, 8)
	v.info = room.CutBottom(kit.ByShape(v.Kit, 28.0, 56), 4)
	v.area = ui.R(v.Screen.X, 4, v.Screen.W, room.Bottom()-4)
	timeline := ui.Item{Rect: line, Bare: true, Step: func(by int) { v.seek(v.session.Run.Tick + by*skip) }, Do: func() {
		if v.Input.Nav().Choose { // a click has scrubbed
			v.toggle()
		}
	}}
	v.menu.Set([]ui.Item{timeline}, buttons)
}

// shareRow gives items widths that follow their labels.
func shareRow(row ui.Rect, items []ui.Item) {
	spare := row.W + kit.Gap
	for _, item := range items {
		spare -= ui.Width(item.Label, ui.Normal)
	}
	for i := range items {
		width := ui.Width(items[i].Label, ui.Normal) + spare/float64(len(items))
		items[i].Rect = ui.R(row.X, row.Y, width-kit.Gap, row.H)
		row.X += width
	}
}
