package card

import (
	"math"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/render"
)

// face is a card being drawn, in its own pixels: a column of figures, and beside it the photo under the code.
type face struct {
	*Card
	*ui.Canvas
	look *looks.Look
}

const (
	columnWidth = 440
	margin      = 22
	// codeSide gives a module 4 pixels for a link of up to 271 bytes, and 3 for the longest.
	codeSide = 262
	codeHead = 36
	// edge is the width of the frame round the card.
	edge = 4
)

var codePlate = ui.R(width-edge-codeSide, height-edge-codeSide, codeSide, codeSide)

func (f face) draw() {
	accent, all := f.look.Accent, ui.R(0, 0, width, height)
	picture := ui.R(columnWidth, 0, width-columnWidth, height)
	f.Fill(all, ui.Night)
	f.Push()
	if f.LeastText() > 0 { // on a screen, where the field's own text would be enlarged
		f.Miniature()
	}
	f.photo.paint(f.Canvas, picture, codePlate.Y-codeHead)
	f.Pop()
	f.drawColumn(ui.R(0, 0, columnWidth, height))
	f.drawCode(codePlate)
	f.drawBadges(ui.R(width-edge-12, edge+12, 0, 32))
	f.Fill(ui.R(columnWidth-edge, 0, edge, height), accent)
	f.Border(all, edge, accent)
}

func (f face) drawColumn(r ui.Rect) {
	accent := f.look.Accent
	f.Gradient(r, ui.Slate.Mix(accent, 0.08), ui.Night)
	f.Push()
	f.Clip(r)
	f.Cloud(geom.V(r.Centre().X, 64), 330, 170, accent.Fade(0.3).Light())
	f.Cloud(geom.V(r.Centre().X, 210), 260, 70, ui.Gold.Fade(0.16).Light())
	f.Pop()
	r = r.Inset(margin)
	f.Sprite("menu", "marquee-"+f.run.Game, ui.Pose{At: r.CutTop(84, 12).Centre(), Scale: geom.V(1.5, 1.5)})
	f.centre(f.mode(), r.CutTop(16, 20), accent.Mix(ui.White, 0.3))
	scored := f.words.Say("postcard.score")
	if f.run.Name != "" {
		scored = f.words.Say("postcard.scored", "name", f.run.Name)
	}
	f.centre(scored, r.CutTop(ui.Large, 10), ui.Ink)
	f.centre(f.words.Number(f.run.Result.Score), r.CutTop(48, 14), ui.Gold)
	f.drawFigures(r.CutTop(56, 12))
	if len(f.run.Pilots.List()) > 0 {
		f.drawPilots(r.CutTop(66, 10))
	}
	f.drawBuild(&r)
	r.H += 8
	f.centre(f.words.Say("postcard.inside"), r.CutBottom(ui.Normal, 6), accent.Mix(ui.White, 0.5))
	f.drawWaves(r)
}

// Text writes a line. Where the card is shown so small that the line would have to be
// enlarged out of its place, a bar stands for it, as in any thumbnail.
func (f face) Text(text string, at geom.Vec, size float64, align ui.Align, colour ui.Color) {
	if f.LeastText() <= tallest(size) {
		f.Canvas.Text(text, at, size, align, colour)
		return
	}
	width, height := ui.Width(text, size), max(size, ui.Narrow)/2
	f.Fill(ui.R(at.X-width*float64(align), at.Y-height/2, width, height), colour.Fade(0.45))
}

// tallest is how high a line of a size can be made before it meets its neighbours.
func tallest(size float64) float64 {
	switch {
	case size > ui.Normal:
		return size * 1.6
	case size > ui.Small:
		return 21.5
	}
	return 18
}

// centre writes a line as large as fits in a strip.
func (f face) centre(text string, in ui.Rect, colour ui.Color) {
	f.Text(text, in.Centre(), sizeFor(text, in), ui.Middle, colour)
}

// sizeFor returns the largest size that fits in a strip, of those whose dots are whole pixels.
func sizeFor(text string, in ui.Rect) float64 {
	return ui.Fit(text, ui.Small*math.Floor(in.H/ui.Small), in.W)
}

// caption heads a part of the column.
func (f face) caption(text string, in ui.Rect) {
	size := ui.Fit(text, ui.Normal, in.W)
	f.Text(text, geom.V(in.X, in.Centre().Y), size, ui.Left, ui.Muted)
	taken := ui.Width(text, size) + 10
	f.Fill(ui.R(in.X+taken, in.Centre().Y-1, in.W-taken, 2), ui.Edge)
}

// mode names it, and a daily's day if its seed is one.
func (f face) mode() string {
	mode := strings.ToUpper(f.words.Say("mode." + f.run.Mode))
	if day := profile.DayOf(f.run.Seed); f.run.Mode == games.Daily && day != 0 {
		return f.words.Say("postcard.day", "mode", mode, "day", day.String())
	}
	return mode
}

