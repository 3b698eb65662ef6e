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
func (q *question) Update()       { q.Operate(&q.menu, q.Nav.Pop) }
func (q *question) Draw()         { q.Question(q.heading, q.text, q.box, &q.menu, q.Look(q.game).Accent) }

// askToReplace comes before a new run takes a saved one's place.
func (s Starter) askToReplace(game sim.Game, slot *profile.Slot, newRun func(*profile.Slot) *keeper.Run) {
	s.Nav.Push(&question{
		Starter: s, game: game, title: s.Say("title.new-run"), heading: s.Say("new-run.heading"),
		text: s.Say("new-run.saved", "run", s.RunName(slot.Run), "score", s.Number(slot.Run.Result.Score)),
		place: func(menu *ui.Menu) ui.Rect {
			columns := kit.ByShape(s.Kit, 3, 1)
			box := s.Room(600, 140+s.GridHeight(3, columns))
			menu.Set(s.Footer(new(box), columns,
				s.Button("new-run.keep", s.Nav.Pop),
				s.Button("new-run.replace", func() { s.play(newRun(slot)) }),
				s.Button("new-run.keep-both", func() { s.play(newRun(s.Keeper.EmptySlot(game.ID))) })))
			return box
		},
	})
}

// askWhich chooses among several saved runs.
func (s Starter) askWhich(game sim.Game, slots []*profile.Slot) {
	s.Nav.Push(&question{
		Starter: s, game: game, title: s.Say("title.continue"), heading: s.Say("continue.heading"),
		place: func(menu *ui.Menu) ui.Rect {
			box := s.Room(640, kit.HeadingHeight+16+s.GridHeight(len(slots)+1, 1))
			room, rows := box, []ui.Item(nil)
			room.CutTop(kit.HeadingHeight, 0)
			for _, slot := range slots {
				label := strings.ToUpper(s.RunName(slot.Run)) + " " + ui.Clock(slot.Run.Result.Tick)
				rows = append(rows, ui.Item{Label: label, Value: s.Number(slot.Run.Result.Score), Do: func() { s.load(slot) }})
			}
			back := s.Footer(&room, 1, s.Button("button.back", s.Nav.Pop))
			menu.Set(s.List(menu, room, 1, rows), back)
			return box
		},
	})
}
