package scenes_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/campaign"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

// tour goes through every screen with one device.
func (p *player) tour(h hand) {
	p.t.Helper()
	visit := func(label, title string) {
		p.t.Helper()
		h.choose(p, p.item(label))
		if p.title() == "Loading" {
			p.until(title)
		}
		p.expect(title)
		p.wait(moment)
	}
	visit("HELP", "How to play")
	visit("BACK", "")
	visit("PRACTICE", "Practice")
	visit("BACK", "")
	visit("SETTINGS", "Settings")
	visit("RUMBLE", "Settings")
	visit("KEYBOARD", "Keyboard")
	visit("DEFAULTS", "Keyboard")
	visit("BACK", "Settings")
	visit("GAMEPAD", "Gamepad")
	visit("BACK", "Settings")
	visit("BACK", "")
	if p.settings().Rumble {
		p.t.Error("rumble was not turned off")
	}

	visit("CLASSIC", "ASTEROIDS")
	h.pause(p)
	visit("HOW TO PLAY", "How to play")
	visit("BACK", "Paused")
	visit("SETTINGS", "Settings")
	visit("BACK", "Paused")
	visit("RESTART", "ASTEROIDS")
	h.pause(p)
	visit("SAVE AND LEAVE", "")
	p.Play(gameOf("asteroids", "classic"), sim.Options{Seed: 1, Players: 1, Wave: 1}, true)
	p.unseen(func() { p.playWell(longRun) })
	h.pause(p)
	visit("SAVE AND LEAVE", "")
	visit("CLASSIC", "New run")
	visit("KEEP IT", "")
	visit("CONTINUE", "ASTEROIDS")
	p.unseen(p.scoreAndDie)
	p.until("High score")
	p.wait(moment)
	visit("DONE", "Results")
	visit("WATCH REPLAY", "Replay")
	for _, label := range []string{"FASTER", "SLOWER", "PAUSE", "TICK>", "<TICK", "PLAY"} {
		visit(label, "Replay")
	}
	visit("BACK", "Results")
	visit("MENU", "")
	visit("SCORES", "Scores")
	for !p.says("ASTEROIDS CLASSIC") { // the way there may have led over another mode
		p.Menu().Items[0].Step(1)
		p.wait(1)
	}
	h.choose(p, len(p.Menu().Items)-1)
	p.until("Replay")
	visit("TAKE OVER", "ASTEROIDS")
	h.pause(p)
	visit("SAVE AND LEAVE", "")
	p.unseen(func() { p.until("Demo") })
	p.wait(10)
	p.unseen(func() { p.wait(25 * sim.Second) })
	p.wait(10)
	p.expectWords("AAA", true)
	if told := p.messages(); len(told) > 0 {
		p.t.Errorf("the player was told %q", told)
	}
}

// tourPilots goes through the screens of a campaign with pilots, with one device. look is called at each.
func (p *player) tourPilots(h hand, look func()) {
	p.t.Helper()
	visit := p.visitor(h, p.expect, look)
	// The bot has its hands on the keys, so the device is taken up again before each look.
	linger := func(seconds int) {
		for range seconds {
			if h.name == finger.name {
				p.touch(geom.V(-999, -999))
			}
			p.wait(sim.Second)
			look()
		}
	}
	visit("DAILY", "Pilots")
	visit("BACK", "")
	visit("CAMPAIGN", "Pilots")
	for row, choices := range []int{len(pilots), len(piloted.Offers.Tiers)} {
		for range choices {
			p.Menu().Items[row].Step(1)
			look()
		}
	}
	visit("START", "ASTEROIDS")
	p.Running().Options.Invincible = true
	linger(20)
	p.flyFrom(campaign.ActWaves, 2)
	p.playToChoice(campaign.PickUpgrade)
	for p.course().Rerolls = 12; p.course().Rerolls > 0; p.tap(ebiten.KeyX) {
		linger(1)
	}
	p.playToChoice(campaign.PickRoute)
	linger(2)
	p.flyFrom(campaign.LastWave, 2)
	p.playToChoice(campaign.PickEnding)
	linger(2)
	p.flyFrom(campaign.LastEndless, 2) // with every upgrade
	linger(2)
	h.pause(p)
	look()
	visit("RESUME", "ASTEROIDS")
	p.playUntil("points", func() bool { return p.Running().Score > 0 })
	p.giveUp()
	p.until("High score")
	linger(1)
	visit("DONE", "Results")
	visit("PILOTS", "Pilots")
	visit("BACK", "Results")
	visit("MENU", "")
}

func TestTheScreensOfPilotsWorkAndFitWithEachDevice(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) { p.tourPilots(h, p.auditor()) })
}

// unseen does something long and dull with no checks on the way.
func (p *player) unseen(do func()) {
	seen := p.seen
	p.seen = nil
	do()
	p.seen = seen
}

func TestEveryScreenWorksWithEachDeviceAlone(t *testing.T) {
	t.Parallel()
	for _, h := range []hand{keyboard, gamepad, mouse, finger} {
		t.Run(h.name, func(t *testing.T) {
			t.Parallel()
			newPlayer(t).tour(h)
		})
	}
}

