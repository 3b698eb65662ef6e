package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var campaignArt = map[string]render.Art{
	"hero": drawBuilder, "tower": drawTower, c.KindShot: drawShot, c.KindEnemyShot: drawSpit,
	rules.KindShell: drawShell, rules.KindWisp: drawWisp, rules.KindSilk: drawSilk, rules.KindObstacle: drawObstacle,
}

// designs is how each design of tower looks.
var designs = [rules.Designs]struct {
	head, icon string
	colour     ui.Color
}{
	rules.Gun:       {"tower-gun", "pick-gun", towerGold},
	rules.Scatter:   {"tower-scatter", "pick-scatter", heroRed},
	rules.Frost:     {"tower-frost", "pick-frost", crystal},
	rules.Lightning: {"tower-lightning", "pick-lightning", straw},
	rules.Mortar:    {"tower-mortar", "pick-mortar", emberOrange},
}

// stoneworkLift is how far the picture of a tower's stonework stands above its spot.
var stoneworkLift = geom.V(0, -5)

// headLift is how far its head does, and muzzleLift its weapon. Each level adds
// a course of stones.
func headLift(level int) geom.Vec { return geom.V(0, -21-4*float64(level)) }

func muzzleLift(level int) geom.Vec { return headLift(level).Sub(geom.V(0, 8)) }

func designIcon(d rules.Design) func(*render.Frame) {
	return func(f *render.Frame) { f.Sprite(sheet, designs[d].head, ui.Pose{Age: f.Time()}) }
}

// drawTower draws a tower of the campaign.
func drawTower(f *render.Frame, t render.Thing) {
	w, g := f.World, rules.Growth.Of(t.Entity)
	risen, colour := geom.Ease(t.Age/14), drawFooting(f, t)
	if g.Webbed {
		colour, t.Age = colour.Times(0.65), 0
	}
	if systems.Level(w, rules.UpgradeRoots) > 0 {
		f.Sprite(sheet, "roots", ui.Pose{At: t.At.Add(geom.V(0, 11))})
	}
	head, lift := t.Sprite.Name, headLift(g.Level)
	if g.Design == rules.Gun && !g.Webbed {
		if target, way := systems.NearestEnemy(w, t.At, g.Reach); target != nil && way.X < 0 {
			head = "tower-gun-left"
		}
	}
	if since := c.Weapon.Of(t.Entity).Reload - *c.Cooldown.Of(t.Entity); since >= 0 && since < 4 {
		lift.Y += ui.ArtPixel // recoil
	}
	f.Sprite(sheet, stage.ByPlayer(t.Player, "keep", "keep2"), ui.Pose{At: t.At.Add(stoneworkLift), Frame: g.Level - 1, Sunk: 1 - risen, Color: colour})
	f.Sprite(sheet, head, ui.Pose{At: t.At.Add(geom.V(0, -7).Lerp(lift, risen)), Age: t.Age, Sunk: 1 - risen, Color: colour})
	if rules.Surge.First(w).Left > 0 && !g.Webbed {
		f.Glow(t.At.Add(muzzleLift(g.Level)), 26, crystal.Fade(0.25+0.2*f.Pulse(30)))
	}
	if g.Mined {
		f.Sprite(sheet, "keg", ui.Pose{At: t.At.Add(geom.V(19, 7))})
	}
	for i := range g.Level {
		f.Sprite(sheet, "rank", ui.Pose{At: t.At.Add(geom.V(4*float64(2*i+1-g.Level), 20))})
	}
}

func drawObstacle(f *render.Frame, t render.Thing) {
	risen := 1.0
	if t.Born > 1 {
		risen = geom.Ease((t.Age - 10) / 30)
	}
	if thawed(f.World) {
		t.Sprite.Name = "pine-thawed"
	}
	f.Oval(t.At.Add(geom.V(6, 8)), 31*risen, 21*risen, woodShadow.Fade(0.28))
	f.Sprite(sheet, t.Sprite.Name, ui.Pose{At: t.At.Sub(geom.V(0, 18)), Frame: t.Sprite.Variant, Sunk: 1 - risen})
}

// drawShot draws a bolt, a pellet or a wisp's spark, with a trail that tells of
// its upgrades.
func drawShot(f *render.Frame, t render.Thing) {
	at, trail, length := t.At, ui.White.Fade(0.45), 12.0
	if t.Sprite.Name != "spark" {
		at = at.Add(muzzleLift(2).Scale(1 - geom.Ease(t.Age/9)))
	}
	if systems.Level(f.World, rules.UpgradeFreeze) > 0 {
		trail = crystal
	}
	if c.Traits.Value(t.Entity).Pierce > 0 {
		length = 30
	}
	f.Line(at, at.Sub(t.Vel.WithLen(min(length, 6*t.Age+1))), 2, trail)
	f.Sprite(sheet, t.Sprite.Name, ui.Pose{At: at, Angle: t.Vel.Angle()})
}

func drawShell(f *render.Frame, t render.Thing) {
	flown := t.Age / float64(*c.Lifetime.Of(t.Entity))
	drawShadow(f, t.At, 6)
	f.Sprite(sheet, t.Sprite.Name, ui.Pose{At: shellAt(t.At, flown)})
}

// shellAt returns where a shell is seen, above a point on the ground.
func shellAt(ground geom.Vec, flown float64) geom.Vec {
	return ground.Add(muzzleLift(2).Scale(1 - flown)).Sub(geom.V(0, 90*arch(flown)))
}

func drawWisp(f *render.Frame, t render.Thing) {
	f.Glow(t.At, 20, crystal.Fade(0.4))
	f.Sprite(sheet, "wisp", ui.Pose{At: t.At, Age: t.Age})
}

// drawBuilder draws a hero of the campaign, who may be caught in a web.
func drawBuilder(f *render.Frame, t render.Thing) {
	drawHero(f, t)
	if rules.Builder.Of(t.Entity).Snared {
		f.Sprite(sheet, "web", ui.Pose{At: t.At, Scale: geom.V(0.5, 0.5)})
	}
}

func drawSilk(f *render.Frame, t render.Thing) {
	if hero, way := systems.NearestAvatar(f.World, t.At); hero != nil && t.Vel != (geom.Vec{}) {
		f.Line(t.At, t.At.Add(way), 1, ui.White.Fade(0.7))
	}
	drawHopping(f, t, "silk")
}

// expiryBlink is the colour of a thing that flickers in its last two seconds.
func expiryBlink(f *render.Frame, t render.Thing) ui.Color {
	if float64(*c.Lifetime.Of(t.Entity))-t.Age > 2*sim.Second {
		return ui.White
	}
	return ui.White.Fade(0.3 + 0.7*f.Pulse(20))
}
