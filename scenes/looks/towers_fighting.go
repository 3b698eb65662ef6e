package looks

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// muzzle returns where the weapon is of the tower on a spot; with none, the spot.
func (s *Stage) muzzle(spot geom.Vec) geom.Vec {
	for tower, g := range towers.Growth.Each(s.World) {
		if c.Position.Of(tower).Sub(spot).Len() < 1 {
			return spot.Add(muzzleLift(g.Level))
		}
	}
	return spot
}

func keepShot(s *Stage, e sim.Event) {
	flash := render.Particle{Shape: render.Flipbook, Sheet: meadow, Name: "glint", At: s.muzzle(e.At), Life: 8}
	switch cmp.Or(e.Sprite, e.Kind) {
	case "spit":
		s.play("spit", e.At)
		return
	case "bolt":
		flash.At.X += math.Copysign(18, e.Vel.X)
		s.play("tower-shot", e.At)
	case "pellet":
		flash.At = flash.At.Add(e.Vel.WithLen(14))
		s.play("scatter", e.At)
	case towers.KindShell:
		flash.Name, flash.Vel, flash.Life = "puff", geom.V(0, -50), 26
		s.play("mortar", e.At)
	}
	s.fx.Add(flash)
}

func breedHit(s *Stage, e sim.Event) {
	switch {
	case e.Value == 0: // its death shows it
	case e.Kind == "hero":
		s.shock(e.At, 90, alarmRed)
		s.chips(16, 220, e.At, of(e.Player, heroRed, heroBlue))
		s.fx.Add(render.Particle{Shape: render.Decal, Sheet: meadow, Name: "heart", At: e.At, Vel: geom.V(50, -230), Fall: 700, Spin: 0.15, Life: 44})
		s.jolt(7)
		s.play("hero-hurt", e.At)
	default:
		s.chips(2, 150, e.At, breeds[e.Kind])
		s.play("thud", e.At)
	}
}

// breedKill is modest about small fry, who die by the dozen.
func breedKill(s *Stage, e sim.Event) {
	s.chips(5, 150, e.At, breeds[e.Kind])
	s.smoke(2, 14, e.At, breeds[e.Kind])
	s.play("spider-death", e.At)
	if e.Kind == "spiderling" {
		return
	}
	s.stain("splat", e.At, 7)
	if small := e.Kind == "spider" || e.Kind == "runner"; !small {
		s.fx.Add(render.Particle{Shape: render.Flipbook, Sheet: meadow, Name: "burst", At: e.At, Life: 21})
		s.points(e)
	} else if towers.Spider.Count(s.World) < 40 && e.Value > 0 {
		s.label(strconv.Itoa(e.Value), e.At.Sub(geom.V(0, 10)), ui.Small, ui.Ink)
	}
}

func keepBlast(s *Stage, e sim.Event) {
	radius := float64(e.Value)
	if e.Kind == towers.KindBlight {
		s.smoke(4, radius, e.At, leafGreen.Fade(0.8))
		return
	}
	s.stain("crater", e.At, 5)
	s.shock(e.At, radius, emberOrange)
	s.smoke(e.Value/8, radius, e.At, ui.RGB(0x756e80))
	s.smoke(e.Value/6, radius*0.7, e.At, emberOrange)
	s.smoke(e.Value/14, radius*0.3, e.At, towerGold)
	s.jolt(radius/20 - 2)
	s.play("explosion", e.At)
}

func spiderAttack(s *Stage, e sim.Event) {
	radius := float64(e.Value)
	switch e.Cause {
	case towers.AttackLeap, towers.AttackPounce, towers.AttackQuake:
		s.stain("crater", e.At, 6)
		s.shock(e.At, radius, ui.White)
		s.smoke(e.Value/3, radius, e.At, s.ground().dust)
		s.chips(e.Value/4, 260, e.At, stoneGrey)
		s.jolt(radius / 10)
		s.play("stomp", e.At)
	case towers.AttackHowl, towers.AttackCharge:
		s.shock(e.At, 240, alarmRed)
		s.jolt(3)
		s.play("howl", e.At)
	case towers.AttackWeb, towers.AttackNet, towers.AttackEggs:
		s.smoke(4, 30, e.At, ui.White.Fade(0.7))
		s.play("web", e.At)
	}
}
