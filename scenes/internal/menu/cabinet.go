package menu

import (
	"math"
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games"
)

// The size of a cabinet, unzoomed.
const cabinetW, cabinetH = 296, 344

// cabinet is one game in the menu, with its bot playing on its screen.
type cabinet struct {
	services
	game  sim.Game // in the mode that is shown, which the mouse may be previewing
	modes []string // all that the game has
	mode  string   // that is chosen
	demo  *demo
	light float64 // from 0 to 1
}

func (cab *cabinet) saved() []*replay.Replay { return cab.records.Waiting(cab.game.ID) }

// continues reports whether a press on the cabinet goes on with a saved run. A
// lone player's is not for two, nor a room's for a phone, which has no controls for a second player.
func (cab *cabinet) continues(players int) bool {
	return slices.ContainsFunc(cab.saved(), func(r *replay.Replay) bool {
		return r.Players >= players && (r.Players == 1 || cab.k.Input.SeatsTwo())
	})
}

// waiting returns the words for a saved run, and whether it is a daily that is not today's.
func (cab *cabinet) waiting() (text string, stale bool) {
	var table profile.Table
	if saved := cab.saved(); len(saved) > 0 {
		table = profile.TableOf(saved[0].Header)
	}
	if table.Day != 0 && table.Day != profile.DayAt(cab.records.Now()) {
		return cab.k.Say("daily.ribbon", "date", strings.ToUpper(cab.k.ShortDate(table.Day))), true
	}
	return cab.k.Say("menu.run-waiting"), table.Practice
}

// show puts a mode on the cabinet's screen.
func (cab *cabinet) show(mode string) {
	if mode != cab.game.Mode {
		cab.game = kit.GameOf(cab.game.ID, mode)
	}
	if cab.demo == nil || cab.demo.Run.Game.Mode != mode || cab.twist() != nil && cab.demo.Run.Options.Seed != cab.records.SeedFor(cab.game) {
		cab.demo = newDemo(cab.services, cab.game)
	}
}

func (cab *cabinet) update(chosen bool) {
	cab.demo.update(cab.services)
	if chosen {
		cab.light = min(cab.light+0.15, 1)
	} else {
		cab.light = max(cab.light-0.1, 0)
	}
}

// twist returns today's, while the cabinet shows its daily run.
func (cab *cabinet) twist() *c.TwistData { return c.Twist.First(cab.demo.Run.World) }

func (cab *cabinet) draw(place ui.Rect, players int, focused, continuing bool) {
	c, accent := cab.k.Canvas, cab.k.Look(cab.game).Accent
	c.Push()
	c.Place(place.Min(), place.W/cabinetW)
	if !cab.k.Graphics.Low {
		c.Cloud(geom.V(cabinetW/2, 150), 250, 260, accent.Fade(0.4*cab.light).Light())
	}
	c.Cloud(geom.V(cabinetW/2, cabinetH-4), 210, 26, ui.Black.Mix(accent, 0.6*cab.light).Fade(0.8))
	c.Tint(ui.RGB(0xb4b0c8).Mix(ui.White, cab.light))
	cab.drawBody(accent)
	cab.drawScreen(ui.R(24, 70, 248, 164), continuing)
	cab.drawDeck(accent)
	cab.drawRecord(ui.R(16, 290, 264, 50), players)
	if focused {
		cab.drawInvitation(geom.V(cabinetW/2, 264), players, accent)
	}
	c.Pop()
}

