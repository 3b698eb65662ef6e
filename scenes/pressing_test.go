package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	"github.com/arcade/arcade/systems/games/spaceattack"
)

const padA = ebiten.StandardGamepadButtonRightBottom

// twice does something again after a tenth of a second.
func (p *player) twice(do func()) {
	do()
	p.wait(6)
	do()
	p.wait(6)
}

// atInitials returns a player on the tick that asks for their initials.
func atInitials(p *player) *player {
	p.start("towers", "classic")
	p.scoreAndDie()
	p.until("High score")
	return p
}

func TestADoublePressDoesNotConfirmARestart(t *testing.T) {
	t.Parallel()
	store, saved := withLongRun(t)
	p := playerAt(t, store, nil)
	p.choose("CONTINUE")
	p.press(ebiten.KeyEscape)
	restart := p.find("RESTART")
	for _, press := range []func(){
		func() { p.click(restart) }, func() { p.touch(restart) }, func() { p.tap(ebiten.KeyEnter) }, func() { p.pushPad(padA) },
	} {
		p.twice(press)
		p.expect("Paused")
		p.expectWords("LOSE THIS RUN?", true)
		p.press(ebiten.KeyArrowUp, ebiten.KeyArrowDown) // which withdraws the question
		p.expectWords("LOSE THIS RUN?", false)
	}
	p.expectSaved(saved, true)
	if p.choose("RESTART", "LOSE THIS RUN?"); p.Running().Tick > sim.Second {
		t.Errorf("the run is at tick %d", p.Running().Tick)
	}
}

func TestADoubleClickOrTapActsOnOneScreen(t *testing.T) {
	t.Parallel()
	for _, window := range []ui.Window{desktop, phone, phoneOnItsSide} {
		p := newPlayer(t)
		point := p.click
		if window != desktop {
			p = onPhone(t, window)
			point = p.touch
		}
		atInitials(p).touch(geom.V(-99, -99))
		for _, step := range [][2]string{
			{"DONE", "Results"}, {"MENU", menu}, {"HELP", "How to play"}, {"BACK", menu}, {"SCORES", "Scores"}, {"BACK", menu},
			{"SETTINGS", "Settings"}, {"KEYBOARD", "Keyboard"}, {"BACK", "Settings"}, {"BACK", menu}, {"PRACTICE", "Practice"}, {"BACK", menu},
		} {
			if p.wait(moment); window == desktop {
				p.click(geom.V(-99, -99))
			}
			at := p.find(step[0])
			p.twice(func() { point(at) })
			p.expect(step[1])
		}
	}
}

func TestTheGuardEndsHoweverOftenItIsPressed(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.choose("SETTINGS")
	back := p.find("BACK") // which lies within the next screen's wider one
	p.choose("KEYBOARD")
	p.wait(moment)
	for range moment/3 + 2 {
		p.click(back)
	}
	p.expect(menu)
}

func TestAKeyThatIsHeldAsAScreenOpensDoesNothingThere(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("asteroids", "classic")
	p.hold(10, ebiten.KeyW)
	p.hold(1, ebiten.KeyW, ebiten.KeyEscape)
	p.hold(17, ebiten.KeyW) // which would repeat, and move the focus up from RESUME
	p.tap(ebiten.KeyEnter)
	p.expect("ASTEROIDS")
}

func TestHoldingRewindOnTheResultsRewinds(t *testing.T) {
	t.Parallel()
	p := atInitials(newPlayer(t))
	died := p.scores()[0].Ticks
	p.toResults()
	for range sim.Second {
		p.tick(controls.Devices{Keys: []ebiten.Key{ebiten.KeyR}, Typed: []rune("r")})
		if p.title() == "High score" {
			t.Fatal("it asks for the initials again")
		}
	}
	if run := p.Running(); run.Over || run.Tick >= died || p.scores()[0].Name != "AAA" {
		t.Errorf("died on tick %d, now at %d, with %+v", died, run.Tick, p.scores())
	}
}

func TestRewindThatIsPressedAsGameOverEndsStillRewinds(t *testing.T) {
	t.Parallel()
	p := atInitials(newPlayer(t))
	again := newPlayer(t)
	again.start("towers", "classic")
	again.scoreAndDie()
	again.wait(p.ticks - again.ticks - 3)
	if again.hold(sim.Second, ebiten.KeyR); again.Running().Over {
		t.Errorf("it is at %q", again.title())
	}
}

