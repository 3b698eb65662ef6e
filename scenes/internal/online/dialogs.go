package online

import (
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// accent is the colour of all that is online.
var accent = ui.RGB(0x48d8c0)

// Host returns a server's address as it is shown. Only a safe one loses its scheme.
func Host(server string) string { return strings.TrimPrefix(server, "https://") }

// Question is a dialog of some words and buttons.
type Question struct {
	k   *kit.Kit
	nav route.Navigator

	heading, text string
	figure        string // large, under the text
	buttons       []ui.Item

	menu ui.Menu
	box  ui.Rect
}

// NewQuestion returns one. A button closes it before it acts, and one with nothing to do only closes it.
func NewQuestion(k *kit.Kit, nav route.Navigator, heading, text string, buttons ...ui.Item) *Question {
	for i, button := range buttons {
		buttons[i].Do = func() {
			if nav.Pop(); button.Do != nil {
				button.Do()
			}
		}
	}
	return &Question{k: k, nav: nav, heading: heading, text: text, buttons: buttons}
}

func (q *Question) Title() string { return q.k.Say("title.question") }
func (q *Question) Dims() bool    { return true }
func (q *Question) Update()       { q.k.Operate(&q.menu, q.nav.Pop) }

func (q *Question) LayOut() {
	const width, figureHeight = 760, 64
	k, columns := q.k, kit.ByShape(q.k, 4, 1)
	below := k.GridHeight(len(q.buttons), columns)
	if q.figure != "" {
		below += figureHeight
	}
	q.box = k.QuestionBox(width, q.text, below)
	q.menu.Set(k.Footer(new(q.box), columns, q.buttons...))
}

func (q *Question) Draw() {
	q.k.Question(q.heading, q.text, q.box, &q.menu, accent)
	at := geom.V(q.box.Centre().X, q.box.Y+kit.HeadingHeight+ui.Height(q.text, ui.Normal, q.box.W)+42)
	q.k.Canvas.Text(q.figure, at, ui.Fit(q.figure, 48, q.box.W), ui.Middle, ui.Gold)
}

// Wait is the dialog that stands while a server is asked something. It can always be left.
type Wait struct {
	k   *kit.Kit
	nav route.Navigator

	task task
	menu ui.Menu
}

// NewWait starts some work. The dialog closes before its outcome is taken in.
func NewWait(k *kit.Kit, nav route.Navigator, work Work) *Wait {
	w := &Wait{k: k, nav: nav}
	w.task.start(work)
	return w
}

func (w *Wait) Title() string { return w.k.Say("title.waiting") }
func (w *Wait) Dims() bool    { return true }
func (w *Wait) box() ui.Rect  { return w.k.Room(480, 112+w.k.RowHeight()) }
func (w *Wait) LayOut() {
	w.menu.Set(w.k.Footer(new(w.box()), 1, w.k.Button("online.cancel", w.leave)))
}

func (w *Wait) leave() {
	w.task.cancel()
	w.nav.Pop()
}

func (w *Wait) Update() {
	if then := w.task.outcome(); then != nil {
		w.nav.Pop()
		then()
	} else {
		w.k.Operate(&w.menu, w.leave)
	}
}

func (w *Wait) Draw() {
	w.k.Question(w.k.Say("online.asking"), "", w.box(), &w.menu, accent)
	drawDots(w.k, geom.V(w.box().Centre().X, w.box().Y+72))
}

// drawDots shows that something is on its way.
func drawDots(k *kit.Kit, at geom.Vec) {
	const dots, beat = 5, 8
	for i := range dots {
		lit := 1 - float64((k.Ticks/beat+dots-i)%dots)/dots
		k.Canvas.Fill(ui.Around(at.Add(geom.V(float64(i-dots/2)*22, 0)), 10, 10), accent.Fade(lit))
	}
}
