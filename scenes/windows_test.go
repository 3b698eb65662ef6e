package scenes_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/arcade/arcade/internal/controls"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/profile"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/slow"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/systems/games"
)

var households = flag.Int("households", 4, "how many seeds of two windows with random input to try")

// household is two windows on one data folder, and what they must not lose.
type household struct {
	*testing.T
	dice    sim.Rand
	windows [2]*player
	front   int // the window with the focus
	files   [][]byte

	precious map[uint64]int // by seed, how far each long run has got
	settings profile.Settings
	scores   profile.Scores
	titles   map[string]bool // that have been seen
	trail    []string        // each act and change of screen
}

func TestTwoWindowsWithRandomInputLoseNothing(t *testing.T) {
	slow.Only(t)
	t.Parallel()
	for seed := range *households {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			h := newHousehold(t, uint64(seed))
			for i := range 900 {
				h.trail = append(h.trail, fmt.Sprint("act ", i, " in window ", h.front))
				h.act()
				h.checkSaves()
			}
			for _, p := range h.windows {
				p.Close()
			}
			h.checkSaves()
			h.checkReplays()
			if len(h.titles) < 12 || len(h.scores) == 0 {
				t.Errorf("it made %d scores, and reached only %q", len(h.scores), slices.Sorted(maps.Keys(h.titles)))
			}
		})
	}
}

func newHousehold(t *testing.T, seed uint64) *household {
	h := &household{T: t, dice: sim.NewRand(seed), precious: map[uint64]int{}, titles: map[string]bool{}, files: [][]byte{[]byte("a shopping list")}}
	store := folder(t)
	for i, id := range games.IDs() {
		game := gameOf(id, games.Modes(id)[(int(seed)+i)%len(games.Modes(id))])
		h.files = append(h.files, finished(gameOf(id, "classic"), solo(uint64(50+i)), 5*sim.Second).Encode())
		if r := recorded(game, solo(uint64(9000+i)), longRun); !r.Result.Over {
			saving(t, store, r)
			h.precious[r.Seed] = r.Result.Tick
		}
	}
	h.windows[0], h.windows[1] = arriving(t, store, nil), arriving(t, store, &browser{fullscreen: true})
	h.settings = h.windows[0].settings()
	for _, p := range h.windows {
		h.watch(p)
	}
	return h
}

// watch checks the settings and scores after each tick of a window.
func (h *household) watch(p *player) {
	was, over, running := menu, false, false
	var files [2][]byte
	changed := func(i int, name string) bool {
		data, _ := p.store.Read(name, 1<<20)
		defer func() { files[i] = data }()
		return !bytes.Equal(data, files[i])
	}
	p.seen = func() {
		run := p.Running()
		ended := run != nil && run.Over && !over
		if changed(0, "settings.json") {
			h.checkSettings(p, was, running || run != nil)
		}
		if changed(1, "scores.json") {
			h.checkScores(p, was, ended)
		}
		if ended {
			delete(h.precious, run.Options.Seed)
		}
		if p.title() != was || ended {
			h.trail = append(h.trail, fmt.Sprintf("%s, by %+v", p.title(), p.last))
		}
		was, over, running = p.title(), run != nil && run.Over, run != nil
		h.titles[was] = true
	}
}

func (h *household) checkSettings(p *player, screen string, inRun bool) {
	now, changed := p.settings(), []string{}
	for field, value := range reflect.ValueOf(now).Fields() {
		if !reflect.DeepEqual(value.Interface(), reflect.ValueOf(h.settings).FieldByIndex(field.Index).Interface()) {
			changed = append(changed, field.Name)
		}
	}
	h.settings = now
	if held := p.last.Keys; slices.Contains(held, ebiten.KeyF11) || slices.Contains(held, ebiten.KeyEnter) && len(held) > 1 {
		changed = slices.DeleteFunc(changed, func(name string) bool { return name == "Fullscreen" })
	}
	if inRun { // a run notes its campaign, and the hints that have been learnt, even as it is left
		changed = slices.DeleteFunc(changed, func(name string) bool { return name == "Campaign" || name == "Learnt" })
	}
	own := map[string]string{"Name": "High score", "Keys": "Keyboard", "Pad": "Gamepad"}
	for _, name := range changed {
		where, special := own[name]
		if len(changed) > 1 || special && screen != where || !special && screen != "Settings" {
			h.Fatalf("%q changed the settings %q", screen, changed)
		}
	}
}

func (h *household) checkScores(p *player, screen string, ended bool) {
	before, now := h.scores, p.scores()
	h.scores = now
	missing := func(from, in profile.Scores) profile.Scores {
		return slices.DeleteFunc(slices.Clone(from), func(line profile.Score) bool { return slices.Contains(in, line) })
	}
	gone, come := missing(before, now), missing(now, before)
	switch {
	case len(gone)+len(come) == 0:
	case screen == "High score" && len(gone) == 1 && len(come) == 1 && gone[0].Replay == come[0].Replay:
	case !ended || len(come) != 1 || come[0].Score != p.Running().Score || len(gone) > 1:
		h.Fatalf("%q took out %+v and put in %+v", screen, gone, come)
	case len(gone) == 1 && (gone[0].Score >= come[0].Score || gone[0].Seed != come[0].Seed && len(before.In(gone[0].Table)) < profile.TableSize):
		h.Fatalf("%+v pushed out %+v", come, gone)
	}
}

