package towers

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// What the stage remembers of each player's hand.
const (
	memoMoved   = "moved"
	memoTouched = "touched" // fire was tapped or held
	memoOpen    = "open"
	memoRefused = "refused"
	memoBeset   = "beset" // a spider was where the card would be
)

// affordable reports whether a hand has anything that can be bought.
func affordable(hand *rules.HandData) bool {
	return slices.ContainsFunc(hand.Options[:hand.Count], func(o rules.Option) bool { return o.Deed != rules.Sell && o.Refusal == rules.Allowed })
}

func branching(o rules.Option) bool {
	return o.Deed == rules.Raise && o.Level == rules.BranchLevel && o.Refusal != rules.Topmost
}

// linger is how many ticks a hand stays as it was, once it has been left alone or the spiders have gone.
const linger = 100

// tickHands opens a hand that is being used, or that could be and whose hero has stopped or is on a tower.
func tickHands(s *stage.Stage) {
	const pause, quietStart = 10, 5 // a tap is over before a hold is heard
	for hero, hand := range rules.Hand.Each(s.World) {
		player := *c.Player.Of(hero)
		if systems.Direction(systems.SeatOf(s.World, hero).Held) != (geom.Vec{}) {
			s.Memory.Note(memoMoved, player)
		}
		if hand.Held > 0 {
			s.Memory.Note(memoTouched, player)
		}
		if clearance(s.World, ui.Around(hand.At, 300, 260)) < 0 {
			s.Memory.Note(memoBeset, player)
		}
		option, still := hand.Options[hand.Chosen], s.Memory.Since(memoMoved, player) > pause
		inviting := affordable(hand) && (still || hand.Tower != 0 || rules.Works.Count(s.World) == 0)
		if inviting || still && rules.Spider.Count(s.World) == 0 || option.Deed == rules.Sell || s.Memory.Since(memoTouched, player) < linger {
			s.Memory.Note(memoOpen, player)
		}
		if hand.Held >= quietStart && hand.Held%4 == 1 && option.Refusal == rules.Allowed {
			s.Audio.Play(holdSounds[len(holdSounds)*hand.Held/option.Deed.HoldTime()], hand.At)
		}
	}
}

// holdSounds rise as a hold fills.
var holdSounds = [...]string{"hand-hold-1", "hand-hold-2", "hand-hold-3", "hand-hold-4"}

// openness is 1 while a player's hand is open, and soon fades to 0.
func openness(s *stage.Stage, player int) float64 {
	return geom.Clamp(1.5-s.Memory.Since(memoOpen, player)/12, 0, 1)
}

// eachHand visits the hands that are in play, with the place that each would act on.
func eachHand(s *stage.Stage, visit func(hand *rules.HandData, player int, spot geom.Vec)) {
	for hero, hand := range rules.Hand.Each(s.World) {
		if hand.Count == 0 || s.Hints.Photo || s.World.Over || c.Pick.Count(s.World) > 0 {
			continue
		}
		spot := hand.At
		if hand.Held == 0 && hand.Tower == 0 {
			spot = s.See(hero).At
		}
		visit(hand, *c.Player.Of(hero), spot)
	}
}

// heldShare returns how much of the hold for the chosen option has passed.
func heldShare(s *stage.Stage, hand *rules.HandData) float64 {
	return max(float64(hand.Held)-s.Lag, 0) / float64(hand.Options[hand.Chosen].Deed.HoldTime())
}

func turnHand(s *stage.Stage, e sim.Event) { s.Audio.Play("hand-turn", e.At) }

// refuseHand answers a hold that buys nothing, and a porter who has nothing to lift or nowhere to put it.
func refuseHand(s *stage.Stage, e sim.Event) {
	s.Audio.Play("hand-refuse", e.At)
	hero := systems.Avatar(s.World, e.Player)
	switch {
	case hero == nil:
	case !systems.SeatOf(s.World, hero).Pressed.Has(sim.Alt):
		s.Memory.Note(memoRefused, e.Player)
	case rules.Special.Of(hero).Carrying != 0:
		stage.FloatText(s, s.Words.Say("towers.too-close"), e.At.Sub(geom.V(0, 34)), ui.Small, ui.White)
	default:
		stage.FloatText(s, s.Words.Say("towers.hand.nothing-near"), e.At.Sub(geom.V(0, 34)), ui.Small, ui.White)
	}
}

// handWords is what is said of the chosen option.
type handWords struct {
	name, price string // price is "" if there is nothing to buy
	note        string // what it does
	refusal     string
	keys        string
}

func describeHand(s *stage.Stage, hand *rules.HandData, player int) (said handWords) {
	o := hand.Options[hand.Chosen]
	form := rules.Form(o.Design, o.Branch)
	tower, hold := s.Look.Entry(form).Name, s.Words.Say("towers.hand.hold-raise")
	said = handWords{name: tower, price: strconv.Itoa(o.Price), note: s.Words.Say("towers.form." + form)}
	switch {
	case o.Deed == rules.Build:
		hold = s.Words.Say("towers.hand.hold-build")
	case o.Deed == rules.Sell:
		said = handWords{name: s.Words.Say("towers.hand.sell"), price: "+" + said.price, note: s.Words.Say("towers.hand.sold", "tower", tower)}
		hold = s.Words.Say("towers.hand.hold-sell")
	case !branching(o):
		said.name, said.note = s.Words.Say("stage.level", "level", strconv.Itoa(o.Level)), s.Words.Say("towers.hand.raise", "tower", tower, "percent", strconv.Itoa(o.Gain))
	}
	switch o.Refusal {
	case rules.Allowed:
	case rules.TooDear:
		said.refusal = s.Words.Say("towers.hand.short", "silk", strconv.Itoa(o.Price-rules.Purse.First(s.World).Silk))
	case rules.TooMany:
		said.refusal = s.Words.Say("towers.hand.too-many")
	case rules.Topmost:
		said = handWords{name: tower, refusal: s.Words.Say("towers.hand.topmost")}
	}
	var keys []string
	if hand.Count > 1 {
		keys = append(keys, s.Words.Say("towers.hand.tap", "fire", fireKey(s, player)))
	}
	if o.Refusal == rules.Allowed {
		keys = append(keys, hold)
	}
	said.keys = strings.Join(keys, "  ")
	return said
}

// fireKey names what works a player's hand.
func fireKey(s *stage.Stage, player int) string {
	if s.Hints.Touch || s.Hints.Prompt == nil {
		return s.Words.Say("towers.control.build")
	}
	if s.World.Options.Players == 1 {
		player = 0 // who has every key
	}
	return cmp.Or(s.Hints.Prompt(sim.Fire, player), s.Words.Say("towers.control.build"))
}
