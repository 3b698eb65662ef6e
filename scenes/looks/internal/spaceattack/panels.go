package spaceattack

import (
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/spaceattack"
	"github.com/arcade/arcade/systems/render"
)

// panelsEdge puts the news over the briefing, and a boss's health where the flights are counted.
var panelsEdge = stage.Edge{News: ui.R(8, 280, 264, 156), Bar: ui.R(766, 73, 236, 18), Plate: plateGround, Idle: drawFlightsLeft}

const courseHeight, aheadHeight = 92, 126

// drawPanels is the HUD of rules 2.
func drawPanels(s *stage.Stage) {
	left, right := drawSidePanels(s)
	scorePlate(s, &left)
	chainPlate(s, &left)
	if left.H >= panelsEdge.News.H+aheadHeight {
		designPlate(s, &left)
		aheadPlate(s, &left)
	} else { // a thumb has the foot of the panel
		shortDesignPlate(s, &left)
	}

	coursePlate(s, &right)
	shipsPlate(s, &right, "ship-"+s.World.Options.Pilots[0])
	for _, bay := range rules.Bay.Each(s.World) {
		specialPlate(s, &right, bay)
	}
	upgradesPlate(s, &right)
}

// designName returns the words for the wave, or for its boss.
func designName(s *stage.Stage) stage.Name {
	sort := "design"
	if s.World.Wave%campaign.ActWaves == 0 {
		sort = "boss"
	}
	return s.Names.Of(sort, campaign.Course.First(s.World).Design)
}

// designPlate keeps the wave's name and advice up, once its banner has gone.
func designPlate(s *stage.Stage, room *ui.Rect) {
	if stage.Announcing(s) {
		plate(s, room, "", "", panelsEdge.News.H)
		return
	}
	r, name := plate(s, room, s.Words.Say("space-attack.briefing"), "", panelsEdge.News.H), designName(s)
	s.Text(name.Heading, r.CutTop(22, 2).Centre(), ui.Fit(name.Heading, ui.Normal, r.W), ui.Middle, pink)
	s.Passage(name.Line, r, ui.Middle, ui.Muted)
}

// shortDesignPlate does the work of two plates, with the wave's name and its hazard in the top bar.
func shortDesignPlate(s *stage.Stage, room *ui.Rect) {
	height, name, hazard := min(room.H, panelsEdge.News.H), designName(s), ""
	if stage.Announcing(s) {
		plate(s, room, "", "", height)
		return
	}
	if id := rules.WaveHazard(s.World); id != "" {
		hazard = s.Names.Of("hazard", id).Heading
	}
	s.Passage(name.Line, plate(s, room, name.Heading, hazard, height), ui.Middle, ui.Muted)
}

// aheadPlate names the wave's hazard, and the boss that the act ends with.
func aheadPlate(s *stage.Stage, room *ui.Rect) {
	w := s.World
	act, note := campaign.ActOf(w.Wave), s.Words.Say("course.endless")
	if !w.Endless {
		note = s.Words.Say("space-attack.hud.act", "act", strconv.Itoa(act+1))
	}
	r := plate(s, room, s.Words.Say("space-attack.hud.route"), note, room.H)
	r.Y += 2
	if id := rules.WaveHazard(w); id != "" {
		drawAhead(s, &r, s.Look.Picture(id), s.Words.Say("choice.hazard"), s.Names.Of("hazard", id).Heading, amber)
	} else {
		drawAhead(s, &r, nil, s.Words.Say("choice.hazard"), s.Words.Say("space-attack.hud.no-hazard"), steel)
	}
	if course := campaign.Course.First(w); w.Wave <= campaign.LastWave || w.Wave%campaign.ActWaves == 0 {
		boss := course.Routes[act].Boss
		if w.Wave > campaign.LastWave { // where none is known before it comes
			boss = course.Design
		}
		drawAhead(s, &r, s.Look.Picture(boss), s.Words.Say("choice.boss"), s.Names.Of("boss", boss).Heading, ui.Red)
	}
}

// drawAhead cuts a row for a thing's picture, which may be nil, and its name under a label.
func drawAhead(s *stage.Stage, room *ui.Rect, picture func(*render.Frame), label, name string, colour ui.Color) {
	const side = 38
	row := room.CutTop(side, 8)
	socket, x := ui.R(row.X, row.Y, side, side), row.X+side+8
	s.Fill(socket, colour.Fade(0.16))
	if picture != nil {
		s.Push()
		s.Place(socket.Centre(), 0.75)
		picture(s.Frame)
		s.Pop()
	} else {
		s.Fill(ui.Around(socket.Centre(), 8, 8), colour)
	}
	s.Text(label, geom.V(x, row.Y+9), ui.Small, ui.Left, ui.Muted)
	s.Text(name, geom.V(x, row.Y+29), ui.Fit(name, ui.Normal, row.Right()-x+8), ui.Left, colour)
}

// coursePlate shows the wave on the way to three bosses, over the bar of [panelsEdge].
func coursePlate(s *stage.Stage, room *ui.Rect) {
	w := s.World
	terms := strings.ToUpper(s.Look.Lore().Tier(w.Options.Tier).Name)
	if twist := c.Twist.First(w); twist != nil { // a daily run has only one tier
		terms = s.Names.Of("twist", twist.Name).Heading
	}
	r := plate(s, room, s.Words.Say("stage.wave-number", "wave", stage.WaveCount(s)), terms, courseHeight)
	first := min((w.Wave-1)/campaign.LastWave*campaign.LastWave, campaign.LastEndless-campaign.LastWave) + 1
	drawTrack(s, r.CutTop(26, 0), first, c.Wave.First(w).Cleared > 0)
}

// drawFlightsLeft has a lamp for each flight of the wave, which goes out as that comes on.
func drawFlightsLeft(s *stage.Stage, bar ui.Rect) {
	sent, of := rules.Flights(s.World)
	if s.World.Wave%campaign.ActWaves == 0 { // a boss's go round, and are not counted
		sent = of
	}
	label, left := s.Words.Say("space-attack.hud.flights"), strconv.Itoa(of-sent)
	s.Text(label, geom.V(bar.X, bar.Centre().Y), ui.Small, ui.Left, ui.Muted)
	s.Text(left, geom.V(bar.Right(), bar.Centre().Y), ui.Normal, ui.Right, ui.Ink)
	used := ui.Width(label, ui.Small) + 8
	drawLampGauge(s, ui.R(bar.X+used, bar.Y+2, bar.W-used-2*ui.Normal-6, bar.H-4), of, float64(of-sent)/float64(of), pink)
}
