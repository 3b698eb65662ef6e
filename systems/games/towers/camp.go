package towers

import (
	"math"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/systems/internal/frame"
)

// pitchCamp gives a run that starts on a later wave the towers that its silk would have bought by then.
func pitchCamp(w *sim.World) {
	luck := frame.Stream(w, "camp")
	for player := 1; player <= w.Options.Players; player++ {
		h := heroOf(w, player)
		for n := range min(3+w.Wave/2, h.most) / w.Options.Players {
			option := Option{Design: Design(n+2*player) % Designs, Level: min(1+(w.Wave+n%2)/3, h.top)}
			if option.Level >= BranchLevel {
				option.Branch = FirstBranch + Branch(luck.IntN(2))
			}
			for _, rank := range ranks[1 : option.Level+1] {
				option.Price += percent(arms[option.Design][Trunk].price, rank.price)
			}
			fit(newTower(w, player, freeSpot(w)), option)
			w.Commit()
		}
	}
}

// freeSpot returns the first open place on a spiral from the middle.
func freeSpot(w *sim.World) (at geom.Vec) {
	const golden, stride, turns = 2.4, 24, 80
	for i := range turns {
		at = clearOfWalls(w, field.Centre().Add(geom.Polar(geom.Mul(golden, float64(i)), stride*math.Sqrt(float64(i)))), Spacing/2)
		if standingNear(w, at, Spacing+12) == nil {
			break
		}
	}
	return at
}
