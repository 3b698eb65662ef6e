package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/geom"
)

// At any size and density the layout keeps its shape inside the window, the
// picture has every device pixel, and fills and letters start on whole ones.
func TestAnyWindowIsFittedAndSharp(t *testing.T) {
	canvas := NewCanvas(NewAtlas(nil))
	rapid.Check(t, func(t *rapid.T) {
		w := Window{
			W: float64(rapid.IntRange(200, 4000).Draw(t, "w")), H: float64(rapid.IntRange(200, 3000).Draw(t, "h")),
			Density: rapid.SampledFrom([]float64{1, 1.25, 1.5, 2, 3}).Draw(t, "density"),
		}
		s := NewScreen(w)
		canvas.Begin(s)
		placed, window := canvas.pixelsOf(s.Rect), image.Rectangle{Max: s.Pixels}
		if !placed.In(window.Inset(-1)) || placed.Dx() < window.Dx()-2 && placed.Dy() < window.Dy()-2 || float64(s.Pixels.X) < w.W*w.Density {
			t.Fatalf("the layout is at %v in %v", placed, window)
		}
		at := geom.V(rapid.Float64Range(0, 500).Draw(t, "x"), rapid.Float64Range(0, 500).Draw(t, "y"))
		canvas.Panel(R(at.X, at.Y, 33.3, 21.7), Slate, Edge)
		for _, v := range canvas.vertices {
			if v.DstX != float32(int(v.DstX)) || v.DstY != float32(int(v.DstY)) {
				t.Fatalf("a panel has a corner at %v, %v", v.DstX, v.DstY)
			}
		}
		canvas.Begin(s)
		canvas.Text("A", at, Normal, Middle, Ink)
		if x := float64(canvas.vertices[4].DstX) + Normal/glyphSize*s.Scale; math.Abs(x-math.Round(x)) > 0.01 {
			t.Fatalf("a letter starts at %v", x)
		}
	})
}

func TestTheTypefaceHasPlayersLetters(t *testing.T) {
	glyphs := NewAtlas(nil).glyphs
	for _, r := range "ÅŁЖΩ←↓×µ" {
		if glyphs[r].Empty() {
			t.Errorf("there is no %c", r)
		}
	}
}

func TestWrappingFitsAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, room := rapid.StringMatching(`([a-zЖ]{1,12} ){0,12}x`).Draw(t, "text"), rapid.Float64Range(Normal, 400).Draw(t, "room")
		lines := Wrap(text, Normal, room)
		if slices.ContainsFunc(lines, func(line string) bool { return Width(line, Normal) > room }) ||
			strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("wrapped as %q", lines)
		}
	})
}

func TestDraggingAListScrollsItAndChoosesNothing(t *testing.T) {
	var items []Item
	chosen := -1
	for i := range 20 {
		items = append(items, Item{Rect: R(0, float64(i)*50, 100, 50), Scrolls: true, Do: func() { chosen = i }})
	}
	m := Menu{Window: R(0, 0, 100, 200)}
	m.Set(items)
	stroke := func(from, to float64) {
		m.Update(Nav{Pointer: Pointer{At: geom.V(50, from), Down: true, Pressed: true}})
		m.Update(Nav{Pointer: Pointer{At: geom.V(50, to), Down: true}})
		m.Update(Nav{Pointer: Pointer{At: geom.V(50, to), Released: true}})
	}
	if stroke(175, 25); chosen != -1 {
		t.Errorf("a drag chose item %d", chosen)
	}
	if stroke(25, 25); chosen != 3 {
		t.Errorf("a tap after it chose item %d, want 3", chosen)
	}
}