// checkSaves demands each long run, no further back than it was unless it has been rewound.
func (h *household) checkSaves() {
	saved := savedRuns(h, h.windows[0].store)
	for seed, tick := range h.precious {
		i := slices.IndexFunc(saved, func(r *replay.Replay) bool { return r.Seed == seed && (r.Result.Tick >= tick || r.Rewound) })
		if i < 0 {
			h.Fatalf("the run of seed %d, at tick %d, is lost after:\n%s", seed, tick, strings.Join(h.trail[max(len(h.trail)-14, 0):], "\n"))
		}
		if h.precious[seed] = saved[i].Result.Tick; h.precious[seed] < 60*sim.Second {
			delete(h.precious, seed)
		}
	}
}

func (h *household) checkReplays() {
	for _, line := range h.scores {
		r := readReplay(h, h.windows[0].store, "replays/"+line.Replay+replay.Extension)
		game, err := games.Under(r.Game, r.Mode, r.Rules)
		must(h, err)
		_, err = r.Verify(game)
		must(h, err)
	}
	// These windows have no clipboard, and one of the dropped files is a shopping list.
	due := func(m string) bool {
		return strings.Contains(m, "not an Arcade replay") || strings.Contains(m, "The clipboard cannot be used")
	}
	for _, p := range h.windows {
		if told := slices.DeleteFunc(p.messages(), due); len(told) > 0 {
			h.Errorf("the player was told %q", told)
		}
	}
}

func pickFrom[T any](dice *sim.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

// act does one thing. Only a question about a saved run is answered with care.
func (h *household) act() {
	p, dice := h.windows[h.front], &h.dice
	p.SetLanguage("en") // the last act may have chosen another
	shown := p.words()
	switch roll := dice.IntN(100); {
	case roll < 4:
		p.tick(controls.Devices{Unfocused: true})
		h.front = 1 - h.front
		h.windows[h.front].wait(1)
	case p.title() == "New run":
		answer := pickFrom(dice, "KEEP IT", "KEEP BOTH", "KEEP BOTH", "REPLACE IT")
		for _, r := range savedRuns(h, p.store) {
			name := r.Mode
			if profile.TableOf(r.Header).Practice {
				name = "practice"
			}
			if answer == "REPLACE IT" && p.says(name+" run, at "+words.English().Number(r.Result.Score)+" points") {
				delete(h.precious, r.Seed)
			}
		}
		p.resize(desktop)
		p.choose(answer)
	case p.title() == "Typing": // a random address would be a stranger's
		p.press(ebiten.KeyEscape)
	case p.says("LOSE THIS RUN?"):
		delete(h.precious, p.Running().Options.Seed)
		p.resize(desktop)
		p.choose("LOSE THIS RUN?")
	case roll < 7: // a link, in a new tab
		p.Close()
		p.seen() // what it stored as it closed
		p = arriving(h, p.store, &browser{fullscreen: true})
		h.windows[h.front] = p
		h.watch(p)
		p.SetLanguage("en") // or its question would not be known for one
		p.Offer(pickFrom(dice, games.All()...), sim.Options{Seed: uint64(dice.IntN(3)), Players: 1 + dice.IntN(2), Wave: pickFrom(dice, 1, 1, 9)}, true)
		p.Draw()
		p.wait(1)
	case roll < 9:
		p.Drop(bytes.NewReader(pickFrom(dice, h.files...)))
		p.wait(1)
	case roll < 14 && p.Running() != nil && !p.Running().Over:
		for began, title := p.ticks, p.title(); p.ticks < began+30*sim.Second && p.title() == title; {
			p.hold(1, ebiten.KeySpace, ebiten.KeyW)
		}
	case roll < 55 && len(shown) > 0:
		at := shown[len(shown)-1-dice.IntN(min(len(shown), 12))].at // the buttons are drawn last
		point := pickFrom(dice, p.click, p.touch)
		if point(at); dice.Chance(0.3) {
			p.wait(5)
			point(at)
		}
		p.wait(dice.IntN(40))
	default:
		p.fidget(dice)
	}
}

// fidget makes one random press.
func (p *player) fidget(dice *sim.Rand) {
	key := func() ebiten.Key {
		return pickFrom(dice, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyX, ebiten.KeyR, ebiten.KeyF3, ebiten.KeyM,
			ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.Key(dice.IntN(int(ebiten.KeyMax))))
	}
	point := func() geom.Vec { return geom.V(dice.Float()*p.screen.W, dice.Float()*p.screen.H) }
	var d controls.Devices
	switch roll := dice.IntN(100); {
	case roll < 55:
		d.Keys, d.Typed = slices.Compact([]ebiten.Key{key(), key()}[dice.IntN(2):]), []rune{rune(dice.IntN(0x500))}
	case roll < 70:
		d.Pads = []controls.Pad{{ID: ebiten.GamepadID(dice.IntN(3)), Held: 1 << dice.IntN(16), Stick: geom.Polar(dice.Float()*7, dice.Float())}}
	case roll < 80:
		d.Cursor, d.Mouse, d.Wheel = point(), true, float64(dice.IntN(3)-1)
	case roll < 90:
		d.Touches = []controls.Touch{{ID: 1, At: point()}, {ID: 2, At: point()}}[dice.IntN(2):]
	case roll < 93:
		p.resize(ui.Window{W: float64(dice.IntN(2000)), H: float64(dice.IntN(1200)), Density: 1 + float64(dice.IntN(9))/4})
		p.Draw()
	default:
		p.wait(dice.IntN(50))
	}
	for range 1 + dice.IntN(12) {
		p.tick(d)
	}
	p.wait(1)
}
