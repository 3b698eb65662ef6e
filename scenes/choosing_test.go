package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/lore"
	"github.com/arcade/arcade/systems"
)

// piloted is a campaign with pilots, and book its words.
var (
	piloted = gameOf("asteroids", "campaign")
	book    = lore.Book{Words: words.English(), Game: piloted.ID}
)

// flyFrom begins a run that cannot be lost.
func (p *player) flyFrom(wave, players int) {
	p.Play(piloted, sim.Options{Seed: 1, Players: players, Wave: wave, Tier: sim.DefaultTier, Invincible: true}, true)
}

func (p *player) choice() *campaign.ChoiceData { return campaign.Choice.First(p.Running().World) }

func (p *player) course() *campaign.CourseData { return campaign.Course.First(p.Running().World) }

// playUntil plays as the bot would until something is so.
func (p *player) playUntil(what string, so func() bool) {
	p.t.Helper()
	for patience := 30 * 60 * sim.Second; !so(); patience-- {
		if p.playWell(1); patience == 0 || p.Running().Over && !so() {
			p.t.Fatalf("wave %d, and still no %s", p.Running().Wave, what)
		}
	}
}

// playToChoice stops on the tick that one of a kind opens.
func (p *player) playToChoice(kind campaign.Kind) {
	p.t.Helper()
	p.playUntil(string(kind), func() bool { return p.choice() != nil && p.choice().Kind == kind && p.pick().Taken == 0 })
}

func (p *player) card(i int) geom.Vec {
	return p.find(strings.ToUpper(book.Card(p.pick().Offers[i].Name).Name))
}

// pointAt clicks, or on a touch screen taps.
func (p *player) pointAt(at geom.Vec) {
	if p.Touching() {
		p.touch(at)
	} else {
		p.click(at)
	}
}

// eachPointer runs a test with the mouse, and with a finger on a phone held either way.
func eachPointer(t *testing.T, test func(*player)) {
	for name, window := range map[string]ui.Window{"mouse": desktop, "upright": phone, "on its side": phoneOnItsSide} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t)
			if window != desktop {
				p = onPhone(t, window)
			}
			test(p)
		})
	}
}

// takeUpPointer goes back to the finger after the bot's keys, and lets the guard open.
func (p *player) takeUpPointer() {
	if p.screen.Finger > 44 {
		p.touch(geom.V(-999, -999))
	}
	p.wait(2 * moment)
}

func TestACardSaysAllThatTheRulesKnowOfIt(t *testing.T) {
	t.Parallel()
	p, met := newPlayer(t), map[string]bool{}
	p.flyFrom(6, 1)
	p.playToChoice(campaign.PickUpgrade)
	p.course().Rerolls = 60
	for len(met) < 3 && p.course().Rerolls > 0 {
		p.wait(2 * moment)
		for i, card := range p.choice().Cards[:p.choice().Count] {
			name := p.pick().Offers[i].Name
			for _, text := range []string{strings.ToUpper(book.Card(name).Name), book.Card(name).Line, book.Figure(name), strings.ToUpper(string(card.Rarity))} {
				p.expectWords(text, true)
			}
			if card.Before == float64(int(card.Before)) && card.After == float64(int(card.After)) {
				p.expectWords(strconv.Itoa(int(card.Before))+" →  "+strconv.Itoa(int(card.After)), true)
				met["a figure"] = true
			}
			if card.Bargain {
				p.expectWords("COSTS YOU: "+book.Cost(name), true)
				met["a bargain"] = true
			} else if card.LeadsTo != "" {
				with, evolution := strings.ToUpper(book.Card(card.With).Name), strings.ToUpper(book.Card(card.LeadsTo).Name)
				held := systems.Level(p.Running().World, card.With) > 0
				p.expectWords("WITH YOUR "+with+", OPENS "+evolution, held)
				p.expectWords("WITH "+with+", LEADS TO "+evolution, !held)
				met["half of an evolution"] = true
			}
		}
		p.tap(ebiten.KeyX)
	}
	if len(met) < 3 {
		t.Errorf("the deals had only %v", met)
	}
}

