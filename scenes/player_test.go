package scenes_test

import (
	"image"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/storage"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/scenes"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/systems/games"
)

// player sits at an arcade with no window, and knows only what a person could: its
// title, the words on its screen, its run and its files.
type player struct {
	*scenes.App
	t       testing.TB
	store   storage.Store
	screen  ui.Screen
	density float64
	devices controls.Devices // as they stay between presses
	last    controls.Devices // as they were on the last tick
	today   time.Time
	seeds   sim.Rand
	ticks   int
	unmask  func(string) string // reads the arcade's language as English
	seen    func()              // if set, is called on each tick

	interpreter *interpreter // of a language other than English

	mu   sync.Mutex
	told []string
}

const (
	menu    = ""
	longRun = 61 * sim.Second  // worth asking about
	moment  = sim.Second/2 + 1 // longer than any double click
)

var (
	desktop = ui.Window{W: 1024, H: 576, Density: 1}
	phone   = ui.Window{W: 390, H: 844, Density: 3}
	// phoneOnItsSide has its touch controls over the field.
	phoneOnItsSide = ui.Window{W: 844, H: 390, Density: 3}
	christmas      = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
)

// arriving returns an arcade that has yet to have its first tick.
func arriving(t testing.TB, store storage.Store, page scenes.Page) *player {
	return arrivingWith(scenes.New, t, store, page)
}

func arrivingWith(newApp func(scenes.Host) *scenes.App, t testing.TB, store storage.Store, page scenes.Page) *player {
	p := &player{unmask: func(text string) string { return text }, t: t, store: store, today: christmas, seeds: sim.NewRand(1)}
	p.App = newApp(scenes.Host{
		Store: store, Page: page, Now: func() time.Time { return p.today },
		Seed: func() uint64 { return uint64(10_000 + p.seeds.IntN(1e6)) },
		Tell: func(message string) {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.told = append(p.told, message)
		},
	})
	p.resize(desktop)
	t.Cleanup(p.Close)
	return p
}

func playerAt(t testing.TB, store storage.Store, page scenes.Page) *player {
	p := arriving(t, store, page)
	p.wait(moment)
	return p
}

// newPlayer has a data folder of their own, with some fields of settings.json.
// Fine aim is off, so that the keys reach a run just as they are pressed.
func newPlayer(t testing.TB, settings ...string) *player {
	return playerAt(t, folder(t, settings...), nil)
}

func folder(t testing.TB, settings ...string) storage.Store {
	store := new(storage.Memory)
	must(t, store.Write("settings.json", []byte("{"+strings.Join(append(settings, `"fineAim":false`), ",")+"}")))
	return store
}

func onPhone(t testing.TB, window ui.Window, settings ...string) *player {
	p := arriving(t, folder(t, settings...), &page{touchy: true})
	p.resize(window)
	p.wait(moment)
	return p
}

// another opens a second window on the same files.
func (p *player) another() *player {
	next := playerAt(p.t, p.store, nil)
	next.seeds = sim.NewRand(uint64(p.ticks))
	return next
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// page is a web page that notes what it is asked.
type page struct {
	touchy     bool
	link, file string
}

func (*page) SetTitle(string)                  {}
func (p *page) CopyLink(query string)          { p.link = query }
func (p *page) Download(name string, _ []byte) { p.file = name }
func (*page) ChooseFile()                      {}
func (*page) Insets() (_, _, _, _ float64)     { return 0, 0, 0, 0 }
func (p *page) Touchy() bool                   { return p.touchy }

// browser is a page that can also refuse things.
type browser struct {
	page
	clipboard, fullscreen, claimed bool
}

func (b *browser) TryCopyLink(_ string, done func(bool)) { done(b.clipboard) }
func (b *browser) CanFullscreen() bool                   { return b.fullscreen }
func (b *browser) ClaimShortcuts(claim bool)             { b.claimed = claim }

func (p *player) resize(window ui.Window) {
	p.screen, p.density = ui.NewScreen(window), window.Density
	p.Resize(window)
}

func (p *player) tick(d controls.Devices) {
	p.ticks, p.last = p.ticks+1, d
	if p.Update(d); p.seen != nil {
		p.seen()
	}
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.tick(p.devices)
	}
}

func (p *player) hold(ticks int, keys ...ebiten.Key) {
	d := p.devices
	d.Keys = keys
	for range ticks {
		p.tick(d)
	}
}

func (p *player) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		p.hold(1, key)
		p.wait(1)
	}
}

// press taps keys in turn, and looks at what each has done.
func (p *player) press(keys ...ebiten.Key) {
	for _, key := range keys {
		p.tap(key)
		p.wait(moment)
	}
}

// write types briskly. A letter that has a key of its own presses it.
func (p *player) write(text string) {
	for _, letter := range text {
		d, key := p.devices, ebiten.KeySemicolon
		_ = key.UnmarshalText([]byte(string(letter)))
		d.Keys, d.Typed = []ebiten.Key{key}, []rune{letter}
		p.tick(d)
		p.hold(3, key)
		p.wait(3)
	}
}

// pushPad taps a button of the first pad, which it plugs in if there is none.
func (p *player) pushPad(b ebiten.StandardGamepadButton) {
	if len(p.devices.Pads) == 0 {
		p.devices.Pads = []controls.Pad{{ID: 1, Model: "first"}}
	}
	d := p.devices
	d.Pads = slices.Clone(d.Pads)
	d.Pads[0].Held = 1 << b
	p.tick(d)
	p.wait(1)
}

