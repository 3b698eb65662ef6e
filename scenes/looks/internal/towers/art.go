package towers

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// towerLift is how far a tower's picture stands above its spot, and crystalLift
// how far its crystal does.
var towerLift, crystalLift = geom.V(0, -18), geom.V(0, -35)

// heroSprites holds each player's pictures, facing right, down, left and up.
var heroSprites = [sim.MaxPlayers][4]string{
	{"hero-right", "hero-down", "hero-left", "hero-up"},
	{"hero2-right", "hero2-down", "hero2-left", "hero2-up"},
}

func drawShadow(f *render.Frame, at geom.Vec, radius float64) {
	f.Blot(at, radius*1.7, radius*0.9, woodShadow.Fade(0.6))
}

// drawFootRing draws a pale ring underfoot, which finds a hero in any crowd.
func drawFootRing(f *render.Frame, t render.Thing) {
	feet := t.At.Add(geom.V(0, 13))
	f.Oval(feet, 20, 11, woodShadow.Fade(0.5))
	f.Oval(feet, 18, 9, ui.White)
	f.Oval(feet, 14, 6, stage.ByPlayer(t.Player, heroRed, heroBlue).Times(0.6))
}

func drawHero(f *render.Frame, t render.Thing) {
	drawFootRing(f, t)
	name, pose := classicStride(t)
	pose.Color = f.Flash(t)
	f.Sprite(sheet, name, pose)
	f.Bubble(t, 26, ui.White)
}

// classicStride returns the sprite and the pose of a hero under rules 1.
func classicStride(t render.Thing) (string, ui.Pose) {
	// A diagonal shows the side view.
	facing := int(math.Round(t.Angle/geom.Turn*4)+4) % 4
	if across := geom.Cos(t.Angle); math.Abs(across) > 0.5 {
		facing = 1 - int(math.Copysign(1, across))
	}
	pose := ui.Pose{At: t.At.Sub(geom.V(0, 4)), Frame: 1}
	if t.Vel != (geom.Vec{}) {
		pose.Frame, pose.Age = 0, t.Age
	}
	return heroSprites[t.Player-1][facing], pose
}

// fallenHero returns the art of a fallen hero, who calls for help while they can be raised.
func fallenHero(help string) render.Art {
	return func(f *render.Frame, t render.Thing) {
		drawShadow(f, t.At.Add(geom.V(0, 8)), 14)
		f.Sprite(sheet, stage.ByPlayer(t.Player, "hero-fallen", "hero2-fallen"), ui.Pose{At: t.At})
		drawRevival(f, t, help)
	}
}

func drawRevival(f *render.Frame, t render.Thing, help string) {
	if risen := rules.Revival.Of(t.Entity); risen != nil && !f.World.Over {
		f.Ring(t.At, 34, 9, woodShadow.Fade(0.6))
		f.Ring(t.At, 34, 2, ui.White.Fade(0.4+0.4*f.Pulse(50)))
		f.Arc(t.At, 34, geom.Up, *risen*geom.Turn, 6, towerGold)
		f.Text(help, t.At.Sub(geom.V(0, 50)), ui.Small, ui.Middle, ui.White)
	}
}

// drawFooting draws the ground under a tower, and returns the colour of its stone.
// The one that will be replaced next is ringed, and dull.
func drawFooting(f *render.Frame, t render.Thing) ui.Color {
	drawShadow(f, t.At.Add(geom.V(5, 11)), 20*geom.Ease(t.Age/12))
	if !rules.Tower.Of(t.Entity).Doomed {
		return ui.White
	}
	drawDottedRing(f, t.At.Add(geom.V(0, 4)), 28, 11, f.Time()*0.25, stage.ByPlayer(t.Player, heroRed, heroBlue))
	return ui.RGB(0xe8d0c8)
}

func drawClassicTower(f *render.Frame, t render.Thing) {
	risen, colour := geom.Ease(t.Age/12), drawFooting(f, t)
	f.Sprite(sheet, stage.ByPlayer(t.Player, "tower", "tower2"), ui.Pose{At: t.At.Add(towerLift), Age: t.Age, Sunk: 1 - risen, Color: colour})
	if risen == 1 {
		charge := 1 - float64(*c.Cooldown.Of(t.Entity))/float64(c.Weapon.Of(t.Entity).Reload)
		f.Glow(t.At.Add(crystalLift), 22, orbColour(t.Player).Fade(0.2+0.4*charge))
	}
}

func orbColour(player int) ui.Color { return stage.ByPlayer(player, crystal, towerGold) }

func drawOrb(f *render.Frame, t render.Thing) {
	// It leaves the crystal, and is down at the spiders' height within a few ticks.
	at := t.At.Add(crystalLift.Scale(1 - geom.Ease(t.Age/5)))
	drawShadow(f, t.At.Add(geom.V(0, 12)), 7)
	f.Glow(at, 28, orbColour(t.Player).Fade(0.5))
	f.Sprite(sheet, stage.ByPlayer(t.Player, "orb", "orb2"), ui.Pose{At: at, Age: t.Age})
}

// drawHidden lets heroes and spiders show through the tall things that they are behind.
func drawHidden(s *stage.Stage) {
	covers := make([]ui.Rect, 0, 128) // on the stack, and enough for a full field
	for e, kind := range c.Kind.Each(s.World) {
		if at := c.Position.Value(e); *kind == "tower" || *kind == rules.KindObstacle {
			covers = append(covers, ui.R(at.X-16, at.Y-56, 32, 56))
		}
	}
	for e, body := range c.Collider.Each(s.World) {
		if body.Layer != c.LayerPlayer && body.Layer != c.LayerEnemy {
			continue
		}
		at, draw := *c.Position.Of(e), s.Look.Art[c.Kind.Value(e)]
		if draw != nil && slices.ContainsFunc(covers, func(r ui.Rect) bool { return r.Inset(-body.Radius / 2).Holds(at) }) {
			t, strength := s.See(e), 0.5
			if body.Layer == c.LayerPlayer {
				strength = 0.8
			}
			s.Push()
			s.Tint(ui.White.Fade(strength))
			draw(s.Frame, t)
			s.Pop()
		}
	}
}
