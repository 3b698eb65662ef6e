package scenes_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

var pilots = piloted.Offers.Pilots

func pilotName(i int) string { return strings.ToUpper(book.Pilot(pilots[i]).Name) }

// having gives a data folder some feats.
func having(store storage.Store, feats campaign.Feats) storage.Store {
	profile.Open(store, func(error) {}).Advance(piloted.ID, func(career *profile.Career) { career.Feats = feats })
	return store
}

// veteran has won at tier 2, and so has all the pilots.
func veteran(t testing.TB) *player {
	return playerAt(t, having(folder(t), campaign.Feats{Wave: campaign.LastWave, Won: true, Tier: 2}), nil)
}

func (p *player) expectRun(tier int, flown ...string) {
	p.t.Helper()
	var want sim.Pilots
	copy(want[:], flown)
	if run := p.Running(); run == nil {
		p.t.Fatalf("no run has begun: %s", p.reads())
	} else if run.Options.Tier != tier || run.Options.Pilots != want {
		p.t.Fatalf("the run has %+v, want tier %d and %v", run.Options, tier, flown)
	}
}

func TestAReturningPlayerFliesTheirLastChoiceInTwoPresses(t *testing.T) {
	t.Parallel()
	p := veteran(t)
	p.choose("CAMPAIGN")
	p.wait(moment)
	p.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	pilot := book.Pilot(pilots[2])
	for _, text := range []string{pilot.Weapon, pilot.Alt, pilot.Drawback} {
		p.expectWords(text, true)
	}
	p.press(ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	p.expectWords(book.Tier(3).Line, true)
	p.press(ebiten.KeyEnter)
	p.expectRun(3, pilots[2])
	p.scoreAndDie()
	p.Close()

	p = p.another()
	p.press(ebiten.KeyEnter, ebiten.KeyEnter)
	p.expectRun(3, pilots[2])

	p.start("asteroids", "classic")
	p.scoreAndDie()
	p.Close()
	p = p.another()
	if p.press(ebiten.KeyEnter); p.Running() == nil || p.Running().Game.Mode != "classic" {
		t.Error("one press does not start the classic mode that was played last")
	}
}

func TestWhatIsLockedSaysHowToOpenItAndStartsNoRun(t *testing.T) {
	t.Parallel()
	eachPointer(t, func(p *player) {
		p.choose("CAMPAIGN")
		for _, feat := range []string{"Reach wave 5", "Reach wave 9", "Win a run"} {
			p.expectWords(feat, true)
		}
		p.choose(pilotName(1), "LOCKED")
		p.expectWords(book.Pilot(pilots[1]).Weapon, true)
		p.choose(pilotName(0), "4", "LOCKED")
		p.expectWords("Win at tier 3 to open it", true)
		p.expect("Pilots")
		p.choose("0", "START")
		p.expectRun(0, pilots[0])
	})
}

func TestADoubleClickOnTheModeStartsNoRunAndChoosesNothing(t *testing.T) {
	t.Parallel()
	p := veteran(t)
	at := p.find("CAMPAIGN")
	p.click(at)
	p.wait(10)
	p.click(at)
	p.expect("Pilots")
	p.choose("START")
	p.expectRun(sim.DefaultTier, pilots[0])
}

func TestEachOfTwoPlayersChoosesAPilot(t *testing.T) {
	t.Parallel()
	p := veteran(t)
	p.choose("1 PLAYER", "CAMPAIGN", pilotName(3), "P2'S PILOT", pilotName(1), "START")
	p.expectRun(sim.DefaultTier, pilots[3], pilots[1])

	p.press(ebiten.KeyEscape)
	p.choose("SAVE AND LEAVE", "CAMPAIGN")
	p.wait(moment)
	p.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	p.expectWords("P2: CHOOSE", true)
	p.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	p.expectRun(sim.DefaultTier, pilots[2], pilots[0])
}

func TestTheDailyShowsTheDaysPilotAndTwistEvenAcrossMidnight(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("DAILY")
	var day *sim.Run
	for range 3 {
		p.today = p.today.Add(24 * time.Hour)
		p.wait(1)
		day = sim.Start(gameOf(piloted.ID, games.Daily), sim.Options{Seed: profile.DailySeed(p.today), Players: 1, Wave: 1})
		_, twist := looks.Of(piloted.ID, games.Daily).Twist(c.Twist.First(day.World).Name)
		p.expectWords(twist, true)
		p.expectWords(book.Pilot(day.Options.Pilots[0]).Weapon, true)
	}
	p.choose("START")
	p.expectRun(sim.DefaultTier, day.Options.Pilots[0])
}

func TestPracticeStartsALaterWaveWithAChosenPilot(t *testing.T) {
	t.Parallel()
	store := having(folder(t), campaign.Feats{Wave: 6})
	profile.Open(store, func(error) {}).Achieve(piloted.ID, piloted.Mode, func(record *profile.Record) { record.Reached = 6 })
	p := playerAt(t, store, nil)
	p.walkTo(p.item("CAMPAIGN"), p.tapArrow)
	p.choose("PRACTICE", "START", pilotName(1), "START WAVE 6")
	if p.expectRun(sim.DefaultTier, pilots[1]); p.Running().Wave != 6 {
		t.Errorf("the run is on wave %d", p.Running().Wave)
	}
}
