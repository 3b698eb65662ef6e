package scenes_test

import (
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

func TestAWindowThatMovesUnderTheMouseKeepsItsFocus(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.devices.Cursor = geom.V(1, 1)
	p.wait(1)
	p.resize(ui.Window{W: 1920, H: 1080, Density: 1})
	p.devices.Cursor = p.find("QUIT")
	if p.wait(sim.Second); p.Menu().Focus != 0 {
		t.Errorf("the focus went to %d", p.Menu().Focus)
	}
	p.devices.Cursor.X++
	if p.wait(1); p.Menu().Focus != p.item("QUIT") {
		t.Error("a true move did not take the focus")
	}
}

func TestTheMenuNamesTheTwistThatTheDailyRunHas(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.tap(ebiten.KeyArrowRight)
	p.walkTo(p.item("DAILY"), p.tapArrow)
	for range 3 {
		p.today = p.today.Add(24 * time.Hour)
		p.wait(1)
		run := sim.Start(gameOf("towers", games.Daily), sim.Options{Seed: profile.DailySeed(p.today), Players: 1, Wave: 1})
		twist := c.Twist.First(run.World)
		if _, line := looks.Of("towers", games.Daily).Twist(twist.Name); line == "" || !p.says(strings.ToUpper(twist.Name)) || !p.says(line) {
			t.Errorf("on %v, %q is not shown", p.today, twist.Name)
		}
	}
}

func TestPracticeStartsTheModeThatItNames(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("PRACTICE", "MODE")
	if p.choose("START"); p.Running().Game.Mode != "forces" {
		t.Errorf("it started %s", p.Running().Game.Mode)
	}
}

func TestPassingTheBestIsCheeredOnce(t *testing.T) {
	t.Parallel()
	p, cheers, cheering := newPlayer(t), 0, false
	p.start("space-attack", "classic")
	p.scoreAndDie()
	best := p.Running().Score
	p.start("space-attack", "classic")
	for p.Running().Score < 4*best {
		p.playWell(5)
		now := p.says("NEW BEST!")
		if now && p.Running().Score <= best {
			t.Fatalf("it cheers %d, and the best is %d", p.Running().Score, best)
		} else if now && !cheering {
			cheers++
		}
		cheering = now
	}
	if cheers != 1 {
		t.Errorf("%d cheers by a score of %d", cheers, p.Running().Score)
	}
}
