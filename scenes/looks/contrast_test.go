package looks

import (
	"image"
	"testing"

	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/geom"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/render"
)

// ringed reports whether any of the four arcs of an enemy's ring is seen round a thing. Another's may cross the rest.
func ringed(canvas *ui.Canvas, scale float64, t render.Thing) bool {
	for arc := range 4 {
		at := t.At.Add(geom.Polar((float64(arc)+0.5)*geom.Turn/4, t.Radius+4)).Scale(scale)
		dot := image.NewRGBA(image.Rect(0, 0, 1, 1).Add(image.Pt(int(at.X), int(at.Y))))
		canvas.Paint(dot)
		if r, g, b := dot.Pix[0], dot.Pix[1], dot.Pix[2]; r > 250 && 146 < g && g < 158 && 218 < b && b < 229 { // pink
			return true
		}
	}
	return false
}

func TestOnlyHighContrastRingsEachEnemy(t *testing.T) {
	eachMode(t, func(t *testing.T, game sim.Game) {
		screen, canvas := ui.NewScreen(ui.Window{W: ui.WideW, H: ui.WideH, Density: 2}), ui.NewCanvas(atlas())
		run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: 2, Invincible: true})
		stage := NewStage(run)
		var enemies []render.Thing
		for len(enemies) == 0 {
			if run.Tick > 180*sim.Second {
				t.Fatal("no enemy came onto the field")
			}
			for range 3 * sim.Second {
				run.Step(run.BotInput())
			}
			for e, body := range c.Collider.Each(run.World) {
				if thing := stage.See(e); body.Layer == c.LayerEnemy && stage.Area().Holds(thing.At) {
					enemies = append(enemies, thing)
				}
			}
		}
		for _, contrast := range []bool{false, true} {
			stage.Options.Contrast = contrast
			canvas.Begin(screen)
			stage.DrawField(canvas, 0)
			for _, enemy := range enemies {
				if got := ringed(canvas, screen.Scale, enemy); got != contrast {
					t.Errorf("with high contrast %t, the %s at %v has a ring: %t", contrast, enemy.Kind, enemy.At, got)
				}
			}
		}
	})
}
