// Package viewer shows a replay, at any speed and from any tick, and makes clips of it.
package viewer

import (
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// Screen is the viewer.
type Screen struct {
	k        *kit.Kit
	nav      route.Navigator
	saveClip func(gif []byte)

	session *session.Session
	stage   *looks.Stage
	menu    ui.Menu

	stopped   bool
	speed     int     // an index into speeds
	due       float64 // ticks
	scrubbing bool
	enlarged  bool // a miniature has been given the whole screen

	area, margin, info, bar ui.Rect
}

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16}

const normalSpeed = 2

// New returns the viewer of a loaded session, at its start.
func New(k *kit.Kit, nav route.Navigator, saveClip func(gif []byte), s *session.Session, best int) *Screen {
	s.Seek(0)
	return &Screen{k: k, nav: nav, saveClip: saveClip, session: s, stage: k.NewStage(s.Run, best), speed: normalSpeed}
}

func (v *Screen) Title() string { return v.k.Say("title.replay") }

// Update works the menu last, since that may hand the session to the players.
func (v *Screen) Update() {
	for _, key := range v.k.Input.Typed() {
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
	pointer := v.k.Input.Nav().Pointer
	if v.scrubbing = pointer.Down && (v.scrubbing || pointer.Pressed && !v.enlarged && v.menu.Place(0).Holds(pointer.At)); v.scrubbing {
		v.seek(v.timeline().tickAt(pointer.At.X))
	} else if !v.stopped {
		v.roll()
	}
	v.k.Audio.SetMusic("")
	v.k.Operate(&v.menu, v.back)
}

func (v *Screen) back() {
	if v.enlarged {
		v.toggleSize()
	} else {
		v.nav.Pop()
	}
}

func (v *Screen) toggleSize() {
	v.enlarged, v.menu.Focus = !v.enlarged, 0
	v.k.Input.NewScreen() // so that a double tap does not undo it
}

func (v *Screen) roll() {
	audible := speeds[v.speed] <= 2
	for v.due += speeds[v.speed]; v.due >= 1 && !v.atEnd(); v.due-- {
		if v.stage.Step(v.session.Forward()); audible {
			v.k.Listen(v.stage)
		}
	}
	if v.atEnd() {
		v.stopped, v.due = true, 0
	} else if audible {
		v.k.Audio.Loop(v.stage.Loops...)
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
	if v.enlarged = v.enlarged && !v.k.Screen.Upright; v.enlarged {
		v.area = v.k.Screen.Rect
		v.menu.Set([]ui.Item{{Rect: v.k.Screen.Full, Bare: true, Do: v.toggleSize}})
		return
	}
	buttons := []ui.Item{
		v.k.Button("viewer.pause", v.toggle),
		v.k.Button("viewer.tick-back", func() { v.nudge(-1) }),
		v.k.Button("viewer.tick-on", func() { v.nudge(1) }),
		v.k.Button("viewer.slower", func() { v.changeSpeed(-1) }),
		v.k.Button("viewer.faster", func() { v.changeSpeed(1) }),
		v.k.Button("viewer.take-over", func() { v.nav.Go(route.TakeOver{Session: v.session}) }),
	}
	if v.stopped {
		buttons[0].Label = v.k.Say("viewer.play")
	}
	uses := []ui.Item{
		v.k.Button("viewer.race", func() { v.nav.Go(route.Race{Replay: v.session.Replay}) }),
		v.k.Button("viewer.clip", func() { v.nav.Push(newClipper(v)) }),
		v.k.Button("viewer.share", func() { v.nav.Go(route.Share{Session: v.session}) }),
	}
	room, back := v.k.Room(ui.WideW, 2000), v.k.Button("button.back", v.nav.Pop)
	if v.k.Screen.Upright {
		uses = kit.Strip(room.CutBottom(v.k.RowHeight(), kit.Gap), append(uses, back)...)
		v.k.Footer(&room, 3, buttons...)
	} else {
		buttons = append(buttons, back)
		kit.Strip(room.CutBottom(v.k.RowHeight(), kit.Gap), buttons...)
	}
	line := room.CutBottom(v.k.RowHeight(), 0)
	v.bar = ui.Around(line.Centre(), line.W-24, 8)
	v.info = room.CutBottom(kit.ByShape(v.k, 28.0, 56), 4)
	v.area = ui.R(v.k.Screen.X, 4, v.k.Screen.W, room.Bottom()-4)
	if !v.k.Screen.Upright { // the picture leaves a margin on each side
		const width = 120
		v.k.Footer(&ui.Rect{X: room.Right() - width, Y: room.Y, W: width, H: room.H}, 1, uses...)
		v.area.X, v.area.W = room.X+width+kit.Gap, room.W-2*(width+kit.Gap)
	}
	if miniature(v.k, v.area) {
		picture := ui.Around(v.area.Centre(), ui.WideW*zoomOf(v.area), ui.WideH*zoomOf(v.area))
		v.margin = ui.R(room.X, room.Y, picture.X-room.X-2*kit.Gap, room.H)
		uses = append(uses, ui.Item{Rect: picture, Bare: true, Do: v.toggleSize})
	}
	timeline := ui.Item{Rect: line, Bare: true, Step: func(by int) { v.seek(v.session.Run.Tick + by*skip) }, Do: func() {
		if v.k.Input.Nav().Choose { // a click has scrubbed
			v.toggle()
		}
	}}
	v.menu.Set([]ui.Item{timeline}, buttons, uses)
}
