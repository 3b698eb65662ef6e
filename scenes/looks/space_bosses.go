package looks

import (
	"math"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// flinch is [render.Frame.Flash] for what is so large, and hit so often, that white would be a strobe.
func flinch(f *render.Frame, t render.Thing) ui.Color {
	return ui.White.Mix(f.Flash(t), 0.14)
}

func raging(boss *sim.Entity) bool { return strings.HasSuffix(c.Sprite.Value(boss).Name, "-rage") }

// drawQueen draws a boss's body.
func drawQueen(f *render.Frame, t render.Thing) {
	aura := insects[t.Kind].colour
	if raging(t.Entity) {
		aura = ui.Red
	}
	f.Cloud(t.At, 130, 120, aura.Fade(0.16+0.08*f.Pulse(90)).Light())
	pose := looming(t.Kind, t.At, 1)
	pose.Age, pose.Color = t.Age, flinch(f, t)
	f.Sprite(space, t.Sprite.Name, pose)
}

// looming poses a boss, or a limb on its right (1) or left (-1). All face the
// ships but the Empress, who holds her crown high and turns her sting on them.
func looming(kind string, at geom.Vec, side float64) ui.Pose {
	if strings.HasPrefix(kind, "empress") && kind != "empress-cannon" {
		return ui.Pose{At: at, Scale: geom.V(-side, 1)}
	}
	return ui.Pose{At: at, Scale: geom.V(-side, -1)}
}

// drawLimb draws a part of a boss, mirrored on one side, and its health once it is hurt.
func drawLimb(f *render.Frame, t render.Thing) {
	limb := spaceattack.Limb.Of(t.Entity)
	pose := looming(t.Kind, t.At, math.Copysign(1, limb.Joint.X))
	pose.Age, pose.Color = t.Age, flinch(f, t)
	f.Sprite(space, t.Sprite.Name, pose)
	if hp := c.Health.Of(t.Entity).HP; hp < limb.Full {
		bar := ui.Around(t.At.Add(geom.V(0, f.Size(space, t.Sprite.Name).Y/2+2)), 28, 2)
		f.Fill(bar.Inset(-2), ui.Black.Fade(0.7))
		bar.W *= float64(hp) / float64(limb.Full)
		f.Fill(bar, ui.Red)
	}
}

// drawClaw draws a claw, on an arm that grows as it is thrust out.
func drawClaw(f *render.Frame, t render.Thing) {
	limb, joint := spaceattack.Limb.Of(t.Entity), "mantis-joint"
	if body := f.World.Find(limb.Body); body != nil {
		if raging(body) {
			t.Sprite.Name, joint = "mantis-claw-rage", "mantis-joint-rage"
		}
		arm, wrist := f.See(body).At.Add(limb.Joint).Sub(t.At), t.At.Sub(geom.V(0, 24))
		for d := arm.Len(); d > 4; d -= 16 {
			f.Sprite(space, joint, ui.Pose{At: wrist.Add(arm.WithLen(d))})
		}
	}
	drawLimb(f, t)
}

// drawPod draws a pod, and the drops of honey that tie it to the hive.
func drawPod(f *render.Frame, t render.Thing) {
	joint := spaceattack.Limb.Of(t.Entity).Joint
	for i := range 3 {
		f.Fill(ui.Around(t.At.Sub(joint.WithLen(16+wrapped(t.Age*0.3+float64(i)*8, 24))), 4, 4), ui.Gold.Fade(0.8))
	}
	drawLimb(f, t)
}

// spaceWarnings draws the telegraphs. Where shots will come out, a ball of light gathers.
func spaceWarnings(s *Stage) {
	const gather = 45 // ticks
	var last geom.Vec
	for _, mark := range c.Telegraph.Each(s.World) {
		if mark.Shape != c.MarkCharge {
			s.Telegraph(*mark, ui.RGB(0xff6470))
			continue
		}
		at, due := mark.At, 1-(float64(mark.Lands)-s.Time())/gather
		if attacker := s.World.Find(mark.Attacker); mark.Follows && attacker != nil {
			at = s.See(attacker).At.Add(mark.Offset)
		}
		if due <= 0 || at == last { // a salvo has many marks in one place
			continue
		}
		last = at
		s.Glow(at, mark.Radius*(1+1.4*due), spacePink.Fade(0.3+0.6*due))
		s.Disc(at, mark.Radius*0.45*due, spacePink.Mix(ui.White, due))
		for i := range int(mark.Radius / 2) {
			way := wrapped(1-due*2+float64(i%2)/2, 1)
			s.Fill(ui.Around(at.Add(geom.Polar(float64(i)*2.4, mark.Radius*2.2*way)), 4, 4), ui.White.Fade(1-way))
		}
	}
}

// shudder is a dead boss, which shakes and whitens until it bursts.
func shudder(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	at.X += 5 * spent * math.Sin(spent*70)
	pose := looming(p.Name, at, 1)
	pose.Color = ui.White.Times(1 + 4*spent*spent)
	f.Sprite(space, p.Name, pose)
}

// tumble is a limb that falls away, too dark to be taken for a danger.
func tumble(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	pose := looming(p.Name, at, math.Copysign(1, p.Spin))
	pose.Angle, pose.Color = p.Angle, ui.White.Times(0.6).Fade(2*(1-spent))
	f.Sprite(space, p.Name, pose)
}
