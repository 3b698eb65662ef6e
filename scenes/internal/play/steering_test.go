package play

import (
	"math"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/systems"
)

const degree = geom.Turn / 360

func TestEitherKindOfShipSettlesWithoutTurningBack(t *testing.T) {
	for _, ship := range []struct {
		steps           []float64 // degrees on each tick of a press
		within, tremble float64
		ticks           int
	}{
		{[]float64{6}, 4.4, 0.4, 33},
		{[]float64{0.4, 0.5, 0.7, 1, 1.3, 2, 3, 4, 5, 5.6}, 0.71, 0, 50},
	} {
		last := len(ship.steps) - 1
		pilot := &c.PilotData{Turn: ship.steps[last] * degree, Ease: last > 0}
		for goal := -180.0; goal < 180; goal += 0.13 {
			var rotation c.RotationData
			held := 0
			for tick := range 90 {
				heading := goal + ship.tremble*float64(tick%3-1)
				way := systems.Direction(turnToward(heading*degree, rotation, pilot)).X
				if way*goal < 0 && math.Abs(goal) < 179 || way != 0 && tick >= ship.ticks {
					t.Fatalf("ease %v, toward %.2f: turning %v on tick %d", pilot.Ease, goal, way, tick)
				}
				if held++; way*rotation.Spin <= 0 {
					held = 0
				}
				rotation.Spin = way * ship.steps[min(held, last)] * degree
				rotation.Angle = geom.WrapAngle(rotation.Angle + rotation.Spin)
			}
			if off := geom.WrapAngle(rotation.Angle-goal*degree) / degree; math.Abs(off) > ship.within {
				t.Fatalf("ease %v, toward %.2f: it rests %.2f degrees off", pilot.Ease, goal, off)
			}
		}
	}
}
