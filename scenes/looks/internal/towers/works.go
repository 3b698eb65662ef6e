package towers

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// carryLift is how far above their spot a porter holds a tower.
var carryLift = geom.V(0, -40)

// drawStandingWorks draws a tower on the ground. One that is carried is drawn with its porter.
func drawStandingWorks(f *render.Frame, t render.Thing) {
	if rules.Works.Of(t.Entity).Carried {
		return
	}
	drawShadow(f, t.At.Add(geom.V(5, 11)), 20*geom.Ease(t.Age/14))
	if systems.Level(f.World, rules.UpgradeRoots) > 0 {
		f.Sprite(sheet, "roots", ui.Pose{At: t.At.Add(geom.V(0, 11))})
	}
	drawWorks(f, t)
	level := rules.Growth.Of(t.Entity).Level
	for i := range level {
		f.Sprite(sheet, "rank", ui.Pose{At: t.At.Add(geom.V(4*float64(2*i+1-level), 20))})
	}
}

// drawWorks draws a tower that was bought with silk. A cracked one hangs its head.
func drawWorks(f *render.Frame, t render.Thing) {
	g, works := rules.Growth.Of(t.Entity), rules.Works.Of(t.Entity)
	risen, idle := geom.Ease(t.Age/14), g.Webbed || works.Cracked > 0
	head := ui.Pose{At: t.At.Add(geom.V(0, -7).Lerp(headLift(g.Level), risen)), Sunk: 1 - risen, Color: ui.White.Times(0.6)}
	head.At.Y -= (f.Size(sheet, t.Sprite.Name).Y - f.Size(sheet, designs[g.Design].head).Y) / 2 // a branch's is taller
	if !idle {
		head.Color, head.Age = ui.White, t.Age
		animateHead(f, t, &head)
	}
	f.Sprite(sheet, stage.ByPlayer(t.Player, "keep", "keep2"), ui.Pose{At: t.At.Add(stoneworkLift), Frame: g.Level - 1, Sunk: head.Sunk, Color: head.Color})
	if works.Cracked > 0 {
		head.At, head.Angle = head.At.Add(geom.V(8, 5)), 0.35
	}
	f.Sprite(sheet, t.Sprite.Name, head)
	switch {
	case works.Cracked > 0:
		f.Sprite(sheet, "cracks", ui.Pose{At: t.At.Add(stoneworkLift)})
	case g.Webbed: // the web itself lies at its foot
		f.Sprite(sheet, "web", ui.Pose{At: head.At, Scale: geom.V(0.5, 0.5)})
	case works.Stirred:
		rise := stage.Wrap(t.Age/50, 1)
		f.Sprite(sheet, "note", ui.Pose{At: head.At.Add(geom.V(22, -4-20*rise)), Frame: int(t.Age / 50), Color: straw.Fade(3 * (1 - rise))})
	}
}

// animateHead turns a gun to the nearest spider, and jolts any head that has just fired.
func animateHead(f *render.Frame, t render.Thing, head *ui.Pose) {
	g := rules.Growth.Of(t.Entity)
	if g.Design == rules.Gun || g.Design == rules.Scatter && g.Level >= rules.BranchLevel {
		if target, way := systems.NearestEnemy(f.World, t.At, g.Reach); target != nil {
			head.Scale = geom.V(math.Copysign(1, way.X), 1)
		}
	}
	if since := c.Weapon.Of(t.Entity).Reload - *c.Cooldown.Of(t.Entity); since >= 0 && since < 4 {
		head.At.Y += ui.ArtPixel
	}
}

// drawTowerNeeds marks the towers that a hero should walk to and mend, and the one that a porter would lift.
func drawTowerNeeds(s *stage.Stage) {
	bob := 2 * math.Round(2*s.Pulse(40))
	for tower, works := range rules.Works.Each(s.World) {
		if works.Cracked > 0 {
			over := c.Position.Of(tower).Add(muzzleLift(rules.Growth.Of(tower).Level)).Sub(geom.V(10, 22+bob))
			drawRimmed(s.Frame, "mend", ui.Pose{At: s.World.Field.Clamp(over, 14)})
		}
	}
	for hero := range rules.Special.Each(s.World) {
		if tower := inHoistReach(s.World, hero); tower != nil {
			for _, side := range [...]float64{-27, 27} {
				drawArrowhead(s.Frame, c.Position.Of(tower).Add(geom.V(side, -bob)), geom.V(0, -5), ui.White)
			}
		}
	}
}

var worksEffects = map[string]stage.Effect{
	rules.EventGrow: func(s *stage.Stage, e sim.Event) {
		if campaignEffects[rules.EventGrow](s, e); e.Value == rules.BranchLevel {
			s.Particles.Add(render.Particle{Shape: blow, At: e.At.Add(headLift(e.Value)), Size: 60, Color: towerGold, Life: 24})
			s.Audio.Play("tower-branch", e.At)
		}
	},
	rules.EventSell: func(s *stage.Stage, e sim.Event) {
		crumble(s, e, e.Sprite, geom.V(0, -7))
		tossReels(s, e.At.Add(towerLift), 5)
		s.Audio.Play("tower-sell", e.At)
	},
	rules.EventSmash: func(s *stage.Stage, e sim.Event) {
		chips(s, 24, 320, e.At.Add(towerLift), stoneGrey)
		stain(s, "tower-rubble", e.At.Add(geom.V(0, 8)), 4)
		s.Camera.Shake(5)
		s.Audio.Play("tower-crumble", e.At)
	},
	rules.EventMend: func(s *stage.Stage, e sim.Event) {
		glints(s, 10, e.At.Add(towerLift), ui.White)
		shock(s, e.At, 40, leafGreen)
		s.Audio.Play("tower-mend", e.At)
	},
}
