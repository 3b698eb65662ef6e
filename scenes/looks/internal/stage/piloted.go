package stage

import (
	"slices"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/systems/render"
)

// Piloted turns a campaign's look into the start of one with pilots. It adds the
// picks, and the banners of waves, bosses, evolutions and endless play, with the
// sounds of rules 1. Its upgrades' words are then card.GAME.SLUG.
//
// The caller then lays its own effects over these, draws the elites and the goals'
// markers, and puts [WaveCount] and [DrawTier] on its HUD. The goal's progress needs
// no adding: it stands where a boss's bar does.
func Piloted(l *Look) *Look {
	l.piloted, l.Dialog = true, drawChoice
	l.Effects = With(l.Effects, PilotedEffects)
	return l
}

// PilotedEffects are for the events that mean the same in every campaign with pilots.
// Those of elites are each game's own. To add to one of these, call it from yours.
var PilotedEffects = map[string]Effect{
	c.EventWave:          announceWave,
	c.EventBoss:          announceBoss,
	campaign.EventReroll: Chime("pick-open"),
	campaign.EventRoute:  Chime("pick-take"),
	campaign.EventEvolve: func(s *Stage, e sim.Event) {
		s.Banner.Queue(s.Names.Of("upgrade", e.Kind).Heading, s.Look.Lore().Say("course.evolved"), Evolved)
		s.Audio.PlayCentred("extra-life")
	},
	campaign.EventEndless: func(s *Stage, _ sim.Event) {
		s.Banner.Queue(s.Words.Say("course.endless"), s.Words.Say("course.endless-line"), ui.Gold)
		s.Audio.PlayCentred("boss-warning")
	},
	campaign.EventGoalStep: Ripple(120, ui.Green, 30, "bonus"),
}

// Evolved is the colour of an evolution.
var Evolved = lore.Evolved

// announceWave names a wave's design, and its hazard. The first with a kind of goal says what that asks.
func announceWave(s *Stage, e sim.Event) {
	s.Audio.PlayCentred("wave")
	if e.Value%campaign.ActWaves == 0 { // its boss has a banner of its own
		s.Banner.Queue(WaveTitle(s, e.Value), "", s.Look.Accent)
		return
	}
	course, over := campaign.Course.First(s.World), WaveTitle(s, e.Value)
	design := s.Names.Of("design", course.Design)
	if goal := campaign.Goal.First(s.World); goal != nil && !slices.Contains(s.goalsMet, goal.Kind) {
		design.Line, s.goalsMet = s.Names.Of("goal", goal.Kind).Line, append(s.goalsMet, goal.Kind)
	}
	if e.Value > 1 && !s.World.Endless {
		over = s.Words.Say("course.wave-in", "wave", over, "hazard", s.Names.Of("hazard", course.Routes[campaign.ActOf(e.Value)].Hazard).Heading)
	}
	banner := s.Banner.Queue(design.Heading, design.Line, s.Look.Accent)
	banner.Over, banner.longer = over, lineTime
}

func announceBoss(s *Stage, e sim.Event) {
	CampaignEffects[c.EventBoss](s, e)
	s.Banner.Line, s.Banner.Over = s.Names.Of("boss", e.Cause).Line, WaveTitle(s, s.World.Wave)
	s.Banner.longer = lineTime
}

// AddPilot gives a pilot its picture, and a row in the guide.
func (l *Look) AddPilot(id string, picture func(*render.Frame)) {
	pilot := l.Lore().Pilot(id)
	l.Pictures = With(l.Pictures, map[string]func(*render.Frame){id: picture})
	l.Guide = append(l.Guide, Entry{
		Icon: picture, Name: strings.ToUpper(pilot.Name),
		Note: l.Words.Say("course.pilot-note", "weapon", pilot.Weapon, "alt", pilot.Alt, "drawback", pilot.Drawback),
	})
}

// AddGoal gives a kind of marker its picture, and a row in the guide.
func (l *Look) AddGoal(kind string, picture func(*render.Frame)) {
	goal := l.Lore().Goal(kind)
	l.Pictures = With(l.Pictures, map[string]func(*render.Frame){kind: picture})
	l.Guide = append(l.Guide, Entry{Icon: picture, Name: strings.ToUpper(goal.Name), Note: goal.Line})
}

// Picture returns one of [Look.Pictures], or nil.
func (l *Look) Picture(id string) func(*render.Frame) {
	if picture := l.Pictures[id]; picture != nil {
		return picture
	}
	return l.entries[id].Icon
}
