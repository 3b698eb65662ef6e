package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems"
)

func TestACardIsTakenByFingerMouseOrKeysOnAnyScreen(t *testing.T) {
	for _, window := range []ui.Window{{W: 844, H: 390, Density: 1}, {W: 390, H: 844, Density: 1}} {
		r := newRig(t)
		r.Resize(window)
		r.settings.FineAim = false
		r.Play(gameOf("asteroids", "campaign"), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
		card := func(i int) geom.Vec { return looks.Cards(r.playing.area())[i].Centre() }
		next := ebiten.KeyArrowRight
		if r.screen.Upright {
			next = ebiten.KeyArrowDown
		}
		for _, try := range []struct {
			how          string
			want         int
			choose, take func()
		}{
			{"finger", 0, func() { r.touch(geom.V(-9, -9)); r.touch(card(2)); r.wait(6); r.touch(card(0)) }, func() { r.touch(card(0)) }},
			{"keys", 2, func() { r.tap(next) }, func() { r.tap(ebiten.KeyEnter) }},
			{"mouse", 0, func() { r.click(geom.V(1, 1)); r.devices.Cursor = card(0) }, func() { r.click(card(0)) }},
		} {
			for c.Pick.Count(r.Running().World) == 0 {
				r.playWell(1)
			}
			r.wait(c.PickDeaf + 1)
			pick := func() *c.PickData { return c.Pick.First(r.Running().World) }
			try.choose()
			if r.wait(6); pick().Cursor != try.want || pick().Taken != 0 {
				t.Fatalf("%v, %s: at card %d and taken on tick %d, want it at %d and waiting", window, try.how, pick().Cursor, pick().Taken, try.want)
			}
			offer := pick().Offers[try.want]
			try.take()
			if r.wait(c.PickLinger + 6); pick() != nil || systems.Level(r.Running().World, offer.Name) != offer.Level {
				t.Fatalf("%v, %s: %s was not taken", window, try.how, offer.Name)
			}
		}
	}
}
