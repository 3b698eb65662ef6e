package looks

import (
	"math"
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

var towersArt = map[string]render.Art{
	"hero":      drawHero,
	"spider":    drawSpider,
	"tower":     drawTower,
	c.KindShot:  drawOrb,
	c.KindWreck: drawFallenHero,
}

// towerLift is how far a tower's picture stands above its spot, and crystalLift
// how far its crystal does.
var towerLift, crystalLift = geom.V(0, -18), geom.V(0, -35)

// heroSprites holds each player's pictures, facing right, down, left and up.
var heroSprites = [sim.MaxPlayers][4]string{
	{"hero-right", "hero-down", "hero-left", "hero-up"},
	{"hero2-right", "hero2-down", "hero2-left", "hero2-up"},
}

func shadow(f *render.Frame, at geom.Vec, radius float64) {
	f.Blot(at, radius*1.7, radius*0.9, woodShadow.Fade(0.6))
}

func drawHero(f *render.Frame, t render.Thing) {
	// A pale ring underfoot finds the hero in any crowd.
	feet := t.At.Add(geom.V(0, 13))
	f.Oval(feet, 20, 11, woodShadow.Fade(0.5))
	f.Oval(feet, 18, 9, ui.White)
	f.Oval(feet, 14, 6, of(t.Player, heroRed, heroBlue).Times(0.6))
	// A diagonal shows the side view.
	facing := int(math.Round(t.Angle/geom.Turn*4)+4) % 4
	if across := geom.Cos(t.Angle); math.Abs(across) > 0.5 {
		facing = 1 - int(math.Copysign(1, across))
	}
	pose := ui.Pose{At: t.At.Sub(geom.V(0, 4)), Frame: 1, Color: f.Flash(t)}
	if t.Vel != (geom.Vec{}) {
		pose.Frame, pose.Age = 0, t.Age
	}
	f.Sprite(meadow, heroSprites[t.Player-1][facing], pose)
	f.Bubble(t, 26, ui.White)
}

func drawFallenHero(f *render.Frame, t render.Thing) {
	shadow(f, t.At.Add(geom.V(0, 8)), 14)
	f.Sprite(meadow, of(t.Player, "hero-fallen", "hero2-fallen"), ui.Pose{At: t.At})
	if risen := towers.Revival.Of(t.Entity); risen != nil && !f.World.Over {
		f.Ring(t.At, 34, 9, woodShadow.Fade(0.6))
		f.Ring(t.At, 34, 2, ui.White.Fade(0.4+0.4*f.Pulse(50)))
		f.Arc(t.At, 34, geom.Up, *risen*geom.Turn, 6, towerGold)
		f.Text("HELP!", t.At.Sub(geom.V(0, 46)), ui.Small, ui.Middle, ui.White)
	}
}

func drawSpider(f *render.Frame, t render.Thing) { crawl(f, t, f.Flash(t)) }

// crawl draws a spider in a colour. Its legs move only when it does.
func crawl(f *render.Frame, t render.Thing, colour ui.Color) {
	if !f.Low {
		shadow(f, t.At.Add(geom.V(2, 5)), t.Radius)
	}
	pose := ui.Pose{At: t.At, Angle: t.Angle, Frame: int(t.ID), Color: colour}
	if t.Vel != (geom.Vec{}) {
		pose.Age = t.Age
	}
	f.Sprite(meadow, t.Sprite.Name, pose)
}

// drawFooting draws the ground under a tower, and returns the colour of its stone.
// The one that will be replaced next is ringed, and dull.
func drawFooting(f *render.Frame, t render.Thing) ui.Color {
	shadow(f, t.At.Add(geom.V(5, 11)), 20*geom.Ease(t.Age/12))
	if !towers.Tower.Of(t.Entity).Doomed {
		return ui.White
	}
	dotted(f, t.At.Add(geom.V(0, 4)), 28, 11, f.Time()*0.25, of(t.Player, heroRed, heroBlue))
	return ui.RGB(0xe8d0c8)
}

func drawTower(f *render.Frame, t render.Thing) {
	risen, colour := geom.Ease(t.Age/12), drawFooting(f, t)
	f.Sprite(meadow, of(t.Player, "tower", "tower2"), ui.Pose{At: t.At.Add(towerLift), Age: t.Age, Sunk: 1 - risen, Color: colour})
	if risen == 1 {
		charge := 1 - float64(*c.Cooldown.Of(t.Entity))/float64(c.Weapon.Of(t.Entity).Reload)
		f.Glow(t.At.Add(crystalLift), 22, orbColour(t.Player).Fade(0.2+0.4*charge))
	}
}

func orbColour(player int) ui.Color { return of(player, crystal, towerGold) }

func drawOrb(f *render.Frame, t render.Thing) {
	// It leaves the crystal, and is down at the spiders' height within a few ticks.
	at := t.At.Add(crystalLift.Scale(1 - geom.Ease(t.Age/5)))
	shadow(f, t.At.Add(geom.V(0, 12)), 7)
	f.Glow(at, 28, orbColour(t.Player).Fade(0.5))
	f.Sprite(meadow, of(t.Player, "orb", "orb2"), ui.Pose{At: at, Age: t.Age})
}

// drawHidden lets heroes and spiders show through the tall things that they are behind.
func drawHidden(s *Stage) {
	covers := make([]ui.Rect, 0, 24)
	for e, kind := range c.Kind.Each(s.World) {
		if at := c.Position.Value(e); *kind == "tower" || *kind == towers.KindObstacle {
			covers = append(covers, ui.R(at.X-16, at.Y-56, 32, 56))
		}
	}
	for e, body := range c.Collider.Each(s.World) {
		if body.Layer != c.LayerPlayer && body.Layer != c.LayerEnemy {
			continue
		}
		at := *c.Position.Of(e)
		if slices.ContainsFunc(covers, func(r ui.Rect) bool { return r.Inset(-body.Radius / 2).Holds(at) }) {
			t, strength := s.See(e), 0.5
			if body.Layer == c.LayerPlayer {
				strength = 0.8
			}
			s.Push()
			s.Tint(ui.White.Fade(strength))
			s.Look.art[t.Kind](&s.Frame, t)
			s.Pop()
		}
	}
}
