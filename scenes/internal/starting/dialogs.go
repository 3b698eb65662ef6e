package starting

import (
	"strings"

	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/keeper"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// question is a dialog about a game's saved runs.
type question struct {
	Starter
	game                 sim.Game
	title, heading, text string
	// place sets the menu's items, and returns the box round them.
	place func(*ui.Menu) ui.Rect

	menu ui.Menu
	box  ui.Rect
}

func (q *question) Title() string { return q.title }
func (q *question) Dims() bool    { return true }
func (q *question) LayOut()       { q.box = q.place(&q.menu) }
func (q *question) Update()       { q.Kit.Operate(&q.menu, q.Nav.Pop) }
func (q *question) Draw() {
	q.Kit.Question(q.heading, q.text, q.box, &q.menu, q.Kit.Look(q.game).Accent)
}

// askToReplace comes before a new run takes a saved one's place.
func (s Starter) askToReplace(game sim.Game, slot *profile.Slot, newRun func(*profile.Slot) *keeper.Run) {
	text := s.Kit.Say("new-run.saved", "run", s.Kit.RunName(slot.Run), "score", s.Kit.Number(slot.Run.Result.Score))
	s.Nav.Push(&question{
		Starter: s, game: game, title: s.Kit.Say("title.new-run"), heading: s.Kit.Say("new-run.heading"), text: text,
		place: func(menu *ui.Menu) ui.Rect {
			columns := kit.ByShape(s.Kit, 3, 1)
			box := s.Kit.QuestionBox(640, text, s.Kit.GridHeight(3, columns))
			menu.Set(s.Kit.Footer(new(box), columns,
				s.Kit.Button("new-run.keep", s.Nav.Pop),
				s.Kit.Button("new-run.replace", func() { s.play(newRun(slot)) }),
				s.Kit.Button("new-run.keep-both", func() { s.play(newRun(s.Keeper.EmptySlot(game.ID))) })))
			return box
		},
	})
}

// askWhich chooses among several saved runs.
func (s Starter) askWhich(game sim.Game, slots []*profile.Slot) {
	s.Nav.Push(&question{
		Starter: s, game: game, title: s.Kit.Say("title.continue"), heading: s.Kit.Say("continue.heading"),
		place: func(menu *ui.Menu) ui.Rect {
			box := s.Kit.Room(800, kit.HeadingHeight+16+s.Kit.GridHeight(len(slots)+1, 1))
			room, rows := box, []ui.Item(nil)
			room.CutTop(kit.HeadingHeight, 0)
			for _, slot := range slots {
				label := strings.ToUpper(s.Kit.RunName(slot.Run)) + " " + ui.Clock(slot.Run.Result.Tick)
				rows = append(rows, ui.Item{Label: label, Value: s.Kit.Number(slot.Run.Result.Score), Do: func() { s.load(slot) }})
			}
			back := s.Kit.Footer(&room, 1, s.Kit.Button("button.back", s.Nav.Pop))
			menu.Set(s.Kit.List(menu, room, 1, rows), back)
			return box
		},
	})
}
