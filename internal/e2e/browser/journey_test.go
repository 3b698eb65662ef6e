//go:build e2e

package browser

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
	"github.com/arcade/arcade/systems/games/towers"
)

var smallPhone = device{ui.Window{W: 360, H: 640, Density: 1}, true}

// happened reports whether the saved run of a game has had an event.
func (b *tab) happened(game, event string) bool {
	r := b.savedRun(game)
	if r == nil {
		return false
	}
	rules, err := games.Under(r.Game, r.Mode, r.Rules)
	b.must(err)
	s := session.Open(rules, r, session.Keep{Log: func(e sim.Event) bool { return e.Name == event }})
	_, err = s.Load(context.Background(), len(r.Inputs))
	b.must(err)
	return len(s.Log) > 0
}

// until has the twin hold a finger on a place, for most of each second, until something is so.
func (w twin) until(at geom.Vec, done func() bool) {
	at = ui.NewScreen(w.b.Window).Logical(at)
	for tick := 0; !done(); tick++ {
		var d controls.Devices
		if tick%sim.Second < 40 {
			d.Touches = []controls.Touch{{ID: ebiten.TouchID(tick / sim.Second), At: at}}
		}
		if w.Update(d); tick > 60*60*sim.Second {
			w.b.Fatalf("the twin is stuck at %q", w.Title())
		}
	}
	for range 2 * sim.Second {
		w.Update(controls.Devices{})
	}
}

// heard returns what a screen reader was last given.
func (b *tab) heard() string { return eval[string](b, `document.getElementById("reader").textContent`) }

func TestByTouchAloneANewPlayerPicksBuildsSignsSharesAndJoinsARoom(t *testing.T) {
	server, b := withSite(t), newTab(t, smallPhone)
	b.allowSharing()
	b.goTo(server)
	b.await(menu)
	w := b.twinOn(server)
	w.touch(geom.V(b.W-4, b.H*0.35)) // the next cabinet shows at the edge
	for _, label := range []string{"CAMPAIGN", "MASON", "START"} {
		w.choose(label)
	}
	b.await(playing("towers"))
	_, build, _ := b.thumbs()
	b.until("a tower to be built, and then to grow", func() bool {
		b.fingers(input.DispatchTouchEventTypeTouchStart, build)
		b.frames(24)
		b.fingers(input.DispatchTouchEventTypeTouchEnd)
		b.frames(4)
		return b.happened("towers", towers.EventGrow)
	})
	b.photograph("building")
	b.hurry()
	b.await(signing)
	w.until(build, func() bool { return w.Running().Over })
	w.until(geom.Vec{}, func() bool { return w.Title() == signing })
	for _, label := range []string{"E", "V", "E", "DONE", "SHARE"} {
		w.choose(label)
	}
	b.calm()
	b.point(w.find("COPY LINK"))
	if name := b.scores()[0].Name; name != "EVE" {
		t.Errorf("the run is signed %q", name)
	}
	b.until("the link", func() bool { return strings.Contains(eval[string](b, "navigator.clipboard.readText()"), "game=towers") })

	// No script of a few lines lasts a wave, so this one cannot be hurt.
	b.goTo(server + "/?game=space-attack&mode=campaign&rules=2&seed=1&invincible")
	b.await(playing("space-attack"))
	b.hurry()
	game, err := games.Find("space-attack", "campaign")
	b.must(err)
	w.Play(game, sim.Options{Seed: 1, Players: 1, Wave: 1, Tier: 1, Invincible: true}, true)
	w.Update(controls.Devices{})
	_, fire, _ := b.thumbs()
	w.until(fire, func() bool { return c.Pick.Count(w.Running().World) > 0 })
	b.fingers(input.DispatchTouchEventTypeTouchStart, fire)
	b.until("the cards to be read out", func() bool { return strings.Contains(b.heard(), "CHOOSE AN UPGRADE") })
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
	b.photograph("cards")
	for range 2 {
		b.frames(16)
		b.point(w.find("NEW"))
	}
	b.until("the card to be taken", func() bool { return b.happened("space-attack", c.EventPickTake) })

	anyone := func() client.Client { return client.Client{Server: server} }
	opened, err := anyone().OpenRoom(t.Context(), room.SetupOf(game, sim.Options{Players: 2, Tier: 1}))
	b.must(err)
	host, err := client.Enter(t.Context(), anyone, room.Knock{Key: opened.Key}, games.Under)
	b.must(err)
	defer host.Leave()
	b.goTo(server)
	b.await(menu)
	b.hurry()
	w = b.twinOn(server)
	for _, label := range slices.Concat([]string{"PLAY ONLINE", "JOIN A ROOM"}, strings.Split(opened.Room, "")) {
		w.choose(label)
	}
	b.point(w.find("DONE"))
	b.await(lobby)
	b.calm()
	b.photograph("lobby")
	if host.Update(); !host.Friend().Taken {
		t.Error("the host has no guest")
	}
}
