package towers

import (
	"cmp"
	"math"
	"strconv"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// The cells of a hand's options. A branch's picture needs a larger one.
const cellSide, branchSide, cellGap = 28, 44, 5

// Under the cells are the chosen one's pointer, and then lines of words.
const pointerHeight, linePitch = 7, 19

var refusedInk = ui.RGB(0xff9484)

// drawHands draws each hero's options by the place that they would act on. A hand that
// is shut shows only what a hold would buy, and nothing if that cannot be had.
func drawHands(s *stage.Stage) {
	eachHand(s, func(hand *rules.HandData, player int, spot geom.Vec) {
		open := openness(s, player)
		drawGhostHead(s, hand, open, spot)
		drawHoldRing(s, hand, spot)
		s.Push()
		defer s.Pop()
		switch {
		case s.Hints.Upright && (open > 0 || affordable(hand)): // the margin has the whole hand, at a size that can be read
			s.Place(s.World.Field.Clamp(spot.Add(geom.V(0, sideOf(s, spot, 90)*62)), 30), 2)
			drawToken(s, hand)
		case open > 0 && s.Memory.Since(memoBeset, player) > linger:
			s.Tint(ui.White.Fade(open))
			drawCard(s, hand, player, spot)
		case s.Memory.Since(memoTouched, player) < linger || hand.Options[hand.Chosen].Deed == rules.Sell:
			drawBesetHand(s, hand, player, spot)
		case affordable(hand):
			s.Place(s.World.Field.Clamp(spot.Add(geom.V(0, sideOf(s, spot, 72)*(40+heartRoom(s, player)))), 14), 1)
			drawToken(s, hand)
		}
	})
}

// heartRoom is what must be left for the hearts that are shown at a wounded hero's feet.
func heartRoom(s *stage.Stage, player int) float64 {
	if hero := systems.Avatar(s.World, player); c.Health.Of(hero).HP < rules.Builder.Of(hero).Hearts {
		return 18
	}
	return 0
}

// sideOf returns 1 if there is room under a spot, and -1 if what is shown must go above it.
func sideOf(s *stage.Stage, spot geom.Vec, needs float64) float64 {
	if spot.Y+needs > s.World.Field.H {
		return -1
	}
	return 1
}

// drawToken draws the chosen option and its price about the origin.
func drawToken(s *stage.Stage, hand *rules.HandData) {
	o := hand.Options[hand.Chosen]
	drawOptionIcon(s, o, geom.V(-13, 0))
	if o.Refusal != rules.Topmost {
		s.Text(strconv.Itoa(o.Price), geom.V(6, 0), ui.Small, ui.Left, priceInk(o))
	}
}

// drawBesetHand hides as little of a fight as it can: only the options stay by the hero,
// and the words go on one line, along whichever edge of the field is the farther.
func drawBesetHand(s *stage.Stage, hand *rules.HandData, player int, spot geom.Vec) {
	const height, margin = 26, 10
	field, side := s.World.Field, cellOf(hand)
	width, below := float64(hand.Count)*(side+cellGap)-cellGap, sideOf(s, spot, 60+side)
	row := ui.Around(spot.Add(geom.V(0, below*(side/2+30+heartRoom(s, player))+min(below, 0)*40)), width, side)
	row.X = geom.Clamp(row.X, 8, field.W-8-width)
	for i := range hand.Count {
		drawCell(s, hand, i, player, row.Column(i, hand.Count, cellGap))
	}

	said, room := describeHand(s, hand, player), ui.R(0, field.H-height-4, field.W, height).Column(player-1, s.World.Options.Players, 0)
	if spot.Y > field.H*0.7 {
		room.Y = 16
	}
	line, ink := cmp.Or(said.refusal, said.note), ui.White
	if said.refusal != "" {
		ink = refusedInk
	}
	size := ui.Fit(line, ui.Normal, room.W-titleWidth(said)-4*margin)
	plate := ui.Around(room.Centre(), titleWidth(said)+ui.Width(line, size)+4*margin, height)
	s.Panel(plate, woodShadow, stage.ByPlayer(player, heroRed, heroBlue))
	drawTitle(s, hand, player, said, geom.V(plate.X+margin, plate.Centre().Y))
	s.Text(line, geom.V(plate.Right()-margin, plate.Centre().Y), size, ui.Right, ink)
}

// drawCard keeps clear of its hero and the tower.
func drawCard(s *stage.Stage, hand *rules.HandData, player int, spot geom.Vec) {
	const under, over, lessonWaves = 28, 84, 2
	said := describeHand(s, hand, player)
	if o := hand.Options[hand.Chosen]; s.World.Wave-s.World.Options.Wave >= lessonWaves && !branching(o) && o.Deed != rules.Sell {
		said.keys = "" // by now only a branch or a sale needs them
	}
	size := handSize(hand, said, ui.Small)
	feet := geom.Clamp(s.See(systems.Avatar(s.World, player)).At.Y, spot.Y, spot.Y+rules.Spacing) + heartRoom(s, player)
	card := ui.R(geom.Clamp(spot.X-size.X/2, 8, s.World.Field.W-8-size.X), feet+under, size.X, size.Y)
	if sideOf(s, spot, under+fullHeight) < 0 || card.Bottom() > s.World.Field.H {
		card.Y = spot.Y - over - size.Y
	}
	plate := card.Inset(-5)
	plate.CutTop(cellOf(hand)/2+5, 0)
	s.Panel(plate, woodShadow.Fade(0.85), woodShadow)
	drawHand(s, hand, player, said, card, ui.Small)
}

// fullHeight is that of the tallest card, so that none changes sides as its options are turned.
const fullHeight = branchSide + pointerHeight + 4*linePitch

// clearance returns how far a part of the field is from the nearest spider or hostile shot.
func clearance(w *sim.World, r ui.Rect) float64 {
	least := math.Inf(1)
	for e, body := range c.Collider.Each(w) {
		if body.Layer == c.LayerEnemy || body.Layer == c.LayerEnemyShot {
			way := c.Position.Of(e).Sub(r.Centre())
			least = min(least, max(math.Abs(way.X)-r.W/2, math.Abs(way.Y)-r.H/2)-body.Radius)
		}
	}
	return least
}

func cellOf(hand *rules.HandData) float64 {
	if branching(hand.Options[0]) {
		return branchSide
	}
	return cellSide
}

func titleWidth(said handWords) float64 {
	if said.price == "" {
		return ui.Width(said.name, ui.Normal)
	}
	return ui.Width(said.name+said.price, ui.Normal) + 28
}

func handSize(hand *rules.HandData, said handWords, textSize float64) geom.Vec {
	size := geom.V(max(float64(hand.Count)*(cellOf(hand)+cellGap), titleWidth(said)), cellOf(hand)+pointerHeight+linePitch)
	for _, line := range [...]string{said.note, said.refusal, said.keys} {
		if line != "" {
			size = geom.V(max(size.X, ui.Width(line, textSize)), size.Y+linePitch)
		}
	}
	return size
}

// drawHand draws the options in a row, and under them all that is said of the chosen one.
func drawHand(s *stage.Stage, hand *rules.HandData, player int, said handWords, r ui.Rect, textSize float64) {
	side := cellOf(hand)
	row := ui.Around(r.CutTop(side, pointerHeight).Centre(), float64(hand.Count)*(side+cellGap)-cellGap, side)
	for i := range hand.Count {
		drawCell(s, hand, i, player, row.Column(i, hand.Count, cellGap))
	}

	drawTitle(s, hand, player, said, r.CutTop(linePitch, 0).Centre().Sub(geom.V(titleWidth(said)/2, 0)))
	write := func(line string, ink ui.Color) {
		if line != "" {
			s.Text(line, r.CutTop(linePitch, 0).Centre(), ui.Fit(line, textSize, r.W), ui.Middle, ink)
		}
	}
	write(said.note, ui.White)
	write(said.refusal, refusedInk)
	write(said.keys, ui.Gold)
}

// drawTitle draws the chosen option's name and price from their left, and shakes them at a refusal.
func drawTitle(s *stage.Stage, hand *rules.HandData, player int, said handWords, at geom.Vec) {
	if since := s.Memory.Since(memoRefused, player); since < 18 && !s.Calm {
		at.X += 4 * math.Round(math.Sin(since*1.2))
	}
	s.Text(said.name, at, ui.Normal, ui.Left, ui.White)
	if at.X += ui.Width(said.name, ui.Normal); said.price != "" {
		s.Sprite(sheet, "hud-reel", ui.Pose{At: at.Add(geom.V(16, 0))})
		s.Text(said.price, at.Add(geom.V(28, 0)), ui.Normal, ui.Left, priceInk(hand.Options[hand.Chosen]))
	}
}

func priceInk(o rules.Option) ui.Color {
	switch {
	case o.Refusal != rules.Allowed:
		return refusedInk
	case o.Deed == rules.Sell:
		return ui.Green
	}
	return ui.Gold
}

// drawCell strikes through an option that cannot be had, and fills the chosen one as it is held.
func drawCell(s *stage.Stage, hand *rules.HandData, i, player int, cell ui.Rect) {
	o := hand.Options[i]
	if i == hand.Chosen {
		cell = cell.Inset(-2)
		s.Border(cell.Inset(-2), 2, woodShadow)
		s.Panel(cell, stage.ByPlayer(player, heroRed, heroBlue).Times(0.7), ui.White)
		tip := geom.V(cell.Centre().X, cell.Bottom()+5) // it points to the name
		s.Quad(tip.Add(geom.V(-6, -5)), tip.Add(geom.V(6, -5)), tip, tip, ui.White, ui.White)
		fill := cell.Inset(2)
		s.Fill(fill.CutBottom(fill.H*heldShare(s, hand), 0), priceInk(o))
	} else {
		s.Panel(cell, woodShadow.Mix(stoneGrey, 0.25).Fade(0.9), woodShadow.Fade(0.8))
	}
	drawOptionIcon(s, o, cell.Centre())
	if inner := cell.Inset(4); o.Refusal != rules.Allowed {
		from, to := geom.V(inner.X, inner.Bottom()), geom.V(inner.Right(), inner.Y)
		s.Line(from, to, 4, woodShadow.Fade(0.7))
		s.Line(from, to, 2, refusedInk)
	}
}

func drawOptionIcon(s *stage.Stage, o rules.Option, at geom.Vec) {
	pose, name := ui.Pose{At: at}, designs[o.Design].icon
	switch {
	case o.Deed == rules.Sell:
		name = "hand-sell"
	case branching(o):
		name = headOf(o)
	case o.Deed == rules.Raise:
		name = "hand-raise"
	}
	if o.Refusal != rules.Allowed {
		pose.Color = ui.White.Times(0.7)
	}
	s.Sprite(sheet, name, pose)
}

// headOf returns the sprite that an option's tower would have on top.
func headOf(o rules.Option) string { return "tower-" + rules.Form(o.Design, o.Branch) }
