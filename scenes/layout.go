package scenes

import (
	"math"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/render"
)

const gap = 8

func (a *App) touching() bool { return a.in.Device == controls.Touchscreen }

// rowHeight is the height of a button: enough for a finger, if one is in use.
func (a *App) rowHeight() float64 {
	const most = 84 // in a window so small that no more would fit
	if a.touching() {
		return geom.Clamp(a.screen.Finger, 44, most)
	}
	return 38
}

// room returns the middle of the screen within its margins, no larger than a size.
func (a *App) room(w, h float64) ui.Rect {
	return ui.Around(a.screen.Centre(), min(w, a.screen.W-24), min(h, a.screen.H-24))
}

// choose returns one value for a wide screen and another for an upright one.
func choose[T int | float64](a *App, wide, upright T) T {
	if a.screen.Upright {
		return upright
	}
	return wide
}

// gridHeight returns the height of n buttons in rows of so many.
func (a *App) gridHeight(n, columns int) float64 {
	return float64((n+columns-1)/columns)*(a.rowHeight()+gap) - gap
}

// grid lays items out from the top of an area, in rows of up to so many.
func (a *App) grid(area ui.Rect, columns int, items []ui.Item) []ui.Item {
	for row := range slices.Chunk(items, columns) {
		strip := area.CutTop(a.rowHeight(), gap)
		for i := range row {
			row[i].Rect = strip.Column(i, len(row), gap)
		}
	}
	return items
}

// footer lays items out as a grid that it cuts from the bottom of a room.
func (a *App) footer(room *ui.Rect, columns int, items ...ui.Item) []ui.Item {
	return a.grid(room.CutBottom(a.gridHeight(len(items), columns), gap+4), columns, items)
}

// list lays items out as a grid that scrolls within a menu's window.
func (a *App) list(menu *ui.Menu, window ui.Rect, columns int, items []ui.Item) []ui.Item {
	menu.Window = window
	for i := range items {
		items[i].Scrolls = true
	}
	return a.grid(window.Inset(2), columns, items)
}

func button(label string, do func()) ui.Item { return ui.Item{Label: label, Do: do} }

// cycle returns the index that is by away from i, among n that go round.
func cycle(i, by, n int) int { return (i + by + n) % n }

// backdrop draws the hall that the menus are in: a night sky over a floor of lit
// lines, which meet at a height.
func (a *App) backdrop(horizon float64, accent ui.Color) {
	c, full := a.canvas, a.screen.Full
	if a.settings.HighContrast {
		c.Fill(full, ui.Black)
		return
	}
	glow := ui.RGB(0x2a1258)
	c.Gradient(ui.R(full.X, full.Y, full.W, horizon-full.Y), ui.Night.Times(0.6), glow)
	c.Gradient(ui.R(full.X, horizon, full.W, full.Bottom()-horizon), glow.Times(0.55), ui.Night.Times(0.6))
	now := float64(a.ticks) - a.lag
	for i := range 80 {
		at := geom.V(full.X+render.Noise(i, 1)*full.W, full.Y+render.Noise(i, 2)*(horizon-full.Y))
		c.Fill(ui.Around(at, 2, 2), ui.Muted.Fade(render.Noise(i, 3)*(0.4+0.25*math.Sin(now/30+float64(i)))))
	}
	line, depth, middle := accent.Mix(ui.RGB(0x7440cc), 0.7), full.Bottom()-horizon, a.screen.Centre().X
	for i := -16.0; i <= 16; i++ {
		c.Line(geom.V(middle+i*44, horizon), geom.V(middle+i*(44+depth*0.6), full.Bottom()), 1, line.Fade(0.26))
	}
	for i := range 7 {
		near := (float64(i) + math.Mod(now/90, 1)) / 7
		c.Fill(ui.R(full.X, horizon+depth*near*near, full.W, 1), line.Fade(0.12+0.25*near))
	}
	c.Fill(ui.R(full.X, horizon, full.W, 2), line.Fade(0.6))
}

const headingHeight = 44

// page draws the backdrop of a full screen, and its heading at the top of a room.
func (a *App) page(heading string, room ui.Rect, accent ui.Color) {
	a.backdrop(a.screen.H*0.8, accent)
	a.heading(heading, room, accent)
}

func (a *App) heading(text string, room ui.Rect, accent ui.Color) {
	at, size := geom.V(room.Centre().X, room.Y+headingHeight/2-2), ui.Fit(text, ui.Large, room.W)
	a.canvas.Text(text, at, size, ui.Middle, ui.Ink)
	if side := (room.W-ui.Width(text, size))/2 - 16; side > 0 {
		a.canvas.Fill(ui.R(room.X, at.Y-1, side, 2), accent)
		a.canvas.Fill(ui.R(room.Right()-side, at.Y-1, side, 2), accent)
	}
}

