package stage

import (
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
)

// WaveCount returns the wave as a campaign with pilots shows it: "3/12", or in endless play "14".
func WaveCount(s *Stage) string {
	if s.World.Wave > campaign.LastWave {
		return strconv.Itoa(s.World.Wave)
	}
	return strconv.Itoa(s.World.Wave) + "/" + strconv.Itoa(campaign.LastWave)
}

// TierName names the tier, and endless play once it has begun.
func TierName(s *Stage) string {
	name := strings.ToUpper(s.Look.Lore().Tier(s.World.Options.Tier).Name)
	if s.World.Endless {
		return s.Words.Say("course.tier-endless", "tier", name)
	}
	return name
}

// DrawTier draws that in small letters.
func DrawTier(s *Stage, at geom.Vec, align ui.Align) {
	ink := ui.Muted
	if s.World.Endless {
		ink = ui.Gold
	}
	s.Text(TierName(s), at, ui.Small, align, ink)
}

// Busy reports whether a boss's bar or a goal's progress has the top middle of the field.
func Busy(s *Stage) bool {
	return shownGoal(s) != nil || c.Boss.Count(s.World) > 0
}

// shownGoal returns the wave's goal, or nil if it has none or a boss has its place. One
// that has been met gives up an [Edge]'s bar too, which has other news to show.
func shownGoal(s *Stage) *campaign.GoalData {
	if goal := campaign.Goal.First(s.World); goal != nil && goal.Need > 0 && c.Boss.Count(s.World) == 0 && !s.World.Over {
		if goal.Done < goal.Need || s.Look.Edge == nil {
			return goal
		}
	}
	return nil
}

func goalName(s *Stage, goal *campaign.GoalData) string {
	name := s.Names.Of("goal", goal.Kind).Heading
	if goal.Need > 1 {
		return s.Words.Say("course.goal", "goal", name, "done", strconv.Itoa(goal.Done), "need", strconv.Itoa(goal.Need))
	}
	return name
}

// drawGoal shows a goal along the top of the field.
func drawGoal(s *Stage, field ui.Rect) {
	goal := shownGoal(s)
	if goal == nil {
		return
	}
	bar := ui.Around(geom.V(field.Centre().X, field.Y+33), min(field.W-48, 260), 6)
	s.Overlay.DrawSheer(ui.R(bar.X, bar.Y-22, bar.W, bar.H+24), func() {
		name := goalName(s, goal)
		s.Text(name, geom.V(bar.Centre().X, bar.Y-13), ui.Fit(name, ui.Normal, min(field.W-24, 400)), ui.Middle, ui.Ink)
		drawGoalSteps(s, goal, bar)
	})
}

// drawGoalSteps shows those that are done, and how far the present one has come.
func drawGoalSteps(s *Stage, goal *campaign.GoalData, bar ui.Rect) {
	var marker campaign.MarkerData
	for _, m := range campaign.Marker.Each(s.World) {
		if m.Attended || m.Charge > marker.Charge {
			marker = *m
		}
	}
	for i := range goal.Need {
		step, ink, share := bar.Column(i, goal.Need, 4), ui.Green, 1.0
		s.Fill(step.Inset(-1), ui.Black.Fade(0.6))
		s.Fill(step, ui.Green.Times(0.25))
		if i > goal.Done {
			continue
		} else if i == goal.Done {
			if ink, share = ui.Gold, marker.Charge; marker.Attended {
				ink = ui.Green.Mix(ui.White, 0.5*s.Pulse(40))
			}
		}
		step.W *= share
		s.Fill(step, ink)
	}
}