func TestADoubleClickOrTapSpendsOneRerollAndNoneIsSpentBelowZero(t *testing.T) {
	t.Parallel()
	eachPointer(t, func(p *player) {
		p.flyFrom(1, 1)
		p.playToChoice(campaign.PickUpgrade)
		p.takeUpPointer()
		for left := p.course().Rerolls; left >= 0; left-- {
			dealt, button := p.pick().Offers, p.find("REROLL ×"+strconv.Itoa(left))
			p.pointAt(button)
			p.wait(moment - 10)
			p.pointAt(button)
			if p.wait(2 * moment); p.course().Rerolls != max(left-1, 0) || (p.pick().Offers == dealt) != (left == 0) || p.pick().Taken != 0 {
				p.t.Fatalf("with %d rerolls, a double press left %d and %+v", left, p.course().Rerolls, p.pick())
			}
		}
	})
}

func TestNeitherAMashedFireNorAnEarlyClickTakesACard(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(1, 1)
	p.playToChoice(campaign.PickUpgrade)
	for range 12 {
		p.tap(ebiten.KeySpace)
		p.click(p.card(0))
		p.tap(ebiten.KeyEnter)
		p.wait(10)
	}
	p.expectWords("STOP FIRING", true)
	p.wait(3 * moment)
	if p.expectWords("STOP FIRING", false); p.pick().Taken != 0 {
		t.Fatal("a card was taken unread")
	}
	if p.tap(ebiten.KeySpace); p.pick().Taken == 0 {
		t.Error("after a pause, fire took no card")
	}
}

func TestAutofireNeitherTakesACardNorHoldsTheGuardShut(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, `"autofire":true`)
	p.flyFrom(1, 1)
	p.playToChoice(campaign.PickUpgrade)
	if p.wait(10 * sim.Second); p.pick().Taken != 0 || !p.choice().Armed() {
		t.Fatalf("the pick is %+v, and its choice %+v", p.pick(), p.choice())
	}
	p.tap(ebiten.KeySpace)
	if p.wait(c.PickLinger + 2); p.pick() != nil || !p.Running().Input[0].Has(sim.Fire) {
		t.Errorf("after the pick, the player holds %v", p.Running().Input)
	}
}

func TestTwoPlayersAreToldWhoseTurnItIsAndAClickIsThatPlayers(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(1, 2)
	for turn, fire := range []ebiten.Key{ebiten.KeySpace, ebiten.KeyM} {
		p.playToChoice(campaign.PickUpgrade)
		p.wait(2 * moment)
		p.expectWords("P"+strconv.Itoa(turn+1)+": PICK", true)
		p.expectWords(strings.ToUpper(fire.String())+" TAKES", true)
		if p.tap(keysOfButtons[1-turn][4]); p.pick().Taken != 0 {
			t.Fatalf("on turn %d the other player took a card", turn+1)
		}
		offer := p.pick().Offers[2]
		p.click(p.card(2))
		if p.wait(moment + 6); systems.Level(p.Running().World, offer.Name) != offer.Level {
			t.Fatalf("on turn %d a click did not take %s", turn+1, offer.Name)
		}
	}
}

func TestARouteFollowsACardAndWaitsToBeReadAndChosen(t *testing.T) {
	t.Parallel()
	eachPointer(t, func(p *player) {
		p.flyFrom(campaign.ActWaves, 1)
		p.playToChoice(campaign.PickUpgrade)
		p.takeUpPointer()
		p.pointAt(p.card(p.pick().Cursor))
		if p.wait(3 * sim.Second); p.choice() == nil || p.choice().Kind != campaign.PickRoute || p.pick().Taken != 0 {
			p.t.Fatalf("after the card, the choice is %+v", p.choice())
		}
		routes := p.choice().Routes
		for _, route := range routes {
			p.expectWords(strings.ToUpper(book.Hazard(route.Hazard).Name)+" "+book.Hazard(route.Hazard).Line, true)
			p.expectWords("REWARD "+words.English().Say("choice.reward."+route.Reward), true)
		}
		p.expectWords("REROLL ×", false)
		second := p.find(strings.ToUpper(book.Boss(routes[1].Boss).Name))
		for p.pick() != nil && p.pick().Taken == 0 && p.Running().Tick < p.pick().Opened+5*sim.Second {
			p.pointAt(second)
			p.wait(10)
		}
		if p.course().Routes[1] != routes[1] {
			p.t.Errorf("the route is %+v, want %+v", p.course().Routes[1], routes[1])
		}
	})
}

