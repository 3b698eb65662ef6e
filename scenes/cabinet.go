package scenes

import (
	"fmt"
	"math"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games"
)

// The size of a cabinet, unzoomed.
const cabinetW, cabinetH = 296, 344

// cabinet is one game in the menu, with its bot playing on its screen.
type cabinet struct {
	*App
	game  sim.Game // in the mode that is shown
	demo  *demo
	saved *replay.Replay // the run to continue, if there is one
	light float64        // from 0 to 1
}

func (cab *cabinet) findSavedRun() {
	var err error
	cab.saved, err = cab.profile.SavedRun(cab.game.ID)
	if cab.report(err); cab.saved == nil {
		return
	}
	if game, err := games.Find(cab.game.ID, cab.saved.Mode); err == nil {
		cab.game = game
	}
}

func (cab *cabinet) resume() {
	cab.load(cab.saved, cab.resumeRun, func(err error) {
		cab.report(cab.profile.SetRunAside(cab.game.ID, err))
		cab.toLobby()
	})
}

func (cab *cabinet) update(chosen bool) {
	if cab.demo == nil || cab.demo.run.Game.Mode != cab.game.Mode || cab.twist() != nil && cab.demo.run.Options.Seed != cab.seedFor(cab.game) {
		cab.demo = cab.newDemo(cab.game)
	}
	cab.demo.update(cab.App)
	if chosen {
		cab.light = min(cab.light+0.15, 1)
	} else {
		cab.light = max(cab.light-0.1, 0)
	}
}

// twist returns today's, while the cabinet shows its daily run.
func (cab *cabinet) twist() *c.TwistData { return c.Twist.First(cab.demo.run.World) }

func (cab *cabinet) draw(place ui.Rect, players int, focused bool) {
	c, accent := cab.canvas, lookOf(cab.game).Accent
	c.Push()
	c.Place(place.Min(), place.W/cabinetW)
	if !cab.renderOptions().Low {
		c.Cloud(geom.V(cabinetW/2, 150), 250, 260, accent.Fade(0.4*cab.light).Light())
	}
	c.Cloud(geom.V(cabinetW/2, cabinetH-4), 210, 26, ui.Black.Mix(accent, 0.6*cab.light).Fade(0.8))
	c.Tint(ui.RGB(0xb4b0c8).Mix(ui.White, cab.light))
	cab.drawBody(accent)
	cab.drawScreen(ui.R(24, 70, 248, 164))
	cab.drawDeck(accent)
	cab.drawRecord(ui.R(20, 290, 256, 48), players)
	if focused {
		cab.drawInvitation(geom.V(cabinetW/2, 264), accent)
	}
	c.Pop()
}

func (cab *cabinet) drawBody(accent ui.Color) {
	c, shell := cab.canvas, ui.RGB(0x1c1840).Mix(accent, 0.1)
	c.Gradient(ui.R(8, 2, 280, cabinetH-2), shell, shell.Times(0.5))
	for _, x := range [...]float64{6, 282} {
		c.Gradient(ui.R(x, 0, 8, cabinetH), accent.Times(0.55), accent.Times(0.25))
		c.Gradient(ui.R(x+2, 0, 2, cabinetH), accent.Mix(ui.White, 0.4*cab.light), accent.Times(0.5))
	}
	c.Fill(ui.R(14, 0, 268, 60), ui.Black)
	c.Sprite("menu", "marquee-"+cab.game.ID, ui.Pose{At: geom.V(cabinetW/2, 30)})
	c.Fill(ui.R(14, 58, 268, 2), accent.Times(0.7))
}

