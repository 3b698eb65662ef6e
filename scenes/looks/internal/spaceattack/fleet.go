package spaceattack

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// addFleet lays the ships of rules 2 over a look, with all that they fire and tow.
func addFleet(l *stage.Look) {
	l.Art = stage.With(l.Art, map[string]render.Art{
		"ship": drawFighter, captive.Kind: drawCaughtFighter, c.KindShot: drawVolley,
		rules.KindPod: drawGunPod, rules.KindThrall: drawThrall, rules.KindPhantom: drawPhantom, "wingman": drawWingman,
	})
	l.Effects = stage.With(l.Effects, fleetEffects)
	l.Effects[c.EventShot] = showVolleys(l.Effects[c.EventShot])
	l.Under = stage.InTurn(l.Under, forEachFighter(drawCeiling, drawSpecial, drawGrazeReach))
	l.Over = stage.InTurn(l.Over, forEachFighter(drawGauges, drawCockpits))
	l.Tick = stage.InTurn(l.Tick, soundFleet)
	l.Charging = nil

	for _, id := range [...]string{rules.PilotFalcon, rules.PilotTrident, rules.PilotAngler, rules.PilotPrism} {
		l.AddPilot(id, func(f *render.Frame) { drawPortrait(f, id, geom.V(0, -3)) })
	}
	l.AddEntry("near-miss", func(f *render.Frame) {
		drawDashedRing(f, geom.Vec{}, 23, violet)
		f.Sprite(sheet, "ship-falcon", ui.Pose{Color: steel})
		drawCockpit(f, geom.Vec{}, portraitCockpit)
	})
	l.AddEntry("twin", func(f *render.Frame) {
		drawPortrait(f, rules.PilotPrism, geom.V(-9, -5))
		drawPortrait(f, rules.PilotPrism, geom.V(9, 0))
	})
	for _, kind := range [...]string{rules.CapsuleFan, rules.CapsuleLaser, rules.CapsuleSeeker, rules.CapsuleBomb} {
		l.AddEntry(capsuleEntry(kind), stage.SpriteIcon(sheet, kind))
	}
}

// capsuleEntry returns the id of a capsule's row in the guide of rules 2.
func capsuleEntry(kind string) string { return "piloted-" + kind }

// forEachFighter returns a layer that draws some things for each ship. One that is
// flying home is a particle instead.
func forEachFighter(draws ...func(s *stage.Stage, ship render.Thing)) func(*stage.Stage) {
	return func(s *stage.Stage) {
		if homeward(s.World) {
			return
		}
		for ship := range c.Pilot.Each(s.World) {
			for _, draw := range draws {
				draw(s, s.See(ship))
			}
		}
	}
}

func livery(player int) ui.Color { return stage.ByPlayer(player, cyan, amber) }
