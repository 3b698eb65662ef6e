package kit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// Medal draws a mode's i-th medal, or its empty socket if it is not among those held.
func (k *Kit) Medal(look *looks.Look, i int, held []string, at geom.Vec) (won bool) {
	won = slices.Contains(held, look.Medals[i].Name)
	pose := ui.Pose{At: at}
	if won {
		pose.Frame = i + 1
	}
	k.Canvas.Sprite("menu", "medal", pose)
	return won
}

// Medals lists a mode's medals and their feats down an area, and marks those that are new.
func (k *Kit) Medals(look *looks.Look, held, fresh []string, area ui.Rect) {
	const indent, titleHeight = 38, 2 * HalfLine
	size, feat := ui.Normal, ui.R(area.X+indent, 0, area.W-indent, area.H/3-titleHeight-Gap)
	for _, medal := range look.Medals {
		size = min(size, ui.FitPassage(medal.Feat, feat))
	}
	for i, medal := range look.Medals {
		at, ink := geom.V(area.X+14, area.Y+area.H*(float64(i)+0.5)/3), ui.Muted
		if k.Medal(look, i, held, at) {
			ink = ui.Gold
		}
		feat.Y = at.Y + (titleHeight-ui.Height(medal.Feat, size, feat.W))/2
		title, room := geom.V(feat.X, feat.Y-HalfLine), feat.W
		if slices.Contains(fresh, medal.Name) {
			mark := k.Say("medal.new")
			k.Canvas.Text(mark, geom.V(area.Right(), title.Y), ui.Narrow, ui.Right, ui.Green)
			room -= ui.Width(mark, ui.Narrow) + Gap
		}
		k.Canvas.Text(medal.Title, title, ui.Fit(medal.Title, ui.Normal, room), ui.Left, ink)
		k.Canvas.Paragraph(medal.Feat, feat, size, ui.Left, ui.Ink)
	}
}

// ScoreLine draws a place in a table, counted from 0, which may be empty.
func (k *Kit) ScoreLine(r ui.Rect, look *looks.Look, lines profile.Scores, rank int) {
	ink := ui.Ink
	if rank >= len(lines) {
		ink = ui.Muted.Times(0.55)
	} else if rank == 0 {
		ink = ui.Gold
	}
	// Each column is given by its left edge and its width.
	write := func(text string, x, width, drop, size float64, align ui.Align, ink ui.Color) {
		k.Canvas.Text(text, geom.V(r.X+x+width*float64(align), r.Centre().Y+drop), ui.Fit(text, size, width), align, ink)
	}
	write(strconv.Itoa(rank+1), 0, 44, 0, ui.Normal, ui.Right, ink)
	if rank >= len(lines) {
		write("---", 72, 48, 0, ui.Normal, ui.Left, ink)
		return
	}
	line, guest := lines[rank], ""
	if line.Foreign {
		guest = k.Say("scores.guest")
	}
	reached := k.Say("scores.reached", "wave", look.Wave, "n", k.Number(line.Wave))
	if line.Won && !line.Endless {
		reached = k.Say("play.victory")
	}
	const roomy = 900
	score, pilots := k.Number(line.Score), strings.ToUpper(k.PilotNames(line.Game, line.Pilots))
	stack := func(text, note string, x, width float64, align ui.Align, ink, noteInk ui.Color) {
		drop := 0.0
		if note != "" {
			drop = HalfLine
		}
		write(note, x, width, drop, ui.Small, align, noteInk)
		write(text, x, width, -drop, ui.Normal, align, ink)
	}
	if r.W >= roomy {
		write(guest, 126, 48, 0, ui.Small, ui.Left, ui.Muted)
		write(line.Name, 72, 48, 0, ui.Normal, ui.Left, ink)
		write(score, 174, 176, 0, ui.Normal, ui.Right, ink)
		write(pilots, 372, 160, 0, ui.Normal, ui.Left, look.Accent)
		write(reached, 540, 160, 0, ui.Normal, ui.Left, ui.Muted)
	} else {
		stack(line.Name, guest, 72, 48, ui.Left, ink, ui.Muted)
		write(score, 132, 168, 0, ui.Normal, ui.Right, ink)
		if k.Screen.Upright {
			stack(reached, pilots, 312, r.W-326, ui.Right, ui.Muted, look.Accent)
			return
		}
		stack(reached, pilots, r.W*0.48, 160, ui.Left, ui.Muted, look.Accent)
	}
	write(ui.Clock(line.Ticks), r.W*0.82-80, 80, 0, ui.Normal, ui.Right, ui.Muted)
}

// PilotNames names a run's pilots, or is "" if it has none.
func (k *Kit) PilotNames(game string, pilots sim.Pilots) string {
	var names []string
	for _, id := range pilots.List() {
		if name := "pilot." + game + "." + id + ".name"; k.Words.Has(name) { // a file may name any
			names = append(names, k.Say(name))
		}
	}
	return strings.Join(names, " + ")
}

// RefuseReplay says why a replay cannot be opened.
func (k *Kit) RefuseReplay(err error) {
	k.Notices.Tell(k.Say("notice.bad-replay", "cause", k.Words.Explain(err)))
}

// Verdict says how a run has ended.
func (k *Kit) Verdict(result replay.Result) string {
	if result.Won {
		return k.Say("play.victory")
	}
	return k.Say("play.game-over")
}
