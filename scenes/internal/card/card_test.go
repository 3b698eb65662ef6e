package card

import (
	"bytes"
	"image"
	"image/png"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/challenge"
	"github.com/arcade/arcade/internal/replay"
	"github.com/arcade/arcade/internal/session"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/internal/atlas"
	"github.com/arcade/arcade/scenes/internal/screentest"
	"github.com/arcade/arcade/scenes/looks"
	"github.com/arcade/arcade/systems/games"
)

func played(t testing.TB, game sim.Game, options sim.Options, ticks int) *session.Session {
	s := session.Start(game, game.Complete(options), session.Keep{History: true, Log: looks.Notable})
	if err := s.Play(t.Context(), session.Bot, ticks); err != nil {
		t.Fatal(err)
	}
	return s
}

func campaignRun(t testing.TB) *session.Session {
	game, err := games.Find("towers", "daily")
	if err != nil {
		t.Fatal(err)
	}
	return played(t, game, sim.Options{Seed: 20280229, Players: 1, Wave: 1}, 100*sim.Second)
}

func frameOf(card *Card) func() *ui.Canvas {
	canvas := atlas.NewCanvas()
	return func() *ui.Canvas {
		canvas.Begin(ui.Screen{Pixels: image.Pt(width, height), Scale: 1})
		card.Paint(canvas, ui.R(0, 0, width, height))
		return canvas
	}
}

func TestEveryModeHasACardThatHoldsTheMostOfEverything(t *testing.T) {
	t.Parallel()
	for _, newest := range games.All() {
		for rules := 1; rules <= newest.Rules; rules++ {
			game, err := games.Under(newest.ID, newest.Mode, rules)
			if err != nil {
				t.Fatal(err)
			}
			for players, ticks := range map[int]int{1: 0, 2: 10 * sim.Second} {
				s := played(t, game, sim.Options{Seed: 20261229, Players: players, Wave: 1}, ticks)
				s.Replay.Name, s.Replay.Slowed = "ÅŁЖ", true
				s.Replay.Result = replay.Result{Score: 999_999_999, Wave: sim.MaxWave, Tick: replay.MaxTicks, Won: true, Endless: true}
				card := New(words.English(), s, Link(s, ""))
				card.kills, card.build = 99_999_999, slices.Repeat([]c.UpgradeData{{Icon: "medal", Level: 5}}, 22*players)
				for number := 2; number <= sim.MaxWave; number++ {
					card.waves = append(card.waves, wave{number: number, points: number})
				}
				faults, read := screentest.Audit(frameOf(card), 1), screentest.Reads(frameOf(card))
				if faults != nil || !strings.Contains(read, "ÅŁЖ SCORED 999,999,999") || !strings.Contains(read, "ASSISTED") {
					t.Errorf("%s %s %d for %d: %q in %q", game.ID, game.Mode, rules, players, faults, read)
				}
			}
		}
	}
}

func TestACardFitsInEveryLanguageAsAFileAndOnEveryScreen(t *testing.T) {
	t.Parallel()
	for _, id := range games.IDs() {
		game, err := games.Find(id, "daily")
		if err != nil {
			t.Fatal(err)
		}
		s := played(t, game, sim.Options{Seed: 20261229, Players: 2, Wave: 6}, 3*sim.Second)
		s.Replay.Name, s.Replay.Result = "WWW", replay.Result{Score: 8_888_880, Wave: 99, Tick: 99 * 60 * sim.Second, Won: true, Endless: true}
		for _, language := range words.Languages() {
			card, name := New(words.In(language), s, Link(s, "")), id+" "+language
			if faults := screentest.Audit(frameOf(card), 1); faults != nil {
				t.Errorf("%s: %q", name, faults)
			}
			screentest.Photograph(t, name, frameOf(card)(), image.Pt(width, height))
			for _, setup := range screentest.Setups {
				canvas, screen := atlas.NewCanvas(), ui.NewScreen(setup.Window)
				shown := func() *ui.Canvas {
					canvas.Begin(screen)
					card.Paint(canvas, ui.R(0, 0, min(screen.W, 620), screen.H))
					return canvas
				}
				if faults := screentest.Audit(shown, setup.Window.Density); faults != nil {
					t.Errorf("%s in %v: %q", name, setup.Window, faults)
				}
			}
		}
	}
}

