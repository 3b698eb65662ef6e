// Package spread says where the parts of a pick lie in a campaign with pilots, for
// the stage that draws them and the screen that takes their clicks.
package spread

import (
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/ui"
)

// Layout is a pick in an area. The cards stand side by side, or on a narrow screen
// lie one under another.
type Layout struct {
	Heading ui.Rect
	Cards   []ui.Rect
	Prompt  ui.Rect // says what to press
	Reroll  ui.Rect // a button, which is empty unless the cards are upgrades
	Shelf   ui.Rect // the upgrades that are held, which is empty if the cards need its room
	Tip     ui.Rect // is kept free for a first run's hint
	Stacked bool
}

// Lay lays a pick out.
func Lay(area ui.Rect, choice *campaign.ChoiceData) (l Layout) {
	const wide, cramped = 872, 660
	// The button is as high as a finger needs on the smallest phone.
	room, gap, button := ui.Around(area.Centre(), wide, 560), 16.0, 71.0
	if l.Stacked = area.W < wide; l.Stacked {
		room, gap, button = ui.Around(area.Centre(), min(area.W-24, 560), min(area.H-8, 840)), 10, 63
	}
	l.Heading, l.Tip = room.CutTop(52, 12), room.CutBottom(22, 2)
	if !l.Stacked || room.H > cramped {
		l.Shelf = room.CutBottom(40, 6)
	}
	l.Prompt = room.CutBottom(button, 12)
	if choice.Kind == campaign.PickUpgrade {
		width := min(l.Prompt.W*0.36, 280)
		l.Reroll = ui.R(l.Prompt.Right()-width, l.Prompt.Y, width, button)
		l.Prompt.W -= width + gap
	}
	height := (room.H+gap)/float64(choice.Count) - gap
	for i := range choice.Count {
		if l.Stacked {
			l.Cards = append(l.Cards, room.CutTop(height, gap))
		} else {
			l.Cards = append(l.Cards, room.Column(i, choice.Count, gap))
		}
	}
	return l
}