// eachSetup runs a test in each shape of screen and each of its languages, under names such as 360x640/ru.
func eachSetup(t *testing.T, test func(*player, hand)) {
	for i, setup := range screentest.Setups {
		for _, language := range screentest.Languages(setup) {
			t.Run(fmt.Sprintf("%gx%g/%s", setup.Window.W, setup.Window.H, language), func(t *testing.T) {
				t.Parallel()
				var phone scenes.Page
				if setup.Device == controls.Touchscreen {
					phone = &page{touchy: true}
				}
				p := speaking(t, language, phone)
				p.resize(setup.Window)
				p.wait(moment)
				test(p, []hand{keyboard, gamepad, mouse, finger, finger}[i])
			})
		}
	}
}

// visitor returns a function that chooses a label by hand, arrives at a screen by its title, and looks at it.
func (p *player) visitor(h hand, arrive func(title string), look func()) func(label, title string) {
	return func(label, title string) {
		p.t.Helper()
		p.wait(moment)
		h.choose(p, p.item(label))
		arrive(title)
		p.wait(moment)
		look()
	}
}

// auditor returns a function that draws a frame, and fails the test once for each
// text that is cut, too small or over another, and each target too small for a finger.
// It photographs each screen as it first is, and with each new fault.
func (p *player) auditor() func() {
	known := map[string]bool{}
	return func() {
		faults := screentest.Audit(p.Draw, p.density)
		if menu := p.Menu(); menu != nil && p.Touching() {
			for _, item := range menu.Items {
				if side := min(item.W, item.H); side < p.screen.Finger-1 {
					faults = append(faults, fmt.Sprintf("%q is %.0f across, and a finger needs %.0f", item.Label, side, p.screen.Finger))
				}
			}
		}
		before, name := len(known), fmt.Sprintf("%06d %s", p.ticks, p.title())
		known[p.title()] = true
		for _, fault := range faults {
			if !known[fault] {
				known[fault] = true
				p.t.Errorf("at %s: %s", name, fault)
			}
		}
		if len(known) > before {
			screentest.Photograph(p.t, name, p.Draw(), p.screen.Pixels)
		}
	}
}

// examine audits and photographs the screen, once it has faded in.
func (p *player) examine() {
	p.wait(moment)
	p.auditor()()
}

// examineEachItem is for a screen that has a note on whatever has the focus.
func (p *player) examineEachItem() {
	audit, focus := p.auditor(), p.Menu().Focus
	for i := range p.Menu().Items {
		p.Menu().Focus = i
		audit()
	}
	p.Menu().Focus = focus
}

func TestNoScreenCutsOrOverlapsItsText(t *testing.T) {
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		audit := p.auditor()
		p.seen = func() {
			if p.ticks%5 == 0 {
				audit()
			}
		}
		p.tour(h)
	})
}

func TestEveryModesWordsFitItsScreens(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	eachSetup(t, func(p *player, h hand) {
		audit := p.auditor()
		visit := func(label string) {
			p.wait(moment)
			h.choose(p, p.item(label))
			audit()
		}
		if p.Touching() { // a finger off the screen's edge keeps it the device in use
			p.devices.Touches = []controls.Touch{{ID: -1, At: geom.V(-99, -99)}}
		}
		for _, game := range games.All() {
			p.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 1}, true)
			for picked := 0; picked < 60 && !p.Running().Over && p.Running().Tick < 90*sim.Second; {
				if p.playWell(1); p.pick() != nil {
					picked++
				}
				if picked == 0 && p.Running().Tick%45 == 0 || picked == c.PickDeaf {
					audit()
				}
			}
			p.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 12}, true) // with a full set of upgrades
			p.Running().Score = 8888880
			p.wait(1)
			audit()
			h.pause(p)
			visit("HOW TO PLAY")
			for range len(looks.Of(game.ID, game.Mode).Guide)/6 + 1 {
				p.wait(moment)
				h.choose(p, 0)
				audit()
			}
			visit("BACK")
			visit("SAVE AND LEAVE")
			visit("PRACTICE")
			visit("BACK")
			p.walkTo(p.item(strings.ToUpper(game.Mode)), p.tapArrow)
			for range 6 { // for each twist
				p.today = p.today.Add(24 * time.Hour)
				p.wait(1)
				audit()
			}
		}
	})
}

// Keys' legends and initials are no words.
var latinWord, legend = regexp.MustCompile(`[A-Za-z]{2,}`), regexp.MustCompile(`^(AAA|AD|WASD|NUM|II|[LR][BT])$`)

func TestEveryShownWordIsFromTheCatalogue(t *testing.T) {
	t.Parallel()
	for _, h := range []hand{gamepad, finger} {
		p := arrivingWith(func(host scenes.Host) *scenes.App { return scenes.NewIn(host, words.Pseudo()) }, t, folder(t), new(browser))
		p.unmask = words.Unmask
		p.wait(moment)
		found := map[string]string{}
		look := func() {
			for _, word := range latinWord.FindAllString(p.Title()+" "+screentest.Reads(p.Draw), -1) {
				if !legend.MatchString(word) {
					found[word] = p.title()
				}
			}
		}
		p.seen = func() {
			if p.ticks%(moment-1) == 0 {
				look()
			}
		}
		p.tour(h)
		p.unseen(func() {
			p.press(ebiten.KeyEscape) // out of the demo
			p.tourPilots(h, look)
		})
		p.Drop(strings.NewReader("a shopping list"))
		if p.wait(5 * sim.Second); len(found) > 0 {
			t.Errorf("with the %s, these words are shown on these screens: %q", h.name, found)
		}
	}
}