func TestTappingAsAWaveEndsTakesNoCard(t *testing.T) {
	t.Parallel()
	card := geom.V(880, 410) // where a thumb that misses the fire button lands
	for name, tap := range map[string]func(*player){
		"key":    func(p *player) { p.tap(ebiten.KeySpace) },
		"pad":    func(p *player) { p.pushPad(padA) },
		"finger": func(p *player) { p.touch(card) },
	} {
		for _, gap := range []int{2, 10, 24} {
			p := onPhone(t, phoneOnItsSide)
			p.Play(firstRules("space-attack", "campaign"), invincible(1), true)
			for p.playToPick(); p.Running().Tick < p.pick().Opened+4*sim.Second; p.wait(gap) {
				if tap(p); p.pick().Taken > 0 {
					t.Fatalf("a %s every %d ticks took a card", name, gap+2)
				}
			}
			p.expectWords("STOP FIRING", true)
			p.wait(moment)
			p.expectWords("STOP FIRING", false)
			if p.twice(func() { tap(p) }); c.Upgrade.Count(p.Running().World) != 1 {
				t.Errorf("after a pause, a %s took no card", name)
			}
		}
	}
}

func TestTheMouseShowsAModeThatItCrossesButDoesNotChooseIt(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.hover(geom.V(1, 1))
	p.hover(p.find("DAILY"))
	p.expectWords("TODAY, STREAK", true)
	p.hover(p.find("FORCES"))
	p.choose("HELP")
	p.expectWords("ASTEROIDS CLASSIC", true)
	p.choose("BACK")
	p.hover(p.find("CAMPAIGN"))
	p.hover(geom.V(1, 1))
	if p.press(ebiten.KeyEnter); p.Running().Game.Mode != "classic" {
		t.Errorf("it started %s", p.Running().Game.Mode)
	}
}

func TestNoCountInIsDrawnOverThePick(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.Play(gameOf("asteroids", "campaign"), invincible(1), true)
	p.playToPick()
	p.wait(sim.Second)
	plain, at := p.Draw().Triangles(), p.Running().Tick
	p.press(ebiten.KeyEscape)
	p.twice(func() { p.tap(ebiten.KeySpace) })
	if drawn := p.Draw().Triangles(); p.Running().Tick != at || drawn != plain || p.pick().Taken > 0 {
		t.Errorf("tick %d had %d triangles, and tick %d has %d; taken on %d", at, plain, p.Running().Tick, drawn, p.pick().Taken)
	}
}

func TestAPadDoesNothingWhileAnotherWindowHasTheFocus(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.devices.Unfocused = true
	p.pushPad(padA)
	p.expect(menu)
	p.devices.Unfocused = false
	p.pushPad(padA)
	p.expect("ASTEROIDS")
}

func TestARunWhoseWindowIsLeftAsItLoadsWaits(t *testing.T) {
	t.Parallel()
	store, saved := withLongRun(t)
	p := playerAt(t, store, nil)
	p.hold(1, ebiten.KeyEnter)
	p.devices.Unfocused = true
	link := p.another()
	link.devices.Unfocused = true
	link.wait(1)
	link.Offer(gameOf("towers", "classic"), solo(1), true)
	for _, p := range []*player{p, link} {
		p.wait(10 * sim.Second)
		p.expect("Paused")
	}
	if p.Running().Tick != saved.Result.Tick || link.Running().Tick != 0 {
		t.Errorf("they played on to ticks %d and %d", p.Running().Tick, link.Running().Tick)
	}
}

func TestADeviceThatIsNoPadTakesNoSeatAndMovesNoMenu(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	pedals, pad := controls.Pad{ID: 1, Model: "pedals", Stick: geom.V(0, -1)}, controls.Pad{ID: 2, Model: "pad"}
	for _, y := range []float64{-1, -0.5, 0, 0.5, 1, 0, -1} { // a foot goes down and up
		pedals.Stick.Y = y
		p.devices.Pads = []controls.Pad{pedals, pad}
		p.wait(3)
	}
	p.wait(sim.Second)
	p.choose("1 PLAYER")
	p.press(ebiten.KeyEscape, ebiten.KeyArrowRight, ebiten.KeyEnter)
	p.expect("TOWERS")
	p.devices.Pads = []controls.Pad{pedals, {ID: 2, Model: "pad", Held: 1 << padA}}
	if p.wait(1); p.Running().Input != (sim.Input{sim.Fire}) {
		t.Errorf("the players hold %v", p.Running().Input)
	}
}

func TestAPadThatArrivesPushedWorksOnceItIsLetGo(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	for _, stick := range []geom.Vec{{X: 1}, {}, {X: 1}, {}} {
		p.devices.Pads = []controls.Pad{{ID: 1, Stick: stick}}
		p.wait(15)
	}
	p.pushPad(padA)
	p.expect("TOWERS")
}

func TestInitialsAreKeptAsTheyAreTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"sam": "SAM", "jo": "JO", "åłж": "ÅŁЖ"} {
		p := newPlayer(t)
		p.start("towers", "classic")
		p.scoreAndDie()
		for p.title() != "High score" { // still firing
			p.tap(ebiten.KeySpace)
		}
		p.write(typed)
		if p.tap(ebiten.KeyEnter); p.scores()[0].Name != want {
			t.Errorf("%q is kept as %q", typed, p.scores()[0].Name)
		}
	}
}

func TestImpatientTapsSignAScore(t *testing.T) {
	t.Parallel()
	shown := atInitials(onPhone(t, phone))
	shown.touch(geom.V(-99, -99))
	done := shown.find("DONE")
	for name, tap := range map[string]func(*player){
		"finger": func(p *player) { p.touch(done) },
		"pad":    func(p *player) { p.pushPad(padA) },
	} {
		p := onPhone(t, phone)
		p.start("towers", "classic")
		for p.scoreAndDie(); p.title() != "High score"; {
			p.touch(done)
		}
		for taps := 0; p.title() == "High score"; taps++ {
			if taps == 3 {
				t.Fatalf("three taps of a %s did nothing", name)
			}
			tap(p)
			p.wait(10)
		}
	}
}

func TestMashingAtDeathEntersNothing(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("towers", "classic")
	p.scoreAndDie()
	for range 200 {
		p.tap(ebiten.KeySpace, ebiten.KeyD)
		p.tick(controls.Devices{Keys: []ebiten.Key{ebiten.KeyZ}, Typed: []rune("z")})
		p.pushPad(padA)
	}
	p.expect("High score")
	if p.tap(ebiten.KeyEnter); p.scores()[0].Name != "AAA" {
		t.Errorf("the initials are %q", p.scores()[0].Name)
	}
}

func TestMashingTheTouchButtonsAtDeathLeavesTheResultsUp(t *testing.T) {
	t.Parallel()
	p := onPhone(t, phoneOnItsSide)
	p.start("towers", "classic")
	for !p.Running().Over { // with no points, so with no initials
		p.wait(1)
	}
	for range 200 {
		p.touch(geom.V(60, 480))
		p.touch(geom.V(170, 470))
	}
	p.expect("Results")
	p.expectWords("No points", true)
}

func TestATapWorksWhileAThumbRestsOnTheGlass(t *testing.T) {
	t.Parallel()
	p := onPhone(t, phone)
	p.devices.Touches = []controls.Touch{{ID: -1, At: geom.V(4, 4)}}
	p.choose("SCORES")
	p.expect("Scores")
	p.Play(gameOf("asteroids", "campaign"), invincible(1), true)
	p.playToPick()
	p.wait(sim.Second)
	want := p.pick().Offers[0]
	card := p.find(strings.ToUpper(want.Name))
	if p.twice(func() { p.touch(card) }); systems.Level(p.Running().World, want.Name) != 1 {
		t.Errorf("%s was not taken", want.Name)
	}
}

func TestABrowsersShortcutsAreClaimedOnlyWhileCtrlIsBound(t *testing.T) {
	t.Parallel()
	var b browser
	p := playerAt(t, folder(t), &b)
	p.choose("SETTINGS", "KEYBOARD", "SPACE")
	p.press(ebiten.KeyControlLeft)
	var reloaded browser
	if playerAt(t, p.store, &reloaded); !b.claimed || !reloaded.claimed {
		t.Errorf("claimed is %v, and after a reload %v", b.claimed, reloaded.claimed)
	}
	if p.choose("DEFAULTS"); b.claimed {
		t.Error("they are still claimed")
	}
}

func TestAutofireLetsTheCapacitorCharge(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, `"autofire":true`)
	for seed := uint64(1); p.Running() == nil || systems.Level(p.Running().World, "Capacitor") == 0; seed++ {
		p.Play(firstRules("space-attack", "campaign"), sim.Options{Seed: seed, Players: 1, Wave: 9, Invincible: true}, true)
	}
	var charges, shots int
	for range 10 * sim.Second {
		p.wait(1)
		if slices.ContainsFunc(p.Running().Events(), func(e sim.Event) bool { return e.Name == spaceattack.EventCharged }) {
			charges++
		}
		if p.Running().Input[0].Has(sim.Fire) {
			shots++
		}
	}
	if charges < 10 || shots < charges-1 {
		t.Errorf("in ten seconds it charged %d times and fired %d", charges, shots)
	}
}