func (f face) drawFigures(r ui.Rect) {
	for i, figure := range [...]struct{ label, value string }{
		{f.look.Wave, f.words.Number(f.run.Result.Wave)},
		{f.words.Say("postcard.time"), ui.Clock(f.run.Result.Tick)},
		{f.words.Say("postcard.kills"), f.words.Number(f.kills)},
	} {
		plate := r.Column(i, 3, 8)
		f.Panel(plate, ui.Night, ui.Edge)
		plate = plate.Inset(7)
		f.centre(figure.label, plate.CutTop(18, 6), ui.Muted)
		f.centre(figure.value, plate, ui.Ink)
	}
}

func (f face) drawPilots(r ui.Rect) {
	book := lore.Book{Words: f.words, Game: f.run.Game}
	pilots := f.run.Pilots.List()
	for _, id := range pilots {
		socket := ui.R(r.X, r.Y, r.H, r.H)
		f.Panel(socket, f.look.Ground, f.look.Accent.Times(0.7))
		if draw := f.look.Picture(id); draw != nil {
			f.Push()
			f.Clip(socket.Inset(2))
			f.Place(socket.Centre(), 1.25)
			draw(&render.Frame{Canvas: f.Canvas, World: f.photo.stage.World})
			f.Pop()
		}
		r.X, r.W = r.X+r.H+8, r.W-r.H-8
	}
	line := func(text string, in ui.Rect, colour ui.Color) {
		f.Text(text, geom.V(in.X+4, in.Centre().Y), min(sizeFor(text, in.Inset(2)), ui.Large), ui.Left, colour)
	}
	tier := book.TierTitle(f.run.Tier)
	if ui.Width(tier, ui.Normal) > r.W-4 {
		tier = f.words.Say("lock.tier", "tier", f.words.Number(f.run.Tier))
	}
	line(tier, r.CutBottom(22, 0), ui.Muted)
	for i, id := range pilots {
		each := r.H / float64(len(pilots))
		line(strings.ToUpper(book.Pilot(id).Name), ui.R(r.X, r.Y+each*float64(i), r.W, each), ui.Ink)
	}
}

// drawBuild takes the room for the upgrades off the top of a rectangle. Each has a pip for each level.
func (f face) drawBuild(room *ui.Rect) {
	if len(f.build) == 0 {
		return
	}
	scale, across := 1.5, 7
	if len(f.build) > across {
		scale, across = 1, 11
	}
	if len(f.build) > 2*across {
		scale, across = 0.5, 20
	}
	side, pip := 32*scale, 1+2*scale
	var row ui.Rect
	for i, upgrade := range f.build {
		if i%across == 0 {
			row = room.CutTop(side+8, 2)
		}
		at := geom.V(row.Column(i%across, across, (row.W-side*float64(across))/float64(across-1)).Centre().X, row.Y+side/2)
		f.Sprite("menu", upgrade.Icon, ui.Pose{At: at, Scale: geom.V(scale, scale)})
		for level := range upgrade.Level {
			f.Fill(ui.Around(at.Add(geom.V((float64(level)-float64(upgrade.Level-1)/2)*(pip+2*scale-1), side/2+4)), pip, pip), ui.Gold)
		}
	}
	room.CutTop(8, 0)
}

func (f face) drawCode(r ui.Rect) {
	if f.code == nil {
		return
	}
	head := ui.R(r.X, r.Y-codeHead, r.W, codeHead)
	f.Fill(ui.R(r.X-edge, head.Y, r.W+2*edge, head.H+r.H+edge), f.look.Accent)
	f.Fill(ui.R(head.X, head.Y+edge, head.W, head.H-edge), ui.Night)
	f.centre(f.words.Say("postcard.dare"), ui.Around(head.Centre().Add(geom.V(0, 2)), head.W-8, ui.Normal), ui.Gold)
	f.Fill(r, ui.White)
	f.QR(f.code, r)
}

// drawBadges stacks what sets the run apart, down from the top right corner of a rectangle.
func (f face) drawBadges(r ui.Rect) {
	badge := func(earned bool, text string, colour ui.Color) {
		if earned {
			w := ui.Width(text, ui.Normal) + 20
			plate := ui.R(r.X-w, r.Y, w, r.H)
			f.Panel(plate, ui.Night, colour)
			f.Text(text, plate.Centre(), ui.Normal, ui.Middle, colour)
			r.Y += r.H + 6
		}
	}
	result := f.run.Result
	badge(result.Won, f.words.Say("play.victory"), ui.Green)
	badge(result.Endless, f.words.Say("postcard.endless"), ui.Gold)
	badge(f.run.Players > 1, f.words.Say("postcard.pair"), ui.Ink)
	badge(f.run.Assisted(), f.words.Say("scores.assisted"), ui.Gold)
}
