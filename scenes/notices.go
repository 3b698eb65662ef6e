package scenes

import (
	"fmt"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// notices are messages that show for a while at the top of any screen, in turn.
type notices struct {
	mu    sync.Mutex
	queue []string
	age   int
}

// Tell shows the player a message, and passes it to the host. Any goroutine may call it.
func (a *App) Tell(message string) {
	a.host.Tell(message)
	a.notices.add(message)
}

func (a *App) report(err error) {
	if err != nil {
		a.Tell(sentence(err.Error()))
	}
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

func (n *notices) add(message string) {
	const mostQueued = 6
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) < mostQueued && !slices.Contains(n.queue, message) {
		n.queue = append(n.queue, message)
	}
}

func readingTime(message string) int { return 100 + 2*min(len(message), 150) }

func (n *notices) update() {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) == 0 {
		return
	}
	if n.age++; n.age > readingTime(n.queue[0]) {
		n.queue, n.age = n.queue[1:], 0
	}
}

func (n *notices) draw(a *App) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if len(n.queue) == 0 {
		return
	}
	message, c := fmt.Sprintf("%.240s", n.queue[0]), a.canvas
	width := min(ui.Width(message, ui.Normal), a.screen.W-64)
	height := float64(len(ui.Wrap(message, ui.Normal, width)))*ui.LineHeight(ui.Normal) + 16
	shown := geom.Ease(float64(min(n.age, readingTime(n.queue[0])-n.age)) / 10)
	box := ui.R((a.screen.W-width)/2-16, 8-(1-shown)*(height+8), width+32, height)
	written := c.Written
	c.Written = nil // it covers what is below
	c.Push()
	c.Tint(ui.White.Fade(shown))
	c.Panel(box, ui.Slate.Mix(ui.Gold, 0.12), ui.Gold)
	c.Paragraph(message, ui.R(box.X+16, box.Y+8, width, 0), ui.Normal, ui.Middle, ui.Ink)
	c.Pop()
	c.Written = written
}
