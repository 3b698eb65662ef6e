package scenes

import (
	"time"

	"github.com/arcade/arcade/internal/sim"
)

const tickTime = time.Second / sim.Second

// pacer relates frames, which come at the display's rate, to ticks.
type pacer struct {
	behind time.Duration // how far the picture is behind the last tick
}

func (p *pacer) tick() { p.behind += tickTime }

// frame takes the time since the last frame, and returns the picture's lag in
// ticks. The picture's clock runs a little fast, so at 60 Hz it settles on the
// newest tick and adds no delay, while a faster display gets the moments between.
func (p *pacer) frame(took time.Duration) (lag float64) {
	p.behind = min(max(p.behind-took*102/100, 0), tickTime)
	return float64(p.behind) / float64(tickTime)
}
