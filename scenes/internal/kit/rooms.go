package kit

import (
	"cmp"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
)

// SeatName returns the name of a room's player, or their seat's if they have none.
func (k *Kit) SeatName(state room.State, seat int) string {
	return cmp.Or(state.Seats[seat].Name, k.Say("room.player", "n", k.Number(seat+1)))
}

// Meter draws how good a room's connection is, and how many are watching, leftwards from a point.
func (k *Kit) Meter(v *client.Visit, witnessed bool, at geom.Vec) {
	const bars, pitch = 4, 5
	trip, lit := v.RoundTrip(), 0
	for _, most := range [bars]time.Duration{time.Hour, 220 * time.Millisecond, 140 * time.Millisecond, 70 * time.Millisecond} {
		if v.Online && trip <= most {
			lit++
		}
	}
	text, colour := k.Say("room.round-trip", "ms", k.Number(int(trip.Milliseconds()))), [...]ui.Color{ui.Red, ui.Red, ui.Gold, ui.Green, ui.Green}[lit]
	switch {
	case !v.Online:
		text = k.Say("room.offline")
	case witnessed:
		text = k.Say("room.witnessed")
	}
	if v.State.Spectators > 0 {
		text = k.Say("room.watched", "n", k.Number(v.State.Spectators), "connection", text)
	}
	k.Canvas.Fill(ui.R(at.X-bars*pitch-ui.Width(text, ui.Small)-10, at.Y-10, ui.Width(text, ui.Small)+bars*pitch+13, 20), ui.Night.Fade(0.55))
	k.Canvas.Text(text, at.Sub(geom.V(bars*pitch+6, 0)), ui.Small, ui.Right, ui.Ink.Fade(0.85))
	for i := range bars {
		ink, height := ui.Muted.Fade(0.35), float64(3+3*i)
		if i < lit {
			ink = colour
		}
		k.Canvas.Fill(ui.R(at.X-float64(bars-i)*pitch, at.Y+6-height, pitch-1, height), ink)
	}
}

// NameTags writes each player's name over their avatar. One seat's stands out, unless it is a spectator's.
func (k *Kit) NameTags(stage *looks.Stage, field ui.Rect, names [sim.MaxPlayers]string, own int) {
	view := Viewport(stage, field)
	for e, body := range c.Collider.Each(stage.World) {
		seat := c.Player.Value(e) - 1
		if body.Layer != c.LayerPlayer || seat < 0 || !c.Health.Has(e) {
			continue
		}
		ink, lift := ui.Ink, 1.0
		if seat == own {
			ink = ui.Gold
		}
		at := view.Shown(stage.See(e).At)
		if seat == 1 && at.Y < field.Bottom()-64 || at.Y < field.Y+64 { // so that two side by side do not meet
			lift = -1
		} else if seat == 1 {
			lift = 1.7
		}
		plate := ui.Around(at.Sub(geom.V(0, lift*(20*view.Zoom()+18))), ui.Width(names[seat], ui.Normal)+12, 24)
		plate.X = geom.Clamp(plate.X, field.X, field.Right()-plate.W)
		k.Canvas.Fill(plate, ui.Night.Fade(0.5))
		k.Canvas.Text(names[seat], plate.Centre(), ui.Normal, ui.Middle, ink)
	}
}

// Bulletin draws a few words on a plate, high on a field.
func (k *Kit) Bulletin(text string, field ui.Rect, accent ui.Color) {
	width := min(ui.Width(text, ui.Normal), field.W-56, 640)
	plate := ui.Around(geom.V(field.Centre().X, field.Y+field.H*0.3), width+40, ui.Height(text, ui.Normal, width)+28)
	k.Canvas.Cover(plate, ui.Night.Fade(0.5))
	k.Canvas.Panel(plate, ui.Night.Fade(0.8), accent)
	k.Canvas.Paragraph(text, ui.R(plate.X+20, plate.Y+14, width, 0), ui.Normal, ui.Middle, ui.White)
}
