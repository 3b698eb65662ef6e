package scenes_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

var (
	smallPhone          = ui.Window{W: 360, H: 640, Density: 2}
	smallPhoneOnItsSide = ui.Window{W: 640, H: 360, Density: 2}
	// restingFinger is off the screen's edge, and keeps that the device in use.
	restingFinger = []controls.Touch{{ID: -1, At: geom.V(-999, -999)}}
)

// everyMode has each mode under its newest rules, and each campaign under its first.
func everyMode() []sim.Game {
	all := games.All()
	for _, id := range games.IDs() {
		all = append(all, firstRules(id, fullest(id)), firstRules(id, "daily"))
	}
	return all
}

// underThumbs returns each text of a frame that a touch control lies over, with the control's name.
func (p *player) underThumbs() (faults []string) {
	g, canvas := p.TouchLayout(), p.Draw()
	canvas.Written = func(text string, pixels image.Rectangle, _ bool) {
		from := p.screen.Logical(geom.V(float64(pixels.Min.X), float64(pixels.Min.Y)))
		to := p.screen.Logical(geom.V(float64(pixels.Max.X), float64(pixels.Max.Y)))
		nearest := func(at geom.Vec) geom.Vec {
			return geom.V(geom.Clamp(at.X, from.X, to.X), geom.Clamp(at.Y, from.Y, to.Y))
		}
		for _, b := range append([]controls.TouchButton{{At: g.Home, Radius: g.Radius, Label: "the stick"}}, g.Buttons...) {
			if text != "" && nearest(b.At).Sub(b.At).Len() < b.Radius {
				faults = append(faults, fmt.Sprintf("%q is under %s", text, b.Label))
			}
		}
		for _, r := range []ui.Rect{g.Pause, g.Rewind} {
			if text != "" && r.Holds(nearest(r.Centre())) {
				faults = append(faults, fmt.Sprintf("%q is under pause or rewind", text))
			}
		}
	}
	p.Draw()
	canvas.Written = nil
	return faults
}

func TestNoTextOfARunIsUnderATouchControl(t *testing.T) {
	t.Parallel()
	for _, window := range []ui.Window{smallPhone, smallPhoneOnItsSide} {
		for hand, settings := range map[string]string{"right": `"language":"ru"`, "left": `"language":"pl","leftHanded":true`} {
			t.Run(fmt.Sprintf("%gx%g/%s", window.W, window.H, hand), func(t *testing.T) {
				t.Parallel()
				p := onPhone(t, window, settings, `"touchSize":120`, pointToSteer)
				p.devices.Touches = restingFinger
				for _, game := range everyMode() {
					for i, wave := range []int{1, 12} {
						p.Play(game, sim.Options{Seed: 1, Players: i + 1, Wave: wave, Invincible: true}, true)
						for _, ticks := range []int{sim.Second, 5 * sim.Second} {
							p.wait(ticks)
							if faults := p.underThumbs(); len(faults) > 0 && p.pick() == nil {
								name := fmt.Sprintf("%s %s %d wave %d", game.ID, game.Mode, game.Rules, wave)
								t.Errorf("in %s: %q", name, faults)
								screentest.Photograph(t, name, p.Draw(), p.screen.Pixels)
							}
						}
					}
				}
			})
		}
	}
}

func TestTheSettingsMoveAndSizeTheControlsOfARun(t *testing.T) {
	t.Parallel()
	for _, window := range []ui.Window{smallPhone, smallPhoneOnItsSide} {
		usual, changed := onPhone(t, window), onPhone(t, window, `"leftHanded":true`, `"touchSize":80`)
		for _, p := range []*player{usual, changed} {
			p.start("space-attack", "classic")
			p.wait(moment)
			g := p.TouchLayout()
			p.devices.Touches = []controls.Touch{{ID: 1, At: g.Home.Sub(geom.V(g.Radius, 0))}, {ID: 2, At: g.Buttons[0].At}}
			p.wait(2)
			p.expectHeld(1, sim.Left|sim.Fire)
			if onRight := g.Home.X > p.screen.Centre().X; onRight != (p == changed) {
				t.Errorf("in %v the stick is at %v", window, g.Home)
			}
		}
		if a, b := usual.TouchLayout(), changed.TouchLayout(); b.Radius >= a.Radius || b.Buttons[0].Radius >= a.Buttons[0].Radius {
			t.Errorf("in %v the controls are no smaller at 80%%", window)
		}
	}
}

func TestTurningAPhonePausesItsRunAndResizingDoesNot(t *testing.T) {
	t.Parallel()
	p := arriving(t, folder(t), &page{touchy: true})
	p.start("asteroids", "classic") // as a link does, before the window is known
	resize := func(window ui.Window, title string) {
		t.Helper()
		p.resize(window)
		p.wait(moment)
		p.Draw()
		p.expect(title)
	}
	resize(phone, "ASTEROIDS")
	resize(smallPhone, "ASTEROIDS")
	resize(phoneOnItsSide, "Paused")
	resize(phone, "Paused")
	p.choose("RESUME")
	p.expect("ASTEROIDS")
	p.press(ebiten.KeyA)
	resize(phoneOnItsSide, "ASTEROIDS")
}

func TestUprightAsteroidsFillsHalfOfAPhoneAndLosesNoFigure(t *testing.T) {
	t.Parallel()
	for _, game := range everyMode() {
		if game.ID != "asteroids" {
			continue
		}
		for _, window := range []ui.Window{smallPhone, phone} {
			p := onPhone(t, smallPhoneOnItsSide)
			p.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 7, Invincible: true}, true)
			p.wait(7 * sim.Second)
			wide := p.words()
			p.resize(window)
			p.choose("RESUME")
			upright := p.reads()
			for _, w := range wide {
				if !strings.Contains(upright, w.text) {
					t.Errorf("in %v, %s lacks %q: %s", window, game.Mode, w.text, upright)
				}
			}
			field, screen := p.FieldOnScreen(), p.screen.Full
			if share := field.W * field.H / (screen.W * screen.H); share < 0.5 {
				t.Errorf("in %v the field of %s is %.2f of the screen", window, game.Mode, share)
			}
			for _, fault := range screentest.Audit(p.Draw, p.density) {
				t.Errorf("in %v, %s: %s", window, game.Mode, fault)
			}
		}
	}
}

func TestTheBandsOfARunFitEachScreen(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		audit := p.auditor()
		look := func(name string) {
			if h.name == finger.name {
				p.touch(restingFinger[0].At)
			}
			audit()
			screentest.Photograph(p.t, name, p.Draw(), p.screen.Pixels)
		}
		for _, id := range games.IDs() {
			for _, won := range []bool{false, true} {
				p.Play(gameOf(id, "campaign"), sim.Options{Seed: 1, Players: 2, Wave: 3}, true)
				if p.wait(sim.Second); won {
					p.hold(controls.RewindDelay+2, ebiten.KeyBackspace)
					audit()
					p.wait(sim.Second + 1)
				} else {
					look(id + " keys")
				}
				p.Running().Over, p.Running().Won = true, won
				p.wait(100)
				look(fmt.Sprint(id, " won ", won))
			}
		}
	})
}
