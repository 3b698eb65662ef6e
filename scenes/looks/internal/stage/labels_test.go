package stage

import (
	"testing"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

func TestFloatingWordsKeepOffEachOther(t *testing.T) {
	s := &Stage{Frame: &render.Frame{World: new(sim.World)}}
	float := func(text string, x float64) float64 {
		FloatText(s, text, geom.V(x, 100), ui.Small, ui.White)
		return s.labels[0].at.Y
	}
	float("TOO CLOSE", 100)
	if float("TOO CLOSE", 130); s.Particles.Len() != 1 {
		t.Error("the same words were floated over themselves")
	}
	if y := float("WHOLE FLIGHT", 110); y > 100-ui.LineHeight(ui.Small) {
		t.Errorf("other words start at %v", y)
	}
	if y := float("TOO CLOSE", 400); y != 100 {
		t.Errorf("words with room were moved to %v", y)
	}
	s.World.Tick += 2 * sim.Second
	if y := float("WHOLE FLIGHT", 110); y != 100 || s.Particles.Len() != 4 {
		t.Errorf("words that have gone still moved others to %v", y)
	}
}
