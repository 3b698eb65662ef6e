package online

import (
	"cmp"
	"slices"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/room"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Records has the pilots and tiers that are open, and the last that were chosen.
type Records interface {
	Feats(game string) campaign.Feats
	Chosen(sim.Game) profile.Choice
}

// Links makes a room's links, and hands them to the player.
type Links struct {
	Of   func(room.Invitation) string
	Copy func(link string)
}

// Lobby is a room between its runs. It stays under the run while that is played.
type Lobby struct {
	services
	prefs   Preferences
	records Records
	links   Links
	visit   *client.Visit

	link string // to join, and its code
	qr   ui.QR

	menu  ui.Menu
	seats [sim.MaxPlayers]ui.Rect
}

// NewLobby returns the screen.
func NewLobby(k *kit.Kit, nav route.Navigator, connection Connection, prefs Preferences, records Records, links Links, visit *client.Visit) *Lobby {
	s := &Lobby{services: services{k, nav, connection}, prefs: prefs, records: records, links: links, visit: visit}
	if visit.Seated() {
		s.link = links.Of(room.Invitation{Server: visit.Server, Code: visit.State.Code})
		s.qr = ui.NewQR(s.link)
	}
	return s
}

// Visit returns the stay in the room.
func (s *Lobby) Visit() *client.Visit { return s.visit }

func (s *Lobby) Title() string { return s.k.Say("title.room") }

func (s *Lobby) box() ui.Rect { return s.k.Room(940, 1000) }

func (s *Lobby) ready() bool { return s.visit.Choice().Ready == s.visit.State.Round }

// Ready says whether the player is, for the room's next run.
func (s *Lobby) Ready(ready bool) {
	s.visit.Choose(func(c *room.Choice) {
		if c.Ready = 0; ready {
			c.Ready = s.visit.State.Round
		}
	})
}

func (s *Lobby) LayOut() {
	k, box, v := s.k, s.box(), s.visit
	box.CutTop(kit.HeadingHeight, 0)
	buttons, turners := k.Flow(&box, s.buttons()...), s.turners()
	columns := kit.ByShape(k, 2, 1)
	k.Grid(box.CutTop(k.GridHeight(len(turners), columns), kit.Gap+4), columns, turners...)
	players := v.State.Setup.Players
	for i := range players {
		s.seats[i] = kit.Cell(box, i, players, kit.ByShape(k, players, 1))
	}
	if pilots := s.openPilots(); v.Seated() && len(pilots) > 1 {
		card := s.seats[v.Seat].Inset(kit.Gap)
		turners = append(turners, ui.Item{Rect: card.CutBottom(k.RowHeight(), 0), Value: s.pilotName(v.Seat), Step: func(by int) {
			v.Choose(func(c *room.Choice) {
				c.Pilot = pilots[kit.Cycle(max(slices.Index(pilots, c.Pilot), 0), by, len(pilots))]
			})
		}})
	}
	s.menu.Set(buttons, turners)
}

func (s *Lobby) buttons() []ui.Item {
	k, v := s.k, s.visit
	watch := k.Button("room.copy-watch", func() { s.nav.Go(route.WatchLink{}) })
	if !v.Seated() {
		return []ui.Item{watch, k.Button("room.leave", s.leave)}
	}
	ready := k.Button("room.ready", func() { s.Ready(!s.ready()) })
	if ready.Lit = true; s.ready() {
		ready.Label = k.Say("room.unready")
	}
	buttons := []ui.Item{ready, k.Button("room.copy", func() { s.links.Copy(s.link) }), watch, listedButton(k, s.prefs)}
	if account := s.connection.Account(); account != nil && account.Server == v.Server && !account.Joined() {
		buttons = append(buttons, k.Button("room.take-name", s.join))
	}
	return append(buttons, k.Button("room.leave", s.leave))
}

func (s *Lobby) leave() { s.nav.Go(route.Menu{}) }

// turners returns the mode and the tier, which only the host can turn.
func (s *Lobby) turners() []ui.Item {
	k, v, game := s.k, s.visit, s.visit.Game()
	turners := []ui.Item{{Value: k.ModeTitle(game.ID, game.Mode), Step: func(by int) {
		next := nextGame(game, by)
		v.Propose(room.SetupOf(next, sim.Options{Players: v.State.Setup.Players, Wave: 1, Tier: s.records.Chosen(next).Tier}))
	}}}
	if len(game.Offers.Tiers) > 1 {
		turners = append(turners, ui.Item{Value: k.Say("scores.tier", "n", k.Number(v.State.Setup.Tier)), Step: s.turnTier})
	}
	for i := range turners {
		if v.Seat != v.State.Host() {
			turners[i].Step, turners[i].Pointed = nil, true
		}
	}
	return turners
}

func (s *Lobby) turnTier(by int) {
	game, setup := s.visit.Game(), s.visit.State.Setup
	tiers := slices.DeleteFunc(slices.Clone(game.Offers.Tiers), func(tier int) bool { return !s.records.Feats(game.ID).Meets(campaign.TierNeeds(tier)) })
	setup.Tier = tiers[kit.Cycle(max(slices.Index(tiers, setup.Tier), 0), by, len(tiers))]
	s.visit.Propose(setup)
}

// openPilots returns those that the player may choose from.
func (s *Lobby) openPilots() (open []string) {
	game := s.visit.Game()
	for place, id := range game.Offers.Pilots {
		if game.Offers.DayPilot == nil && s.records.Feats(game.ID).Meets(campaign.PilotNeeds(place)) {
			open = append(open, id)
		}
	}
	return open
}

func (s *Lobby) Update() {
	k, v, game := s.k, s.visit, s.visit.Game()
	if k.Audio.SetMusic("menu"); v.Ended != "" {
		k.Notices.Tell(k.Say("room.ended", "cause", k.Words.Explain(v.Ended)))
		s.leave()
		return
	}
	v.Choose(func(c *room.Choice) {
		if v.Seated() && !slices.Contains(game.Offers.Pilots, c.Pilot) {
			c.Pilot = cmp.Or(v.State.Setup.Pilots[v.Seat], s.records.Chosen(game).Pilots[0])
		}
	})
	k.Operate(&s.menu, func() {
		if s.ready() {
			s.Ready(false)
		} else {
			s.menu.Focus = len(s.buttons()) - 1 // a second press of back is too easy a way to lose a friend
		}
	})
}
