package ui

import (
	"image"
	"math"
	"slices"

	"github.com/arcade/arcade/internal/geom"
)

// Nav is one tick of working a menu.
type Nav struct {
	Move   image.Point // -1, 0 or 1 on one axis
	Choose bool
	Wheel  float64
	Pointer
}

// Pointer is a mouse or a finger.
type Pointer struct {
	At                geom.Vec
	Down              bool
	Pressed, Released bool // on this tick
	Moved             bool // a mouse has
}

// Item is something in a menu.
type Item struct {
	Rect
	Label, Value string
	// Do is what choosing it does. Step, if set, is what left and right do, and
	// the arrows beside its value; with no Do, choosing steps it forwards.
	Do   func()
	Step func(by int)

	Lit     bool // it is the current one of a set
	Bare    bool // its screen draws it, and any value is only for a screen reader
	Pointed bool // only a pointer can reach it
	Scrolls bool // it moves within the menu's Window
}

// Menu is a set of items, one of which has the focus. A screen lays out its
// items afresh on each tick, and the menu keeps only their index and its scroll.
type Menu struct {
	Items  []Item
	Focus  int
	Window Rect

	scroll  float64
	pressed int // 1 + the item that the pointer went down on
	last    geom.Vec
	dragged float64
}

// Outcome is what a tick did to a menu.
type Outcome int

// The outcomes.
const (
	Idle Outcome = iota
	Moved
	Chose
)

// Set gives the menu its items, in groups that follow one another.
func (m *Menu) Set(groups ...[]Item) {
	m.Items = slices.Concat(groups...)
	m.Focus = min(m.Focus, len(m.Items)-1)
	m.scrollBy(0)
}

// Update works the menu.
func (m *Menu) Update(nav Nav) Outcome {
	was, item := m.Focus, m.Items[m.Focus]
	m.scrollBy(-nav.Wheel * 40)
	switch {
	case nav.Choose:
		return item.choose()
	case nav.Move.X != 0 && item.Step != nil:
		item.Step(nav.Move.X)
		return Moved
	case nav.Move != image.Point{}:
		m.Focus = m.toward(geom.V(float64(nav.Move.X), float64(nav.Move.Y)))
		m.Reveal()
	default:
		if outcome := m.point(nav.Pointer); outcome != Idle {
			return outcome
		}
	}
	if m.Focus != was {
		return Moved
	}
	return Idle
}

func (item Item) choose() Outcome {
	if item.Do != nil {
		item.Do()
	} else if item.Step != nil {
		item.Step(1)
	}
	return Chose
}

// point acts when the pointer is released on the item that it went down on,
// unless it has dragged the list meanwhile.
func (m *Menu) point(p Pointer) Outcome {
	const slop = 14
	under := -1
	for i, item := range m.Items {
		if m.Place(i).Holds(p.At) && (!item.Scrolls || m.Window.Holds(p.At)) {
			under = i
		}
	}
	if under >= 0 && (p.Moved || p.Pressed) && !m.Items[under].Pointed {
		m.Focus = under
	}
	if p.Pressed {
		m.pressed, m.dragged = under+1, 0
	} else if p.Down && m.Window.Holds(m.last) && m.overflow() > 0 {
		m.dragged += math.Abs(p.At.Y - m.last.Y)
		m.scrollBy(m.last.Y - p.At.Y)
	}
	m.last = p.At
	if !p.Released {
		return Idle
	}
	pressed := m.pressed - 1
	if m.pressed = 0; under < 0 || under != pressed || m.dragged > slop {
		return Idle
	}
	item := m.Items[under]
	if value := item.valueRect(); item.Step != nil && !item.Bare && p.At.X >= value.X {
		item.Step(int(math.Copysign(1, p.At.X-value.Centre().X)))
		return Moved
	}
	return item.choose()
}

// toward returns the nearest item in a direction, or past the last the farthest
// the other way.
func (m *Menu) toward(way geom.Vec) int {
	from, best, least := m.reach(m.Focus), m.Focus, math.Inf(1)
	for i, item := range m.Items {
		to := m.reach(i)
		gap := geom.V(max(to.X-from.Right(), from.X-to.Right(), -1), max(to.Y-from.Bottom(), from.Y-to.Bottom(), -1))
		ahead, aside := gap.X, gap.Y
		if way.X == 0 {
			ahead, aside = gap.Y, gap.X
		}
		if item.Pointed || ahead < 0 || way.X != 0 && aside >= 0 {
			continue
		}
		offset := to.Centre().Sub(from.Centre())
		if offset.Dot(way) < 0 {
			ahead = 1e6 - ahead
		}
		// From an item that is wider than several, the one that is lit, or else the first.
		cost := 100*ahead + max(aside, 0) + math.Abs(to.Min().Sub(from.Min()).Dot(way.Perp()))/100
		if item.Lit && aside < 0 {
			cost -= 50
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}

// reach returns where an item would be if the whole list were shown.
func (m *Menu) reach(i int) Rect {
	item := m.Items[i]
	if !item.Scrolls && item.Y >= m.Window.Bottom() {
		item.Y += m.overflow()
	}
	return item.Rect
}

// Place returns where an item is on the screen.
func (m *Menu) Place(i int) Rect {
	item := m.Items[i]
	if item.Scrolls {
		item.Y -= m.scroll
	}
	return item.Rect
}

// Reveal scrolls to the item with the focus, and a little of its neighbour.
func (m *Menu) Reveal() {
	if r := m.Place(m.Focus); m.Items[m.Focus].Scrolls {
		m.scrollBy(max(r.Bottom()+r.H/2-m.Window.Bottom(), 0) + min(r.Y-r.H/2-m.Window.Y, 0))
	}
}

func (m *Menu) scrollBy(by float64) { m.scroll = geom.Clamp(m.scroll+by, 0, m.overflow()) }

func (m *Menu) overflow() (most float64) {
	for _, item := range m.Items {
		if item.Scrolls {
			most = max(most, item.Bottom()-m.Window.Bottom())
		}
	}
	return most
}
