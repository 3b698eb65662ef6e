package online

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
)

func (s *Lobby) Draw() {
	k, v, box := s.k, s.visit, s.box()
	look, heading := k.Look(v.Game()), k.Say("room.watching")
	if v.Seated() {
		heading = k.Say("room.heading", "code", room.Spaced(v.State.Code))
	}
	k.Page(heading, box, look.Accent)
	for seat := range v.State.Setup.Players {
		if v.State.Seats[seat].Taken {
			s.drawSeat(seat)
		} else {
			s.drawInvitation(s.seats[seat])
		}
	}
	k.Meter(v, false, geom.V(box.Right()-4, box.Y-2))
	s.menu.Draw(k.Canvas, look.Accent)
}

// pilotOf returns a seat's, or "" if the mode has none to choose.
func (s *Lobby) pilotOf(seat int) string {
	offers, chosen := s.visit.Game().Offers, s.visit.State.Seats[seat].Pilot
	if seat == s.visit.Seat {
		chosen = s.visit.Choice().Pilot
	}
	switch {
	case len(offers.Pilots) == 0 || offers.DayPilot != nil:
		return ""
	case slices.Contains(offers.Pilots, chosen):
		return chosen
	}
	return cmp.Or(s.visit.State.Setup.Pilots[seat], offers.Pilots[0])
}

func (s *Lobby) pilotName(seat int) string {
	return strings.ToUpper(s.k.Lore(s.visit.Game()).Pilot(s.pilotOf(seat)).Name)
}

// standing says what a seat is doing.
func (s *Lobby) standing(seat int) (string, ui.Color) {
	k, shown, own := s.k, s.visit.State.Seats[seat], seat == s.visit.Seat
	switch {
	case own && !s.visit.Online:
		return k.Say("room.offline"), ui.Red
	case shown.Away > 0:
		return k.Say("room.seat-away"), ui.Gold
	case own && s.ready() || !own && shown.Ready != 0:
		return k.Say("room.ready"), ui.Green
	}
	return k.Say("room.seat-unready"), ui.Muted
}

func (s *Lobby) drawSeat(seat int) {
	k, c, game, card := s.k, s.k.Canvas, s.visit.Game(), s.seats[seat]
	look, name := k.Look(game), k.SeatName(s.visit.State, seat)
	standing, ink := s.standing(seat)
	if seat == s.visit.Seat {
		name = k.Say("room.own-name", "name", name)
	}
	c.Panel(card, ui.Slate.Mix(ink, 0.08), ink.Times(0.7))
	card = card.Inset(kit.Gap)
	title := card.CutTop(26, 4).Inset(4)
	size := ui.Fit(name+" "+standing, ui.Normal, title.W)
	c.Text(standing, geom.V(title.Right(), title.Centre().Y), size, ui.Right, ink)
	c.Text(name, geom.V(title.X, title.Centre().Y), size, ui.Left, ui.White)
	pilot, about := s.pilotOf(seat), look.Blurb
	if pilot != "" {
		about = k.Lore(game).Pilot(pilot).Weapon
	}
	if seat == s.visit.Seat && len(s.openPilots()) > 1 {
		card.CutBottom(k.RowHeight(), 4) // for its turner
	} else if pilot != "" {
		c.Text(s.pilotName(seat), card.CutBottom(30, 0).Centre(), ui.Normal, ui.Middle, look.Accent)
	}
	c.Passage(about, card.CutBottom(min(ui.Height(about, ui.Normal, card.W), 44)+4, 4), ui.Middle, ui.Muted)
	c.Gradient(card, look.Ground.Mix(ui.Night, 0.5), ui.Night.Mix(look.Accent, 0.12))
	at := card.Centre().Add(geom.V(0, 3*math.Sin((float64(k.Ticks)-k.Lag)/22+float64(seat)*2)))
	c.Push()
	if c.Clip(card); pilot != "" {
		k.Picture(look, pilot, at, geom.Clamp(math.Floor(card.H/30)/2, 1, 3))
	} else {
		scale := geom.Clamp(math.Floor(card.H/32)/2, 1, 1.5)
		c.Sprite("menu", "marquee-"+game.ID, ui.Pose{At: at, Scale: geom.V(scale, scale)})
	}
	c.Pop()
}

// drawInvitation fills an empty seat with the ways into it.
func (s *Lobby) drawInvitation(card ui.Rect) {
	k, c := s.k, s.k.Canvas
	c.Panel(card, ui.Night.Mix(ui.Slate, 0.6), ui.Edge)
	if card = card.Inset(12); !s.visit.Seated() {
		c.Passage(k.Say("room.seat-empty"), card, ui.Middle, ui.Muted)
		return
	}
	var caption ui.Rect
	if card.W > 1.8*card.H { // the code is larger beside its words
		caption, card.W = ui.R(card.X+card.H+12, card.Y, card.W-card.H-12, card.H), card.H
	} else {
		caption = card.CutBottom(48, 6)
	}
	c.Passage(k.Say("room.invite"), caption, ui.Middle, ui.Ink)
	c.QR(s.qr, card)
}
