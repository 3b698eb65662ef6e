package towers

import (
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
)

// The twists that rules 2 adds.
const (
	twistLegacy   = "Legacy"
	twistBalloons = "Balloon Day"

	legacy = 250 // silk
)

var twistsV2 = []c.TwistData{{Name: twistGlass}, {Name: twistStampede}, {Name: twistLottery}, {Name: twistLegacy}, {Name: twistBalloons}, {Name: twistHatchery}}

// lotteryDraw returns the only design that can be built next. Each comes once in five.
func lotteryDraw(w *sim.World) Design {
	luck := frame.Stream(w, "lottery")
	first, stride := [...]Design{Gun, Scatter, Lightning}[luck.IntN(3)], 1+luck.IntN(int(Designs)-1)
	return (first + Design(stride*Purse.First(w).built)) % Designs
}
