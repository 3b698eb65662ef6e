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

// drawHands draws each hero's options by the place that they would act on. A hand that
// is shut shows only what a hold would buy, and nothing if that cannot be had.
func drawHands(s *stage.Stage) {
	cards := make([]card, 0, sim.MaxPlayers)
	eachHand(s, func(hand *rules.HandData, player int, spot geom.Vec) {
		switch open := openness(s, player) > 0; {
		case s.Hints.Upright && (open || affordable(hand)): // the margin has the whole hand, at a size that can be read
			drawToken(s, hand, spot.Add(geom.V(0, sideOf(s, spot, 90)*62)), 2)
		case s.Hints.Upright:
		case open && s.Memory.Since(memoBeset, player) > linger:
			cards = append(cards, layCard(s, hand, player, spot))
		case s.Memory.Since(memoTouched, player) < linger || hand.Options[hand.Chosen].Deed == rules.Sell:
			drawBesetHand(s, hand, player, spot)
		case affordable(hand):
			drawToken(s, hand, spot.Add(geom.V(0, sideOf(s, spot, 72)*(40+heartRoom(s, player)))), 1)
		}
	})
	if len(cards) == 2 {
		partCards(s, &cards[0].plate, &cards[1].plate)
	}
	for _, k := range cards {
		k.draw(s)
	}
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

// drawToken draws the chosen option and its price about a point.
func drawToken(s *stage.Stage, hand *rules.HandData, at geom.Vec, zoom float64) {
	o := hand.Options[hand.Chosen]
	s.Push()
	defer s.Pop()
	s.Place(inTheClear(s, ui.Around(s.World.Field.Clamp(at, 14*zoom), 60*zoom, cellSide*zoom)).Centre(), zoom)
	drawOptionIcon(s, o, geom.V(-13, 0))
	if o.Refusal != rules.Topmost {
		s.Text(strconv.Itoa(o.Price), geom.V(6, 0), ui.Small, ui.Left, priceInk(o))
	}
}

// drawBesetHand hides as little of a fight as it can: only the options stay by the hero,
// and the words go on one line, along whichever edge of the field is the farther.
func drawBesetHand(s *stage.Stage, hand *rules.HandData, player int, spot geom.Vec) {
	const margin = 8
	side := cellOf(hand)
	below := sideOf(s, spot, 60+side)
	row := ui.Around(spot.Add(geom.V(0, below*(side/2+30+heartRoom(s, player))+min(below, 0)*40)), cellsWidth(hand), side)
	drawCells(s, hand, player, inTheClear(s, row.Inset(-4)).Centre())

	said, room := describeHand(s, hand, player), besetRow(s, player, spot)
	line, ink := cmp.Or(said.refusal, said.note), ui.White
	if said.refusal != "" {
		ink = refusedInk
	}
	size := ui.Fit(line, ui.Normal, room.W-titleWidth(said)-4*margin)
	plate := ui.Around(room.Centre(), titleWidth(said)+ui.Width(line, size)+4*margin, room.H)
	s.Panel(plate, woodShadow, stage.ByPlayer(player, heroRed, heroBlue))
	drawTitle(s, hand, player, said, geom.V(plate.X+margin, plate.Centre().Y))
	s.Text(line, geom.V(plate.Right()-margin, plate.Centre().Y), size, ui.Right, ink)
}

// besetRow returns the room for a player's line. Two share a row, unless the thumbs leave too little of it.
func besetRow(s *stage.Stage, player int, spot geom.Vec) ui.Rect {
	const height, least = 26, 500
	row, inward := ui.R(0, s.World.Field.H-height-4, 0, height), -1.0
	if spot.Y > s.World.Field.H*0.7 {
		row.Y, inward = 16, 1
	}
	row = freeRow(s, row)
	if own := row.Column(player-1, s.World.Options.Players, 0); own.W >= least {
		return own
	}
	row.Y += inward * float64(player-1) * (height + 2)
	return row
}

// card is an open hand with all its words, by a hero who has time to read them.
type card struct {
	hand   *rules.HandData
	player int
	said   handWords
	plate  ui.Rect
}

const cardPadding = 5

// layCard keeps clear of its hero and the tower.
func layCard(s *stage.Stage, hand *rules.HandData, player int, spot geom.Vec) card {
	const under, over, lessonWaves = 28, 84, 2
	said := describeHand(s, hand, player)
	if o := hand.Options[hand.Chosen]; s.World.Wave-s.World.Options.Wave >= lessonWaves && !branching(o) && o.Deed != rules.Sell {
		said.keys = "" // by now only a branch or a sale needs them
	}
	size := cardSize(hand, said)
	feet := geom.Clamp(s.See(systems.Avatar(s.World, player)).At.Y, spot.Y, spot.Y+rules.Spacing) + heartRoom(s, player)
	box := ui.R(spot.X-size.X/2, feet+under, size.X, size.Y)
	if sideOf(s, spot, under+fullHeight) < 0 || box.Bottom() > s.World.Field.H {
		box.Y = spot.Y - over - size.Y
	}
	return card{hand, player, said, inTheClear(s, box.Inset(-cardPadding))}
}

func cardSize(hand *rules.HandData, said handWords) geom.Vec {
	size := geom.V(max(cellsWidth(hand)+cellGap, titleWidth(said)), cellOf(hand)+pointerHeight+linePitch)
	for _, line := range [...]string{said.note, said.refusal, said.keys} {
		if line != "" {
			size = geom.V(max(size.X, ui.Width(line, ui.Small)), size.Y+linePitch)
		}
	}
	return size
}

// partCards sets two side by side, if one would hide the other.
func partCards(s *stage.Stage, left, right *ui.Rect) {
	if left.Centre().X > right.Centre().X {
		left, right = right, left
	}
	overlap := left.Right() + cellGap - right.X
	if overlap <= 0 || left.Bottom() <= right.Y || right.Bottom() <= left.Y {
		return
	}
	top := min(left.Y, right.Y)
	pair := inTheClear(s, ui.R(left.X-overlap/2, top, left.W+cellGap+right.W, max(left.Bottom(), right.Bottom())-top))
	left.X, right.X = pair.X, pair.Right()-right.W
}

// draw draws the options in a row, and under them all that is said of the chosen one.
func (k card) draw(s *stage.Stage) {
	s.Push()
	defer s.Pop()
	s.Tint(ui.White.Fade(openness(s, k.player)))
	side, room := cellOf(k.hand), k.plate.Inset(cardPadding)
	k.plate.CutTop(side/2+cardPadding, 0)
	s.Panel(k.plate, woodShadow.Fade(0.85), rimOf(s, k.player))
	drawCells(s, k.hand, k.player, room.CutTop(side, pointerHeight).Centre())
	drawTitle(s, k.hand, k.player, k.said, room.CutTop(linePitch, 0).Centre().Sub(geom.V(titleWidth(k.said)/2, 0)))
	write := func(line string, ink ui.Color) {
		if line != "" {
			s.Text(line, room.CutTop(linePitch, 0).Centre(), ui.Small, ui.Middle, ink)
		}
	}
	write(k.said.note, ui.White)
	write(k.said.refusal, refusedInk)
	write(k.said.keys, ui.Gold)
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
