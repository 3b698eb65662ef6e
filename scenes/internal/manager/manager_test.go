package manager

import (
	"strings"
	"testing"
)

// stub notes what is asked of it, and does something on its next tick.
type stub struct {
	name string
	log  *[]string
	next func()
}

func (s *stub) note(what string) { *s.log = append(*s.log, what+" "+s.name) }
func (s *stub) Title() string    { return s.name }
func (s *stub) LayOut()          { s.note("lay") }
func (s *stub) Draw()            { s.note("draw") }
func (s *stub) Dim(draw func())  { s.note("dim"); draw() }
func (s *stub) Blackout(float64) { s.note("fade") }

func (s *stub) Update() {
	next := s.next
	s.next = nil
	if s.note("update"); next != nil {
		next()
	}
}

type dialog struct{ *stub }

func (dialog) Dims() bool { return true }

func TestScenesAreLaidOutGuardedAndDrawnInOrder(t *testing.T) {
	t.Parallel()
	var log []string
	menu, play, pause, help := &stub{"menu", &log, nil}, &stub{"play", &log, nil}, dialog{&stub{"pause", &log, nil}}, &stub{"help", &log, nil}
	m, screen := New(menu, func() { log = append(log, "guard") }), &stub{"all", &log, nil}
	draw := func() { m.Draw(screen) }
	settle := func() {
		for range fadeTime {
			m.Update()
		}
		log = nil
	}
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { m.Push(pause); draw() }, "guard, lay menu, lay pause, dim all, draw menu, draw pause, fade all"},
		{func() { settle(); m.Pop(); draw() }, "guard, lay menu, draw menu"},
		{func() { menu.next = func() { m.Push(play) }; m.Update() }, "update menu, guard, lay play, update play, lay play"},
		{func() { settle(); m.Push(pause); m.Resized(); draw() }, "guard, lay play, lay pause, dim all, draw play, draw pause"},
		{func() { m.Replace(help); draw() }, "guard, lay help, draw help, fade all"},
		{func() { m.PopAll(); m.Pop(); draw() }, "guard, guard, lay menu, draw menu, fade all"},
	} {
		log = nil
		if step.do(); strings.Join(log, ", ") != step.want {
			t.Errorf("got  %s\nwant %s", strings.Join(log, ", "), step.want)
		}
	}
}

// restless opens another like it on every tick.
type restless struct {
	*stub
	m *Manager
}

func (s restless) Update() { s.m.Replace(restless{s.stub, s.m}) }

func TestATickEndsThoughScenesKeepOpeningEachOther(t *testing.T) {
	t.Parallel()
	changes, scene := 0, &stub{"restless", new([]string), nil}
	m := New(scene, func() { changes++ })
	m.Push(restless{scene, m})
	if m.Update(); changes != 1+mostPasses {
		t.Errorf("%d changes", changes)
	}
}
