package towers

import (
	"github.com/arcade/arcade/archetypes"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/internal/frame"
)

// Hand is what fire would do where a hero stands. A tap chooses the next option, and a
// hold carries the chosen one out, at the place where it began: so the hero can run on.
// The picture shows these very options, and so cannot promise what a press will not do.
var Hand = sim.NewComponent[HandData]()

// HandData is the data of [Hand].
type HandData struct {
	Options       [Designs]Option
	Count, Chosen int
	At            geom.Vec // the spot, or the tower's
	Tower         sim.ID   // 0 on open ground
	Held          int      // ticks of a hold that has not yet acted
}

// Option is one thing that silk can buy, or a sale.
type Option struct {
	Deed    Deed
	Design  Design
	Branch  Branch
	Level   int     // that the tower would have
	Reach   float64 // likewise
	Gain    int     // percent more damage, from a level that is no branch
	Price   int     // or what a sale pays
	Refusal Refusal
}

// Deed is what an option does.
type Deed uint8

// The deeds.
const (
	Build Deed = iota
	Raise
	Sell
)

// HoldTime returns how long fire must be held for a deed. Anything shorter than a build's is a tap.
func (d Deed) HoldTime() int {
	if d == Sell {
		return 50
	}
	return 18
}

// Refusal is why an option cannot be had.
type Refusal uint8

// The refusals.
const (
	Allowed Refusal = iota
	TooDear
	TooMany // the hero has all the towers that they can
	Topmost // the tower is at the hero's highest level
)

// Spacing is how near a tower a hero works on it, rather than building another.
const Spacing = 42

// standingNear returns the nearest tower within a reach that is not being carried, or nil.
func standingNear(w *sim.World, at geom.Vec, reach float64) (nearest *sim.Entity) {
	for e, works := range Works.Each(w) {
		if d := distance(e, at); d < reach && !works.Carried && !e.Removed() {
			nearest, reach = e, d
		}
	}
	return nearest
}

// workHands turns each hero's taps and holds of fire into choices and deeds.
func workHands(w *sim.World) {
	for player := 1; player <= w.Options.Players; player++ {
		if hero := systems.Avatar(w, player); hero != nil {
			workHand(w, hero, Hand.Of(hero))
			w.Commit() // so that the other player sees what was done; safe, since no view is being ranged over
		}
	}
}

func workHand(w *sim.World, hero *sim.Entity, hand *HandData) {
	seat := systems.SeatOf(w, hero)
	if hand.Held == 0 {
		hand.At = *c.Position.Of(hero)
	}
	if before := *hand; offer(w, hero, hand) || c.Pick.Count(w) > 0 || w.Over || before.Options[before.Chosen].Level != hand.Options[hand.Chosen].Level {
		hand.Held = 0 // the other player has changed what it was for
	}
	switch option := hand.Options[hand.Chosen]; {
	case seat.Held.Has(sim.Fire) && (hand.Held > 0 || seat.Pressed.Has(sim.Fire)):
		if hand.Held++; hand.Held == option.Deed.HoldTime() {
			hand.Held = 0
			carryOut(w, hero, hand, option)
		}
	case hand.Held > 0:
		if hand.Held < Build.HoldTime() && hand.Count > 1 {
			if hand.Chosen = (hand.Chosen + 1) % hand.Count; hand.Tower == 0 {
				Builder.Of(hero).Design = Design(hand.Chosen)
			}
			emit(w, EventSwitch, hero, hand.Chosen)
		}
		hand.Held = 0
	}
}

// offer fills a hand with the options at its place, and reports whether they are for another tower than before.
func offer(w *sim.World, hero *sim.Entity, hand *HandData) (moved bool) {
	var options []Option
	player, was := *c.Player.Of(hero), hand.Tower
	if tower := standingNear(w, hand.At, Spacing); tower != nil {
		options, hand.Tower, hand.At = raises(hand.Options[:0], w, player, tower), tower.ID, *c.Position.Of(tower)
		g, works := Growth.Of(tower), Works.Of(tower)
		options = append(options, Option{Deed: Sell, Design: g.Design, Branch: works.Branch, Level: g.Level, Reach: g.Reach, Price: percent(works.Spent, saleShare)})
		if was != hand.Tower || hand.Chosen >= len(options) {
			hand.Chosen = 0
		}
	} else {
		options, hand.Tower = builds(hand.Options[:0], w, player), 0
		hand.Chosen = int(Builder.Of(hero).Design) % len(options)
	}
	hand.Count = len(options)
	return was != hand.Tower
}

