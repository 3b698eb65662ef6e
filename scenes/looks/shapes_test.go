package looks

import (
	"cmp"
	"image"
	"testing"

	"github.com/arcade/arcade/assets"
	c "github.com/arcade/arcade/components"
	"github.com/arcade/arcade/internal/art"
	"github.com/arcade/arcade/internal/sim"
	"github.com/arcade/arcade/internal/ui"
	"github.com/arcade/arcade/systems/games"
)

// inked returns half the width and half the height of what a sprite's first frame covers, in field pixels.
func inked(sprite *art.Sprite) (across, down float64) {
	var ink image.Rectangle
	frame := sprite.Frames[0]
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
			if frame.RGBAAt(x, y).A > 0x80 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return float64(ink.Dx()) * ui.ArtPixel / 2, float64(ink.Dy()) * ui.ArtPixel / 2
}

// The bounds leave room for legs and wings. Asteroids is left out, since it draws
// each outline at its hit radius.
func TestAPlayersHitShapeIsInsideItsSpriteAndAnEnemysFillsIt(t *testing.T) {
	t.Parallel()
	sheets := map[string]art.Sheet{"towers": assets.Sprites()["towers"], "space-attack": assets.Sprites()["space"]}
	for _, game := range games.All() {
		sheet, seen := sheets[game.ID], map[string]bool{}
		for wave := 1; sheet != nil && wave <= 12; wave++ {
			run := sim.Start(game, sim.Options{Seed: 1, Players: 1, Wave: wave, Invincible: true})
			for run.Tick < 20*sim.Second {
				run.Step(sim.Input{})
				for e, health := range c.Health.Each(run.World) {
					name, player := c.Sprite.Of(e).Name, c.Pilot.Of(e) != nil
					if !player && run.Age(e) > sim.Second {
						health.HP = 0 // which brings on the rest of the wave
					}
					if seen[name] {
						continue
					}
					seen[name] = true
					sprite := cmp.Or(sheet[name], sheet[name+"-down"])
					if sprite == nil {
						t.Fatalf("%s %s: there is no sprite %s", game.ID, game.Mode, name)
					}
					across, down := inked(sprite)
					lo, hi := 0.5*min(across, down), max(across, down)
					if player {
						lo, hi = 0.4*min(across, down), 0.9*min(across, down)
					}
					if player && game.ID == "space-attack" && game.Rules > 1 { // only its cockpit, which is drawn at that size
						lo = 0.25 * min(across, down)
					}
					if radius := c.Collider.Of(e).Radius; radius < lo || radius > hi {
						t.Errorf("%s %s: %s has a radius of %v, want %v to %v", game.ID, game.Mode, name, radius, lo, hi)
					}
				}
			}
		}
	}
}
