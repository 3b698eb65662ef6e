package spaceattack

import (
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
)

func startFlying(pilot string) *reading {
	return startReading(rules.Campaign2(), sim.Options{Seed: 1, Players: 1, Wave: 1, Pilots: sim.Pilots{pilot}})
}

func (r *reading) hold(buttons sim.Buttons) { r.stage.Step(r.Step(sim.Input{buttons})) }

func TestEachFriendlyShotHasAPictureASoundAndAName(t *testing.T) {
	for name, gun := range guns {
		if name != shotRay && assets.Sprites()[string(sheet)][name] == nil {
			t.Errorf("%s has no sprite", name)
		}
		if gun.sound != "" && !assets.Sounds().Has(gun.sound) {
			t.Errorf("%s: there is no sound %s", name, gun.sound)
		}
		if !words.English().Has("source." + rules.ID + "." + name) {
			t.Errorf("%s has no name", name)
		}
	}
}

func TestEachSpecialIsHeardAndDrawn(t *testing.T) {
	for pilot, sound := range map[string]string{
		rules.PilotFalcon: "bomb", rules.PilotTrident: "fleet-anchor", rules.PilotAngler: "fleet-tractor", rules.PilotPrism: "fleet-mirror",
	} {
		idle, using := startFlying(pilot), startFlying(pilot)
		after := func(r *reading, press sim.Buttons) (heard bool, triangles int) {
			r.hold(0)
			r.hold(press)
			heard = r.stage.Audio.Playing(sound)
			for range 10 {
				r.hold(0)
			}
			r.stage.Particles.Clear()
			r.stage.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
			stage.DrawField(&r.stage)
			return heard, r.stage.Triangles()
		}
		_, without := after(idle, 0)
		if heard, with := after(using, sim.Alt); !heard || with <= without {
			t.Errorf("%s: heard is %v, and it is drawn with %d triangles, against %d without it", pilot, heard, with, without)
		}
	}
}

func TestAnchoredPodsAreHeardNoMoreThanTenTimesASecond(t *testing.T) {
	r, heard := startFlying(rules.PilotTrident), 0
	r.hold(0)
	for range sim.Second {
		if r.hold(sim.Fire | sim.Alt); r.stage.Audio.Playing("fleet-tine") {
			heard++
		}
	}
	if heard < 5 || heard > 10 {
		t.Errorf("their gun was heard %d times in a second", heard)
	}
}

func TestTheRaysOfAMovingShipAreOneBeam(t *testing.T) {
	r := startFlying(rules.PilotPrism)
	for range 18 {
		r.hold(sim.Fire | sim.Left)
	}
	var rays []*sim.Entity
	for shot := range c.Damage.Each(r.World) {
		rays = append(rays, shot)
	}
	if len(rays) < 4 {
		t.Fatalf("there are only %d rays", len(rays))
	}
	for i, next := range rays[1:] {
		if tail, joined := rayTail(r.stage.Frame, r.stage.See(rays[i])); !joined || tail != *c.Position.Of(next) {
			t.Errorf("ray %d ends at %v, and the next is at %v", i, tail, *c.Position.Of(next))
		}
	}
}

func TestAShipIsDrawnUntilItFliesHome(t *testing.T) {
	for name, test := range map[string]struct {
		endless, over, drawn bool
	}{
		"choosing an ending":      {drawn: true},
		"in endless play":         {endless: true, drawn: true},
		"finished":                {over: true},
		"at endless play's close": {endless: true, over: true},
	} {
		r := startFlying(rules.PilotFalcon)
		r.hold(0)
		r.Won, r.Endless, r.Over = true, test.endless, test.over
		r.stage.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
		before := r.stage.Triangles()
		for ship := range c.Pilot.Each(r.World) {
			drawFighter(r.stage.Frame, r.stage.See(ship))
		}
		if drawn := r.stage.Triangles() > before; drawn != test.drawn {
			t.Errorf("%s: drawn is %v", name, drawn)
		}
	}
}
