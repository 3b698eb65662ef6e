package scenes_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
)

func TestACardIsTakenByFingerMouseOrKeysOnAnyScreen(t *testing.T) {
	t.Parallel()
	for _, window := range []ui.Window{{W: 844, H: 390, Density: 1}, {W: 390, H: 844, Density: 1}} {
		p := newPlayer(t)
		p.resize(window)
		p.Play(gameOf("asteroids", "campaign"), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
		card := func(i int) geom.Vec { return p.find(strings.ToUpper(p.pick().Offers[i].Name)) }
		next := ebiten.KeyArrowRight
		if p.screen.Upright {
			next = ebiten.KeyArrowDown
		}
		for _, try := range []struct {
			how          string
			want         int
			choose, take func()
		}{
			{"finger", 0, func() { p.touch(geom.V(-9, -9)); p.touch(card(2)); p.wait(6); p.touch(card(0)) }, func() { p.touch(card(0)) }},
			{"keys", 2, func() { p.tap(next) }, func() { p.tap(ebiten.KeyEnter) }},
			{"mouse", 0, func() { p.click(geom.V(1, 1)); p.devices.Cursor = card(0) }, func() { p.click(card(0)) }},
		} {
			for c.Pick.Count(p.Running().World) == 0 {
				p.playWell(1)
			}
			p.wait(c.PickDeaf + 1)
			pick := func() *c.PickData { return c.Pick.First(p.Running().World) }
			try.choose()
			if p.wait(6); pick().Cursor != try.want || pick().Taken != 0 {
				t.Fatalf("%v, %s: at card %d and taken on tick %d, want it at %d and waiting", window, try.how, pick().Cursor, pick().Taken, try.want)
			}
			offer := pick().Offers[try.want]
			try.take()
			if p.wait(c.PickLinger + 6); pick() != nil || systems.Level(p.Running().World, offer.Name) != offer.Level {
				t.Fatalf("%v, %s: %s was not taken", window, try.how, offer.Name)
			}
		}
	}
}
