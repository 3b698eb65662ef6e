package towers

import (
	"bytes"
	"image"
	"testing"

	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems"
	rules "github.com/arcade/arcade/systems/games/towers"
	"github.com/arcade/arcade/systems/render"
)

func portrait(w *sim.World, spider *sim.Entity) []byte {
	const side = 64
	f, picture := &render.Frame{Canvas: ui.NewCanvas(testAtlas), World: w}, image.NewRGBA(image.Rect(0, 0, side, side))
	f.Begin(ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 1}))
	seen := f.See(spider)
	seen.At = geom.V(side/2, side/2)
	drawSpider(f, seen)
	f.Paint(picture)
	return picture.Pix
}

func TestOnlyAPulseThatFreezesShowsABlockOfIce(t *testing.T) {
	t.Parallel()
	run := sim.Start(rules.Campaign(), sim.Options{Seed: 1, Players: 1, Wave: 1, Invincible: true})
	rules.Builder.First(run.World).Design = rules.Frost
	run.Step(sim.Input{})
	run.Step(sim.Input{sim.Fire})
	var spider *sim.Entity
	var state *rules.SpiderData
	for spider == nil && run.Tick < 30*sim.Second {
		run.Step(sim.Input{})
		spider, state = rules.Spider.Find(run.World, func(_ *sim.Entity, s *rules.SpiderData) bool { return s.Chilled > run.Tick })
	}
	if spider == nil || systems.Level(run.World, rules.UpgradeFreeze) > 0 {
		t.Fatal("no plain pulse met a spider")
	}
	pulsed := portrait(run.World, spider)
	if state.Frozen = 0; !bytes.Equal(pulsed, portrait(run.World, spider)) {
		t.Error("on the tick of a pulse, a spider looks more than chilled")
	}
	if state.Frozen = run.Tick + 1; bytes.Equal(pulsed, portrait(run.World, spider)) {
		t.Error("a frozen spider looks only chilled")
	}
}
