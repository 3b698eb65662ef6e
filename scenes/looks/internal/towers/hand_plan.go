package towers

import (
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// drawPlans lays out on the ground what each open hand would make: its reach, and a new tower's stonework.
func drawPlans(s *stage.Stage) {
	eachHand(s, func(hand *rules.HandData, player int, spot geom.Vec) {
		o, open := hand.Options[hand.Chosen], openness(s, player)
		if open == 0 {
			return
		}
		s.Push()
		defer s.Pop()
		if s.Tint(ui.White.Fade(open)); o.Refusal != rules.Allowed {
			s.Tint(ui.White.Fade(0.7))
		}
		colour := designs[o.Design].colour.Mix(ui.White, 0.75)
		if tower := s.World.Find(hand.Tower); tower != nil {
			drawDottedRing(s.Frame, spot, rules.Growth.Of(tower).Reach, 14, 0, colour)
		}
		if o.Deed == rules.Sell || o.Refusal == rules.Topmost {
			return
		}
		s.Disc(spot, o.Reach, colour.Fade(0.1))
		s.Ring(spot, o.Reach, 6, woodShadow.Fade(0.45))
		s.Ring(spot, o.Reach, 2, colour)
		if o.Deed == rules.Build {
			s.Sprite(sheet, stage.ByPlayer(player, "keep", "keep2"), ui.Pose{At: spot.Add(stoneworkLift), Frame: o.Level - 1, Color: ghostInk(s, hand)})
		}
	})
}

// drawHolds shows what each hold is about to make, and how soon.
func drawHolds(s *stage.Stage) {
	eachHand(s, func(hand *rules.HandData, player int, spot geom.Vec) {
		drawGhostHead(s, hand, openness(s, player), spot)
		drawHoldRing(s, hand, spot)
	})
}

// drawGhostHead hangs a new head over the hero, who would hide it, and lowers it into place as the hold fills.
func drawGhostHead(s *stage.Stage, hand *rules.HandData, open float64, spot geom.Vec) {
	const hover = 30
	if o := hand.Options[hand.Chosen]; open > 0 && o.Refusal == rules.Allowed && (o.Deed == rules.Build || branching(o)) {
		lift := headLift(o.Level).Sub(geom.V(0, hover*(1-heldShare(s, hand))))
		s.Sprite(sheet, headOf(o), ui.Pose{At: spot.Add(lift), Color: ghostInk(s, hand).Fade(open)})
	}
}

// ghostInk grows solid as the hold fills.
func ghostInk(s *stage.Stage, hand *rules.HandData) ui.Color {
	return ui.White.Times(1.25).Fade(0.6 + 0.1*s.Pulse(60) + 0.3*heldShare(s, hand))
}

// drawHoldRing shows a hold filling where it began, since its hero may have run on.
func drawHoldRing(s *stage.Stage, hand *rules.HandData, spot geom.Vec) {
	const radius, tap = 26, 4
	if hand.Held > tap {
		s.Ring(spot, radius, 8, woodShadow.Fade(0.55))
		s.Arc(spot, radius, geom.Up, heldShare(s, hand)*geom.Turn, 5, priceInk(hand.Options[hand.Chosen]))
	}
}
