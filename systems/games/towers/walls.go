package towers

import (
	"slices"

	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	cc "github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
)

// wall is a line of obstacles that walkers must go round. The obstacles are its picture,
// and stop spit; walkers meet the smooth line, so that none catches between two stones.
var wall = sim.NewComponent[wallData]()

type wallData struct {
	from, along geom.Vec // along is a unit
	length      float64
}

const (
	wallRadius = 24
	stoneGap   = 38
	mostWalls  = 6
)

// nearest returns the point of the wall's middle line that is nearest to another.
func (l *wallData) nearest(to geom.Vec) geom.Vec {
	return l.from.Add(l.along.Scale(geom.Clamp(to.Sub(l.from).Dot(l.along), 0, l.length)))
}

// landscape is an act's ground. Each lays its walls its own way.
type landscape struct {
	obstacle string
	// lie returns the angle of a wall whose middle is at an offset from the centre.
	lie func(luck *sim.Rand, offset geom.Vec) float64
}

var landscapes = [cc.Acts]landscape{
	{"boulder", func(_ *sim.Rand, offset geom.Vec) float64 { return geom.V(offset.X/3, offset.Y).Perp().Angle() }}, // a broken ring
	{"pillar", func(luck *sim.Rand, _ geom.Vec) float64 { return geom.Down * float64(luck.IntN(2)) }},              // streets
	{"pine", func(luck *sim.Rand, _ geom.Vec) float64 { return geom.Turn / 8 * float64(2*luck.IntN(2)-1) }},        // slanting rows
}

// drawWalls draws lots for an act's walls, which leave room for a boss between them and at the edges, and a clearing in the middle.
func drawWalls(w *sim.World, act int) (walls []wallData) {
	const tries, pass, clearing = 400, 2*wallRadius + 82, 125
	luck := frame.Stream(w, "ground", act)
	for try := 0; try < tries && len(walls) < mostWalls; try++ {
		middle := geom.V(luck.Between(0, field.W), luck.Between(0, field.H))
		stones := 6 - 4*try/tries - luck.IntN(2)/(1+2*try/tries) // the long ones first, while there is room
		l := wallData{along: geom.Polar(landscapes[act].lie(&luck, middle.Sub(field.Centre())), 1), length: float64((stones - 1) * stoneGap)}
		l.from = middle.Sub(l.along.Scale(l.length / 2))
		fits := true
		for i := range stones {
			at := l.from.Add(l.along.Scale(float64(i * stoneGap)))
			fits = fits && field.Holds(at, -wallRadius-76) && at.Sub(field.Centre()).Len() > clearing &&
				!slices.ContainsFunc(walls, func(other wallData) bool { return other.nearest(at).Sub(at).Len() < pass })
		}
		if fits {
			walls = append(walls, l)
		}
	}
	return walls
}

// layWalls moves on to this wave's ground, if it is a new one. A tower that a wall would
// cover is paid back in full, and the others stay.
func layWalls(w *sim.World) {
	act := cc.ActOf(w.Wave)
	if laid := obstacleGround.First(w); laid != nil && *laid == act {
		return
	}
	obstacleGround.RemoveHolders(w)
	wall.RemoveHolders(w)
	paths.RemoveHolders(w)
	walls := drawWalls(w, act)
	w.Spawn(paths.With(chart(walls)))
	for n, l := range walls {
		w.Spawn(wall.With(l))
		for i := 0; float64(i*stoneGap) <= l.length; i++ {
			archetypes.Thing(w, archetypes.ThingSpec{Kind: KindObstacle, Sprite: c.SpriteData{Name: landscapes[act].obstacle, Variant: n + i}, At: l.from.Add(l.along.Scale(float64(i * stoneGap)))},
				obstacleGround.With(act), c.Collider.With(c.ColliderData{Layer: c.LayerTerrain, Radius: wallRadius}))
		}
		for tower, works := range Works.Each(w) {
			if !works.Carried && distance(tower, l.nearest(*c.Position.Of(tower))) < wallRadius+14 {
				refund(w, tower, works.Spent)
			}
		}
	}
	w.Commit() // so that nests can keep clear of them
}

// clearOfWalls returns the nearest place at which a circle touches no wall.
func clearOfWalls(w *sim.World, at geom.Vec, radius float64) geom.Vec {
	for _, l := range wall.Each(w) {
		if out := at.Sub(l.nearest(at)); out.Len2() < (wallRadius+radius)*(wallRadius+radius) {
			if out == (geom.Vec{}) {
				out = l.along.Perp()
			}
			at = l.nearest(at).Add(out.WithLen(wallRadius + radius))
		}
	}
	return at
}

func keepOutOfWalls(w *sim.World) {
	for hero := range Builder.Each(w) {
		*c.Position.Of(hero) = clearOfWalls(w, *c.Position.Of(hero), c.Collider.Of(hero).Radius)
	}
	for _, p := range prey.Rows(w) {
		if p.plight.sphere&walking != 0 && p.body.Layer == c.LayerEnemy {
			*p.at = clearOfWalls(w, *p.at, p.body.Radius)
		}
		*p.at = field.Clamp(*p.at, -60) // however hard it was shoved
	}
}