// veil draws a scene dimmed, as the ground for a dialog.
func (a *App) veil(draw func()) {
	written := a.canvas.Written
	a.canvas.Written = nil
	a.canvas.Push()
	a.canvas.Tint(ui.RGB(0x505468))
	draw()
	a.canvas.Pop()
	a.canvas.Written = written
}

// dialog draws a panel round a room, with its heading.
func (a *App) dialog(heading string, room ui.Rect, accent ui.Color) {
	a.canvas.Panel(room.Inset(-10), ui.Night.Mix(ui.Slate, 0.4), accent.Times(0.7))
	a.heading(heading, room, accent)
}

// hint is a key and what it does.
type hint struct{ key, does string }

// hints draws keys with what they do, in a line about a point. Text that would
// be wider than room is small.
func (a *App) hints(at geom.Vec, size, room float64, hints ...hint) {
	letters := -1.5
	for _, h := range hints {
		letters += ui.Width(h.key+h.does, 1) + 3
	}
	if letters*size > room {
		size = ui.Small
	}
	at.X -= letters * size / 2
	for _, h := range hints {
		cap := ui.R(at.X, at.Y-size*0.5-4, ui.Width(h.key, size)+size, size+8)
		a.canvas.Fill(cap.Inset(1), ui.Slate)
		a.canvas.Border(cap, size/8, ui.Muted.Times(0.7))
		a.canvas.Text(h.key, cap.Centre(), size, ui.Middle, ui.Gold)
		a.canvas.Text(h.does, geom.V(cap.Right()+size/2, at.Y), size, ui.Left, ui.Ink)
		at.X = cap.Right() + ui.Width(h.does, size) + 2*size
	}
}

// controlHints returns a mode's controls for player 1 or 2, or with 0 for a lone player.
func (a *App) controlHints(look *looks.Look, player int) (hints []hint) {
	for _, control := range look.Controls {
		hints = append(hints, hint{a.in.Prompt(control.Buttons, player), control.Does})
	}
	return hints
}

// medal draws a mode's i-th medal, or its empty socket.
func (a *App) medal(game sim.Game, i int, at geom.Vec) (won bool) {
	won = slices.Contains(a.progress.Of(game.ID, game.Mode).Medals, lookOf(game).Medals[i].Name)
	pose := ui.Pose{At: at}
	if won {
		pose.Frame = i + 1
	}
	a.canvas.Sprite("menu", "medal", pose)
	return won
}

// medals lists a mode's medals and their feats down an area, and marks those that are new.
func (a *App) medals(game sim.Game, area ui.Rect, fresh []string) {
	for i, medal := range lookOf(game).Medals {
		row := ui.R(area.X, area.Y+area.H*float64(i)/3, area.W, area.H/3)
		at, ink := geom.V(row.X+14, row.Centre().Y), ui.Muted
		if a.medal(game, i, at) {
			ink = ui.Gold
		}
		words, size := ui.R(at.X+24, 0, row.W-38, 0), ui.Normal
		if row.H < 4*ui.LineHeight(ui.Normal) {
			size = ui.Small
		}
		words.Y = at.Y - float64(len(ui.Wrap(medal.Feat, size, words.W)))*ui.LineHeight(size)/2 + 10
		a.canvas.Text(medal.Name, geom.V(words.X, words.Y-10), ui.Normal, ui.Left, ink)
		a.canvas.Paragraph(medal.Feat, words, size, ui.Left, ui.Ink)
		if slices.Contains(fresh, medal.Name) {
			a.canvas.Text("NEW", geom.V(row.Right(), words.Y-10), ui.Normal, ui.Right, ui.Green)
		}
	}
}

func lookOf(game sim.Game) *looks.Look { return looks.Of(game.ID, game.Mode) }

func modeTitle(game sim.Game) string { return lookOf(game).Title + " " + strings.ToUpper(game.Mode) }

// gameOf returns the newest rules of a mode that is known to exist.
func gameOf(id, mode string) sim.Game {
	game, err := games.Find(id, mode)
	if err != nil {
		panic(err)
	}
	return game
}

// nextMode returns the mode that is by away among a game's.
func nextMode(game sim.Game, by int) sim.Game {
	modes := games.Modes(game.ID)
	return gameOf(game.ID, modes[cycle(slices.Index(modes, game.Mode), by, len(modes))])
}