func TestTheEndingFinishesUnlessThePlayerGoesOn(t *testing.T) {
	t.Parallel()
	for _, goOn := range []bool{false, true} {
		p := newPlayer(t)
		p.devices.Pads = []controls.Pad{{ID: 1}}
		p.flyFrom(campaign.LastWave, 1)
		p.playToChoice(campaign.PickEnding)
		p.wait(2 * moment)
		if p.expectWords("FINISH, OR GO ON?", true); goOn {
			p.pushPad(ebiten.StandardGamepadButtonLeftRight)
		}
		p.pushPad(ebiten.StandardGamepadButtonRightBottom)
		if run := p.Running(); !run.Won || run.Over == goOn || run.Endless != goOn {
			t.Fatalf("going on is %v, and the run is %+v", goOn, run.Status)
		}
		if goOn {
			p.playUntil("endless wave", func() bool { return p.Running().Wave > campaign.LastWave })
			p.wait(10)
			p.expectWords("Your win is safe", true)
			p.playUntil("banner", func() bool { return p.says(strings.ToUpper(book.Design(p.course().Design).Name)) })
		}
	}
}

func TestABannerNamesEachWaveAndTheHUDItsGoal(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(1, 1)
	p.wait(sim.Second)
	goal := *campaign.Goal.First(p.Running().World)
	p.expectWords(strings.ToUpper(book.Design(p.course().Design).Name), true)
	p.expectWords(book.Goal(goal.Kind).Line, true)
	p.expectWords(strings.ToUpper(book.Goal(goal.Kind).Name), true)

	p.flyFrom(campaign.ActWaves, 1)
	p.playUntil("boss", func() bool {
		return slices.ContainsFunc(p.Running().Events(), func(e sim.Event) bool { return e.Name == c.EventBoss })
	})
	p.wait(sim.Second)
	p.expectWords(book.Boss(p.course().Design).Line, true)
}

func TestAPickIsTheSameAfterARewindAndInAnotherWindow(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.flyFrom(1, 1)
	p.playToChoice(campaign.PickUpgrade)
	p.wait(3 * sim.Second)
	offers := p.pick().Offers
	p.click(p.card(0))
	p.wait(10)
	p.hold(sim.Second, ebiten.KeyR)
	if p.wait(2 * sim.Second); p.pick() == nil || p.pick().Taken != 0 || p.pick().Offers != offers {
		t.Fatalf("after a rewind the pick is %+v", p.pick())
	}
	p.Close()
	p = p.another()
	p.choose("CONTINUE")
	p.wait(2 * moment)
	p.click(p.card(2))
	if p.wait(moment); systems.Level(p.Running().World, offers[2].Name) != 1 || c.Upgrade.Count(p.Running().World) != 1 {
		t.Errorf("the click did not take %s alone", offers[2].Name)
	}
}

func TestTheHelpCoversThePilotsGoalsAndElites(t *testing.T) {
	t.Parallel()
	p, pages := newPlayer(t), ""
	p.flyFrom(1, 1)
	goal := campaign.Goal.First(p.Running().World).Kind
	p.press(ebiten.KeyEscape)
	p.choose("HOW TO PLAY")
	for range 10 {
		p.press(ebiten.KeyArrowRight)
		pages += p.reads()
	}
	wanted := []string{book.Goal(goal).Line}
	for _, id := range pilots {
		wanted = append(wanted, book.Pilot(id).Alt)
	}
	for _, trait := range campaign.Traits {
		wanted = append(wanted, words.English().Say("elite."+string(trait)+".name"))
	}
	for _, text := range wanted {
		if !strings.Contains(pages, text) {
			t.Errorf("no page says %q", text)
		}
	}
}
