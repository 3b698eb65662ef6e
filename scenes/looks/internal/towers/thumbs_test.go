package towers

import (
	"image"
	"slices"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/internal/words"
	"github.com/arcade/arcade/scenes/looks/internal/stage"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
)

// The touch controls of a small phone on its side, for each hand.
var (
	rightHanded = stage.Thumbs{ui.R(0, 412, 172, 164), ui.R(800, 456, 224, 120), ui.R(8, 168, 71, 71), ui.R(945, 168, 71, 71)}
	leftHanded  = stage.Thumbs{ui.R(852, 412, 172, 164), ui.R(0, 456, 224, 120), ui.R(8, 168, 71, 71), ui.R(945, 168, 71, 71)}
)

// checkClear draws a layer, and wants each of its texts whole, and clear of the thumbs and the others.
func (v *viewing) checkClear(t *testing.T, layer func(*stage.Stage)) {
	t.Helper()
	var boxes []image.Rectangle
	v.stage.Written = func(text string, box image.Rectangle, cut bool) {
		covered := v.stage.Hints.Thumbs.Cover(ui.R(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy())))
		if crowded := slices.ContainsFunc(boxes, box.Overlaps); cut || covered || crowded {
			t.Errorf("%q at %v: cut %v, under a thumb %v, over other words %v", text, box, cut, covered, crowded)
		}
		boxes = append(boxes, box)
	}
	if len(v.draw(layer)) == 0 {
		t.Error("nothing is said")
	}
}

func TestTwoHandsKeepClearOfTheThumbsAndOfEachOther(t *testing.T) {
	t.Parallel()
	hands := func(s *stage.Stage) {
		s.Place(s.Look.Origin, 1)
		drawHands(s)
	}
	for _, language := range []string{"en", "sv", "ru", "pl"} {
		v := view(t, rules.Campaign2(), sim.Options{Seed: 1, Players: 2, Wave: 1})
		v.stage.Attach(v.stage.Frame, Campaign2(words.In(language)))
		for _, at := range []geom.Vec{{X: 20, Y: 20}, {X: 20, Y: 330}, {X: 20, Y: 500}, {X: 512, Y: 260}, {X: 1000, Y: 90}, {X: 1000, Y: 340}, {X: 1000, Y: 500}} {
			for player := 1; player <= 2; player++ {
				*c.Position.Of(systems.Avatar(v.World, player)) = at
			}
			v.play(1, 0)
			for _, v.stage.Hints.Thumbs = range []stage.Thumbs{nil, rightHanded, leftHanded} {
				for _, memos := range [][]string{{memoOpen}, {memoTouched, memoBeset}} {
					v.stage.Reset()
					for _, memo := range memos {
						v.stage.Memory.Note(memo, 1)
						v.stage.Memory.Note(memo, 2)
					}
					v.checkClear(t, hands)
				}
			}
		}
	}
}

func TestALessonOfRules1StandsBetweenTheThumbs(t *testing.T) {
	t.Parallel()
	v := view(t, rules.Campaign(), sim.Options{Seed: 1, Players: 1, Wave: 5})
	v.stage.Attach(v.stage.Frame, Campaign(words.In("ru")))
	v.play(6*sim.Second, 0)
	for _, v.stage.Hints.Thumbs = range []stage.Thumbs{rightHanded, leftHanded} {
		v.checkClear(t, func(s *stage.Stage) { stage.DrawNotices(s, s.Area(), ui.R(0, 0, ui.WideW, ui.WideH)) })
	}
}
