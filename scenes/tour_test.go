package scenes

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// tour goes through every screen with one device.
func (r *rig) tour(h hand) {
	r.t.Helper()
	visit := func(label, title string) {
		r.t.Helper()
		h.choose(r, r.find(label))
		if r.scene.title() == "Loading" {
			r.until(title)
		}
		r.expect(title)
		r.wait(fadeTime)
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
	if r.settings.Rumble {
		r.t.Error("rumble was not turned off")
	}

	visit("CLASSIC", "ASTEROIDS")
	h.pause(r)
	visit("HOW TO PLAY", "How to play")
	visit("BACK", "Paused")
	visit("SETTINGS", "Settings")
	visit("BACK", "Paused")
	visit("RESTART", "ASTEROIDS")
	h.pause(r)
	visit("SAVE AND LEAVE", "")
	r.lobby.cabinets[0].saved.Result.Tick += 60 * sim.Second
	visit("CLASSIC", "New run")
	visit("KEEP IT", "")
	r.lobby.refresh()
	visit("CONTINUE", "ASTEROIDS")
	seen := r.seen
	r.seen = nil
	for !r.Running().Over { // ramming scores
		r.wait(1)
	}
	r.seen = seen
	r.until("High score")
	r.wait(calmTime + 1)
	visit("DONE", "Results")
	visit("WATCH REPLAY", "Replay")
	for _, label := range []string{"FASTER", "SLOWER", "PAUSE", "TICK>", "<TICK", "PLAY"} {
		visit(label, "Replay")
	}
	visit("BACK", "Results")
	visit("MENU", "")
	visit("SCORES", "Scores")
	h.choose(r, r.scene.(*scoreboard).first)
	r.until("Replay")
	visit("TAKE OVER", "ASTEROIDS")
	h.pause(r)
	visit("SAVE AND LEAVE", "")
	r.lobby.idle = idleTime
	r.until("Demo")
	r.scene.(*attract).age = demoTime - 10
	r.wait(20)
	if len(r.told) > 0 {
		r.t.Errorf("the player was told %q", r.told)
	}
}

func TestEveryScreenWorksWithEachDeviceAlone(t *testing.T) {
	for _, h := range []hand{keyboard, gamepad, mouse, finger} {
		t.Run(h.name, func(t *testing.T) { newRig(t).tour(h) })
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

// setups are the windows in which every screen must be laid out well.
var setups = []struct {
	window ui.Window
	hand   hand
}{
	{ui.Window{W: 1024, H: 576, Density: 1}, keyboard},
	{ui.Window{W: 1920, H: 1080, Density: 1}, gamepad},
	{ui.Window{W: 701, H: 933, Density: 1.25}, mouse},
	{ui.Window{W: 390, H: 844, Density: 3}, finger},
	{ui.Window{W: 844, H: 390, Density: 3}, finger},
}

func eachSetup(t *testing.T, test func(*rig, hand)) {
	for _, setup := range setups {
		t.Run(fmt.Sprintf("%gx%g", setup.window.W, setup.window.H), func(t *testing.T) {
			r := newRig(t)
			if setup.hand.name == finger.name {
				r = rigOn(t, r.store, &page{touchy: true})
			}
			r.Resize(setup.window)
			r.wait(1)
			test(r, setup.hand)
		})
	}
}

// auditor returns a function that draws a frame, and fails the test once for each
// text that is cut or overlaps another, and each target too small for a finger.
func (r *rig) auditor() func() {
	faults := map[string]bool{}
	fault := func(format string, args ...any) {
		if key := r.scene.title() + format + fmt.Sprint(args[0]); !faults[key] {
			faults[key] = true
			r.t.Errorf("in %q: %s", r.scene.title(), fmt.Sprintf(format, args...))
		}
	}
	return func() {
		var texts []string
		var boxes []image.Rectangle
		r.canvas.Written = func(text string, box image.Rectangle, cut bool) {
			if text == "" {
				for i := range boxes {
					if boxes[i].Overlaps(box) {
						boxes[i] = image.Rectangle{}
					}
				}
				return
			}
			if cut {
				fault("%q is cut", text)
			}
			if i := slices.IndexFunc(boxes, box.Overlaps); i >= 0 {
				fault("%q overlaps %q", text, texts[i])
			}
			texts, boxes = append(texts, text), append(boxes, box)
		}
		if r.Draw().Triangles() == 0 {
			fault("nothing is drawn on tick %d", r.ticks)
		}
		if menu := r.menu(); menu != nil && r.touching() {
			for _, item := range menu.Items {
				if side := min(item.W, item.H); side < r.screen.Finger-1 {
					fault("%q is %.0f across, and a finger needs %.0f", item.Label, side, r.screen.Finger)
				}
			}
		}
	}
}

func TestNoScreenCutsOrOverlapsItsText(t *testing.T) {
	eachSetup(t, func(r *rig, h hand) {
		audit := r.auditor()
		r.seen = func() {
			if r.ticks%5 == 0 {
				audit()
			}
		}
		r.tour(h)
	})
}

func TestEveryModesWordsFitItsScreens(t *testing.T) {
	eachSetup(t, func(r *rig, _ hand) {
		audit := r.auditor()
		show := func(s scene) {
			r.open(s)
			r.wait(1)
			audit()
		}
		for _, game := range games.All() {
			r.lobby.turnTo(game, 1)
			for range 6 { // for each twist
				r.today = r.today.Add(24 * time.Hour)
				show(r.lobby)
			}
			card := &help{App: r.App, game: game}
			for card.leaf = 0; card.leaf < card.leaves(); card.leaf++ {
				show(card)
			}
			r.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 1}, true)
			for picked := 0; picked < 60 && !r.Running().Over && r.Running().Tick < 90*sim.Second; {
				if r.playing.stage.Step(r.playing.tape.Record(r.Running().BotInput())); c.Pick.Count(r.Running().World) > 0 {
					picked++
				}
				if picked == 0 && r.Running().Tick%45 == 0 || picked == c.PickDeaf {
					show(r.playing)
				}
			}
			r.Play(game, sim.Options{Seed: 1, Players: 2, Wave: 12}, true) // with a full set of upgrades
			show(&paused{play: r.playing})
			show(&practice{lobby: r.lobby, game: game, wave: 1})
			for _, medal := range lookOf(game).Medals {
				r.playing.outcome.medals = append(r.playing.outcome.medals, medal.Name)
			}
			r.playing.outcome.rank = 10
			r.Running().Score, r.playing.tape.Replay.Result = 8888880, replay.Result{Score: 8888880, Wave: 999, Won: game.Mode != "classic"}
			show(r.playing)
			show(&results{play: r.playing})
		}
	})
}
