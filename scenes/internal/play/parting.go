package play

import (
	"cmp"

	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// parting is the dialog over a run that its room cannot go on with.
type parting struct {
	k    *kit.Kit
	nav  route.Navigator
	game *Screen

	menu ui.Menu
	box  ui.Rect
	age  int // ticks
}

func (s *parting) Title() string { return s.k.Say("title.parted") }
func (s *parting) Dims() bool    { return true }

func (s *parting) why() room.Reason { return cmp.Or(s.game.room.match.End, s.game.room.visit.Ended) }

func (s *parting) text() string {
	k, r := s.k, s.game.room
	switch r.match.End {
	case room.Left:
		return k.Say("room.friend-left", "name", r.friend)
	case room.Lost:
		return k.Say("room.friend-lost", "name", r.friend)
	}
	return k.Say("room.stopped", "cause", k.Words.Explain(s.why()))
}

func (s *parting) LayOut() {
	k, r := s.k, s.game.room
	if r == nil { // the bot has just been chosen
		return
	}
	var buttons []ui.Item
	if s.why().HoldsSeat() {
		buttons = append(buttons, k.Button("room.come-back", func() {
			s.nav.Go(route.Enter{Server: r.visit.Server, Knock: room.Knock{Key: r.visit.Key}})
		}))
	}
	if s.why() != room.Desync { // which leaves no run here that is worth playing on
		buttons = append(buttons, k.Button("room.with-bot", s.game.goOnWithBot))
	}
	if r.visit.Ended == "" {
		buttons = append(buttons, k.Button("room.to-lobby", func() { s.nav.Go(route.Lobby{}) }))
	}
	buttons = append(buttons, k.Button("pause.leave", func() { s.nav.Go(route.Menu{}) }))
	s.box = k.QuestionBox(640, s.text(), k.GridHeight(len(buttons), 1))
	s.menu.Set(k.Footer(new(s.box), 1, buttons...))
}

// Update hears nothing at first, since it comes unasked in the middle of a fight.
func (s *parting) Update() {
	const deaf = 45
	if s.age++; s.age == deaf {
		s.k.Input.GuardFight()
	} else if s.age > deaf {
		s.k.Operate(&s.menu, func() {})
	}
}

func (s *parting) Draw() {
	s.k.Question(s.k.Say("room.parted"), s.text(), s.box, &s.menu, s.game.stage.Look.Accent)
}
