package play

import (
	"github.com/arcade/arcade/scenes/internal/kit"
	"github.com/arcade/arcade/scenes/internal/spread"
	"github.com/arcade/arcade/scenes/looks"
)

// focusCard tells a screen reader which card the cursor is on, and of how many.
func (p *Screen) focusCard() {
	pick := p.openPick()
	if pick == nil {
		return
	}
	cards := looks.Cards(p.area())
	if choice := p.choice(); choice != nil {
		if cards = spread.Lay(p.area(), choice).Cards; p.world().Tick <= choice.Dealt+1 { // a reroll's are read afresh
			return
		}
	}
	p.k.Focus = kit.Focus{Rect: cards[pick.Cursor], Index: pick.Cursor, Total: len(cards)}
}
