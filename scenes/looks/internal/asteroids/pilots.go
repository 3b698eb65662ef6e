package asteroids

import (
	"math"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/asteroids"
	"github.com/arcade/arcade/systems/render"
)

// pilot is how a pilot's ship looks. Its outline is ship-ID.
type pilot struct {
	id     string
	size   float64                                    // of its picture, against a classic ship's
	gun    render.Art                                 // optional: what moves on its hull
	raised func(*render.Frame, render.Thing, float64) // optional: its alt, with so many ticks left
}

var pilots = []pilot{
	{id: "scout", size: 1.1, raised: drawRaisedShield},
	{id: "shepherd", size: 1.15, gun: drawLoadedOrb},
	{id: "lancer", size: 1.1, gun: drawRails},
	{id: "bull", size: 1.2, raised: drawBowWave},
}

func pilotOf(w *sim.World, player int) *pilot {
	for i := range pilots {
		if pilots[i].id == w.Options.Pilots[max(player, 1)-1] {
			return &pilots[i]
		}
	}
	return &pilots[0]
}

func (p *pilot) outline() art.Outline { return render.Outline("ship-"+p.id, 0) }

// picture is for the menu and the guide.
func (p *pilot) picture(f *render.Frame) {
	t := render.Thing{Angle: geom.Up + 0.5 + 0.1*math.Sin(f.Time()*0.03), Player: 1}
	f.Glow(t.At, 30, shipCyan.Fade(0.35))
	streak(f, geom.Polar(t.Angle, -8), geom.Polar(t.Angle, -16-4*f.Pulse(7)), 4, flameOrange)
	f.Vector(p.outline(), t.At, t.Angle, shipSize*p.size, shipCyan)
	if p.gun != nil {
		p.gun(f, t)
	}
}

// drawPilots comes after the shots and the sparks, so that no ship is lost in its own fire.
func drawPilots(f *render.Frame) {
	const reach = 40
	for ship := range c.Pilot.Each(f.World) {
		t := f.See(ship)
		for _, t.At = range stage.Images(f, t.At, reach) {
			drawPilot(f, t)
		}
	}
}

// drawPilot draws a ship with what it owns, and the state of its alt.
func drawPilot(f *render.Frame, t render.Thing) {
	p, colour := pilotOf(f.World, t.Player), shipColour(t.Player)
	f.Blot(t.At, 28, 28, ui.Black)
	f.Push()
	f.Tint(ui.White.Fade(0.55)) // they must not blur its silhouette
	drawFittings(f, t)
	f.Pop()
	if t.Player == 2 {
		f.Wire(render.Outline("second-player", 0), t.At, t.Angle, shipSize*p.size, colour)
	}
	drawHull(f, t, p.outline(), shipSize*p.size)
	if p.gun != nil {
		p.gun(f, t)
	}
	if left := float64(rules.Deflector.Of(t.Entity).Until) - f.Time(); left > 0 && p.raised != nil {
		p.raised(f, t, left)
	} else {
		drawCharge(f, t)
	}
}

func drawPilotWreck(f *render.Frame, t render.Thing) {
	drawPieces(f, t, pilotOf(f.World, t.Player).outline())
}

// loaded returns how near a ship's gun is to firing again, from 0 to 1.
func loaded(t render.Thing) float64 {
	if t.Entity == nil {
		return 1
	}
	return 1 - float64(c.Cooldown.Value(t.Entity))/float64(max(c.Weapon.Value(t.Entity).Reload, 1))
}

func drawLoadedOrb(f *render.Frame, t render.Thing) {
	at, colour := t.At.Add(geom.Polar(t.Angle, -1.7)), shipColour(t.Player)
	f.Glow(at, 12*loaded(t), colour)
	f.Disc(at, 3.2*loaded(t), colour.Mix(ui.White, 0.6))
}

// drawRails lights the lancer's spine as it reloads, and gives it a sight once it has.
func drawRails(f *render.Frame, t render.Thing) {
	ahead, colour := geom.Polar(t.Angle, 1), shipColour(t.Player)
	f.Line(t.At.Add(ahead.Scale(-6)), t.At.Add(ahead.Scale(-6+28*loaded(t))), 2, colour.Mix(ui.White, 0.7*loaded(t)))
	if t.Entity != nil {
		streak(f, t.At.Add(ahead.Scale(34)), ahead.Scale(200*loaded(t)), 0.7, colour.Fade(0.4))
	}
}
