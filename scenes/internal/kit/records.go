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
	for i, medal := range look.Medals {
		row := ui.R(area.X, area.Y+area.H*float64(i)/3, area.W, area.H/3)
		at, ink := geom.V(row.X+14, row.Centre().Y), ui.Muted
		if k.Medal(look, i, held, at) {
			ink = ui.Gold
		}
		text, size := ui.R(at.X+24, 0, row.W-38, 0), ui.Normal
		if row.H < 4*ui.LineHeight(ui.Normal) {
			size = ui.Small
		}
		text.Y = at.Y - float64(len(ui.Wrap(medal.Feat, size, text.W)))*ui.LineHeight(size)/2 + 10
		k.Canvas.Text(medal.Title, geom.V(text.X, text.Y-10), ui.Normal, ui.Left, ink)
		k.Canvas.Paragraph(medal.Feat, text, size, ui.Left, ui.Ink)
		if slices.Contains(fresh, medal.Name) {
			k.Canvas.Text(k.Say("medal.new"), geom.V(row.Right(), text.Y-10), ui.Normal, ui.Right, ui.Green)
		}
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
	write := func(text string, x float64, align ui.Align, ink ui.Color) {
		k.Canvas.Text(text, geom.V(r.X+x, r.Centre().Y), ui.Normal, align, ink)
	}
	write(strconv.Itoa(rank+1), 44, ui.Right, ink)
	if rank >= len(lines) {
		write("---", 72, ui.Left, ink)
		return
	}
	line := lines[rank]
	name := geom.V(r.X+72, r.Centre().Y)
	if line.Foreign {
		k.Canvas.Text(k.Say("scores.guest"), name.Add(geom.V(0, 10)), ui.Small, ui.Left, ui.Muted)
		name.Y -= 5
	}
	k.Canvas.Text(line.Name, name, ui.Normal, ui.Left, ink)
	write(k.Number(line.Score), 300, ui.Right, ink)
	reached := k.Say("scores.reached", "wave", look.Wave, "n", k.Number(line.Wave))
	if line.Won && !line.Endless {
		reached = k.Say("play.victory")
	}
	at, align := geom.V(r.X+r.W*0.48, r.Centre().Y), ui.Left
	if k.Screen.Upright {
		at.X, align = r.Right()-14, ui.Right
	}
	const pilotsAt, pilotsWidth, roomy = 340, 200, 900
	switch pilots := strings.ToUpper(k.PilotNames(line.Game, line.Pilots)); {
	case pilots == "":
	case r.W >= roomy:
		k.Canvas.Text(pilots, geom.V(r.X+pilotsAt, at.Y), ui.Fit(pilots, ui.Normal, pilotsWidth), ui.Left, look.Accent)
		at.X = r.X + pilotsAt + pilotsWidth
	default:
		k.Canvas.Text(pilots, at.Add(geom.V(0, 10)), ui.Small, align, look.Accent)
		at.Y -= 5
	}
	if k.Canvas.Text(reached, at, ui.Normal, align, ui.Muted); k.Screen.Upright {
		return
	}
	write(ui.Clock(line.Ticks), r.W*0.82, ui.Right, ui.Muted)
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

// Verdict says how a run has ended.
func (k *Kit) Verdict(result replay.Result) string {
	if result.Won {
		return k.Say("play.victory")
	}
	return k.Say("play.game-over")
}
