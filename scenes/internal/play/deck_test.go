package play

import (
	"fmt"
	"slices"
	"testing"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// target is a control as a rectangle with a radius round it, which describes both a square and a disc.
type target struct {
	name   string
	core   ui.Rect
	radius float64
}

func (a target) gapTo(b target) float64 {
	across := max(a.core.X-b.core.Right(), b.core.X-a.core.Right())
	down := max(a.core.Y-b.core.Bottom(), b.core.Y-a.core.Bottom())
	if across < 0 && down < 0 {
		return max(across, down) - a.radius - b.radius
	}
	return geom.V(max(across, 0), max(down, 0)).Len() - a.radius - b.radius
}

func within(inner, outer ui.Rect) bool {
	return outer.Inset(-0.01).Holds(inner.Min()) && outer.Inset(-0.01).Holds(geom.V(inner.Right(), inner.Bottom()))
}

func faultsOf(d deck) (faults []string) {
	screen := d.needs.screen
	targets := []target{{"the stick", ui.Around(d.Home, 0, 0), d.Radius}, {"pause", d.Pause, 0}, {"rewind", d.Rewind, 0}}
	for _, b := range d.Buttons {
		targets = append(targets, target{b.Label, ui.Around(b.At, 0, 0), b.Radius})
		if ui.Width(b.Label, ui.Small) > 2*b.Radius-8 {
			faults = append(faults, b.Label+" does not fit its button")
		}
		if (b.At.X < d.Home.X) != d.needs.left {
			faults = append(faults, b.Label+" is under the wrong thumb")
		}
	}
	for i, a := range targets {
		box := a.core.Inset(-a.radius)
		if min(box.W, box.H) < screen.Finger {
			faults = append(faults, a.name+" is too small")
		}
		if !within(box, screen.Safe) || screen.Upright && box.Y < screen.Safe.Bottom()-d.height {
			faults = append(faults, a.name+" is off the deck")
		}
		if !screen.Upright && !slices.ContainsFunc(d.thumbs, func(zone ui.Rect) bool { return within(box, zone) }) {
			faults = append(faults, a.name+" is where no look expects it")
		}
		if inZone := a.gapTo(target{core: d.Zone}) < -0.01; inZone != (i == 0) {
			faults = append(faults, a.name+" is on the wrong side of the stick's zone")
		}
		for _, b := range targets[:i] {
			if a.gapTo(b) < -0.01 {
				faults = append(faults, a.name+" overlaps "+b.name)
			}
		}
	}
	return faults
}

// eachLook has each mode's controls, as each of its pilots labels them, in each language.
func eachLook(do func(*looks.Look)) {
	for _, game := range games.All() {
		for i := range max(len(game.Offers.Pilots), 1) {
			options := sim.Options{Seed: 1, Players: 1, Wave: 1}
			if len(game.Offers.Pilots) > 0 {
				options.Pilots[0] = game.Offers.Pilots[i]
			}
			if game.Check(options) != nil { // a daily run has only the day's pilot
				continue
			}
			run := sim.Start(game, options)
			for _, language := range words.Languages() {
				do(looks.In(words.In(language)).NewStage(run).Look)
			}
		}
	}
}

func TestTouchControlsStayApartAndFitAFingerAtEachSizeForEitherHand(t *testing.T) {
	phones := []ui.Window{{W: 360, H: 640}, {W: 640, H: 360}, {W: 390, H: 844, Top: 47, Bottom: 34}, {W: 844, H: 390, Left: 47, Right: 47, Bottom: 21}, {W: 820, H: 1180}}
	known := map[string]bool{}
	eachLook(func(look *looks.Look) {
		turns := slices.ContainsFunc(look.Controls, func(c looks.Control) bool { return c.Fine })
		for _, window := range phones {
			window.Density = 2
			screen := ui.NewScreen(window)
			for i := range 5 * 4 {
				needs := deckNeeds{screen: screen, finger: max(screen.Finger, 44), size: 0.8 + 0.1*float64(i/4), look: look, left: i&1 > 0, aims: turns && i&2 > 0, canRewind: true}
				for _, fault := range faultsOf(needs.lay()) {
					if fault = fmt.Sprintf("%gx%g at %.1f: %s", window.W, window.H, needs.size, fault); !known[fault] {
						known[fault] = true
						t.Error(fault)
					}
				}
			}
		}
	})
}
