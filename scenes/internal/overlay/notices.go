// Package overlay draws what lies over every screen: notices, and the F3 inspector.
package overlay

import (
	"fmt"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

// Notices are messages that show for a while at the top of the screen, in turn.
type Notices struct {
	// Host also gets those that are told.
	Host func(message string)
	// Aloud, if set, gets the others.
	Aloud func(message string)

	mu    sync.Mutex
	queue []string
	age   int
}

// Tell shows a message, and passes it to the host.
func (n *Notices) Tell(message string) {
	n.Host(message)
	n.show(message)
}

// Notify shows a message, unless it is waiting already.
func (n *Notices) Notify(message string) {
	if n.show(message); n.Aloud != nil {
		n.Aloud(message)
	}
}

func (n *Notices) show(message string) {
	const mostQueued = 6
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) < mostQueued && !slices.Contains(n.queue, message) {
		n.queue = append(n.queue, message)
	}
}

// Showing reports whether there is a message on the screen.
func (n *Notices) Showing() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.queue) > 0
}

func readingTime(message string) int { return 100 + 2*min(utf8.RuneCountInString(message), 150) }

// Update plays a tick.
func (n *Notices) Update() {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) == 0 {
		return
	}
	if n.age++; n.age > readingTime(n.queue[0]) {
		n.queue, n.age = n.queue[1:], 0
	}
}

// Draw draws the message whose turn it is.
func (n *Notices) Draw(k *kit.Kit) {
	heading := k.TakeHeading()
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) == 0 {
		return
	}
	message, c := fmt.Sprintf("%.240s", n.queue[0]), k.Canvas
	most := ui.R(0, 0, k.Screen.W-64, 2*ui.LineHeight(ui.Normal))
	size := max(ui.FitPassage(message, most), ui.Narrow)
	width := min(ui.Width(message, size), most.W)
	box := ui.R((k.Screen.W-width)/2-16, 8, width+32, ui.Height(message, size, width)+16)
	if heading.Y < box.Bottom() && heading.Right() > box.X {
		box.Y = heading.Bottom()
	}
	shown := geom.Ease(float64(min(n.age, readingTime(n.queue[0])-n.age)) / 10)
	box.Y -= (1 - shown) * (box.H + 8)
	c.Push()
	c.Tint(ui.White.Fade(shown))
	c.Panel(box, ui.Slate.Mix(ui.Gold, 0.12), ui.Gold)
	c.Paragraph(message, ui.R(box.X+16, box.Y+8, width, 0), size, ui.Middle, ui.Ink)
	c.Pop()
}
