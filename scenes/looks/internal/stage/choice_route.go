package stage

import (
	"math"
	"strconv"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// cutPicture parts the head of a card into a large picture and the words under it, or on a
// wide card beside it.
func cutPicture(o offer, head ui.Rect) (socket, words ui.Rect, align ui.Align) {
	if o.stacked {
		side := min(head.H, 150)
		words = ui.Around(head.Centre().Add(geom.V(side/2+2, 0)), head.W-side-20, min(head.H-4, 108))
		return ui.R(head.X, head.Y, side, head.H), words, ui.Left
	}
	socket = head.CutTop(head.H-76, 4)
	return socket, ui.R(head.X+8, head.Y, head.W-16, head.H), ui.Middle
}

// drawTitle draws a card's name, and its line under it.
func drawTitle(s *Stage, o offer, r ui.Rect, name, line string, align ui.Align) {
	ink := ui.Ink
	if o.chosen {
		ink = ui.Gold
	}
	s.Text(name, along(r.CutTop(26, 0), align), ui.Fit(name, ui.Normal, r.W), align, ink)
	s.Passage(line, r, align, ui.Muted.Mix(ui.Ink, 0.6))
}

func drawRouteCard(s *Stage, o offer, route campaign.Route) {
	drawPlate(s, o, s.Look.Accent)
	body := o.Inset(4)
	const factHeight, lineHeight, roomy = 30, 44, 200
	reward, hazardHeight := body.CutBottom(factHeight+4, 2), float64(factHeight)
	explained := o.H >= roomy // a replay's picture may leave no room for the hazard's line
	if explained {
		hazardHeight += lineHeight
	}
	hazard := body.CutBottom(hazardHeight, 2)
	socket, words, align := cutPicture(o, body)
	at := drawSocket(s, o, socket, ui.Red.Times(0.7))
	drawPicture(s, route.Boss, socket, at)
	if label := s.Words.Say("choice.boss"); o.stacked {
		s.Text(label, along(words.CutTop(18, 0), ui.Left), ui.Small, ui.Left, ui.Red)
	} else {
		s.Text(label, socket.Min().Add(geom.V(8, 15)), ui.Small, ui.Left, ui.Red)
	}
	boss := s.Names.Of("boss", route.Boss)
	drawTitle(s, o, words, boss.Heading, boss.Line, align)

	// A caption at the left, and its answer at the right.
	fact := func(r ui.Rect, caption, answer string, ink ui.Color) {
		s.Text(caption, along(r, ui.Left), ui.Small, ui.Left, ink)
		s.Text(answer, along(r, ui.Right), ui.Fit(answer, ui.Normal, r.W-ui.Width(caption, ui.Small)-8), ui.Right, ink)
	}
	orange, weather := ui.Gold.Mix(ui.Red, 0.5), s.Names.Of("hazard", route.Hazard)
	s.Fill(hazard, orange.Fade(0.1))
	hazard = ui.R(hazard.X+8, hazard.Y, hazard.W-16, hazard.H)
	if fact(hazard.CutTop(factHeight, -2), s.Words.Say("choice.hazard"), weather.Heading, orange); explained {
		s.Passage(weather.Line, hazard, ui.Left, ui.Muted.Mix(ui.Ink, 0.6))
	}
	s.Fill(reward, ui.Green.Fade(0.12))
	fact(reward.Inset(8), s.Words.Say("choice.reward"), s.Words.Say("choice.reward."+route.Reward), ui.Green)
}

// drawPicture draws one of the look's pictures as large as a socket allows.
func drawPicture(s *Stage, id string, socket ui.Rect, at geom.Vec) {
	if picture := s.Look.Picture(id); picture != nil {
		s.Push()
		s.Clip(socket)
		s.Place(at, min(math.Floor(min(socket.W, socket.H)/26)/2, 3))
		picture(s.Frame)
		s.Pop()
	}
}

func drawEndingCard(s *Stage, o offer, ending string) {
	colour := ui.Gold
	if ending == campaign.GoOn {
		colour = Evolved
	}
	drawPlate(s, o, colour)
	body := o.Inset(4)
	foot := body.CutBottom(56, 4)
	socket, words, align := cutPicture(o, body)
	at := drawSocket(s, o, socket, colour)
	if ending == campaign.Finish {
		s.Sprite("menu", "medal", ui.Pose{At: at, Frame: 3, Scale: geom.V(4, 4)})
	} else {
		drawEndlessLoop(s, at, min(socket.W*0.42, 110))
	}
	drawTitle(s, o, words, s.Words.Say("choice.ending."+ending+".name"), s.Words.Say("choice.ending."+ending+".line", "last", strconv.Itoa(campaign.LastEndless)), align)
	s.Fill(foot, colour.Fade(0.12))
	s.Passage(s.Words.Say("choice.ending."+ending+".score", "score", s.Words.Number(s.World.WinScore)), foot.Inset(4), ui.Middle, colour)
}

// drawEndlessLoop draws a figure of eight on its side, with a spark that runs round it.
func drawEndlessLoop(s *Stage, at geom.Vec, reach float64) {
	point := func(angle float64) geom.Vec {
		return at.Add(geom.V(math.Cos(angle), math.Sin(2*angle)*0.42).Scale(reach))
	}
	var loop [48]geom.Vec
	for i := range loop {
		loop[i] = point(float64(i) * geom.Turn / float64(len(loop)))
	}
	s.Halo(loop[:], true, 12, Evolved.Fade(0.6))
	s.Stroke(loop[:], true, 4, Evolved.Mix(ui.White, 0.4))
	s.Glow(point(s.Time()*0.04), 22, ui.White)
}
