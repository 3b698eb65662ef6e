package scenes_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes/internal/route"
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

// crowdMenu leaves a full table of the longest lines, and saved runs for two: one of
// Asteroids, several of Towers, and yesterday's daily of Space Attack.
func crowdMenu(t testing.TB, store storage.Store) {
	p := profile.Open(store, func(message error) { t.Error(message) })
	for seed := range uint64(profile.TableSize) {
		r := recorded(gameOf("asteroids", "classic"), solo(seed), 0)
		r.Name, r.Result.Score, r.Result.Wave, r.Foreign = "WWW", 888_888_880>>seed, 888, seed%2 == 1
		p.AddScore(r)
	}
	for _, saved := range [][2]string{
		{"asteroids", "campaign"}, {"towers", "campaign"}, {"towers", "classic"}, {"towers", games.Daily}, {"space-attack", games.Daily},
	} {
		game := gameOf(saved[0], saved[1])
		r := recorded(game, game.Complete(sim.Options{Seed: 20261224, Players: 2, Wave: 1}), 1)
		r.Result.Score, r.Began = 88_888_888, 20261224
		p.NewSlot(saved[0]).Save(r)
	}
	p.Flush()
}

func TestTheMenusFitWithSavedRunsTwoPlayersAndAFullTable(t *testing.T) {
	t.Parallel()
	export := new(downloads)
	playerAt(t, releasedFolder(t, new(storage.Memory)), export).choose("LOGBOOK", "EXPORT")
	eachSetup(t, func(p *player, h hand) {
		crowdMenu(p.t, p.store)
		visit := p.visitor(h, p.expect, func() {})
		p.Go(route.Scores{Table: profile.TableFor(gameOf("asteroids", "classic"), 1, sim.DefaultTier)})
		p.examine()
		p.expectWords("888,888,880", true)
		p.Go(route.Menu{})
		visit("1 PLAYER", "")
		for range games.IDs() {
			p.Menu().Focus = 0
			p.Menu().Items[0].Step(1)
			p.examine()
		}
		visit("CAMPAIGN", "Pilots")
		p.examine()
		visit("BACK", "")
		p.Menu().Items[0].Step(1)
		visit("CONTINUE", "Continue")
		p.examine()
		visit("BACK", "")
		visit("SETTINGS", "Settings")
		p.examineEachItem()
		visit("KEYBOARD", "Keyboard")
		h.choose(p, 1) // which waits for a key
		p.examine()
		p.Go(route.Menu{})
		p.Drop(bytes.NewReader(export.data))
		p.examine()
		p.expect("Import")
	})
}

func TestEveryGamesPilotsAndTiersFitTheHangar(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, _ hand) {
		for _, id := range games.IDs() {
			game, audit := gameOf(id, "campaign"), p.auditor()
			p.Go(route.Hangar{Game: game, Players: 2, Wave: 12})
			p.wait(moment)
			for range max(len(game.Offers.Pilots), len(game.Offers.Tiers)) {
				p.Menu().Items[0].Step(1)
				p.Menu().Items[1].Step(1)
				p.wait(1)
				audit()
			}
			p.Go(route.Hangar{Game: gameOf(id, games.Daily), Players: 1, Wave: 1})
			for range 6 { // for each twist
				p.today = p.today.Add(24 * time.Hour)
				p.wait(1)
				audit()
			}
		}
	})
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
