package scenes

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/manager"
)

// narrator tells a screen reader what is on the screen. It reads what is drawn, and so knows no
// screen: all of one that is new, then whatever gets the focus, and any words that appear.
type narrator struct {
	say func(string) // nil where there is nobody to tell

	scene   manager.Scene
	focus   kit.Focus
	arrived bool // a scene has, and is still to be read
	moved   bool // likewise the focus, or its value
	wait    int  // ticks until the screen is looked at

	lines []line   // of the frame that is being looked at
	known []string // the lines of the last one
}

type line struct {
	text string
	box  image.Rectangle
}

// follow takes in a tick, on which the player may have stepped an item that has no value to show for it.
func (n *narrator) follow(scene manager.Scene, focus kit.Focus, stepped bool) {
	const opening = 20 // ticks in which a screen's figures and fades settle
	place := func(f kit.Focus) kit.Focus { return kit.Focus{Label: f.Label, Value: f.Value, Index: f.Index} }
	switch n.wait--; {
	case scene != n.scene || focus.Total > 0 && n.focus.Total == 0:
		n.arrived, n.wait = true, opening
	case (stepped || place(focus) != place(n.focus)) && !n.arrived:
		n.moved, n.wait = true, 2 // by when the focus is as the step has left it
	}
	n.scene, n.focus = scene, focus
}

// draw draws a frame, and reads it if that is due. Nothing is read during a fight, which has no focus.
func (n *narrator) draw(k *kit.Kit, draw func()) {
	if n.say == nil || n.wait > 0 || n.focus.Total == 0 || k.Canvas.Written != nil {
		draw()
		return
	}
	n.lines, k.Canvas.Written = n.lines[:0], n.note
	draw()
	k.Canvas.Written = nil
	if speech := n.speech(k); len(speech) > 0 {
		n.say(strings.Join(speech, "\n"))
	}
	n.arrived, n.moved, n.wait, n.known = false, false, sim.Second, n.known[:0]
	for _, l := range n.lines {
		n.known = append(n.known, l.text)
	}
}

func (n *narrator) note(text string, box image.Rectangle, _ bool) {
	if text == "" { // a cover
		n.lines = slices.DeleteFunc(n.lines, func(l line) bool { return l.box.Overlaps(box) })
	} else if !box.Empty() && strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		n.lines = append(n.lines, line{text, box})
	}
}

func (n *narrator) speech(k *kit.Kit) []string {
	var focused, others []string
	for _, l := range n.lines {
		switch middle := l.box.Min.Add(l.box.Max).Div(2); {
		case n.focus.Holds(k.Screen.Logical(geom.V(float64(middle.X), float64(middle.Y)))) && n.focus.Label+n.focus.Value == "":
			focused = append(focused, l.text)
		case l.text != n.focus.Label && l.text != n.focus.Value && n.isNews(l.text):
			others = append(others, l.text)
		}
	}
	name := strings.Join(append(focused, n.focus.Label+n.focus.Value), " ")
	if n.focus.Label != "" && n.focus.Value != "" {
		name = k.Say("reader.row", "label", n.focus.Label, "value", n.focus.Value)
	}
	name = k.Say("reader.item", "label", strings.TrimSpace(name), "n", k.Number(n.focus.Index+1), "total", k.Number(n.focus.Total))
	switch {
	case n.arrived:
		return append(others, name)
	case n.moved:
		return append([]string{name}, others...)
	}
	return others
}

// isNews is false of a clock or a meter that has only ticked on by itself.
func (n *narrator) isNews(text string) bool {
	lettersOf := func(text string) string {
		return strings.Map(func(r rune) rune {
			if !unicode.IsLetter(r) {
				return -1
			}
			return r
		}, text)
	}
	return n.arrived || !slices.ContainsFunc(n.known, func(old string) bool { return old == text || !n.moved && lettersOf(old) == lettersOf(text) })
}
