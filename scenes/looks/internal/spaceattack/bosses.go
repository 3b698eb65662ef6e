package spaceattack

import (
	"math"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// bosses are in the order of the guide, each with its limbs.
var bosses = []stage.Enemy{
	bossBody("mantis", green, 34, 5000, map[string]stage.Effect{rules.AttackSlash: lunge, rules.AttackPounce: lunge}),
	bossLimb("mantis-claw", drawClaw, green, 18),

	bossBody("hive", amber, 46, 10_000, map[string]stage.Effect{rules.AttackMines: hatch}),
	bossLimb("hive-pod", drawPod, violet, 17),

	bossBody("empress", violet, 40, 25_000, map[string]stage.Effect{rules.AttackLance: scorch, rules.AttackCrown: scorch, rules.AttackDarts: hatch}),
	bossLimb("empress-wing", drawLimb, pink, 30),
	bossLimb("empress-cannon", drawLimb, cyan, 17),
}

func bossBody(kind string, colour ui.Color, radius float64, points int, attacks map[string]stage.Effect) stage.Enemy {
	return stage.Enemy{
		Kind: kind, Color: colour, Radius: radius, Death: burst, Sound: "explosion", Attacks: attacks, Points: []int{points},
		Art: func(f *render.Frame, t render.Thing) { drawBoss(f, t, colour) },
	}
}

func bossLimb(kind string, art render.Art, colour ui.Color, radius float64) stage.Enemy {
	return stage.Enemy{Kind: kind, Art: art, Color: colour, Radius: radius, Death: burst, Sound: "explosion", Unlisted: true}
}

func lunge(s *stage.Stage, e sim.Event) {
	s.Camera.Shake(float64(e.Value) / 9)
	s.Audio.Play("lunge", e.At)
}

func scorch(s *stage.Stage, e sim.Event) {
	stage.Ray(s, e, pink.Fade(0.7))
	s.Audio.Play("scorch", e.At)
}

// softFlash is [render.Frame.Flash] for what is so large, and hit so often, that white would be a strobe.
func softFlash(f *render.Frame, t render.Thing) ui.Color {
	return ui.White.Mix(f.Flash(t), 0.14)
}

func raging(boss *sim.Entity) bool { return strings.HasSuffix(c.Sprite.Value(boss).Name, "-rage") }

// drawBoss draws a boss's body.
func drawBoss(f *render.Frame, t render.Thing, aura ui.Color) {
	if raging(t.Entity) {
		aura = ui.Red
	}
	f.Cloud(t.At, 130, 120, aura.Fade(0.16+0.08*f.Pulse(90)).Light())
	pose := bossPose(t.Kind, t.At, 1)
	pose.Age, pose.Color = t.Age, softFlash(f, t)
	f.Sprite(sheet, t.Sprite.Name, pose)
}

// bossPose poses a boss, or a limb on its right (1) or left (-1). All face the
// ships but the Empress and the Monarch, who hold their crowns high.
func bossPose(kind string, at geom.Vec, side float64) ui.Pose {
	if strings.HasPrefix(kind, "empress") && kind != "empress-cannon" || strings.HasPrefix(kind, "monarch") {
		return ui.Pose{At: at, Scale: geom.V(-side, 1)}
	}
	return ui.Pose{At: at, Scale: geom.V(-side, -1)}
}

// drawLimb draws a part of a boss, mirrored on one side, and its health once it is hurt.
func drawLimb(f *render.Frame, t render.Thing) {
	limb := rules.Limb.Of(t.Entity)
	pose := bossPose(t.Kind, t.At, math.Copysign(1, limb.Joint.X))
	pose.Age, pose.Color = t.Age, softFlash(f, t)
	if strings.HasSuffix(t.Kind, "-wing") { // shots leave across it, and must be the brighter
		pose.Color = pose.Color.Times(0.78)
	}
	f.Sprite(sheet, t.Sprite.Name, pose)
	if hp := c.Health.Of(t.Entity).HP; hp < limb.Full {
		bar := ui.Around(t.At.Add(geom.V(0, f.Size(sheet, t.Sprite.Name).Y/2+2)), 28, 2)
		f.Fill(bar.Inset(-2), ui.Black.Fade(0.7))
		bar.W *= float64(hp) / float64(limb.Full)
		f.Fill(bar, ui.Red)
	}
}

// drawClaw draws a claw, on an arm that grows as it is thrust out.
func drawClaw(f *render.Frame, t render.Thing) {
	limb, joint := rules.Limb.Of(t.Entity), "mantis-joint"
	if body := f.World.Find(limb.Body); body != nil {
		if raging(body) {
			t.Sprite.Name, joint = "mantis-claw-rage", "mantis-joint-rage"
		}
		arm, wrist := f.See(body).At.Add(limb.Joint).Sub(t.At), t.At.Sub(geom.V(0, 24))
		for d := arm.Len(); d > 4; d -= 16 {
			f.Sprite(sheet, joint, ui.Pose{At: wrist.Add(arm.WithLen(d))})
		}
	}
	drawLimb(f, t)
}

// drawPod draws a pod, and the drops of honey that tie it to the hive.
func drawPod(f *render.Frame, t render.Thing) {
	joint := rules.Limb.Of(t.Entity).Joint
	for i := range 3 {
		f.Fill(ui.Around(t.At.Sub(joint.WithLen(16+stage.Wrap(t.Age*0.3+float64(i)*8, 24))), 4, 4), ui.Gold.Fade(0.8))
	}
	drawLimb(f, t)
}

// dyingBoss is a dead boss, which shakes and whitens until it bursts.
func dyingBoss(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	at.X += 5 * spent * math.Sin(spent*70)
	pose := bossPose(p.Name, at, 1)
	pose.Color = ui.White.Times(1 + 4*spent*spent)
	f.Sprite(sheet, p.Name, pose)
}

// fallingLimb is a limb that falls away, too dark to be taken for a danger.
func fallingLimb(f *render.Frame, p *render.Particle, at geom.Vec, spent float64) {
	pose := bossPose(p.Name, at, math.Copysign(1, p.Spin))
	pose.Angle, pose.Color = p.Angle, ui.White.Times(0.6).Fade(2*(1-spent))
	f.Sprite(sheet, p.Name, pose)
}
