package hangar

import (
	"math"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/systems/render"
)

func (s *Screen) accent() ui.Color { return s.k.Look(s.Game).Accent }

// seatColour tells two players apart.
func (s *Screen) seatColour(seat int) ui.Color { return [...]ui.Color{s.accent(), ui.Green}[seat] }

func (s *Screen) Draw() {
	heading := s.k.Lore(s.Game).Say("hangar.heading")
	if s.daily() {
		heading = s.k.Lore(s.Game).Say("hangar.today")
	} else if s.Players > 1 {
		heading = s.k.Lore(s.Game).Say("hangar.heading-for", "player", s.k.Number(s.seat+1))
	}
	s.k.Page(heading, s.box(), s.accent())
	if s.daily() {
		s.drawPilot(s.choice.Pilots[0], s.pilots)
		s.drawTwist()
	} else {
		for i, id := range s.Game.Offers.Pilots {
			s.drawPilot(id, s.pilotTile(i))
		}
		for i, tier := range s.Game.Offers.Tiers {
			s.drawTier(tier, s.tierTile(i))
		}
		s.drawLaw()
	}
	s.drawAbout(s.choice.Pilots[s.seat])
	s.menu.Draw(s.k.Canvas, s.accent())
}

// drawTile draws the plate of a pilot or a tier. The chosen one is lit, and ringed
// while left and right would change it.
func (s *Screen) drawTile(r ui.Rect, chosen bool, row int, colour ui.Color) {
	fill, edge := ui.Slate, ui.Edge
	if chosen {
		fill, edge = ui.Slate.Mix(colour, 0.2), colour
		if s.menu.Focus == row && !s.daily() {
			s.k.Canvas.Border(r.Inset(-3), 3, ui.Gold)
		}
	}
	s.k.Canvas.Panel(r, fill, edge)
}

func (s *Screen) drawPilot(id string, r ui.Rect) {
	c, look := s.k.Canvas, s.k.Look(s.Game)
	chosen, colour := id == s.choice.Pilots[s.seat], s.seatColour(s.seat)
	need, locked := s.pilotLock(id)
	s.drawTile(r, chosen, pilotRow, colour)
	bay := r.Inset(4)
	label := bay.CutBottom(30, 0)
	at := s.drawBay(bay, chosen, colour)

	c.Push()
	c.Clip(bay)
	if locked {
		c.Tint(ui.RGB(0x484468))
	}
	s.k.Picture(look, id, at, min(math.Floor(bay.H/30)/2, 3))
	c.Pop()

	name, ink := strings.ToUpper(s.k.Lore(s.Game).Pilot(id).Name), ui.Muted
	if chosen {
		ink = ui.White
	}
	c.Text(name, label.Centre().Add(geom.V(0, 2)), ui.Fit(name, ui.Normal, label.W), ui.Middle, ink)
	if locked {
		s.drawPadlock(geom.V(bay.Right()-18, bay.Y+20))
		feat := bay.CutBottom(24, 0)
		c.Fill(feat, ui.Night.Fade(0.8))
		c.Passage(s.k.Feat(need), feat, ui.Middle, ui.Gold)
	}
	at = bay.Min().Add(geom.V(26, 16))
	for seat, flown := range s.choice.Pilots[:s.Players] {
		if flown == id && s.Players > 1 {
			c.Panel(ui.Around(at, 44, 24), ui.Night.Mix(s.seatColour(seat), 0.3), s.seatColour(seat))
			c.Text(s.k.Say("hint.player", "n", s.k.Number(seat+1)), at, ui.Normal, ui.Middle, ui.White)
			at.Y += 28
		}
	}
}

// drawBay draws the ground behind a pilot, and returns where the pilot hangs. Motes
// stream past the chosen one.
func (s *Screen) drawBay(bay ui.Rect, chosen bool, colour ui.Color) geom.Vec {
	c, now := s.k.Canvas, float64(s.k.Ticks)-s.k.Lag
	c.Gradient(bay, s.k.Look(s.Game).Ground.Mix(ui.Night, 0.5), ui.Night.Mix(colour, 0.1))
	if !chosen || s.k.Graphics.Contrast {
		return bay.Centre()
	}
	c.Push()
	c.Clip(bay)
	c.Cloud(bay.Centre(), bay.H*0.8, bay.H*0.6, colour.Fade(0.25).Light())
	for i := range int(bay.W / 10) {
		depth := 0.3 + render.Noise(i, 3)
		y := math.Mod(render.Noise(i, 2)*bay.H+now*depth*1.4, bay.H)
		c.Fill(ui.R(bay.X+render.Noise(i, 1)*bay.W, bay.Y+y, 1, 2+8*depth), ui.Ink.Fade(0.4*depth))
	}
	c.Pop()
	return bay.Centre().Add(geom.V(0, 3*math.Sin(now/22)))
}

func (s *Screen) drawPadlock(at geom.Vec) {
	c := s.k.Canvas
	c.Arc(at.Sub(geom.V(0, 4)), 5, geom.Turn/2, geom.Turn/2, 2.5, ui.Muted)
	c.Gradient(ui.Around(at.Add(geom.V(0, 2)), 16, 12), ui.Gold, ui.Gold.Times(0.6))
	c.Fill(ui.Around(at.Add(geom.V(0, 2)), 2, 6), ui.Night)
}