const saleShare = 70 // percent

// builds appends the towers that a player could build.
func builds(options []Option, w *sim.World, player int) []Option {
	h, own := heroOf(w, player), towersOf(w, player)
	o := outfitOf(w, h, frame.Held(w))
	for d := range Designs {
		if systems.Twisted(w, twistLottery) && d != lotteryDraw(w) {
			continue
		}
		price := percent(percent(arms[d][Trunk].price, h.newPrice)+own*h.dearer, o.price)
		option := priced(w, &o, Option{Deed: Build, Design: d, Level: o.firstLevel, Price: price})
		if own >= h.most {
			option.Refusal = TooMany
		}
		options = append(options, option)
	}
	return options
}

// raises appends the levels that a player could buy for a tower: two, where it branches.
func raises(options []Option, w *sim.World, player int, tower *sim.Entity) []Option {
	h, g := heroOf(w, player), Growth.Of(tower)
	o := outfitOf(w, h, frame.Held(w))
	option := Option{Deed: Raise, Design: g.Design, Branch: Works.Of(tower).Branch, Level: g.Level + 1}
	if g.Level >= h.top {
		option.Level, option.Reach, option.Refusal = g.Level, g.Reach, Topmost
		return append(options, option)
	}
	option.Price = percent(percent(percent(arms[g.Design][Trunk].price, ranks[option.Level].price), h.raisePrice), o.price)
	if option.Level == BranchLevel {
		option.Branch = FirstBranch
		options = append(options, priced(w, &o, option))
		option.Branch = SecondBranch
	} else {
		option.Gain = 100*ranks[option.Level].damage/ranks[g.Level].damage - 100
	}
	return append(options, priced(w, &o, option))
}

// priced fills in an option's reach, and refuses it if the purse is short.
func priced(w *sim.World, o *outfit, option Option) Option {
	if option.Reach = o.reachOf(w, &arms[option.Design][option.Branch], option.Level); option.Price > Purse.First(w).Silk {
		option.Refusal = TooDear
	}
	return option
}

func towersOf(w *sim.World, player int) (n int) {
	for e := range Works.Each(w) {
		if *c.Player.Of(e) == player {
			n++
		}
	}
	return n
}

func carryOut(w *sim.World, hero *sim.Entity, hand *HandData, option Option) {
	purse, tower := Purse.First(w), w.Find(hand.Tower)
	switch {
	case option.Refusal != Allowed:
		emit(w, EventBlocked, hero, Spacing)
		return
	case option.Deed == Sell:
		refund(w, tower, option.Price)
		return
	case option.Deed == Build:
		tower = newTower(w, *c.Player.Of(hero), hand.At)
		purse.built++
	}
	purse.Silk, hand.Chosen = purse.Silk-option.Price, 0
	fit(tower, option)
	emit(w, [...]string{Build: EventBuild, Raise: EventGrow}[option.Deed], tower, option.Level)
}

func newTower(w *sim.World, player int, at geom.Vec) *sim.Entity {
	const warmUp = 20
	tower := archetypes.Turret(w, archetypes.TurretSpec{Kind: "tower"}, player, at, Tower.With(TowerData{}), Growth.With(GrowthData{}), Works.With(WorksData{}))
	c.Weapon.Of(tower).Trigger, *c.Cooldown.Of(tower) = false, warmUp
	return tower
}

// fit makes a tower what an option shows.
func fit(tower *sim.Entity, option Option) {
	*Growth.Of(tower) = GrowthData{Design: option.Design, Level: option.Level, Reach: option.Reach}
	works := Works.Of(tower)
	works.Branch, works.Spent, c.Sprite.Of(tower).Name = option.Branch, works.Spent+option.Price, arms[option.Design][option.Branch].sprite
}

func refund(w *sim.World, tower *sim.Entity, silk int) {
	Purse.First(w).Silk += silk
	emit(w, EventSell, tower, silk)
	w.Remove(tower)
}