func (p *player) hover(at geom.Vec) {
	p.devices.Cursor = at
	p.wait(1)
}

func (p *player) click(at geom.Vec) {
	p.hover(at)
	d := p.devices
	d.Mouse = true
	p.tick(d)
	p.wait(1)
}

func (p *player) touch(at geom.Vec) {
	d := p.devices
	d.Touches = append(slices.Clone(d.Touches), controls.Touch{ID: ebiten.TouchID(p.ticks), At: at})
	p.tick(d)
	p.wait(1)
}

// word is a line of text on the screen.
type word struct {
	text string
	at   geom.Vec
}

func (p *player) words() (words []word) {
	canvas := p.Draw()
	canvas.Written = func(text string, box image.Rectangle, _ bool) {
		words = append(words, word{p.unmask(text), p.screen.Logical(geom.V(float64(box.Min.X+box.Max.X), float64(box.Min.Y+box.Max.Y)).Scale(0.5))})
	}
	p.Draw()
	canvas.Written = nil
	return words
}

// reads returns all that the screen says, as one line.
func (p *player) reads() string { return p.unmask(screentest.Reads(p.Draw)) }

func (p *player) says(text string) bool { return strings.Contains(p.reads(), text) }

func (p *player) expectWords(text string, shown bool) {
	p.t.Helper()
	if p.says(text) != shown {
		p.t.Errorf("showing %q is %v, and should be %v: %s", text, !shown, shown, p.reads())
	}
}

// find returns where a line of text was last drawn.
func (p *player) find(text string) geom.Vec {
	p.t.Helper()
	for _, w := range slices.Backward(p.words()) {
		if w.text == text {
			return w.at
		}
	}
	p.t.Fatalf("%q does not show %q: %s", p.title(), text, p.reads())
	return geom.Vec{}
}

// choose clicks or taps buttons in turn, each after a look at its screen.
func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		if p.wait(moment); p.screen.Finger > 44 {
			p.touch(p.find(label))
		} else {
			p.click(p.find(label))
		}
		for p.title() == "Loading" {
			p.wait(1)
		}
	}
}

func (p *player) title() string {
	return strings.TrimSuffix(strings.TrimSuffix(p.unmask(p.Title()), "Arcade"), " - ")
}

// until waits for a screen, by its title.
func (p *player) until(title string) {
	p.t.Helper()
	for patience := 20 * 60 * sim.Second; p.title() != title; patience-- {
		if patience == 0 {
			p.t.Fatalf("still at %q, waiting for %q", p.title(), title)
		}
		p.wait(1)
	}
}

func (p *player) expect(title string) {
	p.t.Helper()
	if got := p.title(); got != title {
		p.t.Fatalf("at %q, want %q", got, title)
	}
}

func gameOf(id, mode string) sim.Game {
	game, err := games.Find(id, mode)
	if err != nil {
		panic(err)
	}
	return game
}

// firstRules returns a mode under rules 1, in which no campaign has pilots.
func firstRules(id, mode string) sim.Game {
	game, err := games.Under(id, mode, 1)
	if err != nil {
		panic(err)
	}
	return game
}

func solo(seed uint64) sim.Options { return sim.Options{Seed: seed, Players: 1, Wave: 1} }

func invincible(seed uint64) sim.Options {
	return sim.Options{Seed: seed, Players: 1, Wave: 1, Invincible: true}
}

// fullest returns a game's campaign, or its classic mode if it has none.
func fullest(id string) string {
	if slices.Contains(games.Modes(id), "campaign") {
		return "campaign"
	}
	return "classic"
}

// start begins a run on seed 1.
func (p *player) start(id, mode string) { p.Play(gameOf(id, mode), solo(1), true) }

var keysOfButtons = [sim.MaxPlayers][len(sim.ButtonNames)]ebiten.Key{
	{ebiten.KeyA, ebiten.KeyD, ebiten.KeyW, ebiten.KeyS, ebiten.KeySpace, ebiten.KeyX},
	{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyM, ebiten.KeyN},
}

func keysFor(input sim.Input) (keys []ebiten.Key) {
	for player, held := range input {
		for b, key := range keysOfButtons[player] {
			if held.Has(1 << b) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// playWell presses the keys that the bot would.
func (p *player) playWell(ticks int) {
	for range ticks {
		p.hold(1, keysFor(p.Running().BotInput())...)
	}
}

// scoreAndDie plays the run in hand until it has some points, then stands still until it is over.
func (p *player) scoreAndDie() {
	for run := p.Running(); run.Score == 0 && !run.Over; {
		p.playWell(1)
	}
	for !p.Running().Over {
		p.wait(1)
	}
}

// toResults goes from a run that is over to its results, under the last initials.
func (p *player) toResults() {
	p.t.Helper()
	for p.title() != "Results" {
		if p.wait(1); p.title() == "High score" {
			p.choose("DONE")
		}
	}
	p.wait(moment)
}

func (p *player) pick() *c.PickData { return c.Pick.First(p.Running().World) }

func (p *player) playToPick() {
	for p.pick() == nil {
		p.playWell(1)
	}
}
