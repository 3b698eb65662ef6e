package scenes

import (
	"sync"

	"github.com/arcade/arcade/internal/api"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/scenes/internal/card"
	"github.com/arcade/arcade/scenes/internal/race"
	"github.com/arcade/arcade/scenes/internal/route"
	"github.com/arcade/arcade/scenes/internal/versus"
)

// share opens the screen from which a run is sent.
func (a *App) share(to route.Share) {
	a.scenes.Push(versus.NewShare(a.kit, navigator{a}, a.parcel(to)))
}

// parcel packs a run, with the best link that it has so far.
func (a *App) parcel(to route.Share) versus.Parcel {
	k, s := a.kit, to.Session.Fork()
	// Whom the run was played against, and where their link came from, is the player's own affair.
	rival, rivalsSite, _ := challenge.Parse(s.Replay.Rival)
	s.Replay.Rival, s.Replay.Ghost = "", ""
	run, h, look := race.ChallengeOf(s), s.Replay.Header, k.Look(s.Run.Game)
	parcel, site := versus.Parcel{Accent: look.Accent}, a.site("")
	if to.Answer {
		run.Answers, parcel.Answering, site = rival.Score, rival.Name(), a.site(rivalsSite)
	}
	link := run.Link(site)
	// The server must have the run before anyone else can, or their copy would be the first.
	if delivery := a.connection.follow(s.Replay); delivery != nil {
		a.connection.send(s.Replay)
		parcel.Stage = func() client.Stage {
			d, _ := delivery()
			return d.Stage
		}
		switch d, _ := delivery(); {
		case to.Answer:
		case d.Status == api.Verified: // a short link brings the ghost too
			link, site = api.ShortLink(a.connection.server(), d.ID), a.connection.server()
		default:
			parcel.Better = func() (versus.Parcel, bool) {
				if d, _ := delivery(); d.Status != api.Verified {
					return versus.Parcel{}, false
				}
				return a.parcel(to), true
			}
		}
	}
	parcel.Card, parcel.Link, parcel.Sited = card.New(k.Words, s, link), link, site != ""
	picture := sync.OnceValue(parcel.Card.File)
	parcel.CopyLink = func() { a.copyLink(link) }
	parcel.SaveCard = func() { a.saveFile(fileName(h, ".png"), picture()) }
	parcel.SaveReplay = func() { a.saveFile(fileName(h, replay.Extension), s.Replay.Encode()) }
	if page, ok := a.page.Page.(sharer); ok && page.CanSend() {
		message := k.Say("share.message", "name", run.Name(), "score", k.Number(run.Score), "game", look.Title, "link", link)
		parcel.Send, parcel.Prepare = func() { page.Send(fileName(h, ".png"), picture(), message) }, func() { picture() }
	}
	return parcel
}
