// Package manager keeps the stack of scenes, and knows none of them.
//
// Only the top scene hears the players. A [Dialog] is drawn over the nearest
// scene below it that is not one. Whatever is drawn has been laid out since the
// stack or the window last changed, and each change calls the guard, so that no
// part of the press that made it reaches the next scene.
package manager

import (
	"slices"

	"github.com/arcade/arcade/internal/geom"
)

// Scene is one screen.
type Scene interface {
	// Title names it, for the window.
	Title() string
	// LayOut places what it shows, from its state and the shape of the screen.
	LayOut()
	// Update plays one tick.
	Update()
	Draw()
}

// Dialog is a scene that leaves the one below it in sight.
type Dialog interface {
	Scene
	// Dims reports whether that scene is darkened.
	Dims() bool
}

// RunsBehindDialog is a scene that does more under a dialog than stand as it is.
type RunsBehindDialog interface {
	Scene
	UpdateBehind()
	DrawBehind()
}

// Still is a scene whose picture, with all that is seen behind it, changes only
// in answer to a player.
type Still interface {
	Scene
	StandsStill()
}

// Effects are what the manager draws itself.
type Effects interface {
	// Dim darkens all that draw draws.
	Dim(draw func())
	// Blackout covers the screen, from 0 (not at all) to 1.
	Blackout(opacity float64)
}

// fadeTime is the ticks over which a new full screen appears.
const fadeTime = 14

// mostPasses keeps scenes that open each other from holding a tick for ever.
const mostPasses = 8

// Manager is a stack of scenes, whose first is never removed.
type Manager struct {
	stack   []Scene
	guard   func()
	changed bool // during this tick
	laidOut bool
	fade    int // ticks left
}

// New returns a manager that shows its first scene. guard is called on each change.
func New(first Scene, guard func()) *Manager {
	return &Manager{stack: []Scene{first}, guard: guard, fade: fadeTime}
}

// Top returns the scene that hears the players.
func (m *Manager) Top() Scene { return m.stack[len(m.stack)-1] }

// Find returns the highest scene of a type.
func Find[S Scene](m *Manager) (found S, ok bool) {
	for i := len(m.stack) - 1; i >= 0 && !ok; i-- {
		found, ok = m.stack[i].(S)
	}
	return found, ok
}

// Push puts a scene on top.
func (m *Manager) Push(s Scene) { m.change(len(m.stack), s) }

// Replace puts a scene in the top one's place.
func (m *Manager) Replace(s Scene) { m.change(len(m.stack)-1, s) }

// Pop goes back to the scene below.
func (m *Manager) Pop() { m.change(len(m.stack) - 1) }

// PopAll goes back to the first scene.
func (m *Manager) PopAll() { m.change(1) }

// PopTo goes back to a scene that is on the stack.
func (m *Manager) PopTo(s Scene) { m.change(slices.Index(m.stack, s) + 1) }

func (m *Manager) change(keep int, more ...Scene) {
	was := m.topFullScreen()
	m.stack = append(slices.Clone(m.stack[:max(keep, 1)]), more...)
	if m.topFullScreen() != was {
		m.fade = fadeTime
	}
	m.changed, m.laidOut = true, false
	m.guard()
}

// topFullScreen returns the highest scene that fills the screen.
func (m *Manager) topFullScreen() Scene {
	for _, s := range slices.Backward(m.stack[1:]) {
		if _, dialog := s.(Dialog); !dialog {
			return s
		}
	}
	return m.stack[0]
}

// Still reports whether the picture will stay as it is while the players do nothing.
func (m *Manager) Still() bool {
	_, still := m.Top().(Still)
	return still && m.fade == 0
}

// Resized has the scenes laid out again.
func (m *Manager) Resized() { m.laidOut = false }

func (m *Manager) layOut() {
	if m.laidOut {
		return
	}
	m.laidOut = true
	if ground := m.topFullScreen(); ground != m.Top() {
		ground.LayOut()
	}
	m.Top().LayOut()
}

// Update plays a tick. A scene that it opens gets the tick too, so that a run starts on the press.
func (m *Manager) Update() {
	m.fade = max(m.fade-1, 0)
	for pass := 0; pass == 0 || m.changed && pass < mostPasses; pass++ {
		m.changed = false
		m.layOut()
		if behind, ok := m.topFullScreen().(RunsBehindDialog); ok && m.topFullScreen() != m.Top() {
			behind.UpdateBehind()
		}
		m.Top().Update()
		m.laidOut = false
	}
	m.layOut()
}

// Draw draws the scenes that are in sight.
func (m *Manager) Draw(effects Effects) {
	m.layOut()
	if dialog, ok := m.Top().(Dialog); ok {
		below := m.topFullScreen().Draw
		if behind, ok := m.topFullScreen().(RunsBehindDialog); ok {
			below = behind.DrawBehind
		}
		if dialog.Dims() {
			effects.Dim(below)
		} else {
			below()
		}
	}
	m.Top().Draw()
	if m.fade > 0 {
		effects.Blackout(geom.Ease(float64(m.fade) / fadeTime))
	}
}
