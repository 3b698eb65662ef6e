package stage

import (
	"slices"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
)

// Medal is a named feat.
type Medal struct {
	Name   string // its id, which is stored, and so never changes
	Feat   string // 36 letters or fewer
	Earned func(Story) bool
	Title  string // what it is shown as, in 14 or fewer
}

// Story is a run so far: its world, and its events but for shots and hits.
type Story struct {
	*sim.World
	Log []replay.Moment
}

// Medal returns one of this game's. Its words are medal.GAME.NAME.name and .feat.
func (l *Look) Medal(name string, earned func(Story) bool) Medal {
	id := l.Game + "." + Slug(name)
	return Medal{Name: name, Earned: earned, Title: l.Words.Say("medal." + id + ".name"), Feat: l.Words.Say("medal." + id + ".feat")}
}

// Count returns how often an event has happened to a kind, or with "" to any.
func Count(s Story, event, kind string) (n int) {
	for _, m := range s.Log {
		if m.Name == event && (kind == "" || m.Kind == kind) {
			n++
		}
	}
	return n
}

// Kills returns how many of a kind the players have killed.
func Kills(s Story, kind string) (n int) {
	for _, m := range s.Log {
		if m.Name == c.EventKill && m.Kind == kind && m.Value > 0 {
			n++
		}
	}
	return n
}

// Happened reports whether an event has happened with at least a value.
func Happened(s Story, event string, value int) bool {
	return slices.ContainsFunc(s.Log, func(m replay.Moment) bool { return m.Name == event && m.Value >= value })
}

// Won is the feat of finishing a campaign.
func Won(s Story) bool { return s.Won }
