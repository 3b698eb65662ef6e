package towers

import (
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

func soundFlood(s *stage.Stage, e sim.Event) { s.Audio.Play("flood-horn", e.At) }

// tickFloods beats out the last seconds before each flood.
func tickFloods(s *stage.Stage) {
	for e, flood := range rules.Flood.Each(s.World) {
		if left := flood.Due - s.World.Tick; left > 0 && left <= 2*sim.Second && left%sim.Second == 0 {
			s.Audio.Play("flood-beat", *c.Position.Of(e))
		}
	}
}

// drawFloodFronts stains the stretch of the rim that a flood will cross, and marches chevrons in from it.
func drawFloodFronts(s *stage.Stage) {
	const depth, chevrons, arm = 64, 7, 11
	for e, flood := range rules.Flood.Each(s.World) {
		t := s.See(e)
		in, strength := geom.Polar(t.Angle, 1), min(t.Age/15, 1)
		if s.World.Tick > flood.Due { // the spiders now speak for themselves
			strength = 0.4
		}
		s.Quad(flood.From, flood.To, flood.From.Add(in.Scale(depth)), flood.To.Add(in.Scale(depth)), bloodRed.Fade((0.5+0.2*s.Pulse(60))*strength), ui.Color{})
		for i := range 2 * chevrons {
			gone := stage.Wrap(s.Time()/70+float64(i/chevrons)/2, 1)
			tip := flood.From.Lerp(flood.To, (float64(i%chevrons)+0.5)/chevrons).Add(in.Scale(arm + gone*depth))
			drawChevron(s, tip, in, arm, ui.White.Fade(strength*min(2*(1-gone), 1)))
		}
	}
}

func drawChevron(s *stage.Stage, tip, way geom.Vec, arm float64, colour ui.Color) {
	back, wing := tip.Sub(way.Scale(arm*0.8)), way.Perp().Scale(arm)
	points := []geom.Vec{back.Add(wing), tip, back.Sub(wing)}
	s.Stroke(points, false, 7, woodShadow.Fade(0.7*float64(colour.A)))
	s.Stroke(points, false, 3.5, colour)
}

// drawFloodBadges says what is coming, how many and how soon, until the first of them does.
func drawFloodBadges(s *stage.Stage) {
	const radius = 25
	zoom := 1.0
	if s.Hints.Upright {
		zoom = 1.5
	}
	for e, flood := range rules.Flood.Each(s.World) {
		t, left := s.See(e), float64(flood.Due)-s.Time()
		if left <= 0 {
			continue
		}
		s.Push()
		s.Place(inTheClear(s, ui.Around(s.World.Field.Clamp(t.At, 48*zoom), 88*zoom, 88*zoom)).Centre(), zoom)
		s.Tint(ui.White.Fade(min(t.Age/8, left/8)))
		if hero, way := systems.NearestAvatar(s.World, t.At); hero != nil && way.Len() < 130*zoom {
			s.Tint(ui.White.Fade(0.45))
		}
		s.Disc(geom.Vec{}, radius+4, woodShadow)
		s.Disc(geom.Vec{}, radius-2, s.Look.Ground)
		s.Arc(geom.Vec{}, radius, geom.Up, geom.Turn*min(left/rules.FloodWarning, 1), 5, alarmRed)
		picture := s.Look.Picture(t.Sprite.Name)
		if picture == nil { // the one kind that the guide leaves out
			picture = stage.SpriteIcon(sheet, "spiderling")
		}
		picture(s.Frame)
		s.Text(s.Words.Say("towers.flood.count", "spiders", strconv.Itoa(flood.Count)), geom.V(0, radius+8), ui.Normal, ui.Middle, ui.White)
		clock := geom.V(radius-1, 3-radius)
		s.Disc(clock, 13, woodShadow)
		s.Disc(clock, 11, bloodRed)
		s.Text(strconv.Itoa(int(math.Ceil(left/sim.Second))), clock, ui.Normal, ui.Middle, ui.White)
		s.Pop()
	}
}