// drawAbout says how a pilot plays.
func (s *Screen) drawAbout(id string) {
	c, pilot, body := s.k.Canvas, s.k.Lore(s.Game).Pilot(id), s.about.Inset(8)
	c.Panel(s.about, ui.Night.Mix(ui.Slate, 0.6), ui.Edge)
	body.X, body.W = body.X+6, body.W-12
	height := body.H / 3
	for _, part := range [...]struct {
		label, text string
		ink         ui.Color
		button      sim.Buttons
	}{
		{s.k.Lore(s.Game).Say("hangar.weapon"), pilot.Weapon, s.accent(), sim.Fire},
		{s.k.Say("hangar.alt"), pilot.Alt, ui.Green, sim.Alt},
		{s.k.Say("hangar.drawback"), pilot.Drawback, ui.Red, 0},
	} {
		row := body.CutTop(height, 0)
		if s.k.Screen.Upright {
			c.Text(part.label, geom.V(row.X, row.Centre().Y-kit.HalfLine), ui.Small, ui.Left, part.ink)
			c.Text(part.text, geom.V(row.X, row.Centre().Y+kit.HalfLine), ui.Fit(part.text, ui.Normal, row.W), ui.Left, ui.Ink)
			continue
		}
		const labelWidth, keyWidth = 150, 64
		c.Text(part.label, geom.V(row.X, row.Centre().Y), ui.Fit(part.label, ui.Normal, labelWidth), ui.Left, part.ink)
		c.Passage(part.text, ui.R(row.X+labelWidth, row.Y, row.W-labelWidth-keyWidth, row.H), ui.Left, ui.Ink)
		if part.button != 0 && !s.k.Touching() {
			key := s.k.Prompt(part.button, s.seat+1, s.Players)
			s.k.Hints(geom.V(row.Right()-ui.Width(key, ui.Small)/2, row.Centre().Y), ui.Small, keyWidth, kit.Hint{Key: key})
		}
	}
}

// tierColour runs from calm to hot.
func (s *Screen) tierColour(tier int) ui.Color {
	if tier == 0 {
		return ui.Green
	}
	return ui.Gold.Mix(ui.Red, float64(tier-1)/float64(len(s.Game.Offers.Tiers)-2))
}

func (s *Screen) drawTier(tier int, r ui.Rect) {
	c, chosen, ink := s.k.Canvas, tier == s.choice.Tier, s.tierColour(tier)
	s.drawTile(r, chosen, tierRow, ink)
	at := r.Centre()
	if !s.k.Screen.Upright {
		name := strings.ToUpper(s.k.Lore(s.Game).Tier(tier).Name)
		c.Text(name, at.Add(geom.V(0, 11)), ui.Small, ui.Middle, ui.Ink)
		at.Y -= 9
	}
	if _, locked := s.tierLock(tier); locked {
		s.drawPadlock(at.Add(geom.V(12, 0)))
		at.X, ink = at.X-12, ui.Muted
	}
	c.Text(s.k.Number(tier), at, ui.Normal, ui.Middle, ink)
}

// drawLaw gives the chosen tier's rule, and what opens it if it is locked.
func (s *Screen) drawLaw() {
	c, tier, body := s.k.Canvas, s.choice.Tier, s.law.Inset(6)
	c.Panel(s.law, ui.Night.Mix(ui.Slate, 0.6), ui.Edge)
	body.X, body.W = body.X+8, body.W-16
	title := body.CutTop(24, 0)
	name := s.k.Lore(s.Game).TierTitle(tier)
	c.Text(name, geom.V(title.X, title.Centre().Y), ui.Fit(name, ui.Normal, title.W), ui.Left, s.tierColour(tier))
	var note string
	ink := ui.Muted
	if need, locked := s.tierLock(tier); locked {
		note, ink = s.k.Say("hangar.to-open", "feat", s.k.Feat(need)), ui.Gold
	} else if tier > 2 {
		note = s.k.Say("hangar.and-below", "tier", s.k.Number(tier-1))
	}
	if s.k.Screen.Upright {
		c.Passage(note, body.CutBottom(24, 0), ui.Left, ink)
	} else {
		c.Text(note, geom.V(title.Right(), title.Centre().Y), ui.Fit(note, ui.Normal, title.W-ui.Width(name, ui.Normal)-kit.Gap), ui.Right, ink)
	}
	c.Passage(s.k.Lore(s.Game).Tier(tier).Line, body, ui.Left, ui.Ink)
}

func (s *Screen) drawTwist() {
	c, body := s.k.Canvas, s.law.Inset(10)
	title, line := s.k.Look(s.Game).Twist(s.twist)
	c.Panel(s.law, ui.Night.Mix(ui.Slate, 0.6), ui.Gold.Times(0.7))
	c.Text(s.k.Say("menu.twist"), body.CutTop(18, 0).Centre(), ui.Small, ui.Middle, ui.Muted)
	c.Text(strings.ToUpper(title), body.CutTop(34, 0).Centre(), ui.Fit(title, ui.Large, body.W), ui.Middle, ui.Gold)
	c.Passage(line, body, ui.Middle, ui.Ink)
}
