package viewer

import (
	"strconv"
	"time"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/looks"
)

// stretch is a part of a run, in ticks.
type stretch struct{ start, length int }

func (s stretch) end() int { return s.start + s.length }

// clipper is the screen on which a stretch is chosen, watched in a loop, and saved as a GIF.
type clipper struct {
	k    *kit.Kit
	nav  route.Navigator
	save func(gif []byte)

	session *session.Session // a fork, so that the viewer keeps its place
	stage   *looks.Stage
	chosen  stretch
	menu    ui.Menu

	film    *film   // while one is being made
	waiting ui.Menu // and the menu meanwhile

	dragging bool
	grip     int // the tick of the stretch that the pointer holds

	area, info, bar ui.Rect
}

// newClipper chooses what has just been seen in the viewer, since that is when a player thinks of a clip.
func newClipper(v *Screen) *clipper {
	s := v.session.Fork()
	c := &clipper{k: v.k, nav: v.nav, save: v.saveClip, session: s, stage: v.k.NewStage(s.Run, v.stage.Best)}
	c.choose(stretch{v.session.Run.Tick - longestSharpClip, longestSharpClip})
	return c
}

func (c *clipper) Title() string { return c.k.Say("title.clip") }

// choose takes the nearest stretch that the run has and a clip can hold.
func (c *clipper) choose(s stretch) {
	s.length = min(max(s.length, sim.Second), longestClip, c.session.Len())
	s.start = min(max(s.start, 0), c.session.Len()-s.length)
	c.chosen = s
	c.restart()
}

func (c *clipper) restart() {
	c.session.Seek(c.chosen.start)
	c.stage.Reset()
}

func (c *clipper) move(ticks int) { c.choose(stretch{c.chosen.start + ticks, c.chosen.length}) }

func (c *clipper) lengthen(seconds int) {
	c.choose(stretch{c.chosen.start, (c.seconds() + seconds) * sim.Second})
}

func (c *clipper) seconds() int { return (c.chosen.length + sim.Second - 1) / sim.Second }

func (c *clipper) Update() {
	if c.k.Audio.SetMusic(""); c.film != nil {
		c.develop()
		return
	}
	if c.drag(); c.session.Run.Tick >= c.chosen.end() {
		c.restart()
	} else if !c.dragging {
		c.stage.Step(c.session.Forward())
	}
	c.k.Operate(&c.menu, c.nav.Pop)
}

// drag moves the stretch with the pointer. A press beside it brings its middle there.
func (c *clipper) drag() {
	pointer := c.k.Input.Nav().Pointer
	tick := c.timeline().tickAt(pointer.At.X)
	if pointer.Pressed && c.menu.Place(0).Holds(pointer.At) {
		if c.dragging, c.grip = true, tick-c.chosen.start; c.grip < 0 || c.grip > c.chosen.length {
			c.grip = c.chosen.length / 2
		}
	}
	if c.dragging = c.dragging && pointer.Down; c.dragging {
		c.choose(stretch{tick - c.grip, c.chosen.length})
	}
}

func (c *clipper) startFilm() {
	c.film = newFilm(c.k, c.session, c.stage.Best, c.chosen)
	c.k.Input.NewScreen() // so that a double press does not cancel it
}

// develop works on the film for a part of each tick, since a browser has one thread.
func (c *clipper) develop() {
	const budget = 12 * time.Millisecond
	for began := time.Now(); !c.film.done() && time.Since(began) < budget; {
		c.film.work()
	}
	if c.film.done() {
		c.save(c.film.encoder.File())
		c.k.Sound("ui-choose")
		c.nav.Pop()
		return
	}
	c.k.Operate(&c.waiting, c.cancelFilm)
}

func (c *clipper) cancelFilm() {
	c.film = nil
	c.restart()
}

func (c *clipper) LayOut() {
	room := c.k.Room(ui.WideW, 2000)
	buttons := []ui.Item{
		c.k.Button("clip.earlier", func() { c.move(-sim.Second) }),
		c.k.Button("clip.later", func() { c.move(sim.Second) }),
		c.k.Button("clip.shorter", func() { c.lengthen(-1) }),
		c.k.Button("clip.longer", func() { c.lengthen(1) }),
		c.k.Button("clip.save", c.startFilm),
		c.k.Button("button.back", c.nav.Pop),
	}
	if c.k.Screen.Upright {
		c.k.Footer(&room, 2, buttons...)
	} else {
		kit.Strip(room.CutBottom(c.k.RowHeight(), kit.Gap), buttons...)
	}
	line := room.CutBottom(c.k.RowHeight(), 0)
	c.bar, c.info = ui.Around(line.Centre(), line.W-24, 8), room.CutBottom(28, 4)
	c.area = ui.R(c.k.Screen.X, 4, c.k.Screen.W, room.Bottom()-4)
	c.menu.Set([]ui.Item{{Rect: line, Bare: true, Step: func(by int) { c.move(by * skip) }, Do: func() {}}}, buttons)

	cancel := c.k.Button("clip.cancel", c.cancelFilm)
	cancel.Rect = ui.R(line.Centre().X-120, buttons[len(buttons)-1].Y, 240, c.k.RowHeight())
	c.waiting.Set([]ui.Item{cancel})
}

func (c *clipper) Draw() {
	accent := c.stage.Look.Accent
	c.k.Canvas.Fill(c.k.Screen.Full, ui.Night)
	if c.film != nil {
		drawRun(c.k, c.film.stage, c.area, 0)
		c.say(c.k.Say("clip.making", "percent", strconv.Itoa(int(100*c.film.progress()))))
		c.k.Canvas.Gauge(c.bar.Inset(-6), c.film.progress(), accent)
		c.waiting.Draw(c.k.Canvas, accent)
		return
	}
	lag := c.k.Lag
	if c.session.Run.Tick == c.chosen.start {
		lag = 0
	}
	drawRun(c.k, c.stage, c.area, lag)
	c.say(c.k.Words.Count("clip.chosen", c.seconds(), "from", ui.Clock(c.chosen.start), "to", ui.Clock(c.chosen.end())))
	c.drawStretch(accent)
	c.menu.Draw(c.k.Canvas, accent)
}

func (c *clipper) timeline() timeline { return timeline{c.k.Canvas, c.bar, c.session} }

func (c *clipper) say(text string) {
	c.k.Canvas.Text(text, c.info.Centre(), ui.Fit(text, ui.Normal, c.info.W), ui.Middle, ui.Ink)
}

// drawStretch frames the chosen part of the timeline, which fills as it plays.
func (c *clipper) drawStretch(accent ui.Color) {
	const narrowest = 16
	line := c.timeline()
	line.draw(&c.menu, 0, accent)
	left, right := line.xOf(c.chosen.start), line.xOf(c.chosen.end())
	frame := ui.Around(geom.V((left+right)/2, c.bar.Centre().Y), max(right-left, narrowest), 26)
	played := frame
	played.W *= float64(c.session.Run.Tick-c.chosen.start) / float64(max(c.chosen.length, 1))
	c.k.Canvas.Fill(frame, accent.Fade(0.3))
	c.k.Canvas.Fill(played, accent.Fade(0.7))
	c.k.Canvas.Border(frame.Inset(-2), 2, ui.White)
}