// drawScreen shows the part of the field round the player, at half size or more.
func (cab *cabinet) drawScreen(glass ui.Rect) {
	c, stage := cab.canvas, cab.demo.stage
	c.Fill(glass.Inset(-6), ui.RGB(0x05040e))
	c.Border(glass.Inset(-2), 2, ui.RGB(0x38344c))
	field := stage.Area()
	zoom := max(0.5, glass.W/field.W)
	half := geom.V(glass.W, glass.H).Scale(0.5 / zoom)
	focus := geom.V(geom.Clamp(cab.demo.camera.X, half.X, field.W-half.X), geom.Clamp(cab.demo.camera.Y, half.Y, field.H-half.Y))
	if field.H > field.W { // on an upright field, sweep between the player and the enemy
		focus.Y = geom.Ramp(half.Y, field.H-half.Y, 0.5-0.8*math.Cos(float64(cab.demo.run.Tick)/110))
	}
	c.Push()
	c.Clip(glass)
	c.Place(glass.Centre().Sub(focus.Scale(zoom)), zoom)
	stage.Options = cab.renderOptions()
	stage.DrawField(c, cab.lag)
	c.Pop()
	if twist := cab.twist(); twist != nil {
		ribbon := ui.R(glass.X, glass.Y, glass.W, 38)
		c.Fill(ribbon, ui.Night.Fade(0.8))
		c.Text("TODAY'S TWIST", ribbon.Centre().Sub(geom.V(0, 10)), ui.Small, ui.Middle, ui.Muted)
		c.Text(strings.ToUpper(twist.Name), ribbon.Centre().Add(geom.V(0, 7)), ui.Normal, ui.Middle, ui.Gold)
	}
	c.Quad(glass.Min(), glass.Min().Add(geom.V(130, 0)), glass.Min().Add(geom.V(0, 110)), glass.Min().Add(geom.V(40, 110)), ui.White.Fade(0.09), ui.Color{})
}

// drawDeck draws the stick and buttons, which move as the bot plays.
func (cab *cabinet) drawDeck(accent ui.Color) {
	c, held := cab.canvas, cab.demo.run.Input[0]
	top := ui.RGB(0x2c2858).Mix(accent, 0.16)
	c.Quad(geom.V(14, 242), geom.V(282, 242), geom.V(0, 278), geom.V(cabinetW, 278), top.Times(0.7), top)
	c.Gradient(ui.R(0, 278, cabinetW, 8), accent.Times(0.8), accent.Times(0.35))
	c.Sprite("menu", "joystick", ui.Pose{At: geom.V(42, 252), Frame: 1 + int(systems.Direction(held).X)})
	for i, b := range [...]sim.Buttons{sim.Fire, sim.Alt} {
		pose := ui.Pose{At: geom.V(238+float64(i)*28, 264-float64(i)*6), Color: [...]ui.Color{ui.Red, accent}[i]}
		if held.Has(b) {
			pose.Frame = 1
		}
		c.Sprite("menu", "button", pose)
	}
}

func (cab *cabinet) drawInvitation(at geom.Vec, accent ui.Color) {
	text := "PLAY"
	if cab.saved != nil {
		text = "CONTINUE"
	}
	glow := 0.5 + 0.5*math.Sin(float64(cab.ticks)/12)
	cab.canvas.Panel(ui.Around(at.Sub(geom.V(0, 4)), 144, 28), ui.Night.Mix(accent, 0.2+0.2*glow), accent)
	cab.canvas.Text(text, at.Sub(geom.V(0, 4)), ui.Normal, ui.Middle, ui.White)
}

// drawRecord shows the mode's best score and medals.
func (cab *cabinet) drawRecord(plate ui.Rect, players int) {
	c, game := cab.canvas, cab.game
	c.Panel(plate, ui.Night, ui.Edge.Times(0.7))
	caption := strings.ToUpper(game.Mode) + " BEST"
	if players > 1 {
		caption += ", 2P"
	}
	best := cab.scores.Best(profile.Table{Game: game.ID, Mode: game.Mode, Players: players})
	if game.Mode == games.Daily {
		var streak int
		best, streak = cab.progress.Of(game.ID, game.Mode).Today(cab.host.Now())
		caption = fmt.Sprintf("TODAY, STREAK %d", streak)
	}
	c.Text(caption, plate.Min().Add(geom.V(10, 14)), ui.Small, ui.Left, ui.Muted)
	c.Text(ui.Thousands(best), plate.Min().Add(geom.V(10, 32)), ui.Fit(ui.Thousands(best), ui.Normal, 150), ui.Left, ui.Gold)
	for i := range 3 {
		cab.medal(game, i, geom.V(plate.Right()-76+28*float64(i), plate.Centre().Y))
	}
}
