package scenes_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

func atRest(t *testing.T, game sim.Game) *player {
	t.Helper()
	p := newPlayer(t)
	p.Play(game, invincible(1), true)
	if p.playWell(3 * sim.Second); p.Resting() {
		t.Fatal("it rests in play")
	}
	p.tap(ebiten.KeyEscape)
	if p.wait(sim.Second); !p.Resting() {
		t.Fatal("it does not rest in a pause")
	}
	return p
}

// picture returns a frame's corners, which say all that there is to see.
func (p *player) picture() string {
	return fmt.Sprint(reflect.ValueOf(p.Draw()).Elem().FieldByName("vertices"))
}

func TestAPausedRunRestsAndHasNothingNewToShow(t *testing.T) {
	for _, game := range games.All() {
		p := atRest(t, game)
		before := p.picture()
		p.SetLag(0.5)
		if p.wait(47); !p.Resting() || p.picture() != before {
			t.Errorf("%s %s moves while it rests", game.ID, game.Mode)
		}
	}
}

func TestWhateverCouldChangeThePictureEndsARest(t *testing.T) {
	for name, stir := range map[string]func(*player){
		"key":      func(p *player) { p.Update(controls.Devices{Keys: []ebiten.Key{ebiten.KeyArrowDown}}) },
		"mouse":    func(p *player) { p.Update(controls.Devices{Cursor: geom.V(30, 40)}) },
		"finger":   func(p *player) { p.Update(controls.Devices{Touches: []controls.Touch{{}}}) },
		"new pad":  func(p *player) { p.Update(controls.Devices{Pads: []controls.Pad{{}}}) },
		"focus":    func(p *player) { p.Update(controls.Devices{Unfocused: true}) },
		"notice":   func(p *player) { p.Tell("hello"); p.wait(1) },
		"window":   func(p *player) { p.Resize(ui.Window{W: 500, H: 300, Density: 1}) },
		"new run":  func(p *player) { p.start("towers", "classic"); p.wait(1) },
		"settings": func(p *player) { p.Suspend(); p.wait(1) }, // another window may have changed them
	} {
		p := atRest(t, gameOf("asteroids", "classic"))
		if stir(p); p.Resting() {
			t.Errorf("it rests through: %s", name)
		}
	}
}

func TestTheFirstPressAfterARestCounts(t *testing.T) {
	p := atRest(t, gameOf("asteroids", "classic"))
	before := p.Running().Tick
	p.tap(ebiten.KeyEnter)
	if p.wait(2 * sim.Second); p.Running().Tick == before {
		t.Error("the run has not gone on")
	}
}