func TestACardTellsItsRun(t *testing.T) {
	t.Parallel()
	s, english := campaignRun(t), words.English()
	card := New(english, s, "")
	read, pilot := screentest.Reads(frameOf(card)), english.Say("pilot.towers."+s.Replay.Pilots[0]+".name")
	for _, want := range []string{"DAILY 2028-02-29", english.Number(s.Run.Score), strings.ToUpper(pilot), "TIER 1", "1:40"} {
		if !strings.Contains(read, want) {
			t.Errorf("%q is not in %q", want, read)
		}
	}
	sum := 0
	for _, w := range pooled(card.waves, 2) {
		sum += w.points
	}
	if held := c.Upgrade.Count(s.Run.World); sum != s.Run.Score || len(card.waves) != s.Run.Wave || held == 0 || len(card.build) != held || strings.Contains(read, "ASSISTED") {
		t.Errorf("%d points in %v, with %v: %q", sum, card.waves, card.build, read)
	}
	if w := card.photo.stage.World; c.Pick.Count(w) > 0 || c.Collider.Count(w) < 8 {
		t.Errorf("the picture is of tick %d, with %d things", w.Tick, c.Collider.Count(w))
	}
}

func TestOneReplayGivesOneFileAndItsSessionStandsStill(t *testing.T) {
	t.Parallel()
	s := campaignRun(t)
	loaded := session.Open(s.Run.Game, s.Replay.Clone(), session.Keep{History: true, Log: looks.Notable})
	if _, err := loaded.Load(t.Context(), replay.MaxTicks); err != nil {
		t.Fatal(err)
	}
	loaded.Seek(777)
	stood := s.Run.Hash()
	var files [3][]byte
	var drawing sync.WaitGroup
	for i, from := range []*session.Session{s, s, loaded} {
		drawing.Go(func() { files[i] = New(words.English(), from, Link(from, "")).File() })
	}
	drawing.Wait()
	shown := New(words.English(), s, Link(s, ""))
	if frameOf(shown)(); !bytes.Equal(shown.File(), files[0]) {
		t.Error("showing a card changes its file")
	}
	if !bytes.Equal(files[0], files[1]) || !bytes.Equal(files[0], files[2]) || s.Run.Hash() != stood || loaded.Run.Tick != 777 {
		t.Error("the files differ, or a session has moved")
	}
	if back, err := replay.Decode(bytes.NewReader(files[0])); err != nil || !reflect.DeepEqual(back, s.Replay) {
		t.Errorf("the replay does not come back: %v", err)
	}
}

func TestTheLongestLinksCodeIsWholeInTheFile(t *testing.T) {
	t.Parallel()
	const dot = 3
	link := strings.Repeat("x", challenge.LinkLength-1)
	picture, err := png.Decode(bytes.NewReader(New(words.English(), campaignRun(t), link).File()))
	if err != nil || picture.Bounds() != image.Rect(0, 0, 1200, 630) {
		t.Fatal(err)
	}
	code := ui.NewQR(link)
	corner := image.Pt(int(codePlate.Centre().X), int(codePlate.Centre().Y)).Sub(image.Pt(1, 1).Mul(len(code) * dot / 2))
	for y := range len(code) * dot {
		for x := range len(code) * dot {
			if r, g, b, _ := picture.At(corner.X+x, corner.Y+y).RGBA(); r|g|b != 0 && code[y/dot][x/dot] || r&g&b != 0xffff && !code[y/dot][x/dot] {
				t.Fatalf("its pixel %d, %d is wrong", x, y)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	s := campaignRun(b)
	for b.Loop() {
		New(words.English(), s, Link(s, "")).File()
	}
}