func (cab *cabinet) drawBody(accent ui.Color) {
	c, shell := cab.k.Canvas, ui.RGB(0x1c1840).Mix(accent, 0.1)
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
// continuing says that a press would go on with a saved run.
func (cab *cabinet) drawScreen(glass ui.Rect, continuing bool) {
	c, stage := cab.k.Canvas, cab.demo.stage
	c.Fill(glass.Inset(-6), ui.RGB(0x05040e))
	c.Border(glass.Inset(-2), 2, ui.RGB(0x38344c))
	field := stage.Area()
	zoom := max(0.5, glass.W/field.W)
	half := geom.V(glass.W, glass.H).Scale(0.5 / zoom)
	focus := geom.V(geom.Clamp(cab.demo.camera.X, half.X, field.W-half.X), geom.Clamp(cab.demo.camera.Y, half.Y, field.H-half.Y))
	if field.H > field.W { // on an upright field, sweep between the player and the enemy
		focus.Y = geom.Ramp(half.Y, field.H-half.Y, 0.5-0.8*math.Cos(float64(cab.demo.Run.Tick)/110))
	}
	c.Push()
	c.Clip(glass)
	c.Miniature()
	c.Place(glass.Centre().Sub(focus.Scale(zoom)), zoom)
	stage.Options = cab.k.Graphics
	stage.DrawField(c, cab.k.Lag)
	c.Pop()
	waiting, stale := cab.waiting()
	if twist := cab.twist(); twist != nil && (!continuing || !stale) {
		ribbon := ui.R(glass.X, glass.Y, glass.W, 44)
		c.Fill(ribbon, ui.Night.Fade(0.8))
		caption := cab.k.Say("menu.twist")
		if pilot := cab.k.PilotNames(cab.game.ID, cab.demo.Run.Options.Pilots); pilot != "" {
			caption = cab.k.Say("menu.twist-and-pilot", "pilot", strings.ToUpper(pilot))
		}
		c.Text(caption, ribbon.Centre().Sub(geom.V(0, 10)), ui.Small, ui.Middle, ui.Muted)
		title, _ := cab.k.Look(cab.game).Twist(twist.Name)
		c.Text(strings.ToUpper(title), ribbon.Centre().Add(geom.V(0, 11)), ui.Fit(title, ui.Normal, ribbon.W-8), ui.Middle, ui.Gold)
	}
	if len(cab.saved()) > 0 {
		ribbon := ui.R(glass.X, glass.Bottom()-26, glass.W, 26)
		c.Fill(ribbon, ui.Night.Fade(0.8))
		c.Fill(ui.R(ribbon.X, ribbon.Y, ribbon.W, 2), ui.Gold)
		c.Text(waiting, ribbon.Centre().Add(geom.V(0, 1)), ui.Fit(waiting, ui.Normal, ribbon.W), ui.Middle, ui.Gold)
	}
	c.Quad(glass.Min(), glass.Min().Add(geom.V(130, 0)), glass.Min().Add(geom.V(0, 110)), glass.Min().Add(geom.V(40, 110)), ui.White.Fade(0.09), ui.Color{})
}

// drawDeck draws the stick and buttons, which move as the bot plays.
func (cab *cabinet) drawDeck(accent ui.Color) {
	c, held := cab.k.Canvas, cab.demo.Run.Input[0]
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

func (cab *cabinet) drawInvitation(at geom.Vec, players int, accent ui.Color) {
	text := cab.k.Say("menu.play")
	if cab.continues(players) {
		text = cab.k.Say("menu.continue")
	}
	glow := 0.5 + 0.5*math.Sin(float64(cab.k.Ticks)/12)
	cab.k.Canvas.Panel(ui.Around(at.Sub(geom.V(0, 4)), 152, 28), ui.Night.Mix(accent, 0.2+0.2*glow), accent)
	cab.k.Canvas.Text(text, at.Sub(geom.V(0, 4)), ui.Fit(text, ui.Normal, 144), ui.Middle, ui.White)
}

// drawRecord shows the mode's best score and medals.
func (cab *cabinet) drawRecord(plate ui.Rect, players int) {
	c, game := cab.k.Canvas, cab.game
	c.Panel(plate, ui.Night, ui.Edge.Times(0.7))
	record, table := cab.records.Record(game.ID, game.Mode), cab.records.TableFor(game, players)
	best, mode := cab.records.BestIn(table), cab.k.ModeLabel(game.Mode)
	if len(game.Offers.Tiers) > 1 {
		mode = cab.k.Say("lock.tier", "tier", cab.k.Number(table.Tier))
	}
	caption := cab.k.Say("menu.best-alone", "mode", mode)
	if players > 1 {
		caption = cab.k.Say("menu.best-of-two", "mode", mode)
	}
	if game.Mode == games.Daily {
		_, streak := record.Today(cab.records.Now())
		caption = cab.k.Say("menu.streak", "days", cab.k.Number(streak))
	}
	c.Text(caption, plate.Min().Add(geom.V(8, 14)), ui.Small, ui.Left, ui.Muted)
	c.Text(cab.k.Number(best), plate.Min().Add(geom.V(8, 35)), ui.Fit(cab.k.Number(best), ui.Normal, 168), ui.Left, ui.Gold)
	for i := range 3 {
		cab.k.Medal(cab.k.Look(game), i, record.Medals, geom.V(plate.Right()-70+26*float64(i), plate.Centre().Y))
	}
}
