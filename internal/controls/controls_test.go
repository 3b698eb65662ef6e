package controls

import (
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/words"
)

func newControls() *Controls {
	c := New(words.English())
	c.DeadZone, c.KeyName = 0.25, func(ebiten.Key) string { return "" }
	return c
}

func keys(held ...ebiten.Key) Devices { return Devices{Keys: held} }

func (c *Controls) take(d Devices, players int) sim.Input {
	c.Update(d)
	return c.Take(players, Assist{})
}

func TestTwoPlayersShareAKeyboardAndALonePlayerHasItAll(t *testing.T) {
	held := keys(ebiten.KeyA, ebiten.KeyZ, ebiten.KeyArrowUp, ebiten.KeyN)
	if got := newControls().take(held, 2); got != (sim.Input{sim.Left | sim.Fire, sim.Up | sim.Alt}) {
		t.Errorf("two players hold %v", got)
	}
	if got := newControls().take(held, 1); got != (sim.Input{sim.Left | sim.Fire | sim.Up | sim.Alt}) {
		t.Errorf("one player holds %v", got)
	}
}

func TestPromptsNameTheKeysAsPrintedAndFollowTheDevice(t *testing.T) {
	const steer = sim.Left | sim.Right | sim.Up | sim.Down
	for want, printed := range map[string][4]string{"ZQSD": {"z", "q", "s", "d"}, "ЦФЫВ": {"ц", "ф", "ы", "в"}} {
		c := newControls()
		c.KeyName = func(key ebiten.Key) string {
			return map[ebiten.Key]string{ebiten.KeyW: printed[0], ebiten.KeyA: printed[1], ebiten.KeyS: printed[2], ebiten.KeyD: printed[3]}[key]
		}
		if got := c.Prompt(steer, 1); got != want || c.take(keys(ebiten.KeyW), 1)[0] != sim.Up {
			t.Errorf("the prompt is %q, want %q", got, want)
		}
	}
	c := newControls()
	for _, use := range []struct {
		Devices
		want string
	}{{Devices{Pads: []Pad{{Held: 1 << padY}}}, "A"}, {keys(ebiten.KeyQ), "SPACE"}} {
		if c.Update(use.Devices); c.Prompt(sim.Fire, 0) != use.want {
			t.Errorf("fire is %q, want %q", c.Prompt(sim.Fire, 0), use.want)
		}
	}
}

func TestEachPlayerKeepsTheirPad(t *testing.T) {
	for _, secondModel := range []string{"same", "other"} {
		c, first, second := newControls(), Pad{ID: 0, Model: "same", Held: 1 << padA}, Pad{ID: 1, Model: secondModel, Held: 1 << padB}
		c.take(Devices{Pads: []Pad{first, second}}, 2)
		if got := c.take(Devices{Pads: []Pad{second}}, 2); got != (sim.Input{0, sim.Alt}) || !c.Interrupted() {
			t.Errorf("unplugged: %v, interrupted %v", got, c.Interrupted())
		}
		first.ID = 2
		if got := c.take(Devices{Pads: []Pad{second, first}}, 2); got != (sim.Input{sim.Fire, sim.Alt}) {
			t.Errorf("plugged in again: %v", got)
		}
	}
}

func TestAWornStickMovesNothing(t *testing.T) {
	for angle := range 36 {
		c, way := newControls(), float64(angle)*geom.Turn/36
		c.DeadZone = float64(profile.Defaults().DeadZone) / 100
		if got := c.take(Devices{Pads: []Pad{{Stick: geom.Polar(way, 0.15)}}}, 1); got[0] != 0 || c.Stirred() || c.Device != Keyboard {
			t.Errorf("at rest, it holds %v", got)
		}
		if got := c.take(Devices{Pads: []Pad{{Stick: geom.Polar(way, 1)}}}, 1); got[0] == 0 || c.Nav().Move == (image.Point{}) {
			t.Errorf("pushed to %d0°, it holds %v and moves a menu by %v", angle, got, c.Nav().Move)
		}
	}
}

func TestFineAimPulsesEarlyAndAtPartTilt(t *testing.T) {
	turns := func(d Devices, from, to int) (n int) {
		c := newControls()
		for tick := range to {
			if c.Update(d); c.Take(1, Assist{Fine: sim.Left | sim.Right})[0] == sim.Right && tick >= from {
				n++
			}
		}
		return n
	}
	key, half := keys(ebiten.KeyD), Devices{Pads: []Pad{{Stick: geom.V(0.6, 0)}}}
	if first, tap, held, tilted := turns(key, 0, 1), turns(key, 0, 6), turns(key, 20, 80), turns(half, 20, 80); first != 1 || tap != 1 || held != 60 || tilted < 10 || tilted > 35 {
		t.Errorf("steps: %d at once, %d in a tap, %d in a second held, %d at part tilt", first, tap, held, tilted)
	}
}

func TestFireThatWorkedAMenuDoesNotFire(t *testing.T) {
	c := newControls()
	c.Update(keys(ebiten.KeySpace))
	c.Forget()
	if held, _, again := c.take(keys(ebiten.KeySpace), 1), c.take(keys(), 1), c.take(keys(ebiten.KeySpace), 1); held[0] != 0 || again[0] != sim.Fire {
		t.Errorf("still held: %v; pressed again: %v", held, again)
	}
}

// sound fails the test unless every action has a key, and no key has two actions or is the menus'.
func sound(t *rapid.T, b *Bindings) {
	used := slices.Clone(b.reserved)
	for action, slots := range b.slots {
		if slots == (Slots{Unbound, Unbound}) {
			t.Fatalf("%s has no key", b.Actions[action])
		}
		for _, code := range slots {
			if code != Unbound && slices.Contains(used, code) {
				t.Fatalf("%s has %s, which is taken", b.Actions[action], b.names[code])
			}
			used = append(used, code)
		}
	}
}

func TestNoRebindingOrFileLocksAPlayerOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := newControls()
		b := rapid.SampledFrom([]*Bindings{&c.Keys, &c.Pad}).Draw(t, "device")
		code := rapid.IntRange(0, len(b.names)-1).Filter(func(code int) bool { return b.names[code] != "" })
		for range 40 {
			action, key := rapid.IntRange(0, len(b.Actions)-1).Draw(t, "action"), Code(code.Draw(t, "key"))
			slot := rapid.IntRange(0, 1).Draw(t, "slot")
			old := b.Of(action)[slot]
			if _, err := b.Bind(action, slot, key); err == nil && old != key && b.Of(action)[slot] != key {
				t.Fatalf("%s was not bound", b.names[key])
			}
			sound(t, b)
		}
		stored := b.Stored()
		if faults := b.Load(stored); faults != nil || !reflect.DeepEqual(b.Stored(), stored) {
			t.Fatalf("loading what was stored gave %v, with %q", b.Stored(), faults)
		}
		names := rapid.SliceOfN(rapid.SampledFrom(append(slices.Clone(b.names), "nonsense")), 0, 3)
		b.Load(rapid.MapOf(rapid.SampledFrom(b.Actions), names).Draw(t, "file"))
		sound(t, b)
	})
}

func TestAWrongBindingInAFileIsNamedAndFallsBackAlone(t *testing.T) {
	c := newControls()
	faults := c.Keys.Load(map[string][]string{"p1-fire": {" j "}, "pause": {"Enter"}})
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), "pause") || c.take(keys(ebiten.KeyJ, ebiten.KeyP), 1)[0] != sim.Fire || !c.Pause() {
		t.Errorf("%q gave %v", faults, c.Keys.Stored())
	}
}
