package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

// missiles is how each shot and shell of the players' is seen and heard, by its sprite.
var missiles = map[string]struct {
	sound  string
	trail  float64 // px
	colour ui.Color
	low    bool // it does not come down from a tower's head
}{
	"bolt":       {sound: "tower-shot", trail: 12, colour: ui.White},
	"spear":      {sound: "spear", trail: 60, colour: ui.White},
	"dart":       {sound: "dart", trail: 16, colour: straw},
	"pellet":     {sound: "scatter", trail: 12, colour: ui.White},
	"flame":      {sound: "flame"},
	"stone-shot": {sound: "stones", trail: 14, colour: stoneGrey},
	"shell":      {sound: "mortar"},
	"bomb":       {sound: "bombard"},
	"pot":        {sound: "pot"},
	"spark":      {trail: 12, colour: ui.White, low: true},
	"star":       {sound: "star-fall", low: true},
	"saw":        {sound: "saw"},
	"shard":      {trail: 18, colour: iceWhite, low: true},
	"firefly":    {low: true},
}

func drawMissile(f *render.Frame, t render.Thing) {
	m, pose := missiles[t.Sprite.Name], ui.Pose{At: t.At, Angle: t.Vel.Angle(), Age: t.Age}
	if !m.low {
		pose.At = pose.At.Add(muzzleLift(rules.BranchLevel).Scale(1 - geom.Ease(t.Age/9)))
	}
	if systems.Level(f.World, rules.UpgradeFreeze) > 0 {
		m.colour = crystal
	}
	if m.trail > 0 {
		f.Line(pose.At, pose.At.Sub(t.Vel.WithLen(min(m.trail, 6*t.Age+1))), 2, m.colour.Fade(0.6))
	}
	switch t.Sprite.Name {
	case "flame":
		grown := min(0.7+t.Age/16, 1.6)
		pose.Angle, pose.Scale = pose.Angle-geom.Turn/4, geom.V(grown, grown)
		pose.Color = ui.White.Fade((float64(*c.Lifetime.Of(t.Entity)) - t.Age) / 6)
	case "saw":
		drawShadow(f, t.At.Add(geom.V(0, 10)), 11)
		pose.Angle = t.Age * 0.45
	case "firefly":
		f.Disc(t.At, 13+3*f.Pulse(40), emberOrange.Fade(0.35))
		f.Disc(t.At, 9, straw.Fade(0.7))
	}
	f.Sprite(sheet, t.Sprite.Name, pose)
}

var volleyEffects = map[string]stage.Effect{
	c.EventShot: showVolley, c.EventZap: showArc, c.EventBlast: showLanding, rules.EventChill: showFrost,
	rules.EventLey: showLey, rules.EventShatter: showShatter, campaign.EventEvolve: showEvolving,
}

func showVolley(s *stage.Stage, e sim.Event) {
	m, friendly := missiles[e.Sprite]
	if !friendly {
		showShot(s, e)
		return
	}
	flash := render.Particle{Shape: render.Flipbook, Sheet: sheet, Name: "glint", At: muzzle(s, e.At).Add(e.Vel.WithLen(16)), Life: 8}
	if e.Kind == rules.KindShell {
		flash.Name, flash.At, flash.Vel, flash.Life = "puff", muzzle(s, e.At), geom.V(0, -50), 26
	}
	s.Particles.Add(flash)
	s.Audio.Play(m.sound, e.At)
}

// showArc shows one leap of lightning. A smiter's falls from the sky too.
func showArc(s *stage.Stage, e sim.Event) {
	from, to, colour, sound := e.At, e.At.Add(e.Vel), towerGold, "zap"
	switch e.Sprite {
	case "tower-tempest":
		colour, sound = heroBlue, "tempest"
	case "tower-smiter":
		sound = "smite"
		s.Particles.Add(render.Particle{Shape: skyBolt, At: to, Size: 170, Color: towerGold, Frame: s.Particles.Len(), Life: 16})
		shock(s, to, 34, straw)
		stain(s, "crater", to, 2)
	}
	if e.Value == 0 {
		from = muzzle(s, from)
		s.Audio.Play(sound, e.At)
	}
	way := to.Sub(from)
	s.Particles.Add(render.Particle{Shape: forkedBolt, At: from, Angle: way.Angle(), Size: way.Len(), Color: colour, Frame: s.Particles.Len(), Life: 10})
}

// skyBolt is thick lightning that comes down from Size above. Frame picks its kinks.
func skyBolt(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	var points [6]geom.Vec
	for i := range points {
		points[i] = at.Add(geom.V(float64(i%2)*(10+16*render.Noise(p.Frame, i)), -p.Size*float64(i)/float64(len(points)-1)))
	}
	left := 1 - spent
	f.Stroke(points[:], false, 14*left, woodShadow.Fade(0.5*left))
	f.Stroke(points[:], false, 10*left, p.Color)
	f.Stroke(points[:], false, 4*left, ui.White)
}

// showFrost throws a glacier's ice or a rime's flakes out to its reach.
func showFrost(s *stage.Stage, e sim.Event) {
	reach, sprite, sound := float64(e.Value), "", "freeze"
	switch e.Sprite {
	case "tower-glacier":
		sprite, sound = "shard", "glacier"
	case "tower-rime":
		sprite, sound = "rime", "rime"
	}
	for i := 0; i < 10 && sprite != ""; i++ {
		angle := geom.Turn*float64(i)/10 + float64(s.World.Tick)
		s.Particles.Add(render.Particle{Shape: render.Decal, Sheet: sheet, Name: sprite, At: e.At, Angle: angle, Vel: geom.Polar(angle, 7*reach), Drag: 0.1, Ground: true, Life: 26})
	}
	shock(s, e.At, reach, crystal.Fade(0.6))
	s.Audio.Play(sound, e.At)
}

// showLanding shows a blast. With a dozen towers at work, only the greatest shake the field.
func showLanding(s *stage.Stage, e sim.Event) {
	radius := float64(e.Value)
	switch e.Sprite {
	case rules.KindStar:
		shock(s, e.At, radius, straw)
		glints(s, 8, e.At, straw)
		s.Particles.Burst(5, 6*radius, render.Particle{Shape: render.Decal, Sheet: sheet, Name: "rank", At: e.At, Drag: 0.08, Life: 30})
		s.Audio.Play("star-burst", e.At)
	case "pot":
		chips(s, 12, 4*radius, e.At, emberOrange)
		s.Audio.Play("pot-break", e.At)
	case "bomb":
		showBlast(s, e)
		chips(s, 12, 4*radius, e.At, stoneGrey)
		s.Audio.Play("stomp", e.At)
	default:
		showBlast(s, e)
	}
}
