package controls

import (
	"testing"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
)

func TestFingersOnTheScreenHoldOnlyWhatTheyMean(t *testing.T) {
	stick, fire, thrust, rewind := geom.V(100, 400), geom.V(500, 400), geom.V(400, 400), geom.V(320, 20)
	c := New(words.English())
	c.TouchControls.TouchLayout = TouchLayout{
		Zone: ui.R(0, 100, 300, 400), Home: stick, Radius: 70, Stick: sim.Left | sim.Right | sim.Down,
		Buttons: []TouchButton{{At: fire, Radius: 50, Buttons: sim.Fire}, {At: thrust, Radius: 50, Buttons: sim.Up}},
		Rewind:  ui.Around(rewind, 40, 40),
	}
	for _, tick := range []struct {
		what      string
		fingers   []Touch
		want      sim.Buttons
		rewinding bool
	}{
		{"a thumb rests on the stick", []Touch{{1, stick.Add(geom.V(8, 0))}}, 0, false},
		{"it steers, a little low, while another fires", []Touch{{1, stick.Add(geom.V(-60, 35))}, {2, fire}}, sim.Left | sim.Fire, false},
		{"it strays over a button and still steers", []Touch{{1, thrust}, {2, fire}}, sim.Right | sim.Fire, false},
		{"one thumb lies across two buttons", []Touch{{2, fire.Lerp(thrust, 0.5)}}, sim.Fire | sim.Up, false},
		{"it slides off, onto rewind", []Touch{{2, rewind}}, 0, false},
		{"a finger lands on rewind", []Touch{{3, rewind}}, 0, true},
		{"it stays", []Touch{{3, rewind}}, 0, true},
		{"a thumb misses the stick, which comes to it", []Touch{{4, geom.V(250, 150)}}, 0, false},
		{"it pulls down from there", []Touch{{4, geom.V(250, 220)}}, sim.Down, false},
		{"every finger is gone", nil, 0, false},
	} {
		c.Update(Devices{Touches: tick.fingers})
		if got := c.Take(1, Assist{})[0]; got != tick.want || c.Rewinding() != tick.rewinding {
			t.Errorf("%s: the buttons are %06b, want %06b; rewinding is %v", tick.what, got, tick.want, c.Rewinding())
		}
	}
}
