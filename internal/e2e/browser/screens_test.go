//go:build e2e

package browser

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// colours counts the colours in a part of a picture.
func colours(picture image.Image, part image.Rectangle) int {
	seen := map[color.Color]bool{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			seen[picture.At(x, y)] = true
		}
	}
	return len(seen)
}

// Each screen is entered on a small device, where frames are quick, and then
// turned and stretched to the others.
func TestTheMenuAndEachGameAreDrawnOnEveryShapeOfScreen(t *testing.T) {
	b, address := newTab(t, phone), newHost(t, siteFiles).address()
	look := func(name string) {
		for _, d := range []device{
			{ui.Window{W: 390, H: 844, Density: 1, Top: 47, Bottom: 34}, true},
			{ui.Window{W: 844, H: 390, Density: 1, Left: 47, Right: 47, Bottom: 21}, true},
			{ui.Window{W: 1920, H: 1080, Density: 1}, false},
		} {
			if !d.touch {
				b.press(key{"KeyB", "b", 'B'}) // any key puts the touch controls away
			}
			b.showOn(d)
			b.frames(2)
			picture := b.photograph(fmt.Sprintf("%.0fx%.0f-%s", d.W, d.H, name))
			if n := colours(picture, picture.Bounds()); n < 50 || picture.Bounds().Dx() != int(d.W) {
				t.Errorf("%s on %v is a picture of %v in %d colours", name, d, picture.Bounds(), n)
			}
			if got, want := eval[[4]float64](b, "arcadePage.insets"), [4]float64{d.Top, d.Right, d.Bottom, d.Left}; got != want {
				t.Errorf("the arcade keeps clear of %v, and %v is covered", got, want)
			}
		}
		b.showOn(phone)
	}
	b.goTo(address)
	b.await(menu)
	b.frames(16) // of the transition
	look("menu")
	for _, game := range games.IDs() {
		b.goTo(address + "?invincible&wave=2&seed=1&game=" + game)
		b.await(playing(game))
		b.hurry()
		b.awaitButtons(game, 0, 0)
		look(game)
	}
}
