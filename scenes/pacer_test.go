package scenes

import (
	"math"
	"testing"
	"time"

	"github.com/arcade/arcade/internal/sim"
)

func TestPacerFollowsAnyDisplay(t *testing.T) {
	for _, hertz := range []int{30, 60, 144, 240} {
		var p pacer
		frame, ticks, shown := time.Second/time.Duration(hertz), 0, 0.0
		for i := 1; i <= 10*hertz; i++ {
			for ; ticks < i*sim.Second/hertz; ticks++ {
				p.tick()
			}
			now := float64(ticks) - p.frame(frame)
			if step, even := now-shown, float64(sim.Second)/float64(hertz); i > hertz && math.Abs(step-even) > even/4 {
				t.Fatalf("at %d Hz, frame %d moves on by %.2f ticks, not %.2f", hertz, i, step, even)
			}
			if shown = now; hertz <= sim.Second && now != float64(ticks) {
				t.Fatalf("at %d Hz, the picture is behind its tick", hertz)
			}
		}
	}
}
