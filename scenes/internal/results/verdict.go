package results

import (
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/internal/route"
)

// verdict is the dialog that ends a race, before its results.
type verdict struct {
	k    *kit.Kit
	next *summary

	menu      ui.Menu
	box, body ui.Rect
}

func (v *verdict) margin() int { return v.next.Race.Margin(v.next.Replay.Result) }

func (v *verdict) Title() string {
	switch margin := v.margin(); {
	case margin > 0:
		return v.k.Say("title.won")
	case margin < 0:
		return v.k.Say("title.lost")
	}
	return v.k.Say("title.tied")
}

func (v *verdict) Dims() bool { return true }

func (v *verdict) LayOut() {
	v.box = v.k.Room(860, kit.ByShape(v.k, 520.0, 760))
	v.body = v.box
	v.body.CutTop(kit.HeadingHeight, 4)
	v.menu.Set(v.k.Footer(&v.body, kit.ByShape(v.k, 4, 2),
		v.k.Button("verdict.retry", v.next.Again),
		v.k.Button("verdict.answer", func() { v.next.with.Nav.Go(route.Share{Session: v.next.Session, Answer: true}) }),
		v.k.Button("verdict.results", v.showResults),
		v.k.Button("button.menu", v.next.leave)))
}

func (v *verdict) showResults() { v.next.with.Nav.Replace(v.next) }

func (v *verdict) Update() { v.k.Operate(&v.menu, v.showResults) }

func (v *verdict) Draw() {
	look, body, margin, rival := v.next.Stage.Look, v.body, v.margin(), v.next.Race.Rival
	heading, colour := v.k.RaceVerdict(margin, rival)
	v.k.Dialog(heading, v.box, colour)
	mine := kit.Contender{Challenge: race.ChallengeOf(v.next.Session), Color: look.Accent}
	mine.Score = rival.Score + margin
	if rival.Counted(v.next.Replay.Result) != v.next.Replay.Result.Score { // endless play has not counted
		mine.Splits = mine.Splits[:min(len(mine.Splits), len(rival.Splits)+1)]
	}
	theirs := kit.Contender{Challenge: rival, Color: lore.Ghostly}
	var yours, others ui.Rect
	if v.k.Screen.Upright {
		yours, others = body.CutTop(112, kit.Gap), body.CutTop(112, kit.Gap)
	} else {
		row := body.CutTop(112, kit.Gap)
		yours, others = row.Column(0, 2, kit.Gap), row.Column(1, 2, kit.Gap)
	}
	v.drawSide(yours, mine, v.k.Say("verdict.you"), false, margin >= 0)
	v.drawSide(others, theirs, rival.Name(), v.next.Race.Claimed(), margin <= 0)
	v.k.Canvas.Passage(v.comment(), body.CutTop(kit.ByShape(v.k, 32.0, 52), kit.Gap), ui.Middle, colour)
	v.k.WaveChart(body, look, mine, theirs)
	v.menu.Draw(v.k.Canvas, look.Accent)
}

func (v *verdict) drawSide(r ui.Rect, side kit.Contender, name string, claimed, ahead bool) {
	c, ink := v.k.Canvas, ui.Muted
	if ahead {
		ink = ui.Gold
		c.Border(r.Inset(-2), 2, ui.Gold.Fade(0.5))
	}
	c.Panel(r, ui.Slate.Mix(side.Color, 0.12), side.Color.Times(0.7))
	if !claimed && !side.Assisted { // it has no line of marks
		r.Y += 12
	}
	c.Text(name, geom.V(r.Centre().X, r.Y+22), ui.Normal, ui.Middle, side.Color)
	score := v.k.Number(side.Score)
	c.Text(score, r.Centre().Add(geom.V(0, 3)), ui.Fit(score, ui.Huge, r.W-24), ui.Middle, ink)
	var marks []string
	if claimed {
		marks = append(marks, v.k.Say("briefing.claimed"))
	}
	if side.Assisted {
		marks = append(marks, v.k.Say("scores.assisted"))
	}
	text := strings.Join(marks, ", ")
	c.Text(text, geom.V(r.Centre().X, r.Bottom()-18), ui.Fit(text, ui.Normal, r.W-24), ui.Middle, ui.Muted)
}

func (v *verdict) comment() string {
	result, margin := v.next.Replay.Result, v.margin()
	switch {
	case v.next.Race.Rival.Counted(result) != result.Score:
		return v.k.Say("verdict.at-the-win")
	case margin > 0:
		return v.k.Words.Count("verdict.ahead", margin)
	case margin < 0:
		return v.k.Words.Count("verdict.behind", -margin)
	}
	return v.k.Say("verdict.level")
}
