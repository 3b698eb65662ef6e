// Package results is the dialogs after a run: its initials, and how it went.
package results

import (
	"cmp"

	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/client"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/manager"
	"github.com/arcade/arcade/scenes/internal/route"
)

// Records has the medals and what is open, and takes the initials.
type Records interface {
	Feats(game string) campaign.Feats
	Record(game, mode string) profile.Record
	SetInitials(line profile.Score, name string)
}

// Preferences remembers the initials.
type Preferences interface{ Change(func(*profile.Settings)) }

// Services are what the dialogs are handed.
type Services struct {
	Nav     route.Navigator
	Records Records
	Prefs   Preferences
	// Delivery says how the run stands with the server. It is nil if there is none, or no board would take the run.
	Delivery func() (d client.Delivery, joined bool)
}

// New returns the first dialog.
func New(k *kit.Kit, with Services, run route.Results) manager.Dialog {
	s := &summary{k: k, with: with, Results: run, story: storyOf(run.Game, run.Stage.World, run.Replay.Result)}
	if entry := run.Outcome.Entry; s.rank() > 0 && !entry.Known {
		k.Sound("high-score")
		return newHighScoreEntry(s)
	}
	return s.first()
}

// first returns what follows the initials: a race's verdict, or else the summary.
func (s *summary) first() manager.Dialog {
	if s.Race != nil {
		return &verdict{k: s.k, next: s}
	}
	return s
}

// summary is how a run went, and what can be done next.
type summary struct {
	k *kit.Kit
	route.Results
	with  Services
	story *story // only in a campaign with pilots

	menu      ui.Menu
	box, body ui.Rect
	rewind    int // ticks for which it has been held
	age       int // ticks
}

// rank is the place that the initials are asked for: the run's, or else that of the win that it went on from.
func (s *summary) rank() int { return cmp.Or(s.Outcome.Entry.Rank, s.Outcome.Win.Rank) }

func (s *summary) Title() string { return s.k.Say("title.results") }

func (s *summary) Dims() bool { return true }

func (s *summary) LayOut() {
	buttons := []ui.Item{
		s.k.Button("results.again", s.Again),
		s.k.Button("results.watch", func() { s.with.Nav.Go(route.Watch{Replay: s.Replay}) }),
		s.k.Button("results.rewind", func() { s.turnBack(3 * sim.Second) }),
		s.k.Button("share.button", func() { s.with.Nav.Go(route.Share{Session: s.Session}) }),
		s.k.Button("briefing.race", s.chooseRival),
	}
	if s.with.Delivery != nil { // where any line can be raced
		buttons[len(buttons)-1] = s.k.Button("results.board", s.showBoard)
	}
	if s.InRoom { // where no one player can turn back time
		buttons[2] = s.k.Button("room.button", func() { s.with.Nav.Go(route.Lobby{}) })
	} else if s.story != nil && s.Game.Offers.DayPilot == nil {
		buttons = append(buttons, ui.Item{Label: s.k.Lore(s.story.game).Say("story.pilot"), Do: func() {
			s.with.Nav.Go(route.Hangar{Game: s.Game, Players: s.Players, Wave: s.Replay.FirstWave, Witnessed: s.Witnessed})
		}})
	}
	buttons = append(buttons, s.k.Button("button.menu", s.leave))
	s.menu.Set(s.layOutWith(buttons))
}

// layOutWith places the dialog, and some buttons at its foot. A story, and a phone on
// its side, need all the height that those can spare.
func (s *summary) layOutWith(buttons []ui.Item) []ui.Item {
	rows, packed := kit.ByShape(s.k, 2, 3), s.story != nil || s.k.Touching() && !s.k.Screen.Upright
	if packed {
		rows--
	}
	if s.box = s.k.Room(976, 1040); s.story == nil {
		s.box = s.k.Room(summaryWidth, s.height()+s.k.GridHeight(rows, 1)+kit.Gap+4)
	}
	s.body = s.box
	if s.body.CutTop(kit.HeadingHeight, 0); !packed {
		return s.k.Footer(&s.body, len(buttons)/rows, buttons...)
	}
	foot := s.body.CutBottom(s.k.GridHeight(rows, 1), kit.Gap+4)
	for i := range rows {
		kit.Strip(foot.CutTop(s.k.RowHeight(), kit.Gap), buttons[len(buttons)*i/rows:len(buttons)*(i+1)/rows]...)
	}
	return buttons
}

func (s *summary) Update() {
	s.age++
	if s.rewind++; !s.k.Input.RewindingHere() || s.InRoom {
		s.rewind = 0
	}
	if s.rewind > controls.RewindDelay {
		s.turnBack(0)
	} else {
		s.k.Operate(&s.menu, s.leave)
	}
}

func (s *summary) leave() { s.with.Nav.Go(route.Menu{}) }

func (s *summary) turnBack(ticks int) {
	s.Rewind(ticks)
	s.with.Nav.Pop()
}

// chooseRival offers the table that the run would be in without assists.
func (s *summary) chooseRival() {
	table := profile.TableOf(s.Replay.Header)
	table.Assisted = table.Assisted && s.Replay.Marks == replay.Marks{}
	s.with.Nav.Go(route.Races{Table: table})
}
