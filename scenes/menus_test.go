package scenes

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// shows reports whether a line of text is on the screen.
func (r *rig) shows(line string) (found bool) {
	r.canvas.Written = func(text string, _ image.Rectangle, _ bool) { found = found || text == line }
	r.Draw()
	return found
}

func TestRestartAsksBeforeALongRunIsLost(t *testing.T) {
	r := newRig(t)
	r.Play(gameOf("asteroids", "classic"), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
	r.wait(worthKeeping)
	r.tap(ebiten.KeyEscape)
	r.choose("RESTART")
	r.tap(ebiten.KeyArrowUp) // which withdraws the question
	r.choose("RESTART")
	r.expect("Paused")
	r.choose("LOSE THIS RUN?")
	if r.expect("ASTEROIDS"); r.Running().Tick > sim.Second {
		t.Errorf("the run is at tick %d", r.Running().Tick)
	}
}

func TestAWindowThatMovesUnderTheMouseKeepsItsFocus(t *testing.T) {
	r := newRig(t)
	r.devices.Cursor = geom.V(1, 1)
	r.wait(1)
	r.Resize(ui.Window{W: 1920, H: 1080, Density: 1})
	r.devices.Cursor = r.menu().Place(r.find("QUIT")).Centre()
	if r.wait(sim.Second); r.menu().Focus != 0 {
		t.Errorf("the focus went to %d", r.menu().Focus)
	}
	r.devices.Cursor.X++
	if r.wait(1); r.menu().Focus != r.find("QUIT") {
		t.Error("a true move did not take the focus")
	}
}

func TestTheMenuNamesTheTwistThatTheDailyRunHas(t *testing.T) {
	r := newRig(t)
	r.lobby.turnTo(gameOf("towers", games.Daily), 1)
	for range 3 {
		r.today = r.today.Add(24 * time.Hour)
		r.wait(1)
		run := sim.Start(gameOf("towers", games.Daily), sim.Options{Seed: profile.DailySeed(r.today), Players: 1, Wave: 1})
		if twist := c.Twist.First(run.World); !r.shows(strings.ToUpper(twist.Name)) || !r.shows(twist.Line) {
			t.Errorf("on %v, %q is not shown", r.today, twist.Name)
		}
	}
}

func TestPracticeStartsTheModeThatItNames(t *testing.T) {
	r := newRig(t)
	r.choose("PRACTICE")
	r.choose("MODE")
	if r.choose("START"); r.Running().Game.Mode != "forces" {
		t.Errorf("it started %s", r.Running().Game.Mode)
	}
}

func TestPassingTheBestIsCheeredOnce(t *testing.T) {
	r, cheers := newRig(t), 0
	r.start("space-attack", "classic")
	r.playing.stage.Best = 500
	r.seen = func() {
		if slices.ContainsFunc(r.playing.stage.Sounds, func(s looks.Sound) bool { return s.Name == "high-score" }) {
			cheers++
		}
	}
	if r.playWell(15 * sim.Second); cheers != 1 {
		t.Errorf("%d cheers by a score of %d", cheers, r.Running().Score)
	}
}

func TestAnOfferedRunAsksBeforeItReplacesALongSavedOne(t *testing.T) {
	r := newRig(t)
	game, link := gameOf("towers", "classic"), sim.Options{Seed: 7, Players: 2, Wave: 1}
	r.Play(game, sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true}, true)
	r.wait(worthKeeping)
	r.Close()
	for _, answer := range []string{"KEEP IT", "REPLACE IT"} {
		r = r.restarted()
		r.Offer(game, link, true)
		r.wait(1)
		r.expect("New run")
		r.choose(answer)
	}
	if got := r.Running().Options; got != link {
		t.Errorf("the run has %+v, want %+v", got, link)
	}
}
