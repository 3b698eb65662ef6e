package results

import (
	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/route"
)

func (s *summary) showBoard() {
	s.with.Nav.Go(route.Board{Table: profile.TableOf(s.Replay.Header), Around: true})
}

// onlineRemark says how the run stands with the server.
func (s *summary) onlineRemark() remark {
	text, ink := s.onlineStanding()
	if d, _ := s.with.Delivery(); d.Witnessed && d.Status == api.Verified {
		text = s.k.Say("delivery.witnessed", "standing", text)
	}
	return remark{text, ink}
}

func (s *summary) onlineStanding() (string, ui.Color) {
	k := s.k
	d, joined := s.with.Delivery()
	switch {
	case !joined:
		return k.Say("delivery.join"), ui.Muted
	case d.Stage == client.Unsent:
		return k.Say("delivery.unsent"), ui.Muted
	case d.Stage == client.Waiting:
		return k.Say("delivery.waiting"), ui.Gold
	case d.Status == api.Refused:
		return k.Say("delivery.refused"), ui.Red
	case d.Status != api.Verified:
		return k.Say("delivery.pending"), ui.Muted
	case d.Best:
		return k.Say("delivery.ranked", "rank", k.Number(d.Rank), "lines", k.Number(d.Lines)), ui.Green
	}
	return k.Say("delivery.below", "rank", k.Number(d.Rank)), ui.Ink
}
