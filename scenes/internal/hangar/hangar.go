// Package hangar is the screen before a campaign with pilots, where each player
// chooses one, and they choose a tier. Before a daily run it shows what the day has chosen.
package hangar

import (
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Records has what is open, and remembers the choice.
type Records interface {
	Feats(game string) campaign.Feats
	Chosen(sim.Game) profile.Choice
	Choose(game string, choice profile.Choice)
	SeedFor(sim.Game) uint64
}

// Screen is the hangar.
type Screen struct {
	k *kit.Kit
	route.Hangar
	nav     route.Navigator
	records Records

	// choice may stand on something that is locked, so that it can be read about.
	choice profile.Choice
	seat   int // whose pilot is being chosen, from 0
	// Only a daily has these.
	day   uint64
	twist string

	menu                      ui.Menu
	pilots, about, tiers, law ui.Rect // the last holds the tier's rule, or the day's twist
}

// The items that keys can reach before the buttons, unless the day has chosen.
const (
	pilotRow = iota
	tierRow
)

// New returns the hangar at the last choice, where one press starts the run.
func New(k *kit.Kit, nav route.Navigator, records Records, to route.Hangar) *Screen {
	s := &Screen{k: k, Hangar: to, nav: nav, records: records, choice: records.Chosen(to.Game)}
	s.readDay()
	return s
}

func (s *Screen) daily() bool { return s.Game.Offers.DayPilot != nil }

// readDay takes in the day's pilot and twist, which change at midnight.
func (s *Screen) readDay() {
	if !s.daily() {
		return
	}
	if day := s.records.SeedFor(s.Game); day != s.day {
		run := sim.Start(s.Game, s.Game.Complete(sim.Options{Seed: day, Players: s.Players, Wave: 1}))
		s.day, s.twist, s.choice.Pilots = day, c.Twist.First(run.World).Name, run.Options.Pilots
	}
}

func (s *Screen) Title() string { return s.k.Say("title.hangar") }

func (s *Screen) box() ui.Rect {
	if s.daily() {
		return s.k.Room(820, 780)
	}
	return s.k.Room(940, 960)
}

func (s *Screen) LayOut() {
	room := s.box()
	room.CutTop(kit.HeadingHeight, 4)
	start := s.k.Button("hangar.start", s.start)
	if s.locked() {
		start.Label = s.k.Say("hangar.locked")
	} else if s.Wave > 1 {
		start.Label = s.k.Say("hangar.start-on", "wave", s.k.Number(s.Wave))
	}
	start.Lit = !s.locked()
	buttons := []ui.Item{start, s.k.Button("button.back", s.nav.Pop)}
	if s.Players > 1 && !s.daily() {
		other := ui.Item{Label: s.k.Lore(s.Game).Say("hangar.seat", "player", s.k.Number(2-s.seat)), Do: func() { s.seat, s.menu.Focus = 1-s.seat, pilotRow }}
		buttons = slices.Insert(buttons, 1, other)
	}
	buttons = s.k.Footer(&room, kit.ByShape(s.k, 3, 2), buttons...)
	if s.daily() {
		s.law = room.CutBottom(kit.ByShape(s.k, 104.0, 140), kit.Gap)
		s.about = room.CutBottom(kit.ByShape(s.k, 104.0, 152), kit.Gap)
		s.pilots = room
		s.menu.Set(buttons)
		return
	}
	s.law = room.CutBottom(kit.ByShape(s.k, 60.0, 112), kit.Gap)
	s.tiers = room.CutBottom(max(s.k.RowHeight(), 48), kit.Gap+4)
	s.about = room.CutBottom(kit.ByShape(s.k, 92.0, 152), kit.Gap)
	s.pilots = room
	s.menu.Set([]ui.Item{
		pilotRow: {Rect: s.pilots, Value: strings.ToUpper(s.k.Lore(s.Game).Pilot(s.choice.Pilots[s.seat]).Name), Bare: true, Step: s.stepPilot, Do: s.confirmPilot},
		tierRow:  {Rect: s.tiers, Value: s.k.Say("scores.tier", "n", s.k.Number(s.choice.Tier)), Bare: true, Step: s.stepTier, Do: s.start},
	}, buttons, s.tiles())
}

// tiles returns the pilots and the tiers as a pointer reaches them. They cover their
// rows, gaps and all, so that a click that just misses one starts no run.
func (s *Screen) tiles() (tiles []ui.Item) {
	for i, id := range s.Game.Offers.Pilots {
		tiles = append(tiles, ui.Item{Rect: s.pilotTile(i).Inset(-kit.Gap/2 - 1), Bare: true, Pointed: true, Do: func() {
			s.choice.Pilots[s.seat], s.menu.Focus = id, pilotRow
		}})
	}
	for i, tier := range s.Game.Offers.Tiers {
		tiles = append(tiles, ui.Item{Rect: s.tierTile(i).Inset(-kit.Gap/2 - 1), Bare: true, Pointed: true, Do: func() {
			s.choice.Tier, s.menu.Focus = tier, tierRow
		}})
	}
	return tiles
}

// pilotTile returns where a pilot stands: in one row, or upright in rows of two.
func (s *Screen) pilotTile(i int) ui.Rect {
	n := len(s.Game.Offers.Pilots)
	return kit.Cell(s.pilots, i, n, kit.ByShape(s.k, n, 2))
}

func (s *Screen) tierTile(i int) ui.Rect { return s.tiers.Column(i, len(s.Game.Offers.Tiers), kit.Gap) }

func (s *Screen) stepPilot(by int) {
	pilots := s.Game.Offers.Pilots
	s.choice.Pilots[s.seat] = pilots[kit.Cycle(slices.Index(pilots, s.choice.Pilots[s.seat]), by, len(pilots))]
}

func (s *Screen) stepTier(by int) {
	tiers := s.Game.Offers.Tiers
	s.choice.Tier = tiers[kit.Cycle(slices.Index(tiers, s.choice.Tier), by, len(tiers))]
}

// confirmPilot starts the run, unless the first of two has just changed pilots: the second then has a turn.
func (s *Screen) confirmPilot() {
	if s.Players > 1 && s.seat == 0 && s.lockedSeat() != 0 && s.choice.Pilots[0] != s.records.Chosen(s.Game).Pilots[0] {
		s.seat = 1
		return
	}
	s.start()
}

// pilotLock returns what opens a pilot, and whether that is still to be done.
func (s *Screen) pilotLock(id string) (need campaign.Feats, locked bool) {
	need = campaign.PilotNeeds(slices.Index(s.Game.Offers.Pilots, id))
	return need, !s.daily() && !s.records.Feats(s.Game.ID).Meets(need)
}

func (s *Screen) tierLock(tier int) (need campaign.Feats, locked bool) {
	need = campaign.TierNeeds(tier)
	return need, !s.records.Feats(s.Game.ID).Meets(need)
}

// lockedSeat returns a seat whose pilot is locked, or -1.
func (s *Screen) lockedSeat() int {
	return slices.IndexFunc(s.choice.Pilots[:s.Players], func(id string) bool {
		_, locked := s.pilotLock(id)
		return locked
	})
}

func (s *Screen) locked() bool {
	_, locked := s.tierLock(s.choice.Tier)
	return locked || s.lockedSeat() >= 0
}

func (s *Screen) Update() {
	s.readDay()
	s.k.Operate(&s.menu, s.nav.Pop)
}

// start refuses a choice that is locked, and turns to it.
func (s *Screen) start() {
	if s.locked() {
		s.k.Sound("ui-refuse")
		if s.menu.Focus = tierRow; s.lockedSeat() >= 0 {
			s.seat, s.menu.Focus = s.lockedSeat(), pilotRow
		}
		return
	}
	options := sim.Options{Players: s.Players, Wave: s.Wave}
	if !s.daily() {
		options.Tier = s.choice.Tier
		copy(options.Pilots[:], s.choice.Pilots[:s.Players])
		s.records.Choose(s.Game.ID, profile.Choice{Pilots: options.Pilots, Tier: options.Tier})
	}
	if s.Witnessed {
		s.nav.Go(route.Host{Game: s.Game, Options: options})
		return
	}
	s.nav.Pop()
	s.nav.Go(route.NewRun{Game: s.Game, Options: options})
}
