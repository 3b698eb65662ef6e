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

// heroIDs name the heroes' sprites too: ID faces down, and there are ID-up, ID-side
// and ID-fallen. Player two's begin with ID2.
var heroIDs = [...]string{"mason", "tinker", "porter", "piper"}

func heroID(w *sim.World, player int) string { return w.Options.Pilots[player-1] }

func heroSprite(w *sim.World, player int, view string) string {
	return heroID(w, player) + stage.ByPlayer(player, "", "2") + view
}

// heroLift is how far a hero's picture stands above their spot.
var heroLift = geom.V(0, -9)

// drawRimmed draws a sprite within a white rim, which no spider has, and a dark one for the snow.
func drawRimmed(f *render.Frame, name string, pose ui.Pose) {
	rim := func(width float64, colour ui.Color) {
		for _, out := range [...]geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			edge := pose
			edge.At, edge.Color = pose.At.Add(out.Scale(width)), colour
			f.Sprite(sheet, name, edge)
		}
	}
	rim(3*ui.ArtPixel, ui.Black)
	rim(2*ui.ArtPixel, ui.Black)
	rim(ui.ArtPixel, ui.White.Times(16))
	f.Sprite(sheet, name, pose)
}

func drawHeroes(s *stage.Stage) {
	for e, kind := range c.Kind.Each(s.World) {
		switch *kind {
		case rules.KindDecoy:
			drawDecoy(s.Frame, s.See(e))
		case c.KindWreck:
			t := s.See(e)
			drawShadow(s.Frame, t.At.Add(geom.V(0, 8)), 16)
			s.Sprite(sheet, heroSprite(s.World, t.Player, "-fallen"), ui.Pose{At: t.At})
			drawRevival(s.Frame, t, s.Words.Say("towers.help"))
		}
	}
	for hero := range rules.Builder.Each(s.World) {
		drawNamedHero(s.Frame, s.See(hero))
		drawWounds(s, hero)
	}
}

func drawNamedHero(f *render.Frame, t render.Thing) {
	special := rules.Special.Of(t.Entity)
	drawFootRing(f, t)
	if load := f.World.Find(special.Carrying); load != nil {
		tower := f.See(load)
		tower.At = t.At.Add(carryLift.Scale(geom.Ease((f.Time() - float64(special.Used) + 1) / 8)))
		drawWorks(f, tower)
	} else { // among towers as pale as they are, a rim is not enough
		drawArrowhead(f, t.At.Sub(geom.V(0, 42+2*math.Round(f.Pulse(60)))), geom.V(0, 7), ui.White)
	}
	view, pose := stride(t)
	if systems.Level(f.World, rules.UpgradeBanner) > 0 {
		back := -math.Copysign(1, pose.Scale.X)
		f.Sprite(sheet, stage.ByPlayer(t.Player, "pennant", "pennant2"), ui.Pose{At: t.At.Add(geom.V(24*back, -28)), Age: t.Age, Scale: geom.V(back, 1)})
	}
	if pose.Color = f.Flash(t); special.Used < special.Rolling && f.World.Tick <= special.Rolling {
		rolled := (f.Time() - float64(special.Used)) / float64(special.Rolling-special.Used)
		pose.Angle, pose.At = pose.Scale.X*rolled*geom.Turn, t.At
	}
	drawRimmed(f, heroSprite(f.World, t.Player, view), pose)
	if rules.Builder.Of(t.Entity).Snared {
		f.Sprite(sheet, "web", ui.Pose{At: t.At, Scale: geom.V(0.5, 0.5)})
	}
	t.At = pose.At
	f.Bubble(t, 32, ui.White)
}

// stride returns which view of a hero is seen, and its pose. A diagonal shows the side.
func stride(t render.Thing) (view string, pose ui.Pose) {
	pose = ui.Pose{At: t.At.Add(heroLift), Frame: 1, Scale: geom.V(1, 1)}
	if t.Vel.Len() > 40 { // faster than a gale pushes them
		pose.Frame, pose.Age = 0, t.Age
	}
	switch way := geom.Polar(t.Angle, 1); {
	case math.Abs(way.X) > 0.5:
		view, pose.Scale.X = "-side", math.Copysign(1, way.X)
	case way.Y < 0:
		view = "-up"
	}
	return view, pose
}
