package play

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
)

// holdUp says why a run with a friend stands still, or is "".
func (p *Screen) holdUp() string {
	const noticed = sim.Second / 3
	if !p.together() || p.room.match.Done() {
		return ""
	}
	k, r, friend := p.k, p.room, p.room.visit.Friend()
	share, behind := r.match.CatchingUp()
	switch {
	case !r.visit.Online:
		return k.Say("room.reconnecting")
	case behind:
		return k.Say("room.catching-up", "percent", k.Number(int(100*share)))
	case friend.Away > 0 && friend.Dropped == room.Desync:
		return k.Say("room.friend-desync", "name", r.friend, "seconds", k.Number(friend.Away))
	case friend.Away > 0:
		return k.Say("room.friend-away", "name", r.friend, "seconds", k.Number(friend.Away))
	case friend.Paused:
		return k.Say("room.friend-paused", "name", r.friend)
	case r.match.Stall > noticed:
		return k.Say("room.friend-late", "name", r.friend)
	}
	return ""
}

// drawRoom draws the connection, and who is who.
func (p *Screen) drawRoom(field ui.Rect) {
	r := p.room
	if r == nil {
		return
	}
	p.k.Meter(r.visit, p.witnessed && r.match.Witnessed, p.meterPlace(field))
	if r.tagged > 0 && !p.choosing() && !p.world().Over {
		names := [...]string{r.friend, r.friend}
		names[p.seat] = p.k.Say("room.you")
		p.k.Canvas.Push()
		p.k.Canvas.Tint(ui.White.Fade(float64(r.tagged) / 30))
		p.k.NameTags(p.stage, field, names, p.seat)
		p.k.Canvas.Pop()
	}
}

// meterPlace returns the meter's right end: on the field's foot, or under the pause button if thumbs have that.
func (p *Screen) meterPlace(field ui.Rect) geom.Vec {
	const half = 11 // of its height
	at := geom.V(field.Right()-6, field.Bottom()-half)
	if field.W < ui.WideW {
		return at
	}
	if p.k.Touching() {
		return geom.V(at.X, p.deck().Pause.Bottom()+half)
	}
	return geom.V(field.X+field.W*0.86, at.Y) // short of a figure in the corner
}

func (p *Screen) drawHoldUp(field ui.Rect) {
	text := p.holdUp()
	if p.room.held > patience {
		text = p.k.Say("room.or-bot", "news", text)
	}
	p.k.Bulletin(text, field, p.stage.Look.Accent)
}
